import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Strings } from "../../strings/en/page.ts";
import { type ControlProps, setParameter } from "../controls/controls.ts";
import { getInputElement } from "../controls/slider.ts";

function parseKeywords(text: string): string[] {
  return text
    .split(/[,;，、]/)
    .map((keyword) => keyword.trim())
    .filter(Boolean);
}

export function renderKeywordsField(props: ControlProps<Strings>): TemplateResult {
  const { strings, settings } = props;
  const handleInput = (event: Event) => setParameter(props, "keywords", parseKeywords(getInputElement(event).value));
  const expectedValue = settings.keywords?.join(", ") ?? "";
  // Sets `input.value` only if its keywords differ from `expectedValue`, to preserve a trailing comma or space.
  const syncValue = (input: Element | undefined) => {
    if (input instanceof HTMLInputElement && parseKeywords(input.value).join(", ") !== expectedValue) {
      input.value = expectedValue;
    }
  };
  return html`<div class="field">
    <label for="keywords">${strings.keywords}</label>
    <input id="keywords" type="text" dir="auto" autocomplete="off" spellcheck="false"
      placeholder=${strings.keywordsPlaceholder} @input=${handleInput} ${ref(syncValue)} />
  </div>`;
}
