/** Registers the block, and the panels in the post's sidebar. */

import { __ } from "../common/i18n.ts";
import type { Panels } from "../common/wordpress.d.ts";
import { AutomaticPointsPanel } from "./automatic-points.tsx";
import { Edit } from "./edit.tsx";
import { ExcerptControls } from "./excerpt.tsx";
import { BLOCK_NAME, save } from "./format.tsx";
import { blockIcon } from "./icons.tsx";
import { StaleReminders } from "./stale.tsx";
import { findBlockId } from "./update-points.ts";

wp.blocks.registerBlockType(BLOCK_NAME, {
  icon: blockIcon,
  edit: Edit,
  save,
  example: {
    attributes: {
      heading: __("Key points", "ozet"),
      items: [
        { html: __("The most important sentences of the post appear here.", "ozet") },
        { html: __("Pin, drop or reword any of them.", "ozet") },
      ],
    },
  },
});

function Sidebar({ panels }: { panels: Panels }) {
  const clientId = wp.data.useSelect((select) => findBlockId(select), []);
  const postType = wp.data.useSelect((select) => select("core/editor")?.getCurrentPostType() ?? "", []);
  const supportsExcerpt = wp.data.useSelect(
    (select) => postType && select("core").getPostType(postType)?.supports?.excerpt,
    [postType],
  );
  return (
    <>
      {ozetConfig.postTypes.includes(postType) && (
        <AutomaticPointsPanel panels={panels} hasOwnBlock={clientId !== undefined} />
      )}
      {supportsExcerpt && (
        <panels.PluginDocumentSettingPanel name="excerpt" title={__("Excerpt from key sentences", "ozet")}>
          <ExcerptControls />
        </panels.PluginDocumentSettingPanel>
      )}
      {clientId && <StaleReminders clientId={clientId} panels={panels} />}
    </>
  );
}

// `wp-editor` is not a declared dependency, because WordPress forbids loading it on the Widgets screen.
wp.domReady(() => {
  // The panels moved to `wp.editor` in WordPress 6.6.
  const panels = wp.editor?.PluginDocumentSettingPanel ? (wp.editor as Panels) : wp.editPost;
  if (panels) wp.plugins.registerPlugin("ozet", { icon: null, render: () => <Sidebar panels={panels} /> });
});
