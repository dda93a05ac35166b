/** A read-only field that holds a link, with warnings about its portability. */
import { html, nothing, type TemplateResult } from "lit";
import type { Strings } from "../strings/en/page.ts";
import { renderAlert } from "./alerts.ts";
import { renderCopyField } from "./copy-button.ts";

/** Browsers reject URLs of about a million characters or more. */
const MAX_LINK_LENGTH = 500_000;
/** Some chat and mail clients truncate longer links. */
const MAX_PORTABLE_LINK_LENGTH = 4000;

export function renderLinkBox(link: string, label: string, strings: Strings): TemplateResult {
  if (link.length > MAX_LINK_LENGTH) return renderAlert(strings.linkTooLong);
  return html`${renderCopyField({ label, value: link }, strings)}
    <p class="hint">
      ${location.protocol === "file:" ? strings.localLinkWarning : nothing}
      ${link.length > MAX_PORTABLE_LINK_LENGTH ? strings.longLinkWarning : nothing}
    </p>`;
}
