/** The default view: the highlighted article, its summary and the settings panel. */
import { html, nothing, type TemplateResult } from "lit";
import type { View, ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { renderScoreChart } from "../ui/panel/score-chart.ts";
import { Article } from "./article.ts";
import { renderEditorFields, renderToolbar } from "./editor.ts";
import { renderExportControls } from "./export-controls.ts";
import { getReasonSpans, renderInspector } from "./inspector.ts";
import { formatLocation } from "./location.ts";
import { isLongText } from "./outline.ts";
import { renderScrollMap, updateVisibleRange } from "./scroll-map.ts";
import { SummaryPane } from "./summary-pane.ts";

const STEP_KEYS: Record<string, 1 | -1> = { j: 1, k: -1 };

export class ReaderView implements View {
  readonly showsDocument = true;
  readonly #article: Article;
  readonly #summaryPane: SummaryPane;
  /** The sentence that the user last navigated to or explained. */
  #currentIndex: number | undefined;
  /** The text that the article showed with highlights in the previous render. */
  #displayedText: string | undefined;

  constructor(private readonly context: ViewContext) {
    const { session } = context;
    this.#summaryPane = new SummaryPane(context, {
      onNavigate: this.#navigateToSentence,
      onStep: (direction) => this.#stepHighlight(direction),
    });
    this.#article = new Article({
      onExplain: (sentenceIndex) => {
        this.#currentIndex = sentenceIndex ?? this.#currentIndex;
        session.explainSentence(sentenceIndex);
      },
      onToggleOverride: (sentenceIndex, override) => session.toggleOverride(sentenceIndex, override),
    });
    this.#article.element.setAttribute("aria-describedby", "article-help");
    addEventListener("keydown", (event) => this.#handleKeyDown(event));
    addEventListener("scroll", () => updateVisibleRange(this.#article.element));
  }

  render(strings: Strings): TemplateResult {
    const { session, editor } = this.context;
    const { splitText, result, overrides, state, error, isSlow } = session;
    const explainedIndex = state.explainedIndex === undefined ? undefined : result?.explainedIndex;
    // If segmentation failed, the article is empty and only the textarea can display the text.
    if (error && !splitText && error.code !== "too-large") editor.isEditing = true;
    const { element } = this.#article;
    const selected = result?.selected ?? [];
    this.#handleTextChange();
    element.ariaLabel = strings.articleLabel;
    element.ariaBusy = String(isSlow);
    this.#article.update(splitText, {
      selected,
      currentIndex: this.#currentIndex,
      overrides,
      explainedIndex,
      reasonSpans: getReasonSpans(result?.reasons ?? []),
      getLocation: (sentenceIndex) => formatLocation(splitText?.getAnchor(sentenceIndex), strings),
    });
    return html`<div class="reader-toolbar">${renderToolbar(this.context, strings)}${renderExportControls(this.context, strings)}</div>
      <div class="reader-columns">
        ${this.#summaryPane.render(strings, this.#currentIndex)}
        <div class="text-column">
          ${editor.isEditing ? renderEditorFields(this.context, strings) : nothing}
          ${editor.currentSample ? html`<p class="hint sample-note">${strings.sampleNote}</p>` : nothing}
          ${state.title.trim() && !editor.isEditing ? html`<h2 class="custom-title" dir="auto">${state.title}</h2>` : nothing}
          ${element}${explainedIndex === undefined ? nothing : this.#renderInspector(explainedIndex, strings)}
          <p id="article-help" class="hint">${state.text.trim() ? strings.articleHelp : strings.emptyTextHint}</p>
        </div>
        ${splitText && isLongText(splitText) ? renderScrollMap(splitText, selected, this.#navigateToSentence) : nothing}
      </div>`;
  }

  renderSidebar(strings: Strings): TemplateResult {
    const header = renderScoreChart(this.context.session.result, strings.scoreChart, this.#navigateToSentence);
    return this.context.renderPanel(strings, { header, isSheet: true });
  }

  /** Scrolls to the first highlight when a text is opened, or the view is. */
  #handleTextChange(): void {
    const { session, editor } = this.context;
    const { splitText, result } = session;
    if (!this.#article.element.isConnected) this.#displayedText = undefined;
    if (!result || splitText?.text === this.#displayedText) return;
    this.#displayedText = splitText?.text;
    this.#currentIndex = undefined;
    // The DOM is updated after `render` returns.
    requestAnimationFrame(() => {
      // A non-zero `scrollY` was set by the user, or restored by the browser.
      if (!editor.isEditing && scrollY === 0) this.#article.revealSentence(session.result?.selected[0] ?? 0);
      if (!editor.isEditing) document.querySelector(".summary-body")?.scrollTo(0, 0);
      updateVisibleRange(this.#article.element);
    });
  }

  readonly #navigateToSentence = (sentenceIndex: number): void => {
    const { session, requestRender } = this.context;
    // A heading at the end of the text has no sentence after it.
    this.#currentIndex = Math.min(sentenceIndex, (session.splitText?.sentenceCount ?? 0) - 1);
    this.#article.navigateToSentence(this.#currentIndex);
    if (session.state.explainedIndex !== undefined) session.explainSentence(this.#currentIndex);
    requestRender();
    queueMicrotask(() => this.#summaryPane.scrollToPoint(sentenceIndex));
  };

  /** Navigates to the next or previous highlight, and wraps around at the ends. */
  #stepHighlight(direction: 1 | -1): void {
    const selected = this.context.session.result?.selected ?? [];
    const candidates = direction === 1 ? selected : selected.toReversed();
    const nextIndex = candidates.find((index) => direction * (index - (this.#currentIndex ?? -1)) > 0) ?? candidates[0];
    if (nextIndex !== undefined) this.#navigateToSentence(nextIndex);
  }

  #handleKeyDown(event: KeyboardEvent): void {
    const direction = STEP_KEYS[event.key.toLowerCase()];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey || !this.#article.element.isConnected) return;
    if ((event.target as Element).closest('textarea, select, [type="text"], [type="number"], [popover]')) return;
    event.preventDefault();
    this.#stepHighlight(direction);
  }

  #renderInspector(sentenceIndex: number, strings: Strings): TemplateResult | typeof nothing {
    const { session } = this.context;
    const { splitText, result, overrides } = session;
    if (!splitText || !result) return nothing;
    return renderInspector({
      strings,
      text: splitText.text,
      result,
      sentenceIndex,
      override: overrides.get(sentenceIndex),
      onToggleOverride: (override) => session.toggleOverride(sentenceIndex, override),
      onClose: () => this.#article.closeExplanation(),
    });
  }
}
