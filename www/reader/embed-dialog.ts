/** The Embed dialog, which shows the HTML for a widget with the current settings. */
import { html, type TemplateResult } from "lit";
import type { Options } from "#bindings";
import type { Session } from "../state/session.ts";
import type { Strings } from "../strings/en/page.ts";
import { toAttributes } from "../ui/controls/attributes.ts";
import { renderCopyField } from "../ui/copy-button.ts";

const escapeAttribute = (value: string) => value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

function buildSnippet({ perSection: _, ...options }: Options): string {
  const attributes = toAttributes(options).map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
  return `<script src="ozet-widget.js" defer></script>\n<ozet-summary${attributes.join("")} highlight></ozet-summary>`;
}

export function renderEmbedDialog(session: Session, strings: Strings): TemplateResult {
  return html`<div id="embed" class="popover" popover role="dialog" aria-label=${strings.embed}>
      <p>${strings.embedHelp} ${session.state.settings.background ? strings.embedBackgroundWarning : ""}
        ${session.state.settings.perSection ? strings.embedSectionsWarning : ""}</p>
      ${renderCopyField({ label: strings.snippet, value: buildSnippet(session.getShareableOptions()), rows: 4 }, strings)}
      <button popovertarget="embed" popovertargetaction="hide">${strings.close}</button>
    </div>`;
}
