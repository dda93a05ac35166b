/** The Link dialog. The link includes the text only if the user checks the checkbox. */
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { serializeDocument } from "../state/document.ts";
import { compressText } from "../state/links/compression.ts";
import { createLink } from "../state/links/fragment.ts";
import type { ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { getInputElement } from "../ui/controls/slider.ts";
import { renderLinkBox } from "../ui/link-box.ts";
import type { UrlSync } from "./url-sync.ts";

export class ShareDialog {
  /** Undefined while the checkbox is unchecked, and empty during compression. */
  #linkWithText: string | undefined;

  constructor(
    private readonly context: ViewContext,
    private readonly urlSync: UrlSync,
  ) {}

  render(strings: Strings): TemplateResult {
    const link = this.#linkWithText ?? createLink({ ...this.urlSync.linkState, text: undefined });
    return html`<div id="share" class="popover" popover role="dialog" aria-label=${strings.link} @beforetoggle=${() => this.#setIncludesText(false)}>
        <p>${strings.linkHelp}</p>
        <p><label><input type="checkbox" .checked=${live(this.#linkWithText !== undefined)}
          @change=${(event: Event) => this.#setIncludesText(getInputElement(event).checked)} /> ${strings.includeText}</label></p>
        ${renderLinkBox(link, strings.link, strings)}
        <button popovertarget="share" popovertargetaction="hide">${strings.close}</button>
      </div>`;
  }

  async #setIncludesText(includesText: boolean): Promise<void> {
    const { session, requestRender } = this.context;
    this.#linkWithText = includesText ? "" : undefined;
    if (includesText) {
      const linkState = { ...this.urlSync.linkState, options: session.getOptions(), sample: undefined };
      const link = createLink({ ...linkState, text: await compressText(serializeDocument(session.state)) });
      if (this.#linkWithText !== undefined) this.#linkWithText = link;
    }
    requestRender();
  }
}
