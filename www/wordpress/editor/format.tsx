/**
 * The block's serialized format, described in docs/wordpress.md. Any change to the output of `save`
 * needs an entry in the block's `deprecated`, and a fixture in tests/wordpress/saved/.
 */
import type { Options } from "ozet";
import { collapseWhitespace, parseHtml, toHtml, toText } from "../common/html.ts";
import type { Point, PointSelection } from "./selection.ts";

export const BLOCK_NAME = "ozet/key-points";
export const HEADING_CLASS = "wp-block-ozet-key-points__heading";

/** All strings are HTML, because WordPress also filters the block comment's attributes as HTML. */
export interface Attributes {
  heading?: string;
  level: number;
  items: { html: string }[];
  origins: { sentence: string; pinned?: boolean; outdated?: boolean }[];
  dropped: string[];
  lookalikes?: string[];
  sentences: number;
  method?: "auto" | "hybrid";
  weighted: boolean;
  weights?: Options["weights"];
  keywords: string;
  fingerprint?: string;
}

export function save({ attributes: { heading, level, items } }: { attributes: Attributes }) {
  const { RichText, useBlockProps } = wp.blockEditor;
  const escapeBrackets = (html: string) => html.replaceAll("[", "&#091;");
  if (items.length === 0) return null;
  return (
    <div {...useBlockProps.save({ "data-ozet-ignore": "true" })}>
      {heading && <RichText.Content tagName={`h${level}`} className={HEADING_CLASS} value={escapeBrackets(heading)} />}
      <ul>
        {items.map(({ html }, index) => (
          <RichText.Content key={index} tagName="li" value={escapeBrackets(html)} />
        ))}
      </ul>
    </div>
  );
}

/** Returns the method and the weights in effect. Without `method`, `weighted` selects `hybrid`. */
export function readScoring({ method, weighted, weights }: Attributes): Pick<Attributes, "method" | "weights"> {
  return { method: method ?? (weighted ? "hybrid" : "auto"), weights: weighted ? weights : undefined };
}

/** `items` takes precedence over `origins` if an edit in the code editor has made them inconsistent. */
export function readSelection({ items, origins, dropped }: Attributes): PointSelection {
  const decodedOrigins = origins.map((origin) => ({ ...origin, sentence: toText(origin.sentence) }));
  const matches = items.map(({ html }) => decodedOrigins.find(({ sentence }) => isVerbatim(html, sentence)));
  const unmatchedOrigins = decodedOrigins.filter((origin) => !matches.includes(origin));
  const canPair = unmatchedOrigins.length === matches.filter((match) => !match).length;
  const points = items.map(
    ({ html }, index): Point =>
      matches[index] ?? { ...((canPair && unmatchedOrigins.shift()) || { sentence: "" }), customHtml: html },
  );
  return { points, dropped: dropped.map(toText) };
}

export function serializeSelection({
  points,
  dropped,
}: PointSelection): Pick<Attributes, "items" | "origins" | "dropped"> {
  return {
    items: points.map(({ sentence, customHtml }) => ({ html: customHtml ?? toHtml(sentence) })),
    origins: points.map(({ sentence, pinned, outdated }) => ({
      sentence: toHtml(sentence),
      ...(pinned && { pinned }),
      ...(outdated && { outdated }),
    })),
    dropped: dropped.map(toHtml),
  };
}

function isVerbatim(html: string, sentence: string): boolean {
  const element = parseHtml(html);
  return (
    sentence !== "" && element.childElementCount === 0 && collapseWhitespace(element.textContent ?? "") === sentence
  );
}
