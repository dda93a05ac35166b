/** Formats the location of a sentence in its source file. */
import type { Anchor } from "#bindings";
import type { Strings } from "../strings/en/page.ts";

/** Returns a label such as "p. 3" or "Ada, 1:02:09"; empty if `anchor` has no location. */
export function formatLocation(anchor: Anchor | undefined, strings: Strings): string {
  const { speaker, page, time } = anchor ?? {};
  const pageLabel = page === undefined ? "" : `${strings.pageAbbreviation}${page}`;
  return [speaker, pageLabel, time === undefined ? "" : formatTime(time)].filter(Boolean).join(", ");
}

function formatTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padField = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padField(minutes)}` : minutes}:${padField(Math.floor(seconds % 60))}`;
}
