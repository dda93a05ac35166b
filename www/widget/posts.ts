/** Recognizes the posts of a page, and pairs the hosts of a loop template with them. */
import { BODY_SELECTOR, HOST_SELECTOR, isAppendix, isSkipped } from "../dom/elements.ts";

export const POST_SELECTOR =
  ":is(article,[role=article],.post,.hentry,.h-entry,.node,.wp-block-post,[itemtype$=Article],[itemtype$=Posting]):not(html,body,a,span)";
export const MAIN_SELECTOR = "main,[role=main]";
export const LANDMARK_SELECTOR = `${POST_SELECTOR},${BODY_SELECTOR},${MAIN_SELECTOR}`;
/** The linked title of a list entry or a teaser. */
export const PERMALINK_SELECTOR = ":is(h2,h3) a[href]:not([href*='#']),a[href]:not([href*='#']) :is(h2,h3)";

/** An element with `display: contents` has no box, but its children do. */
export const isRendered = (element: Element): boolean =>
  [element, ...element.children].some((candidate) => candidate.getClientRects().length > 0);

/** Returns the outermost rendered posts in `scope`, except comments and the teasers in an `aside`. */
export function listPosts(scope: Element): Element[] {
  return [...scope.querySelectorAll(POST_SELECTOR)].filter((post) => {
    for (let element = post; element !== scope; element = element.parentElement as Element)
      if (isSkipped(element) || isAppendix(element) || (element !== post && element.matches(POST_SELECTOR)))
        return false;
    return isRendered(post);
  });
}

/** Whether `element` has the markup of a post, but is a teaser or a comment. */
export const isSecondaryPost = (element: Element): boolean =>
  element.matches(POST_SELECTOR) && !!element.parentElement?.closest("aside,#comments,.comments,#sidebar,.sidebar");

/** Returns the number of `items`, which are in document order, that precede `node`. */
export function countPreceding(items: Element[], node: Node): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (node.compareDocumentPosition(items[middle] as Element) & Node.DOCUMENT_POSITION_PRECEDING) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface HostLayout {
  items: Element[];
  /** Whether hosts alternate with `items`. */
  isLoop: boolean;
  /** Added to the result of `countPreceding`: 0 if each host precedes its item, -1 if it follows. Undefined if ambiguous. */
  offset: number | undefined;
}

/** A host between two items can belong to either, so the hosts before the first item or after the last one decide. */
export function getHostLayout(scope: ParentNode, items: Element[]): HostLayout {
  const positions = new Set<number>();
  for (const host of items.length > 1 ? scope.querySelectorAll(HOST_SELECTOR) : []) {
    const position = countPreceding(items, host);
    if (!items[position - 1]?.contains(host)) positions.add(position);
  }
  const [isBefore, isAfter] = [positions.has(0), positions.has(items.length)];
  const offset = isBefore === isAfter ? undefined : isBefore ? 0 : -1;
  // Two hosts can also surround one article that teasers precede or follow.
  const [first, second] = [...positions].map((position) =>
    offset === undefined ? undefined : items[position + offset],
  );
  const isPair = hasSameMarkup(first, second) && hasSameMarkup(first?.parentElement, second?.parentElement);
  return { items, offset, isLoop: positions.size > 2 || isPair };
}

/** Whether `element` is one of several siblings with the same markup, each with a host, a post or a linked title. */
export function isListEntry(element: Element): boolean {
  return listSimilarSiblings(element).some((sibling) =>
    [HOST_SELECTOR, POST_SELECTOR, PERMALINK_SELECTOR].some(
      (selector) => element.querySelector(selector) && sibling.querySelector(selector),
    ),
  );
}

/** Returns the adjacent siblings that have the same markup as `element`. */
export const listSimilarSiblings = (element: Element): Element[] =>
  [element.previousElementSibling, element.nextElementSibling].filter((sibling): sibling is Element =>
    hasSameMarkup(element, sibling),
  );

/** Later classes often differ between posts, as in `post post-12 sticky`. */
export const hasSameMarkup = (a?: Element | null, b?: Element | null): boolean =>
  !!a && a.localName === b?.localName && a.classList[0] === b.classList[0];
