/** The application shell: creates the state and the views, and re-renders them after each change. */
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Catalogue } from "#bindings";
import { AnnotateView } from "../classroom/annotate-view.ts";
import { ClassView } from "../classroom/class-view.ts";
import { CompareView } from "../classroom/compare-view.ts";
import { CorpusView } from "../classroom/corpus-view.ts";
import { ExerciseStore } from "../classroom/exercise-store.ts";
import { FileRouter } from "../classroom/file-router.ts";
import { InsideView } from "../classroom/inside/inside-view.ts";
import type { LabClient } from "../engine/lab.ts";
import type { ReaderClient } from "../engine/reader-client.ts";
import { renderLostOverrides } from "../reader/editor.ts";
import { ReaderView } from "../reader/reader-view.ts";
import { EditorState } from "../state/editor-state.ts";
import type { HistoryStore } from "../state/history-store.ts";
import { Session } from "../state/session.ts";
import type { View, ViewContext, ViewName } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { renderAlert, renderBusyStatus, renderRequestError } from "../ui/alerts.ts";
import { createNotice, type LocalizedMessage } from "../ui/errors.ts";
import { addFileDropListener } from "../ui/files.ts";
import { InputLoader } from "./input-loader.ts";
import { LOCALES, storeLocale } from "./locale.ts";
import { renderNavigation } from "./navigation.ts";
import { PanelController } from "./panel-controller.ts";
import { getDefaultSampleText, SAMPLES } from "./samples/index.ts";
import { ShareDialog } from "./share-dialog.ts";
import { UrlSync } from "./url-sync.ts";

export class Page {
  readonly #context: ViewContext;
  readonly #views: Record<ViewName, View>;
  readonly #urlSync: UrlSync;
  readonly #shareDialog: ShareDialog;
  readonly #inputLoader: InputLoader;
  readonly #fileRouter: FileRouter;
  readonly #panelController: PanelController;
  #warning: LocalizedMessage | undefined;
  #isRenderScheduled = false;

  constructor(
    private readonly root: HTMLElement,
    private strings: Strings,
    engine: LabClient,
    catalogue: Catalogue,
    readers: ReaderClient,
    historyStore: HistoryStore,
  ) {
    const requestRender = () => this.#requestRender();
    const session = new Session(engine, catalogue, requestRender, historyStore);
    // The editor replaces this text if the history entry has a document.
    session.updateState({ text: getDefaultSampleText(strings.code) });
    const context: ViewContext = {
      session,
      editor: new EditorState(session, SAMPLES, historyStore),
      historyStore,
      engine: engine.clone(),
      readers,
      requestRender,
      showWarning: (message) => this.#setWarning(message),
      clearWarning: () => this.#setWarning(undefined),
      navigateTo: (viewName) => this.#navigateTo(viewName),
      openFile: (file) => void this.#handleDrop(file, false),
      renderPanel: (strings, target) => this.#panelController.render(strings, target),
    };
    const exerciseStore = new ExerciseStore(context);
    const compareView = new CompareView(context);
    const classView = new ClassView(context, exerciseStore);
    this.#context = context;
    this.#fileRouter = new FileRouter(context, exerciseStore, classView);
    this.#inputLoader = new InputLoader(context, () => this.#setWarning(undefined));
    this.#panelController = new PanelController(context);
    this.#views = {
      read: new ReaderView(context),
      compare: compareView,
      inside: new InsideView(context),
      annotate: new AnnotateView(context, exerciseStore),
      class: classView,
      corpus: new CorpusView(context),
    };
    this.#urlSync = new UrlSync(context, compareView, exerciseStore);
    this.#shareDialog = new ShareDialog(context, this.#urlSync);
    addFileDropListener((file, hasOtherFiles) => this.#handleDrop(file, hasOtherFiles));
    document.addEventListener("paste", (event) => {
      if (this.#currentView.showsDocument) void this.#inputLoader.handlePaste(event);
    });
  }

  get #currentView(): View {
    return this.#views[this.#urlSync.viewName];
  }

  async #handleDrop(file: File, hasOtherFiles: boolean): Promise<void> {
    const warning = hasOtherFiles ? createNotice(({ errors }) => errors.formatMultipleFiles(file.name)) : undefined;
    if (await this.#fileRouter.openFile(file, this.#urlSync.viewName)) {
      if (warning && !this.#warning) this.#setWarning(warning);
      return;
    }
    if (this.#currentView.handleDrop?.(file)) {
      this.#setWarning(warning);
      return;
    }
    if (!this.#currentView.showsDocument) this.#navigateTo("read");
    void this.#inputLoader.openFile(file, warning);
  }

  #requestRender(): void {
    if (this.#isRenderScheduled) return;
    this.#isRenderScheduled = true;
    queueMicrotask(() => {
      this.#isRenderScheduled = false;
      this.#renderPage();
    });
  }

  #setWarning(warning: LocalizedMessage | undefined): void {
    this.#warning = warning;
    this.#requestRender();
  }

  #navigateTo(viewName: ViewName): void {
    this.#urlSync.navigateTo(viewName);
    this.#setWarning(undefined);
    scrollTo(0, 0);
  }

  #renderPage(): void {
    const { strings } = this;
    const { viewName } = this.#urlSync;
    // Assigning `lang` invalidates the style of the whole document, even if the value is unchanged.
    if (document.documentElement.lang !== strings.code) document.documentElement.lang = strings.code;
    document.title = viewName === "read" ? strings.pageTitle : `ozet: ${strings.views[viewName]}`;
    render(
      html`${this.#renderHeader()}
        <main aria-busy=${this.#urlSync.isLoading} class=${viewName === "read" ? "reader" : "classroom"}>
          ${this.#renderNotices()}${keyed(viewName, this.#currentView.render(strings))}
        </main>
        ${this.#currentView.renderSidebar?.(strings)}`,
      this.root,
    );
    this.#urlSync.updateUrl();
    this.#context.historyStore.scheduleSave();
  }

  #renderHeader(): TemplateResult {
    const { strings } = this;
    const { viewName } = this.#urlSync;
    const renderLocaleButton = ([locale, displayName]: [Strings, string]) =>
      html`<button lang=${locale.code} aria-pressed=${locale === strings} @click=${() => this.#setLocale(locale)}>${displayName}</button>`;
    return html`<header class=${viewName === "read" ? "reader-header" : nothing}>
      <h1><span>ozet</span></h1>
      ${renderNavigation(viewName, strings, this.#context.navigateTo)}
      ${viewName === "read" ? html`<p class="hint tagline">${strings.tagline}</p>` : html`<button popovertarget="share">${strings.link}</button>`}
      ${this.#shareDialog.render(strings)}
      <div class="button-group" role="group" aria-label=${strings.interfaceLanguage}>${LOCALES.map(renderLocaleButton)}</div>
    </header>`;
  }

  #renderNotices(): TemplateResult {
    const { strings } = this;
    const { session } = this.#context;
    const showsError = session.error && this.#currentView.showsDocument;
    const dismissAction = { label: strings.close, onClick: () => this.#setWarning(undefined) };
    return html`<div class="notices">
      ${renderBusyStatus(session.isSlow || this.#inputLoader.isBusy, strings)}
      ${showsError ? renderRequestError(session.error, strings, () => session.requestScores()) : nothing}
      ${this.#warning ? renderAlert(this.#warning(strings), dismissAction, this.#warning.isNotice) : nothing}
      ${this.#urlSync.viewName === "read" && !this.#context.editor.isEditing ? renderLostOverrides(session, strings) : nothing}
    </div>`;
  }

  #setLocale(strings: Strings): void {
    const { editor } = this.#context;
    // Only the reader view swaps the sample, since annotations and class codes in other views depend on the text.
    if (strings !== this.strings && this.#urlSync.viewName === "read" && editor.currentSample) {
      editor.replaceDocument({ text: getDefaultSampleText(strings.code) });
    }
    this.strings = strings;
    storeLocale(strings);
    this.#requestRender();
  }
}
