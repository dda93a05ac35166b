/** The types of the error tables, and the helpers that all locales share. */
import type { ErrorData } from "../engine/errors.ts";

export type PageErrorDetails =
  | { kind: "link-corrupt" | "link-missing-version" | "link-invalid-document" | "file-without-text" }
  | { kind: "link-too-large"; maxBytes: number }
  | { kind: "link-unknown-version"; version: string }
  | { kind: "link-unknown-view" | "link-unknown-sample" | "link-unknown-parameter"; name: string };

type WidgetErrorKind = "unknown-attribute" | "article-not-found";

/** The details of every error that can occur on the page. */
export type AnyErrorDetails = Exclude<ErrorData["details"], { kind: WidgetErrorKind }> | PageErrorDetails;

/** One formatter per `kind`, so a kind added in Rust fails to compile until every locale has its message. */
export type Formatters<Details extends { kind: string }> = {
  [Kind in Details["kind"]]: (details: Details & { kind: Kind }) => string;
};

export function formatDetails<Details extends { kind: string }>(
  details: NoInfer<Details>,
  formatters: Formatters<Details>,
): string {
  // TypeScript cannot correlate `details` with the formatter that its `kind` selects.
  return (formatters[details.kind as Details["kind"]] as (details: Details) => string)(details);
}

const MAX_LISTED_ITEMS = 10;

/** Joins the first `MAX_LISTED_ITEMS` of `items`. */
export const listItems = (items: readonly (number | string)[]) =>
  items.slice(0, MAX_LISTED_ITEMS).join(", ") + (items.length > MAX_LISTED_ITEMS ? ` … (${items.length})` : "");

export const toMegabytes = (byteCount: number) => Math.round(byteCount / 2 ** 20);

export const quoteNames = (names: readonly string[]) => names.map((name) => `“${name}”`).join(", ");
