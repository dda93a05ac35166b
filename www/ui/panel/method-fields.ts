/** The method selector with its reset button, and the seed of `random`. */
import { html, nothing, type TemplateResult } from "lit";
import type { Method } from "#bindings";
import type { Strings } from "../../strings/en/page.ts";
import { type ControlProps, isParameterUnused, setParameter } from "../controls/controls.ts";
import { resetSettings, type Settings } from "../controls/settings.ts";
import { getInputElement } from "../controls/slider.ts";
import { renderSelect } from "../select.ts";

/** `isFallback` shows the notice that another control switched the method. */
export function renderMethodFields(
  props: ControlProps<Strings>,
  isFallback: boolean,
  replaceSettings: (settings: Settings) => void,
): TemplateResult {
  const { catalogue, strings, settings } = props;
  const choices = catalogue.methods.map(({ name }): [Method, string] => [name, strings.methods[name][0]]);
  const [label, description] = strings.methods[settings.method];
  return html`<div class="field method ${isFallback ? "fallback" : ""}">
      <label for="method">${strings.method}</label>
      ${renderSelect("method", choices, settings.method, (method) => replaceSettings({ ...settings, method }))}
      <button title=${strings.resetHint} @click=${() => replaceSettings(resetSettings(settings))}>${strings.reset}</button>
      <small role="status">${isFallback ? strings.formatFallbackNotice(label) : description}</small>
    </div>
    ${isParameterUnused(props, "seed") ? nothing : renderSeedField(props)}`;
}

function renderSeedField(props: ControlProps<Strings>): TemplateResult {
  const handleInput = (event: Event) => setParameter(props, "seed", getInputElement(event).valueAsNumber >>> 0);
  return html`<div class="field">
    <label for="seed">${props.strings.seed}</label>
    <input id="seed" type="number" min="0" .value=${String(props.settings.seed ?? 0)} @input=${handleInput} />
  </div>`;
}
