/** The language options of `Summarizer`. It extracts sentences, so its output has the language of its input. */
import type * as Api from "./ozet-summarizer.d.ts";

/** For each language that the engine detects, a pattern for a word that has a letter outside its alphabet. */
const FOREIGN_WORD_PATTERNS = new Map([
  ["en", /[^a-z]/i],
  ["tr", /[^a-zçğıİöşüâîû]/i],
]);
/** English or Turkish text with fewer words than this can lack the stop words that identify it. */
const MIN_DETECTABLE_WORD_COUNT = 10;

export type Languages = Pick<Api.Summarizer, "expectedInputLanguages" | "expectedContextLanguages" | "outputLanguage">;

const getPrimaryLanguage = (tag: string) => new Intl.Locale(tag).language;
const isDetectable = (tag: string) => FOREIGN_WORD_PATTERNS.has(getPrimaryLanguage(tag));

/** Canonicalizes, deduplicates and freezes the tags. Throws a `RangeError` for an invalid tag. */
export function canonicalizeLanguages(options: Api.SummarizerCoreOptions): Languages {
  const canonicalizeTags = (tags: readonly string[] | undefined) => {
    const canonicalTags = Intl.getCanonicalLocales([...(tags ?? [])]);
    return canonicalTags.length > 0 ? Object.freeze(canonicalTags) : null;
  };
  return {
    expectedInputLanguages: canonicalizeTags(options.expectedInputLanguages),
    expectedContextLanguages: canonicalizeTags(options.expectedContextLanguages),
    outputLanguage: Intl.getCanonicalLocales(options.outputLanguage ?? [])[0] ?? null,
  };
}

export function isOutputLanguageSupported({ expectedInputLanguages, outputLanguage }: Languages): boolean {
  if (!outputLanguage) return true;
  const language = getPrimaryLanguage(outputLanguage);
  return expectedInputLanguages?.every((tag) => getPrimaryLanguage(tag) === language) ?? isDetectable(language);
}

/** Returns the `lang` option. It is undefined if the engine must detect the language, as it must to verify `outputLanguage`. */
export function getDeclaredLanguage({ expectedInputLanguages, outputLanguage }: Languages): string | undefined {
  const [language, ...otherLanguages] = new Set(expectedInputLanguages?.map(getPrimaryLanguage));
  return otherLanguages.length > 0 || (outputLanguage && isDetectable(outputLanguage)) ? undefined : language;
}

/** `textLanguage` is the language that the engine reports for `text`, or "und". */
export function needsTranslation(text: string, textLanguage: string, outputLanguage: string): boolean {
  const language = getPrimaryLanguage(outputLanguage);
  if (textLanguage !== "und") return textLanguage !== language;
  const words = text.match(/\p{L}+/gu) ?? [];
  const foreignWords = words.filter((word) => FOREIGN_WORD_PATTERNS.get(language)?.test(word));
  // A few such words can be names or loanwords.
  return words.length >= MIN_DETECTABLE_WORD_COUNT || 3 * foreignWords.length > words.length;
}

export const createTranslationError = (): DOMException =>
  new DOMException("`outputLanguage` must equal the input language: ozet does not translate", "NotSupportedError");
