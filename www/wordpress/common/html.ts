/** Converts between plain text and the HTML that WordPress stores. */

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "[": "&#091;", "\\": "&#092;" };

/**
 * Escapes `text` so that WordPress's KSES filter does not alter it. `[` is escaped because it could start
 * a shortcode, and a backslash because a trailing one corrupts the JSON in the block comment.
 */
export const toHtml = (text: string): string =>
  text.replace(/[&<>[\\]/g, (character) => ENTITIES[character] ?? character);

/** Parses into an inert document, which loads no resources and runs no scripts. */
export const parseHtml = (html: string): HTMLElement =>
  new DOMParser().parseFromString(`<body>${html}`, "text/html").body;

export const toText = (html: string): string => parseHtml(html).textContent ?? "";

export const collapseWhitespace = (text: string): string => text.replace(/\s+/g, " ").trim();
