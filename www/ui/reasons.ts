/** Labels and colours of score contributions. */
import type { Feature, Method, Reason } from "#bindings";
import type { Strings } from "../strings/en/page.ts";

/** The number of `.reason-N` classes in styles/reasons.css. */
export const REASON_COLOR_COUNT = 6;

/** For `auto`, the sign of `contribution` selects the label, and 0 selects the neutral one. */
export function formatReason({ name, contribution }: Omit<Reason, "spans">, method: Method, strings: Strings): string {
  const autoLabels = method === "auto" ? strings.autoReasons[name] : undefined;
  if (autoLabels) return autoLabels[contribution === 0 ? 2 : contribution < 0 ? 1 : 0] || autoLabels.join("");
  const [kind, argument = ""] = name.split(":");
  if (kind === "term") return strings.term;
  if (kind === "topic") return strings.formatTopic(argument);
  if (kind === "weight") return strings.formatWeightReason(strings.features[argument as Feature][0]);
  return strings.reasons[name] ?? strings.features[name as Feature][0];
}
