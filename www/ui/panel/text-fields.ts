/** The fields for text analysis: `lang`, `tokens` and `stoplist`. */
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { TokenType } from "#bindings";
import type { Strings } from "../../strings/en/page.ts";
import { type ControlProps, setParameter } from "../controls/controls.ts";
import { getMethodEntry } from "../controls/settings.ts";
import { getInputElement } from "../controls/slider.ts";
import { renderSelect } from "../select.ts";

export interface LanguageProps {
  /** Undefined selects automatic detection. */
  requested: string | undefined;
  detected: string | undefined;
  onChange(lang: string | undefined): void;
}

export function renderLanguageField(
  { requested, detected, onChange }: LanguageProps,
  strings: Strings,
): TemplateResult {
  const detectedName = (requested === undefined && strings.languages[detected ?? ""]) || "…";
  const choices: [string, string][] = [
    ["", strings.formatDetectedLanguage(detectedName)],
    ...Object.entries(strings.languages),
  ];
  return html`<div class="field">
    <label for="lang">${strings.textLanguage}</label>
    ${renderSelect("lang", choices, requested ?? "", (lang) => onChange(lang || undefined))}
  </div>`;
}

export function renderTokenFields(props: ControlProps<Strings>): TemplateResult {
  const { catalogue, strings, settings } = props;
  const choices = Object.entries(strings.tokenTypes) as [TokenType, string][];
  const tokenType = settings.tokens ?? getMethodEntry(catalogue, settings.method).tokens;
  return html`<div class="field">
      <label for="tokens">${strings.tokens}</label>
      ${renderSelect("tokens", choices, tokenType, (tokens) => setParameter(props, "tokens", tokens))}
    </div>
    <div class="field">
      <label for="stoplist">${strings.stoplist}</label>
      <input id="stoplist" type="checkbox" .checked=${live(settings.stoplist ?? true)}
        @change=${(event: Event) => setParameter(props, "stoplist", getInputElement(event).checked)} />
    </div>`;
}
