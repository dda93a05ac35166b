/** Extracts the text blocks of the post being edited. */
import type { Block } from "ozet";
import { readPostBlocks } from "../common/read-post.ts";
import type { EditorBlock } from "../common/wordpress.d.ts";

export interface Post {
  blocks: Block[];
  /** A hash of the text. Formatting, images and the key points do not affect it. */
  fingerprint: string;
}

const DEBOUNCE_MS = 400;

export function readPost(): Post {
  const editor = wp.data.select("core/editor");
  const html = stripShortcodes(wp.blocks.serialize(filterOwnBlocks(editor?.getEditorBlocks() ?? [])));
  const blocks = readPostBlocks(editor?.getEditedPostAttribute("title") ?? "", html);
  return { blocks, fingerprint: hashText(blocks.map(({ text }) => text).join("\n")) };
}

/** Returns the post, debounced by `DEBOUNCE_MS`. */
export function usePost(): Post {
  const [post, setPost] = wp.element.useState(readPost);
  const blocks = wp.data.useSelect((select) => select("core/editor")?.getEditorBlocks(), []);
  const title = wp.data.useSelect((select) => select("core/editor")?.getEditedPostAttribute("title"), []);
  wp.element.useEffect(() => {
    const timer = setTimeout(() => setPost(readPost()), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [blocks, title]);
  return post;
}

export const hasBody = (post: Post): boolean => post.blocks.some(({ kind }) => kind !== "title");

export const containsSentence = (post: Post, sentence: string): boolean =>
  post.blocks.some(({ text }) => text.includes(sentence));

/** Also removes enclosed content, as WordPress excerpts do, because it may be access-restricted. */
function stripShortcodes(html: string): string {
  const stripTag = (remainingHtml: string, tag: string) =>
    remainingHtml.replace(wp.shortcode.regexp(tag.replace(/\W/g, "\\$&")), (match) =>
      match.startsWith("[[") && match.endsWith("]]") ? match.slice(1, -1) : "",
    );
  return ozetConfig.shortcodes.filter((tag) => html.includes(`[${tag}`)).reduce(stripTag, html);
}

/** Removes hidden blocks, which visitors do not receive, and Query Loops, which show other posts. */
function filterOwnBlocks(blocks: EditorBlock[]): EditorBlock[] {
  return blocks
    .filter(({ name, attributes }) => name !== "core/query" && attributes.metadata?.blockVisibility !== false)
    .map((block) => ({ ...block, innerBlocks: filterOwnBlocks(block.innerBlocks) }));
}

/** FNV-1a over UTF-16 code units. Saved blocks store the result, so changing the algorithm marks them all stale. */
function hashText(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value >>> 0).toString(16).padStart(8, "0");
}
