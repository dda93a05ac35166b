/** One slider row: a label, a range input with a mark at its default, and the value. */

import { live } from "lit/directives/live.js";
import { html, noChange, nothing, type TemplateResult } from "lit/html.js";

export interface SliderProps {
  id: string;
  label: string;
  tooltip: string;
  min: number;
  max: number;
  value: number;
  /** The position of the mark on the track. */
  defaultValue?: number;
  /** The formatted value, which is displayed and set as `aria-valuetext`. */
  valueText?: string;
  /** If set, a number input with this accessible name replaces `valueText`. */
  numberInputLabel?: string;
  note?: string | undefined;
  /** Whether the current method does not use this parameter. */
  isInactive?: boolean;
  onChange(value: number): void;
}

export function renderSlider(props: SliderProps): TemplateResult {
  const { id, min, max, value, defaultValue, valueText, note } = props;
  const toFraction = (position: number) => (max > min ? (position - min) / (max - min) : 1);
  // The fill starts at zero for a signed range, and otherwise left of the track.
  const origin = min < 0 ? toFraction(0) : -1;
  const [fillStart, fillEnd] = [Math.min(origin, toFraction(value)), Math.max(origin, toFraction(value))];
  // Bound as a property, because a strict CSP blocks the `style` attribute.
  const trackStyle = `--fill-start: ${fillStart}; --fill-end: ${fillEnd}; --default: ${toFraction(defaultValue ?? 0)}`;
  return html`<div class="slider ${props.isInactive ? "idle" : ""}" title=${props.tooltip}>
    <div class="name">
      <label for=${id}>${props.label}</label>
      ${note ? html`<small id="${id}-note">${note}</small>` : nothing}
    </div>
    <div class="track ${defaultValue === undefined ? "" : "marked"}" .style=${trackStyle}>
      <input id=${id} type="range" min=${min} max=${max} .value=${live(String(Math.round(value)))}
        aria-valuetext=${valueText ?? nothing} aria-describedby=${note ? `${id}-note` : nothing}
        @input=${(event: Event) => props.onChange(getInputElement(event).valueAsNumber)} />
    </div>
    ${props.numberInputLabel ? renderNumberInput(props) : html`<span class="value" aria-hidden="true">${valueText}</span>`}
  </div>`;
}

/** The `id` of the slider whose number is being typed. A render must not rewrite incomplete input, such as "-0." to "0". */
let typingId: string | undefined;

function renderNumberInput({ id, numberInputLabel, min, max, value, onChange }: SliderProps): TemplateResult {
  const handleEvent = (event: Event) => {
    const input = getInputElement(event);
    const clampedValue = Math.min(max, Math.max(min, input.valueAsNumber));
    const newValue = Number.isNaN(clampedValue) ? value : clampedValue;
    typingId = event.type === "input" ? id : undefined;
    if (!typingId) input.valueAsNumber = newValue;
    if (newValue === input.valueAsNumber && newValue !== value) onChange(newValue);
  };
  return html`<input type="number" aria-label=${numberInputLabel ?? nothing} min=${min} max=${max} step="any"
    .value=${typingId === id ? noChange : live(String(value))} @input=${handleEvent} @change=${handleEvent} @blur=${handleEvent} />`;
}

export function getInputElement(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

/** Returns integers from 1 to `max`: consecutive up to `linearLimit`, and logarithmically spaced above it. */
export function createTicks(max: number, linearLimit: number): number[] {
  const ticks: number[] = [];
  for (let value = 1; value < max; value += Math.ceil(value / linearLimit)) ticks.push(value);
  return [...ticks, max];
}

/** Returns the index of the first tick that is at least `value`, or else the last index. */
export function findTickIndex(ticks: number[], value: number): number {
  const index = ticks.findIndex((tick) => tick >= value);
  return index < 0 ? ticks.length - 1 : index;
}
