/** Creates a post's excerpt from its top-ranked sentences. */
import type { Article, Options } from "ozet";

/** WordPress's default `excerpt_length`. */
export const DEFAULT_EXCERPT_WORD_COUNT = 55;

/** Returns an empty string if `options` excludes every sentence. */
export async function createExcerpt(article: Article, maxWords: number, options: Options = {}): Promise<string> {
  const { sentences, selected } = await article.summarize({ ...options, words: maxWords });
  const words = selected.flatMap((index) => addFullStop(sentences[index]?.text ?? "").split(" "));
  // If no sentence is within `maxWords`, the engine returns the top-ranked one, so truncate it.
  return neutralizeMarkup(words.slice(0, maxWords).join(" ") + (words.length > maxWords ? "…" : ""));
}

/** A list item often has no final punctuation, so it would run into the next sentence. */
const addFullStop = (text: string): string =>
  /[\p{Sentence_Terminal}…:][\p{Pe}\p{Pf}"']*$/u.test(text) ? text : `${text.replace(/[,;]$/, "")}.`;

/**
 * WordPress edits an excerpt as plain text but prints it as HTML, so entities would be visible in the field.
 * A character that would start a tag, an entity or a shortcode becomes its full-width form instead.
 */
function neutralizeMarkup(text: string): string {
  return text
    .replaceAll("<", "＜")
    .replace(/&(?=#?\w+;)/g, "＆")
    .replace(/\[(?=([^\s/[\]]+))/g, (bracket, tag) => (ozetConfig.shortcodes.includes(tag) ? "［" : bracket));
}
