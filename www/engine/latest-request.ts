/** Runs one request at a time and queues only the latest, so that results are in order and no backlog builds up. */
import { type EngineError, toEngineError } from "./errors.ts";

/** A request that runs longer than this is slow: a view shows it as busy, and a newer request cancels it. */
export const SLOW_THRESHOLD_MS = 200;

export interface RequestHandlers<Result> {
  /** Called for every request that succeeds. `isLatest` is false if a newer request is queued. */
  onResult(result: Result, isLatest: boolean): void;
  /** Called only for the latest request; the error of a superseded one is discarded. */
  onError(error: EngineError): void;
  /** Called when a request becomes slow, and after each request settles. */
  onStatusChange?(): void;
  /** Must make the running request reject, as `EngineClient.terminate` does. Without it, nothing is cancelled. */
  cancelRunning?(): void;
}

export class LatestRequest<Result> {
  readonly #handlers: RequestHandlers<Result>;
  #queuedRequest: (() => Promise<Result>) | undefined;
  #shouldCancel = false;
  #isRunning = false;
  #isSlow = false;
  #isDisposed = false;

  constructor(handlers: RequestHandlers<Result>) {
    this.#handlers = handlers;
  }

  /** Whether the running request has exceeded `SLOW_THRESHOLD_MS`. */
  get isSlow(): boolean {
    return this.#isSlow;
  }

  /** Replaces the queued request. With `cancelSlow: false`, it waits for the running one even if that is slow. */
  submit(request: () => Promise<Result>, { cancelSlow = true } = {}): void {
    if (this.#isDisposed) return;
    this.#queuedRequest = request;
    this.#shouldCancel ||= cancelSlow;
    if (this.#isRunning) this.#cancelIfSuperseded();
    else void this.#drainQueue();
  }

  /** Discards the queued request and the outcome of the running one. */
  dispose(): void {
    this.#isDisposed = true;
    this.#queuedRequest = undefined;
  }

  #cancelIfSuperseded(): void {
    if (this.#isSlow && this.#shouldCancel) this.#handlers.cancelRunning?.();
  }

  async #drainQueue(): Promise<void> {
    this.#isRunning = true;
    try {
      // Coalesces the requests that are submitted synchronously.
      await Promise.resolve();
      while (this.#queuedRequest) await this.#runRequest(this.#queuedRequest);
    } finally {
      this.#isRunning = false;
    }
  }

  async #runRequest(request: () => Promise<Result>): Promise<void> {
    this.#queuedRequest = undefined;
    this.#shouldCancel = false;
    const slowTimer = setTimeout(() => {
      this.#isSlow = true;
      this.#cancelIfSuperseded();
      this.#notifyStatusChange();
    }, SLOW_THRESHOLD_MS);
    try {
      const result = await request();
      if (!this.#isDisposed) this.#handlers.onResult(result, !this.#queuedRequest);
    } catch (error) {
      if (!this.#isDisposed && !this.#queuedRequest) this.#handlers.onError(toEngineError(error));
    } finally {
      clearTimeout(slowTimer);
      this.#isSlow = false;
    }
    this.#notifyStatusChange();
  }

  #notifyStatusChange(): void {
    if (!this.#isDisposed) this.#handlers.onStatusChange?.();
  }
}
