/**
 * Persists the user's work in `history.state`, which survives reload, Back and Forward. Unlike web storage on a
 * `file:` URL, it is not readable by other local files.
 */
import { type EncodedValues, getEncodedSize, isSameEncoding, SnapshotEncoder } from "./history-snapshot.ts";
import { yieldToEventLoop } from "./scheduling.ts";

export interface Persistable<Value> {
  /**
   * Returns JSON data, which may contain a `Uint8Array` or `Uint32Array` that is never modified. Copies of files that
   * the user can open again must total at most `maxFileBytes`.
   */
  save(maxFileBytes: number): Value;
  /** Receives the last result of `save` after a reload, or after Back or Forward from another site. */
  restore(value: Value): void;
}

/** The value of `history.state`. */
interface Snapshot extends EncodedValues {
  version: typeof SNAPSHOT_VERSION;
  /** In milliseconds since the epoch. It also identifies the snapshot. */
  savedAt: number;
}

/** Increment this when the type of a saved value changes incompatibly. Other versions are ignored. */
const SNAPSHOT_VERSION = 2;
/** Firefox throws above 16 MiB. Chromium does not throw, but blocks the main thread for too long above this size. */
const MAX_SNAPSHOT_BYTES = 32_000_000;
/** Files are slow to write, so they are saved only when the page is hidden or unloaded, with the first limit that fits. */
const FILE_BYTE_LIMITS = [24_000_000, 12_000_000, 0];
/** A write blocks Chromium for about 35 ms per megabyte, so a larger snapshot also waits until the page is hidden. */
const MAX_VISIBLE_WRITE_BYTES = 2_500_000;
const DEBOUNCE_MS = 500;

export class HistoryStore {
  readonly #persistables = new Map<string, Persistable<unknown>>();
  readonly #loadedAt = Date.now();
  /** The values that were last read from a history entry, and their `savedAt`. */
  #restoredValues: Record<string, unknown> = {};
  #restoredSavedAt = 0;
  readonly #encoder = new SnapshotEncoder();
  #compression: Promise<EncodedValues> | undefined;
  #lastSnapshot: Snapshot | undefined;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;

  /** Resolves when the values of the current history entry are ready for `register`. */
  static async open(): Promise<HistoryStore> {
    const store = new HistoryStore();
    await store.#restoreNewerSnapshot();
    return store;
  }

  private constructor() {
    addEventListener("popstate", () => void this.#restoreNewerSnapshot());
    // Mobile browsers discard a hidden tab without a `beforeunload` event.
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveWithFiles());
    addEventListener("beforeunload", (event) => {
      if (!this.#saveWithFiles()) event.preventDefault();
    });
  }

  /**
   * Persists the result of `persistable.save` after every render. If the history entry has a value for `key`, calls
   * `persistable.restore` before it returns. Back and Forward within the page keep the current value.
   */
  register<Value>(key: string, persistable: Persistable<Value>): void {
    this.#persistables.set(key, persistable);
    this.#restoreValue(key);
  }

  scheduleSave(): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => void this.#saveCompressed(), DEBOUNCE_MS);
  }

  async #saveCompressed(): Promise<void> {
    const timer = this.#saveTimer;
    // Waits for a running compression, so that this one can reuse its texts.
    await this.#compression;
    if (timer !== this.#saveTimer) return;
    this.#compression = this.#encoder.compressTexts(this.#encodeValues(0));
    const values = await this.#compression;
    await yieldToEventLoop();
    // Otherwise a later save has been scheduled or has run.
    if (timer === this.#saveTimer && getEncodedSize(values) <= MAX_VISIBLE_WRITE_BYTES) this.#writeSnapshot(values);
  }

  /** Is synchronous, since the page may be about to unload. */
  #saveWithFiles(): boolean {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    // Before the views have registered, a save would replace the entry's values with nothing.
    if (!this.#persistables.size) return true;
    return FILE_BYTE_LIMITS.some((maxFileBytes) => {
      const values = this.#encodeValues(maxFileBytes);
      this.#writeSnapshot(values);
      return this.#isSaved(values);
    });
  }

  #encodeValues(maxFileBytes: number): EncodedValues {
    const entries = [...this.#persistables].map(([key, persistable]) => [key, persistable.save(maxFileBytes)]);
    return this.#encoder.encodeValues(Object.fromEntries(entries));
  }

  /** Whether the history entry has `values`. Over its rate limit, Chromium ignores a write instead of throwing. */
  #isSaved(values: EncodedValues): boolean {
    const last = this.#lastSnapshot;
    return last !== undefined && isSameEncoding(values, last) && readSnapshot()?.savedAt === last.savedAt;
  }

  #writeSnapshot(values: EncodedValues): void {
    if (this.#isSaved(values) || getEncodedSize(values) > MAX_SNAPSHOT_BYTES) return;
    const savedAt = Math.max(Date.now(), (this.#lastSnapshot?.savedAt ?? 0) + 1);
    this.#lastSnapshot = { ...values, version: SNAPSHOT_VERSION, savedAt };
    try {
      history.replaceState(this.#lastSnapshot, "");
    } catch {
      // Over Firefox's size limit. `#isSaved` then returns false.
    }
  }

  /** After a jump from another site to an older entry, Forward reaches work that this page has not loaded yet. */
  async #restoreNewerSnapshot(): Promise<void> {
    const snapshot = readSnapshot();
    if (!snapshot || snapshot.savedAt <= this.#restoredSavedAt) return;
    if (this.#persistables.size && snapshot.savedAt >= this.#loadedAt) return;
    this.#restoredSavedAt = snapshot.savedAt;
    const values = await this.#encoder.decodeValues(snapshot);
    if (snapshot.savedAt !== this.#restoredSavedAt) return;
    this.#restoredValues = values;
    this.#lastSnapshot = snapshot;
    for (const key of this.#persistables.keys()) this.#restoreValue(key);
  }

  #restoreValue(key: string): void {
    if (key in this.#restoredValues) this.#persistables.get(key)?.restore(this.#restoredValues[key]);
  }
}

function readSnapshot(): Snapshot | undefined {
  return history.state?.version === SNAPSHOT_VERSION ? history.state : undefined;
}
