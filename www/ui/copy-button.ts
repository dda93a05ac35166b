/** The Copy button, alone or beside a read-only field that holds a link, a snippet or a code. */
import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Strings } from "../strings/en/page.ts";
import { getInputElement } from "./controls/slider.ts";

const STATUS_DURATION_MS = 2000;

export interface CopyButtonProps {
  getText(): string | Promise<string>;
  isDisabled?: boolean;
}

class CopyButton extends AsyncDirective {
  #status: "copy" | "copied" | "copyFailed" = "copy";
  #resetTimer: ReturnType<typeof setTimeout> | undefined;
  #renderButton: (() => TemplateResult) | undefined;

  render({ getText, isDisabled = false }: CopyButtonProps, strings: Strings): TemplateResult {
    this.#renderButton = () =>
      html`<button type="button" class="copy-button" ?disabled=${isDisabled} @click=${() => this.#copyText(getText())}>
        <span aria-live="polite">${strings[this.#status]}</span>
      </button>`;
    return this.#renderButton();
  }

  async #copyText(text: string | Promise<string>): Promise<void> {
    try {
      // `ClipboardItem` receives a promise, since some browsers allow a write only synchronously in the click handler.
      const blob = Promise.resolve(text).then((value) => new Blob([value], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      this.#setStatus("copied");
      this.#resetTimer = setTimeout(() => this.#setStatus("copy"), STATUS_DURATION_MS);
    } catch {
      this.#setStatus("copyFailed");
    }
  }

  #setStatus(status: "copy" | "copied" | "copyFailed"): void {
    clearTimeout(this.#resetTimer);
    this.#status = status;
    if (this.isConnected) this.setValue(this.#renderButton?.());
  }
}

export const renderCopyButton = directive(CopyButton);

export interface CopyFieldProps {
  /** The accessible name of the field. */
  label: string;
  value: string;
  id?: string;
  rows?: number;
}

export function renderCopyField({ label, value, id, rows = 2 }: CopyFieldProps, strings: Strings): TemplateResult {
  return html`<div class="copy-field">
    <textarea id=${id ?? nothing} readonly rows=${rows} aria-label=${label} .value=${value}
      @focus=${(event: Event) => getInputElement(event).select()}></textarea>
    ${renderCopyButton({ getText: () => value, isDisabled: !value }, strings)}
  </div>`;
}
