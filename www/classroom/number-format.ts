/** Locale-aware number formatting for tables and charts. */
import type { Strings } from "../strings/en/page.ts";

/** By locale and options. `toLocaleString` would construct a formatter for each of a table's hundreds of cells. */
const formatters = new Map<string, Intl.NumberFormat>();

function formatNumber(strings: Strings, value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify([strings.code, options]);
  const formatter = formatters.get(key) ?? new Intl.NumberFormat(strings.code, options);
  formatters.set(key, formatter);
  return formatter.format(value).replace("-", "−");
}

/** Formats `value` with exactly `decimals` fraction digits, or as a dash if it is missing. */
export function formatFixed(strings: Strings, value: number | null | undefined, decimals = 1): string {
  if (typeof value !== "number") return "–";
  return formatNumber(strings, value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** Rounds `value` to `digits` significant digits, or to an integer if that keeps more. */
export function formatSignificant(strings: Strings, value: number, digits = 3): string {
  const isLarge = Math.abs(value) >= 10 ** (digits - 1);
  return formatNumber(strings, value, isLarge ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits });
}

/** The number of decimals that gives `value` three significant digits. */
export function getDecimalCount(value: number): number {
  return Math.min(20, Math.max(0, 2 - Math.floor(Math.log10(Math.abs(value) || 1))));
}

export function formatPercent(strings: Strings, fraction: number): string {
  return formatNumber(strings, fraction, { style: "percent" });
}
