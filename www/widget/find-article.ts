/** Finds the article that a host belongs to. If that is ambiguous it throws, instead of returning another article. */
import { BODY_SELECTOR } from "../dom/elements.ts";
import { type DomBlock, readDomBlocks } from "../dom/read-blocks.ts";
import { EngineError } from "../engine/errors.ts";
import { memoizeBatch } from "./memoize.ts";
import {
  countPreceding,
  getHostLayout,
  type HostLayout,
  hasSameMarkup,
  isListEntry,
  isRendered,
  isSecondaryPost,
  listPosts,
  MAIN_SELECTOR,
  PERMALINK_SELECTOR,
  POST_SELECTOR,
} from "./posts.ts";
import { addTitle, getProseLength, isBodyBlock, selectBodyBlocks, selectDensestBlocks } from "./prose.ts";
import { isFlatList, omitCards } from "./unmarked-lists.ts";

/** Less prose than this, outside any post, is a tagline or a notice. */
const MIN_UNMARKED_LENGTH = 200;
/** A post with a linked title and less prose than this is a teaser. */
const MAX_TEASER_LENGTH = 600;
/** The main post of a page has at least this many times the prose of any other text. */
const DOMINANCE_RATIO = 2;

export interface Article {
  /** Contains the text of `blocks`. */
  element: Element;
  blocks: DomBlock[];
}

const getBlocks = memoizeBatch(readDomBlocks);
const getPosts = memoizeBatch(listPosts);
/** Without recognized posts, the items of a loop are the children that have a heading. */
const getLoopLayout = memoizeBatch((scope: Element) => {
  const posts = getPosts(scope);
  const listChildren = () =>
    [...scope.querySelectorAll(`:scope>:is(${BODY_SELECTOR},:has(h1,h2,h3))`)].filter(isRendered);
  return getHostLayout(scope, posts.length > 0 ? posts : listChildren());
});

/** Teasers and comments are matches only if the selector matches nothing else. */
const getMatchLayout = memoizeBatch((selector: string) => {
  const hasPrimaryMatch = ![...document.querySelectorAll(selector)].every(isSecondaryPost);
  return memoizeBatch((scope: ParentNode) => {
    const matches = [...scope.querySelectorAll(selector)].filter(
      (match) => !(hasPrimaryMatch && isSecondaryPost(match)),
    );
    return getHostLayout(scope, matches.length > 1 ? matches.filter(isRendered) : matches);
  });
});

export function findArticle(host: Element, selector: string | null): Article {
  const element = selector ? findNearestMatch(host, selector) : undefined;
  const article = element ? { element, blocks: getBlocks(element) } : !selector && detectArticle(host);
  if (article) return article;
  const reason = selector
    ? `\`${selector}\` matches no visible element of this post, or two equally near`
    : "no single text belongs to this element; move it into the article, or set `for`";
  const details = { kind: "article-not-found", selector: selector ?? "article, main" } as const;
  throw new EngineError({ message: `article not found: ${reason}`, code: "invalid-input", details });
}

/** Yields each ancestor of `host`, across shadow roots, with its child that contains `host`. */
function* walkAncestors(host: Element): Generator<[scope: ParentNode, branch: Node]> {
  let branch: Node = host;
  for (let scope = host.parentNode; scope; scope = scope instanceof ShadowRoot ? scope.host : scope.parentNode) {
    yield [scope, branch];
    branch = scope;
  }
}

const getPairedItem = ({ items, offset }: HostLayout, node: Node): Element | undefined =>
  offset === undefined ? undefined : items[countPreceding(items, node) + offset];

function findNearestMatch(host: Element, selector: string): Element | undefined {
  for (const [scope, branch] of walkAncestors(host)) {
    if (scope instanceof Element && scope.matches(selector)) return scope;
    const layout = getMatchLayout(selector)(scope);
    const { items } = layout;
    if (items.length > 1) return (layout.isLoop ? undefined : findMainPost(items, 0)) ?? getPairedItem(layout, branch);
    if (items[0]) return items[0];
    // In a list, a post without a match must not get the match of another post. An ID names one element, though.
    if (scope instanceof Element && !selector.includes("#") && isPostInList(scope)) return undefined;
  }
}

const isPostInList = (element: Element) =>
  element.matches(POST_SELECTOR)
    ? [...(element.parentNode?.children ?? [])].some(
        (sibling) => sibling !== element && hasSameMarkup(element, sibling),
      )
    : isListEntry(element) && hasText(element);

function detectArticle(host: Element): Article | undefined {
  for (const [scope, branch] of walkAncestors(host)) {
    if (!(scope instanceof Element)) continue;
    const layout = getLoopLayout(scope);
    if (layout.isLoop) return readPost(host, getPairedItem(layout, branch));
    if (scope.matches(POST_SELECTOR) || (isListEntry(scope) && hasText(scope))) return readPost(host, scope);
    if (scope.matches(MAIN_SELECTOR)) return selectArticle(host, scope, false);
  }
  const main = [...document.querySelectorAll(MAIN_SELECTOR)].find(isRendered);
  return selectArticle(host, main ?? document.body, !!main?.matches(POST_SELECTOR));
}

/** A title can come from outside `scope`, so it does not count. */
const hasText = (scope: Element) => getBlocks(scope).some(({ element }) => scope.contains(element));

const readPost = (host: Element, post: Element | undefined) => post && selectArticle(host, post, true);

/** Selects between the own text of `region` and the posts in it. `isPost` is true if `region` holds one post. */
function selectArticle(host: Element, region: Element, isPost: boolean): Article | undefined {
  const posts = getPosts(region);
  const postContents = new Set(posts.flatMap((post) => [post, ...post.querySelectorAll("*")]));
  const ownBlocks = getBlocks(region).filter(({ element }) => !postContents.has(element));
  const toArticle = (blocks: DomBlock[]) => ({ element: region, blocks: addTitle(blocks, ownBlocks) });
  const body = selectBodyBlocks(ownBlocks);
  if (body) return toArticle(body);

  // In a post, sections with linked titles are part of the text.
  const textBlocks = isPost ? ownBlocks : omitCards(region, ownBlocks);
  const ownLength = getProseLength(textBlocks);
  const mainPost = findMainPost(posts, ownLength);
  // An `article` in a post is a comment, unless it has the title or the body.
  const isComment =
    isPost && ownBlocks.some(isBodyBlock) && mainPost?.matches(`article:not(:has(h1,${BODY_SELECTOR}))`);
  if (mainPost && !isComment) return readPost(host, mainPost);
  if (isPost && ownBlocks.some(isBodyBlock)) return toArticle(ownBlocks);
  if (isFlatList(textBlocks)) return undefined;
  const hasOtherPosts = posts.length > 0 || textBlocks.length < ownBlocks.length;
  const isOnlyText = !hasOtherPosts && region !== document.body && textBlocks.some(isBodyBlock);
  if (isOnlyText || ownLength >= MIN_UNMARKED_LENGTH) return toArticle(selectDensestBlocks(region, textBlocks));
  return readPost(host, findAdjacentPost(host, posts));
}

/** Returns the post that the page is about, if any. `otherLength` is the length of the prose outside `posts`. */
function findMainPost(posts: Element[], otherLength: number): Element | undefined {
  const getLength = (post: Element | undefined) => (post ? getProseLength(getBlocks(post)) : 0);
  const titledPosts = posts.filter((post) => post.querySelector("h1"));
  const [longest, second] = (titledPosts.length > 0 ? titledPosts : posts).toSorted(
    (a, b) => getLength(b) - getLength(a),
  );
  if (!longest) return undefined;
  const length = getLength(longest);
  // A card can have an `h1` too, but then it is a link.
  if (titledPosts.length === 1 && !longest.querySelector("h1 a[href],a[href] h1")) return longest;
  const isInList = second?.parentNode === longest.parentNode && hasSameMarkup(longest, second);
  const isTeaser = length < MAX_TEASER_LENGTH && longest.querySelector(PERMALINK_SELECTOR);
  return !isInList && !isTeaser && length >= DOMINANCE_RATIO * Math.max(otherLength, getLength(second))
    ? longest
    : undefined;
}

/** Returns the post directly before or after `host` or its wrapper, unless there is one on both sides. */
function findAdjacentPost(host: Element, posts: Element[]): Element | undefined {
  for (const [scope, branch] of walkAncestors(host)) {
    if (!posts.some((post) => scope.contains(post))) continue;
    const { previousElementSibling, nextElementSibling } = branch as Element;
    const neighbors = posts.filter((post) => post === previousElementSibling || post === nextElementSibling);
    return neighbors.length === 1 ? neighbors[0] : undefined;
  }
}
