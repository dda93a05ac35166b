/** Converts a DOM to blocks. The DOM can be a rendered page, or an inert document from `DOMParser`. */
import type { Block, BlockKind } from "#bindings";
import { getStyle, getText, isAppendix, isBlock, isBoilerplate, isBoldLine, isHidden, isSkipped } from "./elements.ts";
import { getObjectText } from "./inline-objects.ts";

/** A block whose share of link text exceeds this is navigation. */
const MAX_LINK_DENSITY = 0.8;
/** A bare URL, which is an embed, or a status such as "Loading…". */
const PLACEHOLDER_TEXT = /^(https?:\S+|loading|.{0,30}(…|\.{3}))$/i;
const APPENDIX_HEADING =
  /^(\d+ (comments?|responses?|thoughts? on .*|yorum)|comments|yorumlar|leave a (reply|comment)|related( \w+)?|bibliography|works cited|further reading|external links|see also|kaynakça|dipnotlar):?$/i;
/** A manual can have a prose section with such a heading, so only its list items and dated entries are omitted. */
const REFERENCES_HEADING = /^(references|sources|literat(ure?|ür)|(foot)?notes|kaynaklar):?$/i;
const SUPERSCRIPT_SOURCE = "0123456789+-−";
const SUPERSCRIPT_TARGET = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻";

/** Whitespace in `text` is not collapsed, so that its offsets map to the text nodes. */
export interface DomBlock extends Block {
  /** The nearest block-level element. */
  element: Element;
  /** Each text node with its start offset in `text`. */
  nodes: [Text, number][];
}

/** The state that a node inherits from its ancestors. */
interface Context {
  element: Element;
  kind: BlockKind;
  isLink?: boolean;
  isSuperscript?: boolean;
  /** Only headings are read from a `header`; the rest is metadata such as the byline and date. */
  isHeader?: boolean;
}

/** Returns the title, headings, paragraphs and list items in `root`, as plain data with collapsed whitespace. */
export const readBlocks = (root: Element): Block[] =>
  readDomBlocks(root).map(({ kind, text }) => ({ kind, text: text.replace(/\s+/g, " ").trim() }));

/** Like `readBlocks`, but each block refers to its nodes. */
export function readDomBlocks(root: Element): DomBlock[] {
  const blocks: DomBlock[] = [];
  /** The blocks of each element that is named like boilerplate. */
  const boilerplateGroups: DomBlock[][] = [];
  let currentBlock: DomBlock | undefined;
  let [textLength, linkTextLength] = [0, 0];

  function flushBlock(): void {
    const isText = textLength > 0 && linkTextLength <= MAX_LINK_DENSITY * textLength;
    if (currentBlock && isText && !PLACEHOLDER_TEXT.test(currentBlock.text.trim())) blocks.push(currentBlock);
    [currentBlock, textLength, linkTextLength] = [undefined, 0, 0];
  }

  function appendText(node: Text, { element, kind, isLink, isSuperscript, isHeader }: Context): void {
    const isHeading = kind === "heading" || kind === "title";
    if (isHeader && !isHeading) return;
    currentBlock ??= { kind, text: "", element, nodes: [] };
    currentBlock.nodes.push([node, currentBlock.text.length]);
    currentBlock.text += isSuperscript ? toSuperscript(node.data) : node.data;
    const { length } = getText(node);
    textLength += length;
    // A link in a heading is usually its permalink.
    if (isLink && !isHeading) linkTextLength += length;
  }

  function visitChildren(parent: Element, context: Context): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE) appendText(node as Text, context);
      else if (node.nodeName === "BR") {
        // Two consecutive `<br>` elements end the block.
        if (currentBlock && /\u2028\s*$/.test(currentBlock.text.slice(-200))) flushBlock();
        else if (currentBlock) currentBlock.text += "\u2028";
      } else if (node.nodeType === Node.ELEMENT_NODE) visitElement(node as Element, context);
    }
  }

  function visitElement(element: Element, parent: Context): void {
    const style = getStyle(element);
    if (isHidden(style)) return;
    const isBoldHeading = textLength === 0 && parent.kind === "paragraph" && isBoldLine(element, parent.element);
    const isBoundary = isBoldHeading || isBlock(element, style);
    if (isBoundary) flushBlock();
    if (isSkipped(element) || (isBoundary && isAppendix(element)) || isNestedArticle(element, root)) return;
    const objectText = getObjectText(element);
    if (objectText !== undefined) {
      // It adds nothing to `textLength`, so a block with only a formula is omitted.
      currentBlock ??= { kind: parent.kind, text: "", element: parent.element, nodes: [] };
      currentBlock.text += objectText;
      if (isBoundary) flushBlock();
      return;
    }
    const startIndex = blocks.length;
    const superscript = element.matches("sup:not(:has(a))") ? getText(element) : "";
    const isSuperscript = /^[\d+−-]+$/.test(superscript);
    // An exponent without superscript characters, such as 2.5 or n, must not join its base.
    if (currentBlock && !isSuperscript && /\d|^[knx]$/.test(superscript) && /\d/.test(currentBlock.text.slice(-1)))
      currentBlock.text += "^";
    visitChildren(element, {
      element: isBoundary ? element : parent.element,
      kind: isBoldHeading ? "heading" : (getBlockKind(element, startIndex === 0) ?? parent.kind),
      isLink: parent.isLink || element.matches("a[href]"),
      isSuperscript: parent.isSuperscript || isSuperscript,
      isHeader: parent.isHeader || element.localName === "header",
    });
    if (!isBoundary) return;
    flushBlock();
    if (blocks.length > startIndex && isBoilerplate(element)) boilerplateGroups.push(blocks.slice(startIndex));
  }

  const context: Context = { element: root, kind: "paragraph" };
  // The `h1` is often outside the content element, in the enclosing `article`.
  const title = !root.querySelector("h1") && root.closest("article")?.querySelector("h1");
  if (title) visitElement(title, context);
  visitChildren(root, context);
  flushBlock();
  // An element with most of the text is a wrapper of the article, whatever its name.
  const totalLength = sumTextLengths(blocks);
  const boilerplate = new Set(boilerplateGroups.filter((group) => 2 * sumTextLengths(group) <= totalLength).flat());
  return omitAppendices(blocks.filter((block) => block.kind === "title" || !boilerplate.has(block)));
}

export const sumTextLengths = (blocks: Block[]): number =>
  blocks.reduce((sum, { text }) => sum + text.trim().length, 0);

/** Omits the sections whose headings announce comments, references or links. */
function omitAppendices(blocks: DomBlock[]): DomBlock[] {
  let appendixHeading: DomBlock | undefined;
  let isReferenceList = false;
  return blocks.filter((block, index) => {
    const { kind, text, element } = block;
    const isSubsection = appendixHeading && getHeadingLevel(block) > getHeadingLevel(appendixHeading);
    if (kind === "heading" && index > 0 && !isSubsection) {
      isReferenceList = REFERENCES_HEADING.test(text.trim());
      appendixHeading = isReferenceList || APPENDIX_HEADING.test(text.trim()) ? block : undefined;
    }
    // The section ends with the heading's grandparent, because a heading often has a wrapper.
    if (!appendixHeading?.element.parentElement?.parentElement?.contains(element)) return true;
    return isReferenceList && kind === "paragraph" && !/\b(19|20)\d\d\b/.test(text);
  });
}

/** A heading without a heading tag has the lowest level. */
const getHeadingLevel = ({ element }: DomBlock): number => Number(element.localName[1]) || 7;

/** Keeps the length of `text`, so that 10⁶ does not become 106 and the offsets stay valid. */
const toSuperscript = (text: string): string =>
  text.replace(/\S/g, (character) => SUPERSCRIPT_TARGET[SUPERSCRIPT_SOURCE.indexOf(character)] ?? character);

/** A nested `article` is usually a comment or a card for another post. */
const isNestedArticle = (element: Element, root: Element): boolean =>
  element.localName === "article" && root.contains(element.parentElement?.closest("article") ?? null);

function getBlockKind(element: Element, isFirstBlock: boolean): BlockKind | undefined {
  if (isFirstBlock && element.localName === "h1") return "title";
  if (element.matches("h1,h2,h3,h4,h5,h6,summary,dt,[role=heading]")) return "heading";
  return element.localName === "li" ? "list-item" : undefined;
}
