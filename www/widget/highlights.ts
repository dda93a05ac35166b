/** Highlights sentences through the CSS Custom Highlight API, which does not modify the article's DOM. */

/**
 * In a cascade layer, so that the site's unlayered rules take precedence. The second colour is painted over the first,
 * and is darker so that light text stays legible.
 */
const HIGHLIGHT_CSS = `@layer ozet {
  ::highlight(ozet) { background-color: var(--ozet-highlight, rgb(255 205 0 / 30%)) }
  ::highlight(ozet-current) { background-color: var(--ozet-current, rgb(210 60 0 / 28%)) }
}`;
const CURRENT_HIGHLIGHT_DURATION_MS = 2500;

const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(HIGHLIGHT_CSS);

/** The ranges that one widget adds to a named `Highlight`, which all widgets share. */
export class HighlightGroup {
  static readonly #activeGroups = new Set<HighlightGroup>();
  static #styledRoots: (Document | ShadowRoot)[] = [];
  #ranges: Range[] = [];

  constructor(private readonly name: "ozet" | "ozet-current") {}

  setRanges(ranges: Range[]): void {
    // In a browser without the Highlight API, only scrolling works.
    if (!CSS.highlights) return;
    const highlight = CSS.highlights.get(this.name) ?? new Highlight();
    for (const range of this.#ranges) highlight.delete(range);
    for (const range of ranges) highlight.add(range);
    this.#ranges = ranges;
    // Registering it again would make the browser process the ranges of all widgets.
    if (highlight.size === 0) CSS.highlights.delete(this.name);
    else if (!CSS.highlights.has(this.name)) CSS.highlights.set(this.name, highlight);
    if (ranges.length > 0) HighlightGroup.#activeGroups.add(this);
    else HighlightGroup.#activeGroups.delete(this);
    HighlightGroup.#syncStyleSheets();
  }

  /** Adopts `styleSheet` in each root that contains a highlighted range, and removes it from the others. */
  static #syncStyleSheets(): void {
    const rootNodes = [...HighlightGroup.#activeGroups].map((group) => group.#ranges[0]?.startContainer.getRootNode());
    const activeRoots = rootNodes.filter((root) => root instanceof Document || root instanceof ShadowRoot);
    for (const root of new Set([...HighlightGroup.#styledRoots, ...activeRoots])) {
      if (activeRoots.includes(root) === root.adoptedStyleSheets.includes(styleSheet)) continue;
      const otherSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== styleSheet);
      root.adoptedStyleSheets = activeRoots.includes(root) ? [...otherSheets, styleSheet] : otherSheets;
    }
    HighlightGroup.#styledRoots = activeRoots;
  }
}

const currentHighlight = new HighlightGroup("ozet-current");
let clearTimer: ReturnType<typeof setTimeout> | undefined;

export function scrollToRange(range: Range): void {
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  // Measures the range, not its paragraph, which can be taller than the viewport.
  const getRangeTop = () => range.getBoundingClientRect().top;
  let ancestor = range.startContainer.parentElement;
  for (; ancestor && ancestor !== document.scrollingElement; ancestor = ancestor.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(ancestor).overflowY)) continue;
    const top = getRangeTop() - ancestor.getBoundingClientRect().top - ancestor.clientHeight / 3;
    ancestor.scrollBy({ top, behavior: "instant" });
  }
  scrollBy({ top: getRangeTop() - innerHeight / 3, behavior });
  moveFocusTo(range);
  currentHighlight.setRanges([range]);
  clearTimeout(clearTimer);
  clearTimer = setTimeout(() => currentHighlight.setRanges([]), CURRENT_HIGHLIGHT_DURATION_MS);
}

/** Makes the Tab key and screen readers continue from the start of `range`. */
function moveFocusTo(range: Range): void {
  const parent = range.startContainer.parentElement as HTMLElement;
  // Chromium continues from the last focused element instead of the caret.
  const links = [...parent.querySelectorAll<HTMLElement>("a[href]")];
  const target = links.findLast((link) => range.comparePoint(link, 0) < 0) ?? parent;
  const needsTabIndex = !target.hasAttribute("tabindex");
  if (needsTabIndex) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.blur();
  if (needsTabIndex) target.removeAttribute("tabindex");
  getSelection()?.collapse(range.startContainer, range.startOffset);
}
