/** Loads or removes a custom `background` file. */
import { html, type TemplateResult } from "lit";
import type { Strings } from "../../strings/en/page.ts";
import type { ControlProps } from "../controls/controls.ts";
import { renderFileButton } from "../files.ts";

export class BackgroundField {
  #fileName = "";

  render({ catalogue, strings, settings, onChange }: ControlProps<Strings>): TemplateResult {
    const setBackground = (background: Uint8Array | undefined) => onChange({ ...settings, background });
    const loadFile = async (file: File) => {
      this.#fileName = file.name;
      // Reads at most `maxBackgroundBytes` + 1 bytes, which suffices for the engine to reject an oversized file.
      setBackground(new Uint8Array(await file.slice(0, catalogue.maxBackgroundBytes + 1).arrayBuffer()));
    };
    const button = settings.background
      ? html`<button @click=${() => setBackground(undefined)}>${strings.remove}</button>`
      : renderFileButton(strings.loadBackground, "", loadFile);
    return html`<div class="field background" role="group" aria-labelledby="background" title=${strings.backgroundHint}>
      <span id="background">${strings.background}</span>
      <span>${settings.background ? this.#fileName || strings.customBackground : strings.builtInBackground}</span>
      ${button}
    </div>`;
  }
}
