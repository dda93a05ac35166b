/** The block in a template or a Query Loop, where PHP renders each post's stored points. */
import { __ } from "../common/i18n.ts";
import { blockIcon } from "./icons.tsx";

const TEMPLATE_POST_TYPES = ["wp_template", "wp_template_part", "wp_block"];

/** Returns false if the block belongs to the content of the post being edited. */
export function isTemplateBlock(clientId: string, select = wp.data.select): boolean {
  const hasAncestor = (name: string) =>
    select("core/block-editor").getBlockParentsByBlockName(clientId, name).length > 0;
  const editor = select("core/editor");
  const postType = editor?.getCurrentPostType();
  if (!postType || TEMPLATE_POST_TYPES.includes(postType) || hasAncestor("core/query")) return true;
  // The post editor can display the template around the post.
  return editor?.getRenderingMode?.() === "template-locked" && !hasAncestor("core/post-content");
}

export function TemplatePlaceholder() {
  const instructions = __(
    "Each post's own key points appear here. Choose the post types, the length and the heading under Settings → Key points.",
    "ozet",
  );
  return (
    <div {...wp.blockEditor.useBlockProps()}>
      <wp.components.Placeholder icon={blockIcon} label={__("Key points", "ozet")} instructions={instructions} />
    </div>
  );
}
