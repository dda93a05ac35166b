export type SummarizerType = "key-points" | "tldr" | "teaser" | "headline";
export type SummarizerLength = "short" | "medium" | "long";
export type SummarizerFormat = "markdown" | "plain-text";

export interface SummarizerCoreOptions {
  type?: SummarizerType;
  length?: SummarizerLength;
  format?: SummarizerFormat;
  expectedInputLanguages?: readonly string[];
  expectedContextLanguages?: readonly string[];
  /** Must equal the input language, because the summarizer does not translate. */
  outputLanguage?: string;
}

export interface DownloadProgressEvent extends Event {
  /** A fraction: 0 before the engine loads, and 1 after. */
  readonly loaded: number;
  readonly total: number;
  readonly lengthComputable: boolean;
}

/** Dispatches `downloadprogress` events. */
export interface CreateMonitor extends EventTarget {
  ondownloadprogress: ((event: DownloadProgressEvent) => unknown) | null;
}

export interface SummarizerCreateOptions extends SummarizerCoreOptions {
  /** Sentences that contain words of this string score higher. */
  sharedContext?: string;
  signal?: AbortSignal;
  monitor?(monitor: CreateMonitor): void;
}

export interface SummarizeOptions {
  /** Like `sharedContext`, for one call. */
  context?: string;
  signal?: AbortSignal;
}

/** Implements the interface of the browser's built-in `Summarizer`. */
export class Summarizer {
  private constructor();
  static availability(options?: SummarizerCoreOptions): Promise<"available" | "unavailable">;
  static create(options?: SummarizerCreateOptions): Promise<Summarizer>;

  readonly type: SummarizerType;
  readonly length: SummarizerLength;
  readonly format: SummarizerFormat;
  readonly sharedContext: string;
  readonly expectedInputLanguages: readonly string[] | null;
  readonly expectedContextLanguages: readonly string[] | null;
  readonly outputLanguage: string | null;
  /** The maximum input size in UTF-8 bytes, the unit of `measureInputUsage`. */
  readonly inputQuota: number;

  summarize(text: string, options?: SummarizeOptions): Promise<string>;
  summarizeStreaming(text: string, options?: SummarizeOptions): ReadableStream<string>;
  measureInputUsage(text: string, options?: SummarizeOptions): Promise<number>;
  destroy(): void;
}
