/** The open document: its text, and the block structure of the file that it came from. */
import type { Block, BlockKind } from "#bindings";
import type { Input } from "../engine/engine.ts";
import { PageError } from "../ui/errors.ts";
import type { Overrides } from "./selection-overrides.ts";

export type BlockEntry = [kind: BlockKind, length: number, attributes?: Pick<Block, "level" | "anchors">];

/** Links store it, so its keys are part of the link format. */
export interface DocumentStructure {
  /** In the text, `BLOCK_SEPARATOR` follows each block. After an edit, the last block may lack it. */
  blocks: BlockEntry[];
}

/** A link can store page numbers by text offset instead of as anchors. */
type PageOffsets = [offset: number, pageNumber: number][];

export interface SourceDocument {
  text: string;
  structure?: DocumentStructure | undefined;
  /** The PDF that `structure` was read from, until the text is edited. Links do not store it. */
  sourcePdf?: { name: string; bytes: Uint8Array<ArrayBuffer> } | undefined;
  title?: string;
  /** Detected when undefined. */
  lang?: string | undefined;
  overrides?: Overrides | undefined;
}

export const BLOCK_SEPARATOR = "\n\n";
const MAX_MARKDOWN_LEVEL = 6;

export function createDocument(input: Input): SourceDocument {
  // A textarea normalizes line endings to LF. Normalizing here keeps the first edit from shifting offsets.
  if (typeof input === "string") return { text: input.replace(/\r\n?/g, "\n") };
  const blocks: BlockEntry[] = [];
  let text = "";
  for (const block of input.blocks) {
    const { kind, level, anchors } = block;
    const blockText = getHeadingPrefix(block) + block.text;
    blocks.push(level || anchors ? [kind, blockText.length, { level, anchors }] : [kind, blockText.length]);
    text += blockText + BLOCK_SEPARATOR;
  }
  return { text, structure: { blocks } };
}

/** A Markdown prefix makes a heading visible and editable in the textarea. */
function getHeadingPrefix({ kind, level = 1, text }: Block): string {
  if (/^#+\s/.test(text)) return "";
  return kind === "title" ? "# " : kind === "heading" ? `${"#".repeat(Math.min(level + 1, MAX_MARKDOWN_LEVEL))} ` : "";
}

export function toEngineInput({ text, structure }: SourceDocument): Input {
  if (!structure) return text;
  let offset = 0;
  const blocks = structure.blocks.map(([kind, length, attributes]) => {
    const block = { ...attributes, kind, text: text.slice(offset, offset + length) };
    offset += length + BLOCK_SEPARATOR.length;
    return block;
  });
  return { blocks };
}

export function serializeDocument({ text, structure }: SourceDocument): string {
  return JSON.stringify({ text, structure });
}

/** Parses and validates untrusted `json`, such as the `text` parameter of a link. The engine validates the blocks. */
export function parseDocument(json: string): SourceDocument {
  try {
    const { text, structure } = JSON.parse(json) as {
      text: unknown;
      structure?: DocumentStructure & { pages?: PageOffsets };
    };
    if (typeof text === "string" && !structure) return { text };
    if (typeof text === "string" && structure && matchesText(structure, text)) {
      const { blocks, pages } = structure;
      return { text, structure: { blocks: pages?.length ? addPageAnchors(blocks, pages) : blocks } };
    }
  } catch {
    // A syntax error or a field of the wrong type is reported below, like any other invalid value.
  }
  throw new PageError({ kind: "link-invalid-document" });
}

function matchesText({ blocks }: DocumentStructure, text: string): boolean {
  const joinedLength = blocks.reduce((sum, [, length]) => sum + length + BLOCK_SEPARATOR.length, 0);
  return joinedLength === text.length || joinedLength === text.length + BLOCK_SEPARATOR.length;
}

function addPageAnchors(blocks: BlockEntry[], pages: PageOffsets): BlockEntry[] {
  let [blockStart, pageIndex] = [0, 0];
  let currentPage: number | undefined;
  return blocks.map(([kind, length]) => {
    const anchors = [{ offset: 0, page: currentPage }];
    for (let entry = pages[pageIndex]; entry && entry[0] < blockStart + length; entry = pages[++pageIndex]) {
      currentPage = entry[1];
      anchors.push({ offset: Math.max(0, entry[0] - blockStart), page: currentPage });
    }
    blockStart += length + BLOCK_SEPARATOR.length;
    return [kind, length, { anchors }];
  });
}
