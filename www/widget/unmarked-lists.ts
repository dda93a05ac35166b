/** Recognizes lists of posts that have no post markup, by titles that link to other pages of the site. */
import type { DomBlock } from "../dom/read-blocks.ts";
import { hasSameMarkup, listSimilarSiblings } from "./posts.ts";
import { isBodyBlock, isProse } from "./prose.ts";

function isLinkedTitle(element: Element): boolean {
  const link = element.matches("h1,h2,h3,h4") && (element.closest("a") ?? element.querySelector("a"));
  if (!link || link.host !== location.host || !link.href) return false;
  const isCurrentPage = link.pathname === location.pathname && link.search === location.search;
  return !isCurrentPage && link.textContent.trim().length >= element.textContent.trim().length;
}

/** Omits the cards: adjacent elements with the same markup that each start with a linked title. */
export function omitCards(region: Element, blocks: DomBlock[]): DomBlock[] {
  const candidates = new Set<Element>();
  // Short blocks are left out, because a date or a category can precede the title.
  const elements = blocks.filter((block) => isProse(block) || !isBodyBlock(block)).map(({ element }) => element);
  for (const [index, title] of elements.entries()) {
    if (!isLinkedTitle(title)) continue;
    let element = title.parentElement;
    for (; element && !element.contains(elements[index - 1] ?? region); element = element.parentElement)
      candidates.add(element);
  }
  const cards = [...candidates].filter((card) => listSimilarSiblings(card).some((sibling) => candidates.has(sibling)));
  const cardElements = new Set(cards.flatMap((card) => [card, ...card.querySelectorAll("*")]));
  return blocks.filter(({ element }) => !cardElements.has(element));
}

/** Whether `blocks` are posts without containers: the heading of the first prose is one of several linked titles. */
export function isFlatList(blocks: DomBlock[]): boolean {
  const title = blocks.slice(0, blocks.findIndex(isProse) + 1).findLast((block) => !isBodyBlock(block));
  if (!title || !isLinkedTitle(title.element)) return false;
  return blocks.some(
    ({ element }) => element !== title.element && hasSameMarkup(element, title.element) && isLinkedTitle(element),
  );
}
