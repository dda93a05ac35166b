/** Divides a text into the chunks of the article, and builds the DOM of one. */
import type { LayoutBlock } from "#bindings";
import type { SplitText } from "../state/split-text.ts";

/** A shorter text is a single chunk. */
const MIN_CHUNKED_LENGTH = 30_000;
const TARGET_CHUNK_LENGTH = 10_000;
const MAX_HEADING_RANK = 6;

/** A range of sentence indexes, without `endIndex`. */
interface SentenceRange {
  startIndex: number;
  endIndex: number;
}

export interface ArticleChunk extends SentenceRange {
  /** Whole blocks, except that a block of more than `TARGET_CHUNK_LENGTH` is divided between its sentences. */
  fragments: (SentenceRange & { block: LayoutBlock })[];
  characterCount: number;
}

export function divideIntoChunks(splitText: SplitText): ArticleChunk[] {
  const targetLength = splitText.text.length < MIN_CHUNKED_LENGTH ? Infinity : TARGET_CHUNK_LENGTH;
  const chunks: ArticleChunk[] = [];
  const addFragment = (block: LayoutBlock, startIndex: number, endIndex: number, characterCount: number) => {
    let chunk = chunks.at(-1);
    if (!chunk || chunk.characterCount >= targetLength) {
      chunk = { startIndex, endIndex, fragments: [], characterCount: 0 };
      chunks.push(chunk);
    }
    chunk.fragments.push({ block, startIndex, endIndex });
    chunk.endIndex = endIndex;
    chunk.characterCount += characterCount;
  };
  let startIndex = 0;
  for (const block of splitText.layout.blocks) {
    const endIndex = startIndex + block.sentenceCount;
    let startOffset = block.start;
    for (let index = startIndex + 1; index < endIndex; index++) {
      const offset = splitText.getStart(index);
      if (offset - startOffset < targetLength) continue;
      addFragment(block, startIndex, index, offset - startOffset);
      [startIndex, startOffset] = [index, offset];
    }
    addFragment(block, startIndex, endIndex, block.end - startOffset);
    startIndex = endIndex;
  }
  return chunks;
}

/** Replaces the children of `element` with the blocks of `chunk`, and returns the element of each sentence. */
export function buildChunkDom(splitText: SplitText, chunk: ArticleChunk, element: HTMLElement): HTMLElement[] {
  const sentenceElements: HTMLElement[] = [];
  const blockElements = chunk.fragments.map(({ block, startIndex, endIndex }) => {
    const blockElement = document.createElement(getTagName(block));
    if (block.sentenceCount === 0) blockElement.textContent = splitText.text.slice(block.start, block.end);
    for (let index = startIndex; index < endIndex; index++) {
      if (index > startIndex && splitText.getEnd(index - 1) < splitText.getStart(index)) blockElement.append(" ");
      const sentenceElement = blockElement.appendChild(document.createElement("span"));
      sentenceElement.setAttribute("data-sentence", String(index));
      sentenceElement.textContent = splitText.getSentence(index);
      sentenceElements.push(sentenceElement);
    }
    return Object.assign(blockElement, { className: block.kind, dir: "auto" });
  });
  element.replaceChildren(...blockElements);
  return sentenceElements;
}

/** The page's own name is the `h1`, and the title is the `h2`. */
function getTagName({ kind, level = 1 }: LayoutBlock): string {
  return kind === "title" ? "h2" : kind === "heading" ? `h${Math.min(level + 2, MAX_HEADING_RANK)}` : "p";
}
