/** The `ozet/summarizer` entry point. ozet-summarizer.d.ts declares its public types. */
import { catalogue, _escapeMarkdown as escapeMarkdown, _stripBullet as stripBullet, summarize } from "./index.ts";
import type { OzetError } from "./ozet.d.ts";
import type * as Api from "./ozet-summarizer.d.ts";
import {
  canonicalizeLanguages,
  createTranslationError,
  getDeclaredLanguage,
  isOutputLanguageSupported,
  type Languages,
  needsTranslation,
} from "./summarizer-languages.ts";
import { CreateMonitor, createProgressEvent } from "./summarizer-monitor.ts";

/** The budgets of the browser's `Summarizer`: word counts for `headline`, and sentence counts for the other types. */
const BUDGETS: Record<Api.SummarizerType, Record<Api.SummarizerLength, number>> = {
  "key-points": { short: 3, medium: 5, long: 7 },
  tldr: { short: 1, medium: 3, long: 5 },
  teaser: { short: 1, medium: 3, long: 5 },
  headline: { short: 12, medium: 17, long: 22 },
};
const ENUM_OPTIONS = {
  type: Object.keys(BUDGETS),
  length: Object.keys(BUDGETS.tldr),
  format: ["markdown", "plain-text"],
};

/** A `TypeError`, like the option errors of the browser's `Summarizer`. */
function createOptionError(message: string, details: OzetError["details"]): OzetError {
  return Object.assign(new TypeError(message), { code: "invalid-option" as const, details });
}

/** Not every browser has the class `QuotaExceededError`. */
function createQuotaError({ message, details }: OzetError): DOMException {
  const amounts = details.kind === "limit-exceeded" ? { requested: details.actual, quota: details.limit } : {};
  const { QuotaExceededError } = globalThis as {
    QuotaExceededError?: new (message: string, amounts: object) => DOMException;
  };
  const error = QuotaExceededError
    ? new QuotaExceededError(message, amounts)
    : Object.assign(new DOMException(message, "QuotaExceededError"), amounts);
  return Object.assign(error, { details });
}

function validateCreateOptions(options: Api.SummarizerCoreOptions): void {
  for (const [option, allowed] of Object.entries(ENUM_OPTIONS)) {
    const value = options[option as keyof typeof ENUM_OPTIONS];
    if (value === undefined || allowed.includes(value)) continue;
    const message = `option \`${option}\` must be one of ${allowed.join(", ")}, not ${value}`;
    throw createOptionError(message, { kind: "option-choice", option, value, allowed });
  }
}

export class Summarizer implements Api.Summarizer {
  readonly type: Api.SummarizerType;
  readonly length: Api.SummarizerLength;
  readonly format: Api.SummarizerFormat;
  readonly sharedContext: string;
  readonly expectedInputLanguages: readonly string[] | null;
  readonly expectedContextLanguages: readonly string[] | null;
  readonly outputLanguage: string | null;
  readonly #destroyController = new AbortController();
  readonly #signal: AbortSignal | undefined;

  private constructor(
    options: Api.SummarizerCreateOptions,
    languages: Languages,
    readonly inputQuota: number,
  ) {
    this.type = options.type ?? "key-points";
    this.length = options.length ?? "short";
    this.format = options.format ?? "markdown";
    this.sharedContext = options.sharedContext ?? "";
    this.expectedInputLanguages = languages.expectedInputLanguages;
    this.expectedContextLanguages = languages.expectedContextLanguages;
    this.outputLanguage = languages.outputLanguage;
    this.#signal = options.signal;
  }

  static async availability(options: Api.SummarizerCoreOptions = {}): Promise<"available" | "unavailable"> {
    validateCreateOptions(options);
    const isSupported = isOutputLanguageSupported(canonicalizeLanguages(options));
    return isSupported && typeof WebAssembly === "object" ? "available" : "unavailable";
  }

  static async create(options: Api.SummarizerCreateOptions = {}): Promise<Summarizer> {
    options.signal?.throwIfAborted();
    validateCreateOptions(options);
    const languages = canonicalizeLanguages(options);
    const monitor = new CreateMonitor();
    options.monitor?.(monitor);
    if (!isOutputLanguageSupported(languages)) throw createTranslationError();
    const reportProgress = async (loaded: number) => {
      // The specification dispatches each event in its own task, so never before `create` returns.
      await new Promise((resolve) => setTimeout(resolve));
      options.signal?.throwIfAborted();
      monitor.dispatchEvent(createProgressEvent(loaded));
    };
    if (options.monitor) await reportProgress(0);
    const { maxTextBytes } = await catalogue();
    if (options.monitor) await reportProgress(1);
    options.signal?.throwIfAborted();
    return new Summarizer(options, languages, maxTextBytes);
  }

  async summarize(text: string, options: Api.SummarizeOptions = {}): Promise<string> {
    return (await this.#createChunks(text, options)).join("");
  }

  summarizeStreaming(text: string, options: Api.SummarizeOptions = {}): ReadableStream<string> {
    this.#validateCall(options);
    return new ReadableStream({
      start: async (controller) => {
        for (const chunk of await this.#createChunks(text, options)) controller.enqueue(chunk);
        controller.close();
      },
    });
  }

  async measureInputUsage(text: string, options: Api.SummarizeOptions = {}): Promise<number> {
    this.#validateCall(options);
    // The specification requires a positive usage.
    return Math.max(1, new Blob([text]).size);
  }

  destroy(): void {
    this.#destroyController.abort(new DOMException("the summarizer has been destroyed", "AbortError"));
  }

  #validateCall(options: Api.SummarizeOptions): void {
    for (const signal of [this.#destroyController.signal, this.#signal, options.signal]) signal?.throwIfAborted();
  }

  /** Returns one chunk per sentence, each with its separator and bullet. */
  async #createChunks(text: string, options: Api.SummarizeOptions): Promise<string[]> {
    this.#validateCall(options);
    const sentences = await this.#selectSentences(text, options.context ?? "").catch((error: OzetError) => {
      if (error.code === "empty-text") return [];
      throw error.code === "too-large" ? createQuotaError(error) : error;
    });
    this.#validateCall(options);
    const lines = this.format === "markdown" ? sentences.map((sentence) => escapeMarkdown(sentence)) : sentences;
    if (this.type !== "key-points") return lines.map((line, index) => (index ? ` ${line}` : line));
    const bullet = this.format === "markdown" ? "- " : "• ";
    return lines.map((line, index) => `${index ? "\n" : ""}${bullet}${line}`);
  }

  /** Returns the selected sentences without list markers. For a headline, returns the title if it is within the budget. */
  async #selectSentences(text: string, context: string): Promise<string[]> {
    const budget = BUDGETS[this.type][this.length];
    const { language, title, sentences, selected } = await summarize(text, {
      // Each context is one keyword phrase, so a sentence scores by the fraction of its words that it contains.
      keywords: [this.sharedContext, context].filter((phrase) => phrase.trim()),
      lang: getDeclaredLanguage(this),
      ...(this.type === "headline" ? { words: budget } : { sentences: budget }),
    });
    if (this.outputLanguage && needsTranslation(text, language, this.outputLanguage)) throw createTranslationError();
    let selectedSentences = selected.flatMap((index) => sentences[index] ?? []);
    if (this.type === "headline") {
      if (title && title.split(" ").length <= budget) return [title];
      selectedSentences = selectedSentences.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0)).slice(0, 1);
    }
    return selectedSentences.map((sentence) => stripBullet(sentence.text));
  }
}
