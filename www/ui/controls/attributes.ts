/** Converts options to and from string attributes. The engine validates the values. */
import type { Options } from "#bindings";

type OptionName = Exclude<keyof Options, "background" | "explain">;

const parseText = (value: string) => value.trim();
const parseList = (value: string) => value.split(",").map(parseText).filter(Boolean);
/** Returns a non-numeric `value` unchanged, so that the engine's error can quote it. */
const parseNumber = (value: string) => (value.trim() === "" || Number.isNaN(Number(value)) ? value : Number(value));
const parseNumberList = (value: string) => parseList(value).map(parseNumber);
const parseWeight = (pair: string) => [
  parseText(pair.split("=", 1).join()),
  parseNumber(pair.slice(pair.indexOf("=") + 1)),
];

/** Keyed by the type generated from Rust, so a new option without a parser fails to compile. */
const OPTION_PARSERS: Record<OptionName, (value: string) => unknown> = {
  method: parseText,
  sentences: parseNumber,
  ratio: parseNumber,
  words: parseNumber,
  chars: parseNumber,
  perSection: parseNumber,
  lang: (value) => parseText(value) || undefined,
  title: parseText,
  keywords: parseList,
  weights: (value) => Object.fromEntries(parseList(value).map(parseWeight)),
  weighting: parseText,
  dimensions: parseNumber,
  mix: parseNumber,
  tokens: parseText,
  stoplist: (value) => ({ "": true, true: true, false: false })[parseText(value)] ?? value,
  pin: parseNumberList,
  exclude: parseNumberList,
  seed: parseNumber,
};

const OPTION_NAMES = Object.keys(OPTION_PARSERS) as OptionName[];

/** HTML reserves the `title` attribute for tooltips, and attribute names are case-insensitive. */
const ATTRIBUTE_NAMES: Partial<Record<OptionName, string>> = { title: "article-title", perSection: "per-section" };
const toAttributeName = (name: OptionName) => ATTRIBUTE_NAMES[name] ?? name;

export const OPTION_ATTRIBUTES: string[] = OPTION_NAMES.map(toAttributeName);

export function parseAttributes(getAttribute: (attribute: string) => string | null): Options {
  const options: Record<string, unknown> = {};
  for (const name of OPTION_NAMES) {
    const value = getAttribute(toAttributeName(name));
    if (value !== null) options[name] = OPTION_PARSERS[name](value);
  }
  return options;
}

export function toAttributes(options: Options): [attribute: string, value: string][] {
  const weights = Object.entries(options.weights ?? {}).map((pair) => pair.join("="));
  const formatValue = (name: OptionName) => String(name === "weights" ? weights : (options[name] ?? ""));
  return OPTION_NAMES.filter(formatValue).map((name) => [toAttributeName(name), formatValue(name)]);
}
