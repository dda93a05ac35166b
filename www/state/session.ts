/** The open document and the settings, with the engine's most recent scores for them. */
import type { Catalogue, Format, Method, Options, Scores } from "#bindings";
import type { Source } from "../engine/engine.ts";
import type { EngineError } from "../engine/errors.ts";
import type { LabClient } from "../engine/lab.ts";
import { LatestRequest } from "../engine/latest-request.ts";
import { type Settings, toMinimalOptions, toOptions } from "../ui/controls/settings.ts";
import { type SourceDocument, toEngineInput } from "./document.ts";
import type { HistoryStore } from "./history-store.ts";
import { yieldToEventLoop } from "./scheduling.ts";
import {
  createTrackedOverrides,
  parseOverrides,
  type SelectionOverride,
  type TrackedOverrides,
  trackOverrides,
} from "./selection-overrides.ts";
import { SplitText } from "./split-text.ts";

export type { SelectionOverride };

const NO_OVERRIDES: TrackedOverrides = { overrides: undefined, byIndex: new Map(), lostSentences: [] };

export interface SessionState extends SourceDocument {
  title: string;
  settings: Settings;
  /** The index of the sentence whose reasons are requested. */
  explainedIndex: number | undefined;
}

/** Scores, with the `method` and `explainedIndex` of their request. */
export interface ScoreResult extends Scores {
  method: Method;
  explainedIndex: number | undefined;
}

export class Session {
  state: SessionState;
  /** The most recently segmented text. It lags behind `state.text` while `isSegmented` is false. */
  splitText: SplitText | undefined;
  /** The scores of `splitText`. */
  result: ScoreResult | undefined;
  error: EngineError | undefined;

  /** `state.overrides` as they apply to `splitText`. */
  #tracked = NO_OVERRIDES;
  readonly #scoreRequest: LatestRequest<ScoreResult | undefined>;
  #source: Source = { id: 0, input: "" };
  #segmentedSourceId: number | undefined;
  #debounceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly engine: LabClient,
    readonly catalogue: Catalogue,
    private readonly onChange: () => void,
    historyStore: HistoryStore,
  ) {
    const settings = { method: catalogue.defaultMethod };
    this.state = { text: "", title: "", lang: undefined, settings, explainedIndex: undefined };
    this.#scoreRequest = new LatestRequest({
      onResult: (result) => {
        if (result) this.result = result;
        this.error = undefined;
      },
      onError: (error) => this.#handleError(error),
      onStatusChange: onChange,
      cancelRunning: () => engine.terminate(),
    });
    historyStore.register("settings", {
      save: () => this.state.settings,
      restore: (settings) => this.updateState({ settings }),
    });
  }

  get source(): Source {
    return this.#source;
  }

  /** Whether `splitText` corresponds to the current `source`. */
  get isSegmented(): boolean {
    return this.#segmentedSourceId === this.#source.id;
  }

  get isSlow(): boolean {
    return this.#scoreRequest.isSlow;
  }

  /** Pins and exclusions by sentence index. */
  get overrides(): ReadonlyMap<number, SelectionOverride> {
    return this.#tracked.byIndex;
  }

  /** The pinned or excluded sentences that an edit removed. */
  get lostSentences(): readonly string[] {
    return this.#tracked.lostSentences;
  }

  get sourceDocument(): SourceDocument {
    const { text, structure, sourcePdf, title, lang, overrides } = this.state;
    return { text, structure, sourcePdf, title, lang, overrides };
  }

  /** Sets every field of the document, so that none is inherited from the previous one. */
  setDocument({ text, structure, sourcePdf, title = "", lang, overrides }: SourceDocument): void {
    if (overrides !== this.state.overrides) this.#tracked = NO_OVERRIDES;
    this.updateState({ text, structure, sourcePdf, title, lang, overrides });
  }

  /** `debounceMs` delays the scoring until no other change has occurred for that long. */
  updateState(changes: Partial<Omit<SessionState, "explainedIndex">>, { debounceMs = 0 } = {}): void {
    const previous = this.state;
    this.state = { ...previous, ...changes };
    const { text, structure, lang } = this.state;
    if (text !== previous.text || structure !== previous.structure || lang !== previous.lang) {
      this.#source = { id: this.#source.id + 1, input: toEngineInput(this.state) };
      this.state.explainedIndex = undefined;
    }
    if (debounceMs) {
      clearTimeout(this.#debounceTimer);
      this.#debounceTimer = setTimeout(() => this.requestScores(), debounceMs);
      this.onChange();
    } else this.requestScores();
  }

  /** Starts the scoring that `debounceMs` has delayed, if any. */
  flushDebounce(): void {
    if (this.#debounceTimer !== undefined) this.requestScores();
  }

  explainSentence(explainedIndex: number | undefined): void {
    if (explainedIndex === this.state.explainedIndex) return;
    this.state = { ...this.state, explainedIndex };
    // The running request still yields valid scores, so it is not cancelled.
    this.requestScores({ cancelSlow: false });
  }

  /** Applies the options that describe the document: `title`, `lang`, `pin` and `exclude`. */
  applyDocumentOptions(options: Options): void {
    const { title = this.state.title, lang = this.state.lang, pin, exclude } = options;
    this.updateState({ title, lang, overrides: pin || exclude ? parseOverrides(options) : this.state.overrides });
  }

  toggleOverride(sentenceIndex: number, override: SelectionOverride): void {
    const byIndex = new Map(this.overrides);
    if (byIndex.get(sentenceIndex) === override) byIndex.delete(sentenceIndex);
    else byIndex.set(sentenceIndex, override);
    this.#setOverrides(byIndex);
  }

  discardLostOverrides(): void {
    this.#setOverrides(this.overrides);
  }

  #setOverrides(byIndex: ReadonlyMap<number, SelectionOverride>): void {
    if (!this.splitText) return;
    this.#tracked = createTrackedOverrides(byIndex, this.splitText);
    this.updateState({ overrides: this.#tracked.overrides });
  }

  requestScores({ cancelSlow = true } = {}): void {
    clearTimeout(this.#debounceTimer);
    this.#debounceTimer = undefined;
    this.#scoreRequest.submit(() => this.#computeScores(), { cancelSlow });
    this.onChange();
  }

  renderSummary(format: Format): Promise<string> {
    return this.engine.callWithSource("render", this.#source, this.getOptions(), format);
  }

  /** Returns the selected sentences, each with the index of its block. */
  async getSelectedSentences(): Promise<{ block: number; text: string }[]> {
    const { sentences, selected } = await this.engine.callWithSource("summarize", this.#source, this.getOptions());
    return selected.flatMap((index) => sentences[index] ?? []).map(({ block = 0, text }) => ({ block, text }));
  }

  getOptions(): Options {
    const { title, lang, settings } = this.state;
    const getIndexes = (kind: SelectionOverride) =>
      [...this.overrides].filter(([, override]) => override === kind).map(([index]) => index);
    const [pin, exclude] = [getIndexes("pin"), getIndexes("exclude")];
    return { ...toOptions(this.catalogue, settings), title, lang, pin, exclude };
  }

  /** The options that do not depend on the document. */
  getShareableOptions(): Options {
    return toMinimalOptions(this.catalogue, this.state.settings);
  }

  /** Segments the text if necessary, then scores it. Resolves to undefined if `source` changes in the meantime. */
  async #computeScores(): Promise<ScoreResult | undefined> {
    const source = this.#source;
    const { text, lang, overrides } = this.state;
    const splitText =
      (this.isSegmented && this.splitText) ||
      new SplitText(text, await this.engine.callWithSource("getLayout", source, { lang }));
    if (splitText !== this.splitText || overrides !== this.#tracked.overrides) {
      // Receiving the layout of a long text and sending its sentences are two long steps.
      if (overrides?.baseline) await yieldToEventLoop();
      const tracked = await trackOverrides(this.engine, overrides, splitText);
      if (source !== this.#source || overrides !== this.state.overrides) return undefined;
      if (splitText !== this.splitText) this.result = undefined;
      this.splitText = splitText;
      this.#segmentedSourceId = source.id;
      this.#tracked = tracked;
      this.state = { ...this.state, overrides: tracked.overrides };
    }
    const { explainedIndex, settings } = this.state;
    const scores = await this.engine.callWithSource("scoreSentences", source, this.getOptions(), explainedIndex);
    if (source !== this.#source) return undefined;
    return { ...scores, method: settings.method, explainedIndex };
  }

  #handleError(error: EngineError): void {
    this.error = error.code === "empty-text" ? undefined : error;
    // Discards the results of earlier requests, which no longer match `state`.
    this.result = undefined;
    if (!this.isSegmented) this.splitText = undefined;
  }
}
