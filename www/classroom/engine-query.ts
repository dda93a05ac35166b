/** A memoized engine request that a view can issue on every render. Each query has its own worker. */
import { html, nothing, type TemplateResult } from "lit";
import type { EngineError } from "../engine/errors.ts";
import type { LabClient } from "../engine/lab.ts";
import { LatestRequest } from "../engine/latest-request.ts";
import type { ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { renderBusyStatus, renderRequestError } from "../ui/alerts.ts";

export class EngineQuery<Value> {
  readonly #engine: LabClient;
  readonly #request: LatestRequest<{ key: string; value: Value }>;
  #requestedKey: string | undefined;
  #result: { key: string; value: Value } | undefined;
  #error: EngineError | undefined;

  constructor(private readonly context: ViewContext) {
    this.#engine = context.engine.clone();
    this.#request = new LatestRequest({
      onResult: (result) => {
        this.#result = result;
        this.#error = undefined;
      },
      onError: (error) => {
        this.#result = undefined;
        this.#error = error;
      },
      onStatusChange: context.requestRender,
      cancelRunning: () => this.#engine.terminate(),
    });
  }

  /** The most recent value, possibly for earlier dependencies. Rendering it avoids flicker during a slider drag. */
  get lastValue(): Value | undefined {
    return this.#result?.value;
  }

  /** Calls `computeValue` if `dependencies` changed. Returns undefined until the value for `dependencies` arrives. */
  loadValue(dependencies: unknown[], computeValue: (engine: LabClient) => Promise<Value>): Value | undefined {
    // A background file is too large to serialize, so the key has only its length.
    const key = JSON.stringify(dependencies, (_, value) => (value instanceof Uint8Array ? value.length : value));
    if (key !== this.#requestedKey) {
      this.#requestedKey = key;
      this.#request.submit(async () => ({ key, value: await computeValue(this.#engine) }));
    }
    return key === this.#result?.key ? this.#result.value : undefined;
  }

  /** Discards the value, so that the next `loadValue` computes it again. */
  clearValue(): void {
    this.#requestedKey = this.#result = undefined;
    this.context.requestRender();
  }

  renderStatus(strings: Strings): TemplateResult {
    return html`${renderBusyStatus(this.#request.isSlow, strings)}
      ${this.#error ? renderRequestError(this.#error, strings, () => this.clearValue()) : nothing}`;
  }
}
