import type { DomBlock } from "./read-blocks.ts";

/** The result is clamped, because a text node may have been shortened after it was read. */
const getNodeOffset = ([node, nodeStart]: [Text, number], blockOffset: number) =>
  Math.max(0, Math.min(blockOffset - nodeStart, node.length));

/** Returns the DOM range of the UTF-16 offsets from `start` to `end` in a block's text. */
export function createRange({ nodes }: DomBlock, start: number, end: number): Range {
  const range = new Range();
  const [startEntry, endEntry] = [
    // A formula at the start of a block has no text node.
    nodes.findLast(([, offset]) => offset <= start) ?? nodes[0],
    nodes.findLast(([, offset]) => offset < end) ?? nodes[0],
  ];
  if (startEntry) range.setStart(startEntry[0], getNodeOffset(startEntry, start));
  if (endEntry) range.setEnd(endEntry[0], getNodeOffset(endEntry, end));
  return range;
}
