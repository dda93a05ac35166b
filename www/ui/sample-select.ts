/** The sample selector, preceded by undo and redo buttons after the user's text was replaced. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Strings } from "../strings/en/page.ts";
import { getInputElement } from "./controls/slider.ts";

interface SampleSelectModel {
  readonly samples: readonly { lang: string; text: string }[];
  readonly currentSample: object | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  replaceDocument(sourceDocument: { text: string }): void;
  undoReplacement(): void;
  redoReplacement(): void;
}

export function renderSampleSelect(model: SampleSelectModel, strings: Strings): TemplateResult {
  const { samples, currentSample } = model;
  const handleChange = (event: Event) => {
    const sample = samples[Number(getInputElement(event).value)];
    if (sample) model.replaceDocument({ text: sample.text });
  };
  const undoNotice = html`<span class="hint undo-notice">${strings.textReplaced}</span>
    <button class="link" @click=${() => model.undoReplacement()}>${strings.undo}</button>`;
  const redoButton = html`<button class="link" @click=${() => model.redoReplacement()}>${strings.redo}</button>`;
  return html`${model.canUndo ? undoNotice : nothing}${model.canRedo ? redoButton : nothing}
    <select aria-label=${strings.samples} @change=${handleChange}>
      <option value="" disabled .selected=${live(!currentSample)}>${strings.samplePlaceholder}</option>
      ${samples.map(
        (sample, index) => html`<option value=${index} lang=${sample.lang} .selected=${live(sample === currentSample)}>
          ${sample.text.split("\n", 1)}</option>`,
      )}
    </select>`;
}
