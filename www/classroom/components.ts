/** Components shared by the classroom views. */
import { html, nothing, type TemplateResult } from "lit";
import type { Options } from "#bindings";
import type { Session } from "../state/session.ts";
import type { Strings } from "../strings/en/page.ts";

/** Sets `--intensity`, in [0, 1], which determines a meter's length or a heat-map cell's colour. */
export const createIntensityStyle = (intensity: number) => `--intensity:${intensity.toFixed(3)}`;

export const renderMeter = (fraction: number) =>
  html`<span class="meter" style=${createIntensityStyle(fraction)}></span>`;

export const renderCheckmark = (strings: Strings) =>
  html`<span class="checkmark" role="img" aria-label=${strings.selectedLabel}>✓</span>`;

export const hasText = ({ state }: Session) => /[\p{L}\p{N}]/u.test(state.text);

export const renderEmptyTextHint = (strings: Strings) =>
  html`<p class="card empty-text-hint">${strings.classroomEmptyTextHint}</p>`;

/** Maps 0 to "A", 1 to "B", and so on. */
export const toLetter = (index: number) => String.fromCharCode(65 + index);

/** The method's name, followed by the parameters that `options` sets. Without `method`, the human baseline. */
export function renderMethodLabel(strings: Strings, options: Options): TemplateResult {
  const { method, weighting, dimensions, mix, tokens, stoplist, weights, keywords, seed } = options;
  const parameterLabels = [
    weighting,
    dimensions && `r = ${dimensions}`,
    mix !== undefined && strings.formatLsaShare(Math.round(100 * mix)),
    tokens && strings.tokenTypes[tokens],
    stoplist === false && strings.withStopWords,
    weights && strings.customWeights,
    keywords?.length && strings.keywords,
    seed && `${strings.seed} ${seed}`,
  ].filter(Boolean);
  // A line must not break inside an algorithm number such as "(II-B)".
  const [name, algorithm] = (method ? strings.methods[method][0] : strings.humanBaseline).split(/(?=\(I)/);
  return html`${name}<span class="no-wrap">${algorithm}</span> ${parameterLabels.length ? html`<small>${parameterLabels.join(", ")}</small>` : nothing}`;
}

/** A horizontally scrollable wrapper. `tabindex` makes it scrollable by keyboard. */
export function renderScrollContainer(label: string, table: TemplateResult): TemplateResult {
  return html`<div class="scroll-container" role="group" tabindex="0" aria-label=${label}>${table}</div>`;
}

/** Moves the focus to `selector` after the next render, for actions that remove the focused element. */
export function focusAfterRender(selector: string): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}
