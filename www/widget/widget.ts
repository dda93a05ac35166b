/** One widget instance: observes its host and article, requests a summary, and renders it. */
import type { Catalogue, Options, Summary } from "#bindings";
import { createRange } from "../dom/range.ts";
import type { DomBlock } from "../dom/read-blocks.ts";
import type { EngineClient } from "../engine/client.ts";
import type { Engine } from "../engine/engine.ts";
import type { ErrorData } from "../engine/errors.ts";
import { LatestRequest } from "../engine/latest-request.ts";
import { controlStrings as englishStrings } from "../strings/en/controls.ts";
import { controlStrings as turkishStrings } from "../strings/tr/controls.ts";
import { type Settings, toOptions } from "../ui/controls/settings.ts";
import { CachedSummarizer } from "./cached-summarizer.ts";
import { readConfig, type WidgetConfig } from "./config.ts";
import { type Article, findArticle } from "./find-article.ts";
import { HighlightGroup } from "./highlights.ts";
import { subscribeToChanges } from "./page-changes.ts";
import { LANDMARK_SELECTOR } from "./posts.ts";
import { scheduleRetry } from "./retry.ts";
import { type KeyPoint, renderWidget, type ViewModel } from "./view.ts";

export interface EngineContext {
  client: EngineClient<Engine>;
  catalogue: Catalogue;
}

export class Widget {
  readonly #attributeObserver = new MutationObserver(() => this.#updateConfig());
  readonly #unsubscribe: () => void;
  readonly #highlights = new HighlightGroup("ozet");
  /** No `cancelRunning`, because other widgets share the worker. */
  readonly #requests = new LatestRequest<ViewModel>({
    onResult: (viewModel) => this.#renderView(viewModel),
    onError: (error) => this.#handleError(error),
  });
  #config: WidgetConfig;
  /** Set by the sliders; overrides `#config.options`. */
  #userSettings: Settings | undefined;
  #isExpanded = false;
  /** Undefined when the article must be found and read again. */
  #article: Article | undefined;
  readonly #summarizer = new CachedSummarizer();
  #viewModel: ViewModel | undefined;
  #lastErrorMessage: string | undefined;
  #retryCount = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly getContext: () => Promise<EngineContext>,
  ) {
    this.#config = readConfig(host);
    this.#logUnknownAttributes();
    this.#attributeObserver.observe(host, { attributes: true });
    this.#unsubscribe = subscribeToChanges(host.getRootNode(), (targets) => this.#handleChanges(targets));
    this.#requestUpdate();
  }

  dispose(): void {
    this.#requests.dispose();
    this.#attributeObserver.disconnect();
    this.#unsubscribe();
    this.#renderView(undefined);
  }

  #updateConfig(): void {
    const config = readConfig(this.host);
    if (JSON.stringify(config) === JSON.stringify(this.#config)) return;
    this.#config = config;
    this.#userSettings = this.#article = undefined;
    this.#logUnknownAttributes();
    this.#requestUpdate();
  }

  #handleChanges(targets: Node[]): void {
    // A download has its own retry schedule, and each attempt mutates the page by inserting a script.
    if (this.#retryCount > 0 && !this.#viewModel) this.#article = undefined;
    else if (this.#isArticleOutdated(targets)) {
      this.#article = undefined;
      this.#requestUpdate();
    }
  }

  #isArticleOutdated(targets: Node[]): boolean {
    const element = this.#article?.element;
    if (!element?.isConnected) return true;
    // A change to another candidate can make it the nearest one, as when a tab is shown.
    const selector = this.#config.selector || LANDMARK_SELECTOR;
    const isCandidate = (target: Node) =>
      !element.contains(this.host) &&
      target instanceof Element &&
      (target.matches(selector) || target.querySelector(selector));
    return targets.some((target) => element.contains(target) || target.contains(element) || isCandidate(target));
  }

  #requestUpdate(): void {
    this.#requests.submit(() => this.#createViewModel());
  }

  #handleError(error: ErrorData): void {
    if (error.message !== this.#lastErrorMessage) this.#logError(error);
    this.#lastErrorMessage = error.message;
    if (error.details.kind === "asset-load") scheduleRetry(this.#retryCount++, () => this.#requestUpdate());
    else this.#retryCount = 0;
    // If a slider caused the error, the view stays rendered so that the user can revert the change.
    this.#renderView(error.code === "too-many-topics" && this.#userSettings ? this.#viewModel : undefined);
  }

  #logUnknownAttributes(): void {
    for (const attribute of this.#config.unknownAttributes) {
      const message = `unknown attribute \`${attribute}\``;
      this.#logError({ message, code: "invalid-option", details: { kind: "unknown-attribute", attribute } });
    }
  }

  #logError({ message, code, details }: ErrorData): void {
    console.error(`ozet: ${message}`, { code, details }, this.host);
  }

  #getOptions(catalogue: Catalogue): Options {
    if (!this.#userSettings) return this.#config.options;
    const { lang, title, pin, exclude } = this.#config.options;
    // The widget's engine rejects the key `perSection`, even if its value is undefined.
    const { perSection: _, ...options } = toOptions(catalogue, this.#userSettings);
    return { ...options, lang, title, pin, exclude };
  }

  async #createViewModel(): Promise<ViewModel> {
    const { client, catalogue } = await this.getContext();
    const config = this.#config;
    this.#article ??= findArticle(this.host, config.selector);
    const { blocks } = this.#article;
    const isExpanded = config.showControls && this.#isExpanded;
    const [summary, absentFeatures] = await this.#summarizer.summarize(
      client,
      blocks,
      this.#getOptions(catalogue),
      isExpanded,
    );
    this.#lastErrorMessage = undefined;
    this.#retryCount = 0;
    const language = this.host.closest("[lang]")?.getAttribute("lang") || summary.language;
    const strings = /^tr\b/i.test(language) ? turkishStrings : englishStrings;
    const setUserSettings = (settings: Settings | undefined) => {
      this.#userSettings = settings;
      this.#requestUpdate();
    };
    const getSettings = () => this.#userSettings ?? { ...config.options, method: summary.method };
    const controls = {
      catalogue,
      strings,
      get settings() {
        return getSettings();
      },
      sentenceCount: summary.sentences.length,
      selectedCount: summary.selected.length,
      absentFeatures,
      isExpanded,
      onToggle: (isOpen: boolean) => {
        this.#isExpanded = isOpen;
        this.#requestUpdate();
      },
      onChange: setUserSettings,
      onReset: () => setUserSettings(undefined),
    };
    return {
      strings,
      heading: config.heading ?? strings.keyPoints,
      lang: summary.language,
      points: toKeyPoints(summary, blocks),
      controls: config.showControls ? controls : undefined,
    };
  }

  #renderView(viewModel: ViewModel | undefined): void {
    this.#viewModel = viewModel;
    // Removing the controls discards their `details` element, and a new one is closed.
    if (!viewModel?.controls) this.#isExpanded = false;
    this.#highlights.setRanges(
      viewModel && this.#config.showHighlights ? viewModel.points.map(({ range }) => range) : [],
    );
    renderWidget(this.host, viewModel);
  }
}

function toKeyPoints({ selected, sentences }: Summary, blocks: DomBlock[]): KeyPoint[] {
  return selected.flatMap((index) => {
    const sentence = sentences[index];
    const block = blocks[sentence?.block ?? -1];
    return sentence && block ? { text: sentence.text, range: createRange(block, sentence.start, sentence.end) } : [];
  });
}
