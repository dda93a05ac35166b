/** The site-wide points of the post being edited: their refresh after a save, and the opt-out. */
import { __ } from "../common/i18n.ts";
import { formatRefreshError, refreshPost } from "../common/records.ts";
import type { Panels } from "../common/wordpress.d.ts";

const { CheckboxControl } = wp.components;
const { useSelect } = wp.data;

const NOTICE_ID = "ozet-refresh";

export function AutomaticPointsPanel({ panels, hasOwnBlock }: { panels: Panels; hasOwnBlock: boolean }) {
  const postId = useSelect((select) => select("core/editor")?.getCurrentPostId(), []);
  const isSaving = useSelect((select) => select("core/editor")?.isSavingPost(), []);
  const isPublished = useSelect((select) => {
    const editor = select("core/editor");
    return editor?.isCurrentPostPublished() || editor?.isCurrentPostScheduled();
  }, []);
  const hasOptedOut = useSelect((select) => select("core/editor")?.getEditedPostAttribute("ozet_opt_out"), []);

  // Also runs when a post opens, which covers an edit that was made outside the editor.
  wp.element.useEffect(() => {
    if (!postId || isSaving || !isPublished) return;
    const notices = wp.data.dispatch("core/notices");
    refreshPost(postId).then(
      () => notices.removeNotice(NOTICE_ID),
      (error) => notices.createNotice("warning", formatRefreshError(error), { id: NOTICE_ID }),
    );
  }, [postId, isSaving, isPublished]);

  return (
    <panels.PluginDocumentSettingPanel name="automatic" title={__("Automatic key points", "ozet")}>
      <CheckboxControl
        __nextHasNoMarginBottom
        label={__("Hide them on this post", "ozet")}
        help={
          hasOwnBlock
            ? __("This post shows its own Key points block instead.", "ozet")
            : __("They are chosen whenever you publish or update the post.", "ozet")
        }
        checked={hasOptedOut === true}
        onChange={(checked) => wp.data.dispatch("core/editor").editPost({ ozet_opt_out: checked })}
      />
    </panels.PluginDocumentSettingPanel>
  );
}
