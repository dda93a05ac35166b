/** English error messages. A cause is one or more complete sentences. */
import type { DataFormat, Quantity, ReadWarning, ValueType } from "#bindings";
import {
  type AnyErrorDetails,
  type Formatters,
  formatDetails,
  listItems,
  quoteNames,
  toMegabytes,
} from "../error-details.ts";
import { formatCount } from "./controls.ts";

const LATER_VERSION = "It is from a later version of ozet.";
const DAMAGED = "It is damaged, or of another kind";

const TYPE_NAMES: Record<ValueType, string> = {
  boolean: "true or false",
  integer: "a whole number from 0 to 4,294,967,295",
  number: "a number",
  string: "a string",
  bytes: "binary data",
  array: "a list",
  object: "an object",
  "block-sentences": "a list of sentences",
  "string-or-blocks": "a string or a list of blocks",
};

const LIMIT_FORMATTERS: Record<Quantity, (limit: number) => string> = {
  "text-bytes": (limit) => `That text is over the limit of ${toMegabytes(limit)} MB.`,
  "file-bytes": (limit) => `The file is over the limit of ${toMegabytes(limit)} MB.`,
  "decompressed-bytes": (limit) => `Unpacked, the file is over the limit of ${toMegabytes(limit)} MB.`,
  "page-bytes": (limit) => `Unpacked, a page is over the limit of ${toMegabytes(limit)} MB.`,
  "page-memory": (limit) => `A page needs over ${toMegabytes(limit)} MB of memory.`,
  "page-text-bytes": (limit) => `A page is over the limit of ${formatCount(limit)} bytes of text.`,
  "pdf-objects": (limit) => `The PDF is over the limit of ${formatCount(limit)} objects.`,
  "markup-nodes": (limit) => `The file is over the limit of ${formatCount(limit)} markup elements.`,
  "archive-entries": (limit) => `The file is over the limit of ${formatCount(limit)} parts.`,
  messages: (limit) => `The mailbox is over the limit of ${formatCount(limit)} messages.`,
  "record-bytes": (limit) => `A record is over the limit of ${toMegabytes(limit)} MB.`,
  "background-bytes": (limit) => `The file is over the limit of ${toMegabytes(limit)} MB.`,
  "sentence-bytes": (limit) => `A sentence is over the limit of ${formatCount(limit)} bytes.`,
  sentences: (limit) => `That text is over the limit of ${formatCount(limit)} sentences.`,
  lines: (limit) => `That text is over the limit of ${formatCount(limit)} lines.`,
  blocks: (limit) => `That text is over the limit of ${formatCount(limit)} blocks.`,
  "distinct-words": (limit) => `That text is over the limit of ${formatCount(limit)} different words.`,
  "kl-sentences": (limit) => `KL-Sum takes at most ${formatCount(limit)} sentences. SumBasic has no limit.`,
  "exercise-sentences": (limit) => `An exercise takes at most ${limit} sentences. Choose a shorter text.`,
  "abstract-words": (limit) => `An abstract takes at most ${formatCount(limit)} words.`,
  students: (limit) => `A class has at most ${formatCount(limit)} students.`,
  tags: (limit) => `That page is over the limit of ${formatCount(limit)} tags.`,
  "nesting-depth": (limit) => `That page is over the limit of ${formatCount(limit)} levels of nested elements.`,
};

function formatRange(min: number, max: number | null, isMinExclusive = false): string {
  if (max === null) return `at least ${min}`;
  return isMinExclusive ? `above ${min} and at most ${max}` : `from ${min} to ${max}`;
}

/** An empty `field` is the root value. */
const formatField = (field: string) => (field ? `“${field}”` : "the content");

const formatMalformed = (format: DataFormat, defect: string) =>
  format === "record" || format === "input" ? `It is malformed (${defect}).` : `${DAMAGED} (${defect}).`;

const causes: Formatters<AnyErrorDetails> = {
  "unknown-option": ({ option }) => `There is no setting “${option}”.`,
  "duplicate-option": ({ option }) => `The setting “${option}” is given twice.`,
  "option-type": ({ option, expected }) => `The setting “${option}” must be ${TYPE_NAMES[expected]}.`,
  "option-choice": ({ option, allowed }) => `The setting “${option}” must be one of ${quoteNames(allowed)}.`,
  "option-range": ({ option, value, min, max, isMinExclusive }) =>
    `The setting “${option}” must be ${formatRange(min, max, isMinExclusive)}, not ${value}.`,
  "unused-option": ({ option, methods }) => `The setting “${option}” is not used by ${quoteNames(methods)}.`,
  "conflicting-budgets": ({ options }) => `Only one of ${quoteNames(options)} can set the length.`,
  "pinned-and-excluded": ({ sentence }) => `Sentence ${formatCount(sentence + 1)} is both pinned and excluded.`,
  "invalid-language-tag": ({ option, value }) =>
    `The setting “${option}” must be a language code such as en or tr, not “${value}”.`,
  "language-changed": ({ value, expected }) => `The text was analysed as “${expected}”, not “${value}”.`,
  "invalid-background": ({ cause }) => `That background cannot be used. ${formatDetails(cause, causes)}`,
  "no-methods": () => "No method is selected.",

  "invalid-json": ({ format, line, column }) =>
    formatMalformed(format, `invalid JSON at ${line > 1 ? `line ${line}, ` : ""}column ${column}`),
  "corpus-encoding": () => "It is not valid UTF-8. Save the corpus as UTF-8.",
  "extra-cells": ({ actual, limit }) =>
    `It has ${actual} cells, but the header has ${limit}. Put each cell that contains the delimiter in quotation marks.`,
  "unclosed-quote": () => "It has a quotation mark that is not closed.",
  "sentence-not-found": () => "A selected sentence was not found in the PDF.",
  "field-type": ({ format, field, expected }) =>
    formatMalformed(format, `${formatField(field)} must be ${TYPE_NAMES[expected]}`),
  "field-choice": ({ format, field, allowed }) =>
    formatMalformed(format, `${formatField(field)} must be one of ${quoteNames(allowed)}`),
  "field-range": ({ format, field, value, min, max }) =>
    formatMalformed(format, `${formatField(field)} must be a whole number ${formatRange(min, max)}, not ${value}`),
  "field-length": ({ format, field, actual, min, max }) =>
    formatMalformed(format, `${formatField(field)} must have ${formatRange(min, max)} items, not ${actual}`),
  "missing-field": ({ format, field }) => formatMalformed(format, `it has no “${field}”`),
  "duplicate-field": ({ format, field }) => formatMalformed(format, `it has “${field}” twice`),
  "missing-references": () => "It has neither “extracts” nor “abstracts” to measure against.",
  "no-examples": () => "There are no picks to fit to.",
  "damaged-file": () => "It is damaged or cut short.",
  "not-background": () => "It is not a background file. The command “ozet background” makes one.",
  "background-version": ({ actual, limit }) => `It has version ${actual}, and this ozet reads version ${limit}.`,
  io: () => "The file could not be read.",
  "unsupported-format": ({ format }) =>
    format === "ole"
      ? "It is in an old Office format. Save it as .docx."
      : "It is not text, Markdown, HTML, PDF, DOCX, ODT, RTF, EPUB, subtitles or e-mail.",
  "encrypted-file": () => "It is locked with a password or copy protection. Save a copy without it.",
  "records-as-article": () =>
    "It is a table or a list of records, not an article. Open it under Corpus, or use the command “ozet batch”.",
  "undecodable-pdf": () => "Its fonts do not say which letters they draw. Run text recognition (OCR) on it first.",
  "not-pdf": () => "It is not a PDF.",
  "scanned-pdf": () => "It is a scan, with pictures of its pages and no text. Run text recognition (OCR) on it first.",
  "empty-text": () => "There is no text to summarize.",
  "no-prose": () => "It has no text outside tables and code.",
  "no-frequent-terms": ({ minDocuments, documentCount }) =>
    `No word occurs in ${formatCount(minDocuments)} or more of the ${formatCount(documentCount)} documents.`,
  "limit-exceeded": ({ quantity, limit }) => LIMIT_FORMATTERS[quantity](limit),
  "too-many-topics": ({ sentenceThreshold, limit }) =>
    `A text of over ${formatCount(sentenceThreshold)} sentences gets at most ${limit} LSA topics. Choose fewer dimensions or a shorter summary, or use Steinberger with all dimensions.`,
  "lemma-language": () => "Lemmas are for English only. Choose stems, or set the text's language to English.",
  "background-language": () => "Your background is for another language than this text's.",
  "unknown-version": () => LATER_VERSION,

  "missing-asset": ({ asset }) => `The file ozet-${asset}.js is not loaded.`,
  "asset-load": ({ asset }) => `The file ozet-${asset}.js could not be loaded.`,
  crashed: () => "An unexpected error occurred, such as running out of memory.",
  dropped: () => "The work was cancelled.",

  "link-corrupt": () => "It is cut short or altered.",
  "link-missing-version": () => `${DAMAGED} (it has no version).`,
  "link-invalid-document": () => `${DAMAGED} (its text is malformed).`,
  "link-too-large": ({ maxBytes }) => `It holds over ${toMegabytes(maxBytes)} MB.`,
  "link-unknown-version": () => LATER_VERSION,
  "link-unknown-view": ({ name }) => `There is no view “${name}”.`,
  "link-unknown-sample": ({ name }) => `There is no sample “${name}”.`,
  "link-unknown-parameter": ({ name }) => `There is no setting “${name}”.`,
  "file-without-text": () => "It has no text.",
};

const readWarnings: Formatters<ReadWarning> = {
  "damaged-pages": ({ pages }) => `Some text on damaged pages was left out: ${listItems(pages)}.`,
  "undecodable-fonts": ({ pages }) => `Text in unreadable fonts was left out on these pages: ${listItems(pages)}.`,
  "mostly-code": () => "Most of the file is code, which was left out.",
  "unread-parts": ({ names }) => `Damaged or unsupported parts were left out: ${listItems(names)}.`,
  "unread-chapters": ({ count }) => `Missing or damaged chapters were left out: ${formatCount(count)}.`,
  "unread-attachments": ({ names }) => `Attachments were left out: ${listItems(names)}.`,
  "pages-without-text": ({ pages }) => `Pages with no text to read, such as scans, were left out: ${listItems(pages)}.`,
};

export const errorStrings = {
  causes,
  readWarnings,
  openFailures: {
    link: "This link was not opened.",
    preset: "This preset was not loaded.",
    exercise: "This exercise was not opened.",
  },
  formatReadFailure: (fileName: string) => `“${fileName}” was not opened.`,
  formatCancelledRead: (fileName: string) => `“${fileName}” was not opened, because newer input replaced it.`,
  formatMultipleFiles: (fileName: string) => `Only one file opens at a time, so the first was taken: “${fileName}”.`,
  formatSummaryFailure: (cause: string) => `The summary could not be made. ${cause} Your text is unchanged.`,
  formatStartupFailure: (cause: string) =>
    `ozet could not start. ${cause} It needs a current browser, and the pkg folder beside index.html.`,
};
