/** Warns the author that the post has changed since its points were selected. */
import { __ } from "../common/i18n.ts";
import type { Panels } from "../common/wordpress.d.ts";
import { readPost, usePost } from "./post.ts";
import { getBlockAttributes, isStale, updatePoints } from "./update-points.ts";

const { Button, Notice } = wp.components;
const { useEffect } = wp.element;
const { useSelect } = wp.data;

const NOTICE_ID = "ozet-stale";
const getStaleMessage = () => __("The post has changed since its key points were chosen.", "ozet");

export function StaleNotice({ clientId }: { clientId: string }) {
  return (
    <Notice status="warning" isDismissible={false} spokenMessage={getStaleMessage()}>
      <div className="ozet-notice">
        <span>{getStaleMessage()}</span>
        <Button variant="secondary" onClick={() => updatePoints(clientId)}>
          {__("Update the points", "ozet")}
        </Button>
      </div>
    </Notice>
  );
}

/** Repeats the warning before publishing and on save, because the block may be outside the viewport. */
export function StaleReminders({ clientId, panels }: { clientId: string; panels: Panels }) {
  const fingerprint = useSelect((select) => getBlockAttributes(clientId, select)?.fingerprint, [clientId]);
  const arePointsStale = isStale(fingerprint, usePost());
  const isSaving = useSelect((select) => {
    const editor = select("core/editor");
    return editor?.isSavingPost() && !editor.isAutosavingPost();
  }, []);

  useEffect(() => {
    if (!isSaving || !isStale(fingerprint, readPost())) return;
    const actions = [{ label: __("Update the points", "ozet"), onClick: () => updatePoints(clientId) }];
    wp.data.dispatch("core/notices").createNotice("warning", getStaleMessage(), { id: NOTICE_ID, actions });
  }, [isSaving]);
  // Removes the notice when `fingerprint` changes or the component unmounts.
  useEffect(() => () => wp.data.dispatch("core/notices").removeNotice(NOTICE_ID), [fingerprint]);

  return (
    arePointsStale && (
      <panels.PluginPrePublishPanel title={__("Key points", "ozet")} initialOpen>
        <div className="ozet-stack">
          <StaleNotice clientId={clientId} />
        </div>
      </panels.PluginPrePublishPanel>
    )
  );
}
