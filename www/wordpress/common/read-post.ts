import type { Block } from "ozet";
import { readBlocks } from "../../dom/read-blocks.ts";
import { collapseWhitespace, parseHtml, toText } from "./html.ts";

/** Returns the blocks of a post whose shortcodes have been removed. */
export function readPostBlocks(titleHtml: string, html: string): Block[] {
  const title = collapseWhitespace(toText(titleHtml));
  const blocks = readBlocks(parseHtml(html));
  if (!title) return blocks;
  const toBodyBlock = (block: Block): Block => (block.kind === "title" ? { ...block, kind: "heading" } : block);
  return [{ kind: "title", text: title }, ...blocks.map(toBodyBlock)];
}
