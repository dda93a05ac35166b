import type { Block, ErrorCode, Options, Summary } from "#bindings";

export type {
  Block,
  BlockKind,
  ErrorCode,
  Feature,
  Method,
  Options,
  Reason,
  Sentence,
  Summary,
  TokenType,
  Weighting,
} from "#bindings";

/** Plain text, or blocks whose structure you know. */
export type Input = string | { blocks: Block[] };

/** What a call rejects with when the input or options are at fault. */
export interface OzetError extends Error {
  code: ErrorCode;
}

/** A text that has been split and indexed. There is nothing to free. */
export interface Article {
  summarize(options?: Options): Promise<Summary>;
}

export function summarize(input: Input, options?: Options): Promise<Summary>;

/** Analyses a text once, to summarize it many times. `options`, such as `lang`, hold for each of them. */
export function analyze(input: Input, options?: Options): Promise<Article>;
