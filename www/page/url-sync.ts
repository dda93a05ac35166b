/** Synchronizes the URL fragment with the page state, for reload and Back. It never adds the user's text to the URL. */
import type { Options } from "#bindings";
import type { CompareView } from "../classroom/compare-view.ts";
import type { ExerciseStore } from "../classroom/exercise-store.ts";
import { parseDocument } from "../state/document.ts";
import { decompressText } from "../state/links/compression.ts";
import { type LinkState, parseFragment, serializeFragment } from "../state/links/fragment.ts";
import type { ViewContext, ViewName } from "../state/view.ts";
import { toOptions, toSettings } from "../ui/controls/settings.ts";
import { createOpenWarning, PageError } from "../ui/errors.ts";

/** Changes less than this interval apart, as in a slider drag, share one history entry. */
const HISTORY_DEBOUNCE_MS = 300;

/** `open` is a new link, `traverse` is Back or Forward, and `restore` is a load of an entry with stored values. */
type NavigationKind = "open" | "traverse" | "restore";

export class UrlSync {
  viewName: ViewName = "read";
  /** The fragment of the current history entry; undefined while a link is loading. */
  #fragment: string | undefined;
  #debounceTimer: ReturnType<typeof setTimeout> | undefined;
  /** A text loaded from a link stays in the URL until it is edited or replaced. */
  #linkedText: { compressed: string; text: string } | undefined;

  constructor(
    private readonly context: ViewContext,
    private readonly compareView: CompareView,
    private readonly exerciseStore: ExerciseStore,
  ) {
    let isRestored = false;
    // If the page unloaded while a link was loading, the stored values do not include the link's yet.
    context.historyStore.register("isLinkLoaded", {
      save: () => this.#fragment !== undefined,
      restore: (isLinkLoaded) => {
        isRestored = isLinkLoaded;
      },
    });
    addEventListener("popstate", ({ state }) => void this.#loadFromUrl(state ? "traverse" : "open"));
    addEventListener("beforeunload", () => this.#flushHistoryEntry());
    if (location.hash) void this.#loadFromUrl(isRestored ? "restore" : "open");
    else this.#fragment = serializeFragment(this.linkState);
  }

  /** Whether the URL has not been applied to the page yet. */
  get isLoading(): boolean {
    return this.#fragment === undefined;
  }

  get linkState(): LinkState {
    const { session, editor } = this.context;
    return {
      view: this.viewName,
      options: session.getShareableOptions(),
      columns: this.compareView.customColumns?.map((column) => toOptions(session.catalogue, column)) ?? [],
      sample: editor.currentSample?.name,
      text: this.#linkedText?.text === session.state.text ? this.#linkedText.compressed : undefined,
      exercise: this.exerciseStore.assigned?.compressedJson,
    };
  }

  navigateTo(viewName: ViewName): void {
    this.#flushHistoryEntry();
    this.viewName = viewName;
    this.updateUrl();
    this.#flushHistoryEntry();
  }

  updateUrl(): void {
    const fragment = serializeFragment(this.linkState);
    if (this.#fragment === undefined || this.#fragment === fragment) return;
    this.#fragment = fragment;
    // Browsers rate-limit history updates, so only the first and last change of a burst are written.
    if (this.#debounceTimer === undefined) {
      // A state other than null distinguishes a visited entry from a new link.
      if (!history.state) history.replaceState({}, "");
      history.pushState({}, "", fragment);
    }
    clearTimeout(this.#debounceTimer);
    this.#debounceTimer = setTimeout(() => this.#flushHistoryEntry(), HISTORY_DEBOUNCE_MS);
  }

  #flushHistoryEntry(): void {
    clearTimeout(this.#debounceTimer);
    if (this.#debounceTimer !== undefined && this.#fragment !== undefined) {
      history.replaceState(history.state, "", this.#fragment);
    }
    this.#debounceTimer = undefined;
  }

  async #loadFromUrl(navigationKind: NavigationKind): Promise<void> {
    const fragment = location.hash;
    this.#fragment = undefined;
    this.#flushHistoryEntry();
    try {
      const linkState = parseFragment(fragment);
      this.viewName = linkState.view;
      const applyLink = await this.#validateLink(linkState, navigationKind);
      if (fragment === location.hash) applyLink();
    } catch (error) {
      this.context.showWarning(createOpenWarning("link", error));
    }
    if (fragment === location.hash) this.#fragment = serializeFragment(this.linkState);
    this.context.requestRender();
  }

  /** Validates every field of `link` without changing any state, and returns the function that applies it. */
  async #validateLink(link: LinkState, navigationKind: NavigationKind): Promise<() => void> {
    const { session, editor, engine } = this.context;
    const validateOptions = (options: Options) => engine.call("validateOptions", options);
    const decompressField = (compressed: string) => decompressText(compressed, session.catalogue.maxTextBytes);
    const options = await validateOptions(link.options);
    const columns = await Promise.all(link.columns.map(validateOptions));
    const exercise =
      link.exercise === undefined
        ? undefined
        : await this.exerciseStore.parseExercise(await decompressField(link.exercise));
    const sourceDocument = link.text === undefined ? undefined : parseDocument(await decompressField(link.text));
    const sample = editor.samples.find(({ name }) => name === link.sample);
    if (link.sample && !sample) throw new PageError({ kind: "link-unknown-sample", name: link.sample });
    return () => {
      const { text, settings } = session.state;
      const isLinkedText = text === this.#linkedText?.text;
      // Back and Forward never replace a text that the user entered or edited.
      const canReplace =
        navigationKind === "open" || (navigationKind === "traverse" && (isLinkedText || editor.currentSample));
      const linkedDocument = sourceDocument ?? (editor.currentSample && sample && { text: sample.text });
      const isReplaced = canReplace && linkedDocument && linkedDocument.text !== text;
      if (isReplaced) editor.replaceDocument(linkedDocument);
      if (isReplaced || navigationKind === "open") session.applyDocumentOptions(options);
      if (sourceDocument && link.text) this.#linkedText = { compressed: link.text, text: sourceDocument.text };
      if (navigationKind !== "restore") {
        session.updateState({ settings: { ...toSettings(options), background: settings.background } });
      }
      this.compareView.setColumns(columns.map(toSettings));
      this.exerciseStore.applyLinkedExercise(exercise, link, navigationKind === "open");
    };
  }
}
