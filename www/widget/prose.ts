/** Locates the prose of an article among the blocks of a page. */
import { BODY_SELECTOR } from "../dom/elements.ts";
import { type DomBlock, sumTextLengths } from "../dom/read-blocks.ts";

/** A shorter block is often a label, so it does not count as evidence of an article. */
const MIN_PROSE_BLOCK_LENGTH = 50;
/** A body container with a smaller share of the prose holds a teaser or a standfirst. */
const MIN_BODY_SHARE = 0.25;
const MIN_CONTAINER_SHARE = 0.85;

export const isBodyBlock = ({ kind }: DomBlock): boolean => kind === "paragraph" || kind === "list-item";

export const isProse = (block: DomBlock): boolean =>
  isBodyBlock(block) && sumTextLengths([block]) >= MIN_PROSE_BLOCK_LENGTH;

export const getProseLength = (blocks: DomBlock[]): number => sumTextLengths(blocks.filter(isProse));

/** Returns the blocks in the body containers of a CMS, or undefined if those do not hold the article. */
export function selectBodyBlocks(blocks: DomBlock[]): DomBlock[] | undefined {
  const body = blocks.filter(({ element }) => element.closest(BODY_SELECTOR));
  return body.some(isBodyBlock) && getProseLength(body) >= MIN_BODY_SHARE * getProseLength(blocks) ? body : undefined;
}

/** Returns the blocks of the innermost container in `root` that has most of the prose. */
export function selectDensestBlocks(root: Element, blocks: DomBlock[]): DomBlock[] {
  const proseBlocks = blocks.filter(isProse);
  const lengths = new Map<Element, number>();
  for (const block of proseBlocks)
    for (
      let element = block.element;
      element !== root && root.contains(element);
      element = element.parentElement as Element
    )
      lengths.set(element, (lengths.get(element) ?? 0) + sumTextLengths([block]));
  const minLength = MIN_CONTAINER_SHARE * sumTextLengths(proseBlocks);
  let container = root;
  for (;;) {
    const children = [...container.children].filter((child) => lengths.has(child));
    const child = children.find((candidate) => (lengths.get(candidate) ?? 0) >= minLength);
    // A paragraph or a section beside the largest child belongs to the same text.
    if (
      !child ||
      children.some((sibling) => sibling.matches("p") || (sibling !== child && sibling.matches("section,.section")))
    )
      return blocks.filter(({ element }) => container.contains(element));
    container = child;
  }
}

/** Prepends the last `h1` of `pageBlocks` that precedes the text of `blocks`, as the title. */
export function addTitle(blocks: DomBlock[], pageBlocks: DomBlock[]): DomBlock[] {
  const header = pageBlocks.slice(
    0,
    pageBlocks.indexOf((blocks.find(isProse) ?? blocks.find(isBodyBlock)) as DomBlock),
  );
  const title = header.findLast(({ element }) => element.matches("h1"));
  return title ? [{ ...title, kind: "title" }, ...blocks.filter((block) => block !== title)] : blocks;
}
