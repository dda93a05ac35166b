/** Error alerts and the busy indicator. */
import { html, nothing, type TemplateResult } from "lit";
import type { Strings } from "../strings/en/page.ts";
import { createRequestWarning, isRetryable } from "./errors.ts";

export function renderAlert(
  message: string,
  action?: { label: string; onClick(): void },
  isNotice = false,
): TemplateResult {
  const button = action ? html`<button @click=${action.onClick}>${action.label}</button>` : nothing;
  return html`<p class="alert ${isNotice ? "notice" : ""}" role="alert">${message} ${button}</p>`;
}

/** The alert for a failed engine request, with a retry button if a retry can succeed. */
export function renderRequestError(error: unknown, strings: Strings, onRetry: () => void): TemplateResult {
  const retryAction = isRetryable(error) ? { label: strings.retry, onClick: onRetry } : undefined;
  return renderAlert(createRequestWarning(error)(strings), retryAction);
}

/** The element is rendered even when empty, since screen readers announce changes only in an existing live region. */
export function renderBusyStatus(isBusy: boolean, strings: Strings): TemplateResult {
  return html`<p class="busy-status" role="status">${isBusy ? strings.busyStatus : nothing}</p>`;
}
