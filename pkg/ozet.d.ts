import type { Block, Catalogue, ErrorCode, ErrorDetails, Format, Options, Summary } from "./ozet-types.js";

export type {
  Anchor,
  Block,
  BlockKind,
  Catalogue,
  ErrorCode,
  ErrorDetails,
  Feature,
  Format,
  Method,
  Options,
  OutlineEntry,
  Reason,
  Section,
  Sentence,
  Summary,
  TokenType,
  Weighting,
} from "./ozet-types.js";

/** Plain text, or text that is already split into typed blocks. */
export type Input = string | { blocks: Block[] };

/** The rejection reason for an invalid input, an invalid option, an asset that failed to load or a WASM trap. */
export interface OzetError extends Error {
  code: ErrorCode | "crashed";
  /** The values in `message`, as a union discriminated by `kind`. */
  details: ErrorDetails | { kind: "asset-load"; asset: string } | { kind: "crashed" };
}

/** A segmented and indexed text. It needs no explicit disposal. */
export interface Article {
  summarize(options?: Options): Promise<Summary>;
  /** Renders the summary as text lines, a Markdown list, or an HTML page with the selected sentences in `<mark>`. */
  render(format: Format, options?: Options): Promise<string>;
}

export function summarize(input: Input, options?: Options): Promise<Summary>;

/** Analyses `input` once for repeated summarization. `options`, such as `lang`, are the defaults of later calls. */
export function analyze(input: Input, options?: Options): Promise<Article>;

/** Returns the methods, features, defaults and limits, for building controls. */
export function catalogue(): Promise<Catalogue>;
