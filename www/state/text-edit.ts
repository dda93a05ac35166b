/** Applies an edit of the text to a document, and preserves the kinds and anchors of its blocks. */
import type { Anchor } from "#bindings";
import { BLOCK_SEPARATOR, type BlockEntry, type SourceDocument } from "./document.ts";

/** Replaces the range from `start` to `end` with `insertedText`. */
export interface TextEdit {
  start: number;
  end: number;
  insertedText: string;
}

/** Additional line breaks belong to the preceding block, so that a heading starts with its prefix. */
const SEPARATOR_PATTERN = /\n\n(?!\n)/;

/** Returns the edit that changes `before` to `after`. `caretOffset` in `after` locates a repeated character. */
export function findEdit(before: string, after: string, caretOffset: number): TextEdit {
  const maxLength = Math.min(before.length, after.length);
  let [prefixLength, suffixLength] = [0, 0];
  const extendSuffix = (limit: number) => {
    while (suffixLength < limit && before.at(-1 - suffixLength) === after.at(-1 - suffixLength)) suffixLength++;
  };
  extendSuffix(Math.min(maxLength, after.length - caretOffset));
  while (prefixLength + suffixLength < maxLength && before[prefixLength] === after[prefixLength]) prefixLength++;
  extendSuffix(maxLength - prefixLength);
  const insertedText = after.slice(prefixLength, after.length - suffixLength);
  return { start: prefixLength, end: before.length - suffixLength, insertedText };
}

export function shiftEdit({ start, end, insertedText }: TextEdit, offset: number): TextEdit {
  return { start: start + offset, end: end + offset, insertedText };
}

export function applyEdit({ text, structure }: SourceDocument, edit: TextEdit): SourceDocument {
  const editedText = text.slice(0, edit.start) + edit.insertedText + text.slice(edit.end);
  const editedStructure = structure && { blocks: editBlocks(structure.blocks, text, editedText, edit) };
  return { text: editedText, structure: editedStructure, sourcePdf: undefined };
}

/** Splits the edited text of the blocks that `edit` touches into new blocks. */
function editBlocks(blocks: BlockEntry[], text: string, editedText: string, edit: TextEdit): BlockEntry[] {
  let nextStart = 0;
  const starts = blocks.map(([, length]) => {
    const start = nextStart;
    nextStart += length + BLOCK_SEPARATOR.length;
    return start;
  });
  const findBlockIndex = (offset: number) => starts.findLastIndex((start) => start <= offset);
  const [firstIndex, lastIndex] = [findBlockIndex(edit.start), findBlockIndex(edit.end)];
  const growth = editedText.length - text.length;
  const insertedEnd = edit.end + growth;
  const toEditedOffset = (offset: number) => (offset <= edit.start ? offset : Math.max(insertedEnd, offset + growth));

  const anchors = blocks.slice(firstIndex, lastIndex + 1).flatMap(([, , attributes], index) => {
    const blockStart = starts[firstIndex + index] ?? 0;
    return (attributes?.anchors ?? []).map((anchor) => ({
      ...anchor,
      offset: toEditedOffset(blockStart + anchor.offset),
    }));
  });
  let start = starts[firstIndex] ?? 0;
  const regionEnd = (starts[lastIndex + 1] ?? text.length + BLOCK_SEPARATOR.length) + growth - BLOCK_SEPARATOR.length;
  const blockTexts = editedText.slice(start, regionEnd).split(SEPARATOR_PATTERN);
  if (lastIndex === blocks.length - 1 && blockTexts.length > 1 && !blockTexts.at(-1)) blockTexts.pop();
  const editedBlocks = blockTexts.map((blockText): BlockEntry => {
    const end = start + blockText.length;
    // A block that consists of inserted text has no original.
    const originalIndex = start < edit.start ? firstIndex : end > insertedEnd ? lastIndex : -1;
    const originalStart = starts[originalIndex] ?? 0;
    const original = blocks[originalIndex];
    const originalText = text.slice(originalStart, originalStart + (original?.[1] ?? 0));
    const [kind, level] = classifyBlock(blockText, original, originalText);
    const blockAnchors = sliceAnchors(anchors, start, end);
    start = end + BLOCK_SEPARATOR.length;
    return [kind, blockText.length, { level, anchors: blockAnchors.length ? blockAnchors : undefined }];
  });
  return [...blocks.slice(0, firstIndex), ...editedBlocks, ...blocks.slice(lastIndex + 1)];
}

/** A block keeps the kind and level of `original`, unless its Markdown heading prefix has changed. */
function classifyBlock(text: string, original: BlockEntry | undefined, originalText: string): [BlockEntry[0], number?] {
  const countHashes = (blockText: string) => /^\s*(#{1,6})\s/.exec(blockText)?.[1]?.length ?? 0;
  const hashCount = countHashes(text);
  if (original && hashCount === countHashes(originalText)) return [original[0], original[2]?.level];
  return hashCount > 1 ? ["heading", hashCount - 1] : [hashCount ? "title" : "paragraph"];
}

/** Returns the anchors in effect from `start` to `end`, with offsets relative to `start`. */
function sliceAnchors(anchors: Anchor[], start: number, end: number): Anchor[] {
  return anchors
    .map((anchor) => ({ ...anchor, offset: Math.max(0, anchor.offset - start) }))
    .filter(({ offset }, index, all) => offset <= end - start && offset !== all[index + 1]?.offset);
}
