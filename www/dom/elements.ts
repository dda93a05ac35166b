/** Classifies an element by its tag, role, class and style. src/read/html/elements.rs is the Rust counterpart. */

export const HOST_SELECTOR = "ozet-summary,[data-ozet]";
const SKIPPED_SELECTOR =
  `${HOST_SELECTOR},` +
  "[data-ozet-ignore],[hidden],[aria-hidden=true],details:not([open])," +
  "nav,aside,footer,dialog,address,figcaption,figure:has(img):not(:has(blockquote)),blockquote>cite,pre,del,s,strike," +
  "button,select,textarea,label,legend,script,style,noscript,svg,canvas,video,audio,object,iframe,rt,rp,annotation," +
  ".sr-only,.visually-hidden,.screen-reader-text,.mw-editsection,.noprint,.sidenote,.marginnote,.footnote,d-footnote,span.caption,span.credit,sup.fn,.wp-block-button,.wp-block-file";
const SKIPPED_ROLE =
  /^(navigation|menu|complementary|contentinfo|dialog|search|status|progressbar|comment|doc-(noteref|footnote|endnotes|bibliography|toc))/;
/** For a DOM without computed styles. */
const BLOCK_TAG =
  /^(p|div|h[1-6r]|[uod]l|li|d[td]|t[rdh]|table|blockquote|section|article|aside|main|nav|header|footer|figure|form|pre|details|summary|center)$/;

const SITE_PART_SELECTOR = "#sidebar,#sidebar-first,#sidebar-second,.sidebar,#footer,.footer,.widget-area";
/** The patterns match the output of `getNameWords`. */
const APPENDIX_NAME =
  /\b(comments?|commentlist|commento|disqus|webmentions?|respond|related(posts)?|recommended|footnotes?|references|reflist|bibliography)\b/;
const BOILERPLATE_NAME =
  /\b(ads?|advert\w*|authors?|banner|bio|breadcrumbs?|byline|(thumb)?caption|cookies?|credits?|cta|dateline|footer|hatnote|loading|menu|meta|modal|nav(bar|box|igation)?|newsletter|popup|promo|pullquote|shar(e|ing|edaddy)|sidebar|signup|social|sponsored|subscri\w+|tags|teasers?|toc)\b/;
/** A modifier, as in `has-caption` or `tag-social`, describes the content instead of the element. */
const MODIFIER = /(\b(has|no|with|tag|category)-|--|comments-(open|closed|enabled))\S*/g;

/** The containers in which content management systems put the text of a post. */
export const BODY_SELECTOR =
  "[itemprop~=articleBody],.entry-content,.post-content,.post-body,.article-body,.article-content,.gh-content,.node__content";

/** A cell with this much text holds paragraphs instead of data. */
const MIN_LAYOUT_CELL_LENGTH = 500;
/** A shorter image description is a name or a label, which body text can also start with. */
const MIN_DESCRIPTION_LENGTH = 25;
const MAX_CAPTION_LENGTH = 500;

export const getText = (node: Node): string => node.textContent?.trim() ?? "";

/** Returns the computed style, or the inline style in a document that is not rendered. */
export const getStyle = (element: Element): Partial<CSSStyleDeclaration> =>
  element.ownerDocument.defaultView ? getComputedStyle(element) : ((element as HTMLElement).style ?? {});

export function isBlock(element: Element, { display, float }: Partial<CSSStyleDeclaration>): boolean {
  // A floated inline element is usually a drop cap, which must not split its word.
  if (/left|right/.test(float ?? "") && element.matches("span,b,strong,em")) return false;
  return display ? !/^(inline|contents|ruby|math)/.test(display) : BLOCK_TAG.test(element.localName);
}

/** Whether `element`, at the start of `block`, is bold text that fills a line and is not a sentence: a heading. */
export function isBoldLine(element: Element, block: Element): boolean {
  if (!element.matches("b,strong")) return false;
  const text = getText(element);
  const isLine = element.nextSibling?.nodeName === "BR" || element.lastChild?.nodeName === "BR";
  return /^.{0,119}[^.!,;:"”]$/.test(text) && (isLine || text === getText(block));
}

/** Also true for struck-out text, and for visually hidden text that is intended for screen readers. */
export function isHidden(style: Partial<CSSStyleDeclaration>): boolean {
  // `width` and `left` force a layout, so they are read last.
  const isOffscreen =
    style.position === "absolute" &&
    (Number.parseFloat(`${style.width}`) <= 1 || Number.parseFloat(`${style.left}`) <= -999);
  return (
    isOffscreen ||
    /none|hidden|collapse/.test(`${style.display} ${style.visibility}`) ||
    /line-through/.test(`${style.textDecorationLine}`) ||
    (style.fontSize === "0px" && style.display === "inline")
  );
}

/** Whether the element never holds an article's prose. */
export function isSkipped(element: Element): boolean {
  return (
    (element.matches(SKIPPED_SELECTOR) && !isButtonInSentence(element)) ||
    SKIPPED_ROLE.test(element.getAttribute("role") ?? "") ||
    isNoteMark(element) ||
    repeatsImageDescription(element) ||
    isDataTable(element)
  );
}

/** Whether the element holds comments, references or a sidebar, which can be longer than the article. */
export const isAppendix = (element: Element): boolean =>
  (APPENDIX_NAME.test(getNameWords(element)) || element.matches(SITE_PART_SELECTOR)) &&
  !element.matches("body,main,.hentry,:has(h1,main)");

/** Whether the element is named like a part of the site. A wrapper of the article can have such a name too. */
export const isBoilerplate = (element: Element): boolean =>
  BOILERPLATE_NAME.test(getNameWords(element)) && !element.matches(BODY_SELECTOR);

/** Returns the classes and the ID in lowercase, with a hyphen between the words of `RelatedLinks` or `post_meta`. */
function getNameWords(element: Element): string {
  // The ID of a heading or a section is often derived from its title.
  const id = element.matches("div,ol,ul,#comments") ? element.id : "";
  return `${element.getAttribute("class")} ${id}`
    .replace(/_+|(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase()
    .replace(MODIFIER, "");
}

/** Whether the element is a button whose label is part of a sentence, such as a glossary term. */
function isButtonInSentence(element: Element): boolean {
  return (
    element.matches(":is(p,li)>button:not([data-ozet-ignore],[aria-hidden=true],[hidden])") &&
    /[\p{L},]\s+$/u.test(element.previousSibling?.nodeValue ?? "") &&
    /\S/.test(element.nextSibling?.nodeValue ?? "") &&
    /\p{L}{2}/u.test(getText(element))
  );
}

/** Whether the element is a footnote reference, a footnote backlink or a heading's "¶" permalink. */
function isNoteMark(element: Element): boolean {
  if (element.localName === "sup") return /^\[.*]$/.test(getText(element));
  if (!element.matches("a[href*='#']")) return false;
  const isSuperscript = element.matches("sup *,:has(sup),[class*=footnote]");
  return (isSuperscript ? /^(?!.*\p{L}{5})/u : /^(\[\d+\]|[^\p{L}\d]{1,2})$/u).test(getText(element));
}

/** A container after an image that starts with the image's `alt` or `title` is its caption. */
function repeatsImageDescription(element: Element): boolean {
  const sibling = element.localName === "div" ? element.previousElementSibling : null;
  if (!sibling?.matches("a,img,picture")) return false;
  const text = getText(element);
  return (
    text.length < MAX_CAPTION_LENGTH &&
    [sibling, ...sibling.querySelectorAll("img")].some((image) =>
      ["alt", "title"].some((name) => {
        // A long description is often truncated, with an ellipsis.
        const description =
          image
            .getAttribute(name)
            ?.replace(/(…|\.{3})\s*$/, "")
            .trim() ?? "";
        return description.length >= MIN_DESCRIPTION_LENGTH && text.startsWith(description);
      }),
    )
  );
}

/** A table that positions paragraphs, as in an old page or an e-mail, is not a data table. */
function isDataTable(element: Element): boolean {
  if (!element.matches("table:not([role=presentation]):has(th,td+td)")) return false;
  const cells = [...(element as HTMLTableElement).rows].flatMap((row) => [...row.cells]);
  return (
    cells.some((cell) => cell.localName === "th") ||
    cells.every((cell) => getText(cell).length < MIN_LAYOUT_CELL_LENGTH)
  );
}
