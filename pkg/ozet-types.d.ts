/* tslint:disable */
/* eslint-disable */
/**
 * A group of formats that share a Cargo feature, and a WASM module in `pkg/`.
 */
export type ReaderGroup = "text" | "pdf" | "office";

/**
 * A local weight, then a global one.
 */
export type Weighting = "NN" | "NI" | "BN" | "BI" | "AN" | "AI" | "LN" | "LI";

/**
 * A part of a file that could not be read. `Display` gives the English message.
 */
export type ReadWarning = { kind: "damaged-pages"; pages: number[] } | { kind: "undecodable-fonts"; pages: number[] } | { kind: "pages-without-text"; pages: number[] } | { kind: "mostly-code"; codeBytes: number; totalBytes: number } | { kind: "unread-parts"; names: string[] } | { kind: "unread-chapters"; count: number } | { kind: "unread-attachments"; names: string[] };

/**
 * A range of sentences that the `perSection` budget selects from.
 */
export interface Section {
    /**
     * The heading's text; null for a topical part, and for the text before the first heading.
     */
    heading: string | null;
    /**
     * The index of the first sentence.
     */
    start: number;
    /**
     * The index after the last sentence.
     */
    end: number;
}

/**
 * A row of the paper's Table 1.
 */
export type Feature = "title" | "positive-cue" | "first-paragraph" | "proper-nouns" | "term-frequency" | "adverbs" | "negative-cue" | "numbers" | "average-length" | "day-month" | "keywords" | "ending-mark" | "quotation" | "last-paragraph";

/**
 * A sentence of the body. Offsets are UTF-8 bytes in Rust and UTF-16 units in JavaScript.
 */
export interface Sentence {
    /**
     * The sentence with whitespace collapsed to single spaces.
     */
    text: string;
    /**
     * The block index, if the input was blocks. Offsets are then relative to that block.
     */
    block?: number;
    /**
     * The start offset in the input.
     */
    start: number;
    /**
     * The end offset, exclusive.
     */
    end: number;
    /**
     * The page on which the sentence starts, if the input has pages.
     */
    page?: number;
    /**
     * The start time in seconds, if the input has times.
     */
    time?: number;
    /**
     * The speaker, if the input has speakers.
     */
    speaker?: string;
    /**
     * Higher is better. The scale depends on the method.
     */
    score: number;
    /**
     * The 1-based rank; null for a sentence that a greedy method did not reach.
     */
    rank: number | null;
    /**
     * With `explain`, the contributions to the score in descending order.
     */
    reasons?: Reason[];
}

/**
 * A way to score sentences.
 */
export type Method = "auto" | "hybrid" | "features" | "gong-liu" | "steinberger" | "tf" | "tf-idf" | "tf-ridf" | "mi" | "ig" | "lexrank" | "textrank" | "luhn" | "sumbasic" | "kl" | "lead" | "longest" | "random";

/**
 * All sentences with their scores, and the indexes of the selected ones.
 */
export interface Summary {
    /**
     * The language code: `lang` if given, otherwise the detected `en`, `tr` or `und`.
     */
    language: string;
    /**
     * The method that scored the sentences.
     */
    method: Method;
    /**
     * The `title` option if given, otherwise the detected title.
     */
    title: string | null;
    /**
     * Every sentence of the body, without the title and headings.
     */
    sentences: Sentence[];
    /**
     * Indexes into `sentences`, ascending.
     */
    selected: number[];
    /**
     * Every heading, in order.
     */
    outline: OutlineEntry[];
    /**
     * Up to ten phrases of the text, best first.
     */
    keyphrases: string[];
    /**
     * With `perSection`, the sections that have a selected sentence, in order.
     */
    sections?: Section[];
    /**
     * The `keywords` that match nothing in the text, and so have no effect.
     */
    unmatchedKeywords: string[];
}

/**
 * An option that only some methods use.
 */
export type Parameter = "weights" | "keywords" | "weighting" | "dimensions" | "mix" | "tokens" | "stoplist" | "background" | "seed";

/**
 * An output format. With `perSection`, each lists the selected sentences under their headings.
 */
export type Format = "text" | "markdown" | "html";

/**
 * How words are grouped into terms.
 */
export type TokenType = "word" | "truncate" | "stem" | "lemma";

/**
 * One contribution to a sentence's score.
 */
export interface Reason {
    /**
     * A feature's name, `term:bridg`, `topic:2`, `base` and so on.
     */
    name: string;
    /**
     * The amount added to the score.
     */
    contribution: number;
    /**
     * The start and end offsets of the contributing words, in the same unit as the sentence's.
     */
    spans: [number, number][];
}

/**
 * One heading of a text.
 */
export interface OutlineEntry {
    /**
     * The heading's text.
     */
    text: string;
    /**
     * The depth, from 1.
     */
    level: number;
    /**
     * The index of the first sentence after the heading.
     */
    start: number;
}

/**
 * One structural unit of a text, such as a heading or a paragraph.
 */
export interface Block {
    /**
     * The block's type.
     */
    kind: BlockKind;
    /**
     * The plain text. Line breaks in it count as spaces.
     */
    text: string;
    /**
     * A heading's depth, from 1.
     */
    level?: number;
    /**
     * The source locations of `text`, in ascending order of offset.
     */
    anchors?: Anchor[];
}

/**
 * Summarization options. All are optional; setting one that the method does not use is an error.
 */
export interface Options {
    /**
     * How to score sentences (default: auto; hybrid if weights, LSA or term options are given)
     */
    method?: Method | undefined;
    /**
     * Keep this many sentences (default: 30% of them, at most 7)
     */
    sentences?: number | undefined;
    /**
     * Keep this fraction of the sentences, above 0 and up to 1
     */
    ratio?: number | undefined;
    /**
     * Keep at most this many words; if no suitable sentence fits, the best one is kept whole
     */
    words?: number | undefined;
    /**
     * Keep at most this many characters, counting one between sentences; the exception for `words` applies
     */
    chars?: number | undefined;
    /**
     * Keep this many sentences of each section, without front and back matter
     */
    perSection?: number | undefined;
    /**
     * The text's language, such as en or tr (default: detected)
     */
    lang?: string | undefined;
    /**
     * The title (default: detected from the first line)
     */
    title?: string | undefined;
    /**
     * Words, phrases or a question to favour
     */
    keywords?: string[] | undefined;
    /**
     * A feature's weight, from -100 to 100 (default: the paper's)
     */
    weights?: Partial<Record<Feature, number>>;
    /**
     * LSA's local and global weighting (default: LN; LI for gong-liu)
     */
    weighting?: Weighting | undefined;
    /**
     * The number of LSA topics to use (default: all)
     */
    dimensions?: number | undefined;
    /**
     * LSA's share against the feature weights, from 0 to 1
     */
    mix?: number | undefined;
    /**
     * How words are grouped into terms (default: stem; truncate for tf-ridf)
     */
    tokens?: TokenType | undefined;
    /**
     * Whether stop words are dropped (default: true)
     */
    stoplist?: boolean | undefined;
    /**
     * The content of a file from `ozet background` (default: the bundled one for the language)
     */
    background?: Uint8Array | ArrayBuffer;
    /**
     * Indexes of sentences to always select, from 0
     */
    pin?: number[] | undefined;
    /**
     * Indexes of sentences to never select, from 0
     */
    exclude?: number[] | undefined;
    /**
     * The seed for random (default: 0)
     */
    seed?: number | undefined;
    /**
     * Give the reasons for each sentence's score
     */
    explain?: boolean | undefined;
}

/**
 * The category of an [`Error`](crate::Error).
 */
export type ErrorCode = "invalid-option" | "invalid-input" | "unsupported-format" | "empty-text" | "too-large" | "too-many-topics" | "unsupported-language" | "missing-asset" | "unknown-version";

/**
 * The format of a file or of a data structure.
 */
export type DataFormat = "input" | "record" | "preset" | "exercise" | "background" | "text" | "markdown" | "html" | "subtitles" | "mail" | "docx" | "odt" | "epub" | "pdf" | "zip" | "ole" | "rtf" | "mhtml" | "csv" | "csv-header" | "json" | "json-lines" | "binary";

/**
 * The methods, features, defaults and limits, to be serialized for an interface.
 */
export interface Catalogue {
    methods: MethodEntry[];
    defaultMethod: Method;
    features: FeatureEntry[];
    maxWeight: number;
    weightings: Weighting[];
    defaultMix: number;
    /**
     * Pairs of a sentence count and the maximum topic count above it; the last matching pair applies.
     */
    topicLimits: [number, number][];
    mostKlSentences: number;
    maxTextBytes: number;
    maxBackgroundBytes: number;
    maxFileBytes: number;
    /**
     * The number of leading bytes that identify a file's reader.
     */
    signatureBytes: number;
}

/**
 * The source location of a block's text, from `offset` to the block's next anchor.
 */
export interface Anchor {
    /**
     * The offset in the block's text: UTF-8 bytes in Rust, UTF-16 units in JavaScript.
     */
    offset: number;
    /**
     * The page number, from 1.
     */
    page?: number;
    /**
     * The start time in seconds.
     */
    time?: number;
    /**
     * The speaker, or the sender of a message.
     */
    speaker?: string;
}

/**
 * The type of a block. Only paragraphs and list items have sentences, so no other type is ever selected.
 */
export type BlockKind = "title" | "heading" | "paragraph" | "list-item" | "caption" | "table" | "footnote" | "reference" | "contents" | "metadata";

/**
 * The type that an option or a field must have.
 */
export type ValueType = "boolean" | "integer" | "number" | "string" | "bytes" | "array" | "object" | "string-or-blocks" | "block-sentences";

/**
 * The values behind an error's message. `option` and `field` are paths such as `weights.title` or `blocks[2].kind`;
 * an empty `field` is the root value.
 */
export type ErrorDetails = { kind: "unknown-option"; option: string; allowed: Names } | { kind: "duplicate-option"; option: string } | { kind: "option-type"; option: string; value: Value; expected: ValueType } | { kind: "option-choice"; option: string; value: Value; allowed: Names } | { kind: "option-range"; option: string; value: number; min: number; max: number | null; isMinExclusive: boolean } | { kind: "unused-option"; option: string; methods: string[] } | { kind: "conflicting-budgets"; options: string[] } | { kind: "pinned-and-excluded"; sentence: number } | { kind: "invalid-language-tag"; option: string; value: string } | { kind: "language-changed"; option: string; value: string; expected: string } | { kind: "invalid-background"; option: string; cause: ErrorDetails } | { kind: "no-methods" } | { kind: "invalid-json"; format: DataFormat; line: number; column: number } | { kind: "corpus-encoding"; offset: number } | { kind: "extra-cells"; actual: number; limit: number } | { kind: "unclosed-quote" } | { kind: "field-type"; format: DataFormat; field: string; value: Value; expected: ValueType } | { kind: "field-choice"; format: DataFormat; field: string; value: Value; allowed: Names } | { kind: "field-range"; format: DataFormat; field: string; value: number; min: number; max: number | null } | { kind: "field-length"; format: DataFormat; field: string; actual: number; min: number; max: number | null } | { kind: "missing-field"; format: DataFormat; field: string } | { kind: "duplicate-field"; format: DataFormat; field: string } | { kind: "missing-references" } | { kind: "no-examples" } | { kind: "damaged-file"; format: DataFormat } | { kind: "not-background" } | { kind: "background-version"; actual: number; limit: number } | { kind: "io"; cause: string } | { kind: "unsupported-format"; format: DataFormat } | { kind: "records-as-article"; format: DataFormat } | { kind: "encrypted-file"; format: DataFormat } | { kind: "scanned-pdf" } | { kind: "undecodable-pdf" } | { kind: "not-pdf" } | { kind: "sentence-not-found"; block: number; text: string } | { kind: "empty-text" } | { kind: "no-prose" } | { kind: "no-frequent-terms"; minDocuments: number; documentCount: number } | { kind: "limit-exceeded"; quantity: Quantity; limit: number; actual: number } | { kind: "too-many-topics"; option: string; actual: number; limit: number; sentenceThreshold: number } | { kind: "lemma-language"; actual: string } | { kind: "background-language"; expected: string; actual: string } | { kind: "missing-asset"; asset: string } | { kind: "unknown-version"; format: DataFormat; actual: number; limit: number };

/**
 * What a size limit counts.
 */
export type Quantity = "text-bytes" | "file-bytes" | "decompressed-bytes" | "page-bytes" | "page-memory" | "page-text-bytes" | "pdf-objects" | "background-bytes" | "sentence-bytes" | "sentences" | "lines" | "blocks" | "distinct-words" | "kl-sentences" | "exercise-sentences" | "abstract-words" | "students" | "tags" | "markup-nodes" | "archive-entries" | "messages" | "record-bytes" | "nesting-depth";

/** The rejected value, as JSON. */
export type Value = unknown;

export interface FeatureEntry {
    name: Feature;
    weight: number;
}

export interface MethodEntry {
    name: Method;
    parameters: Parameter[];
    weighting: Weighting;
    tokens: TokenType;
}

export interface SummaryColumns {
    /**
     * The summary with empty `sentences`.
     */
    summary: Summary;
    /**
     * The sentence texts, each terminated by a line feed.
     */
    texts: string;
    /**
     * Seven values per sentence: start, end, score, rank, block index, page and time. NaN is an absent value.
     */
    numbers: Float64Array;
    /**
     * Empty unless `explain` is set.
     */
    reasons: Reason[][];
    /**
     * Pairs of a sentence index and its speaker.
     */
    speakers: [number, string][];
}

export type Names = string[];


