/** Errors as data. Callers branch on `code` and `details`, never on `message`. */
import type { ErrorCode, ErrorDetails } from "#bindings";

/** The details of the errors that originate in TypeScript. */
type HostErrorDetails =
  /** The script of `asset` failed to load or to decode. */
  | { kind: "asset-load"; asset: string }
  /** A widget's host element has an attribute that the widget does not define. */
  | { kind: "unknown-attribute"; attribute: string }
  /** A widget found no article, or several equally near. `selector` is its `for` attribute or a default. */
  | { kind: "article-not-found"; selector: string }
  /** An unexpected exception, such as a WASM trap or a worker that failed to start. */
  | { kind: "crashed" }
  /** `EngineClient.terminate` cancelled the call. */
  | { kind: "dropped" };

/** An `EngineError` as a plain object, because structured cloning omits an `Error`'s custom properties. */
export interface ErrorData {
  message: string;
  code: ErrorCode | "crashed" | "dropped";
  details: ErrorDetails | HostErrorDetails;
}

export class EngineError extends Error implements ErrorData {
  readonly code: ErrorData["code"];
  readonly details: ErrorData["details"];

  constructor({ message, code, details }: ErrorData, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.details = details;
  }
}

/** Extracts the fields of any thrown value. One without `code` and `details` is classified as `crashed`. */
export function toErrorData(thrown: unknown): ErrorData {
  const { message = String(thrown), code, details } = Object(thrown) as Partial<ErrorData>;
  return code && details ? { message, code, details } : { message, code: "crashed", details: { kind: "crashed" } };
}

export function toEngineError(thrown: unknown): EngineError {
  return thrown instanceof EngineError ? thrown : new EngineError(toErrorData(thrown), { cause: thrown });
}
