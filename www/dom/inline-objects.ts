/**
 * Text for the formulas and emoji images in a sentence, which would have another meaning without them.
 * src/read/html/inline_objects.rs is the Rust counterpart.
 */
import { getText } from "./elements.ts";

/** KaTeX, MathJax and MediaWiki wrap MathML that is visually hidden. */
const FORMULA_SELECTOR = "math,.katex,.MathJax,mjx-container,.mwe-math-element";
/** Without its layout, such MathML reads as another value: the fraction 1/2 as 12. */
const LAYOUT_SELECTOR = "mfrac,msqrt,mroot,msub,msup,msubsup,munder,mover,munderover,mmultiscripts,mtable";
const OMISSION_MARK = "[…]";

/** Returns the text that replaces the content of `element`, or undefined if it is not a formula or an emoji. */
export function getObjectText(element: Element): string | undefined {
  if (element.matches("img.emoji,img.wp-smiley")) return element.getAttribute("alt") ?? "";
  if (!element.matches(FORMULA_SELECTOR)) return undefined;
  const tokens = [...element.querySelectorAll("mi,mn,mo,mtext")];
  if (tokens.length > 0 && !element.querySelector(LAYOUT_SELECTOR)) return tokens.map(getText).join("");
  const source = element.querySelector("annotation[encoding='application/x-tex']");
  return source ? `$${getText(source)}$` : OMISSION_MARK;
}
