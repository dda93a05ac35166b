/** Builds localized messages from an error's `code` and `details`. `error.message` is English and is never shown. */
import type { ReadWarning } from "#bindings";
import type { Strings } from "../strings/en/page.ts";
import { type AnyErrorDetails, formatDetails, type PageErrorDetails } from "../strings/error-details.ts";

/** A function of the locale, so that a visible message follows a change of locale. */
export type LocalizedMessage = ((strings: Strings) => string) & {
  /** Set if the operation succeeded, so that the message is not styled as an error. */
  isNotice?: boolean;
};

export function createNotice(message: LocalizedMessage): LocalizedMessage {
  return Object.assign(message, { isNotice: true });
}

/** An error that the page detects without the engine. */
export class PageError extends Error {
  constructor(readonly details: PageErrorDetails) {
    super(JSON.stringify(details));
  }
}

/** An unexpected exception has neither field. */
function getErrorFields(error: unknown): { code?: string; details?: AnyErrorDetails } {
  return Object(error);
}

/** Returns the cause of `error` as one or more complete sentences. */
export function formatCause(error: unknown, { errors }: Strings): string {
  return formatDetails(getErrorFields(error).details ?? { kind: "crashed" }, errors.causes);
}

/** Whether the same request can succeed on a retry. Any other error is determined by the input. */
export function isRetryable(error: unknown): boolean {
  const { code = "crashed" } = getErrorFields(error);
  return ["crashed", "dropped", "missing-asset"].includes(code);
}

/** The message for a failed engine request. */
export function createRequestWarning(error: unknown): LocalizedMessage {
  return (strings) => {
    const cause = formatCause(error, strings);
    return isRetryable(error) ? strings.errors.formatSummaryFailure(cause) : cause;
  };
}

export function createOpenWarning(format: keyof Strings["errors"]["openFailures"], error: unknown): LocalizedMessage {
  return (strings) => `${strings.errors.openFailures[format]} ${formatCause(error, strings)}`;
}

/** The message for a document that could not be read. */
export function createReadWarning(fileName: string, error: unknown): LocalizedMessage {
  return (strings) => `${strings.errors.formatReadFailure(fileName)} ${formatCause(error, strings)}`;
}

/** The message for a document that was read only in part. */
export function createSkippedTextWarning(warnings: ReadWarning[]): LocalizedMessage {
  return createNotice(({ errors }) => warnings.map((warning) => formatDetails(warning, errors.readWarnings)).join(" "));
}
