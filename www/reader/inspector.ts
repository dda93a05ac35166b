/** The score breakdown of one sentence, with its pin and exclude buttons. */
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Reason } from "#bindings";
import type { ScoreResult, SelectionOverride } from "../state/session.ts";
import type { Strings } from "../strings/en/page.ts";
import { formatReason, REASON_COLOR_COUNT } from "../ui/reasons.ts";
import type { ReasonSpan } from "./article.ts";

export interface InspectorProps {
  strings: Strings;
  text: string;
  result: ScoreResult;
  sentenceIndex: number;
  override: SelectionOverride | undefined;
  onToggleOverride(override: SelectionOverride): void;
  onClose(): void;
}

const OVERRIDE_STATES = { pin: "pinned", exclude: "excluded" } as const;

/** Splits `reasons` into the `REASON_COLOR_COUNT` largest by magnitude and the rest. Both lists omit `base`. */
function partitionReasons(reasons: Reason[]): { major: Reason[]; minor: Reason[] } {
  const sorted = reasons
    .filter(({ name }) => name !== "base")
    .sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution));
  return { major: sorted.slice(0, REASON_COLOR_COUNT), minor: sorted.slice(REASON_COLOR_COUNT) };
}

/** The spans of the major reasons, sorted by offset. Where spans overlap, the larger contribution has priority. */
export function getReasonSpans(reasons: Reason[]): ReasonSpan[] {
  const reasonSpans: ReasonSpan[] = [];
  for (const [colorIndex, { spans }] of partitionReasons(reasons).major.entries()) {
    for (const [start, end] of spans) {
      const isDisjoint = reasonSpans.every((span) => span.end <= start || end <= span.start);
      if (isDisjoint) reasonSpans.push({ start, end, colorIndex });
    }
  }
  return reasonSpans.sort((a, b) => a.start - b.start);
}

export function renderInspector(props: InspectorProps): TemplateResult {
  const { strings, result, sentenceIndex, override, onToggleOverride, onClose } = props;
  const maxMagnitude = Math.abs(partitionReasons(result.reasons).major[0]?.contribution ?? 0);
  const digits = maxMagnitude < 2 ? Math.min(9, Math.max(3, 2 - Math.floor(Math.log10(maxMagnitude || 1)))) : 1;
  const formatScore = (value: number, signDisplay: "auto" | "always") =>
    value.toLocaleString(strings.code, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay });
  const selectionState = result.selected.includes(sentenceIndex) ? "selected" : "unselected";
  const rank = result.ranks[sentenceIndex];
  const renderToggle = (name: SelectionOverride) =>
    html`<button aria-pressed=${override === name} @click=${() => onToggleOverride(name)}>${strings[name]}</button>`;
  return html`<section class="sticky-card inspector" aria-label=${strings.inspectorLabel}
    @keydown=${(event: KeyboardEvent) => event.key === "Escape" && onClose()}>
    <div class="inspector-header">
        <strong>${strings.sentenceStates[override ? OVERRIDE_STATES[override] : selectionState]}</strong>
        <span class="hint">${strings.formatSentenceNumber(sentenceIndex + 1)} · ${strings.score} ${formatScore(result.scores[sentenceIndex] ?? 0, "auto")} ·
          ${rank ? strings.formatRank(rank, result.scores.length) : strings.unranked}</span>
      ${renderToggle("pin")}${renderToggle("exclude")}
      <button class="borderless" aria-label=${strings.close} @click=${onClose}>✕</button>
    </div>
    ${result.reasons.length ? renderReasonBars(props, (value) => formatScore(value, "always")) : html`<p>${strings.noReasons}</p>`}
  </section>`;
}

function renderReasonBars(
  { strings, text, result }: InspectorProps,
  formatContribution: (value: number) => string,
): TemplateResult {
  const { major, minor } = partitionReasons(result.reasons);
  const createRow = (reason: Reason, colorIndex?: number) => ({
    label: formatReason(reason, result.method, strings),
    words: [...new Set(reason.spans.map(([start, end]) => text.slice(start, end)))].join(", "),
    contribution: reason.contribution,
    colorIndex,
  });
  const rows = major.map(createRow);
  if (minor.length > 1) {
    const contribution = minor.reduce((sum, reason) => sum + reason.contribution, 0);
    rows.push({ label: strings.formatMinorReasons(minor.length), words: "", contribution, colorIndex: undefined });
  } else {
    rows.push(...minor.map((reason) => createRow(reason)));
  }
  // `base` has no bar, since it is the same for every sentence and would compress the scale.
  const contributions = rows.map(({ contribution }) => contribution);
  rows.push(...result.reasons.filter(({ name }) => name === "base").map((reason) => createRow(reason)));
  const [min, max] = [Math.min(0, ...contributions), Math.max(0, ...contributions)];
  const toWidth = (value: number) => `${(100 * value) / (max - min)}%`;
  return html`<ul class="reasons">
    ${rows.map(({ label, words, contribution, colorIndex }, rowIndex) => {
      const barStyle = { marginLeft: toWidth(Math.min(contribution, 0) - min), width: toWidth(Math.abs(contribution)) };
      return html`<li class=${colorIndex === undefined ? nothing : `reason-${colorIndex}`}>
        <span class="reason-label">${label} <bdi>${words}</bdi></span>
        <span class="bar">${rowIndex < contributions.length ? html`<span style=${styleMap(barStyle)}></span>` : nothing}</span>
        <span class="contribution">${formatContribution(contribution)}</span>
      </li>`;
    })}
  </ul>`;
}
