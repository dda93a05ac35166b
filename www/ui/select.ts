import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { getInputElement } from "./controls/slider.ts";

export function renderSelect<Value extends string>(
  id: string,
  choices: [value: Value, label: string][],
  selectedValue: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  return html`<select id=${id} @change=${(event: Event) => onChange(getInputElement(event).value as Value)}>
    ${choices.map(([value, label]) => html`<option value=${value} .selected=${live(value === selectedValue)}>${label}</option>`)}
  </select>`;
}
