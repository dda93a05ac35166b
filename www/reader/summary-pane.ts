/** The summary: its statistics, the choice of budget, the points and the keyphrases. */
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { SplitText } from "../state/split-text.ts";
import type { ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { withBudget } from "../ui/controls/settings.ts";
import { renderKeyphrases } from "./keyphrases.ts";
import { isLongText, listHeadings, type OutlineHeading } from "./outline.ts";
import { PointList } from "./point-list.ts";

const WORDS_PER_MINUTE = 200;

export interface SummaryHandlers {
  onNavigate(sentenceIndex: number): void;
  onStep(direction: 1 | -1): void;
}

export class SummaryPane {
  /** Applies only to the single-column layout, where the pane covers part of the article. */
  #isCollapsed = false;
  readonly #pointList: PointList;

  constructor(
    private readonly context: ViewContext,
    private readonly handlers: SummaryHandlers,
  ) {
    this.#pointList = new PointList(handlers.onNavigate);
  }

  scrollToPoint(sentenceIndex: number): void {
    this.#pointList.scrollToPoint(sentenceIndex);
  }

  render(strings: Strings, currentIndex: number | undefined): TemplateResult {
    const { session } = this.context;
    const { splitText, result } = session;
    const selected = result?.selected ?? [];
    const renderStepButton = (direction: 1 | -1, label: string, icon: string) =>
      html`<button class="borderless" aria-label=${label} title=${label} ?disabled=${!selected.length}
        @click=${() => this.handlers.onStep(direction)}>${icon}</button>`;
    const renderPoints = () => {
      const headings = splitText ? this.#getHeadings(splitText, strings) : [];
      this.#pointList.update({ strings, splitText, headings, selected, currentIndex });
      return this.#pointList.element;
    };
    return html`<section class="summary ${this.#isCollapsed ? "collapsed" : ""}" aria-label=${strings.summary}>
      <div class="summary-header">
        <h2>${strings.summary}</h2>
        <button class="disclosure" aria-expanded=${!this.#isCollapsed} @click=${() => this.#toggleCollapsed()}>${strings.summary}</button>
        <span class="summary-statistics">${splitText && result ? renderStatistics(splitText, selected, strings) : nothing}</span>
        ${renderStepButton(-1, strings.previousHighlight, "↑")}${renderStepButton(1, strings.nextHighlight, "↓")}
      </div>
      <div class="summary-body">
        ${this.#renderBudgetChoice(strings)}
        ${guard([splitText, result, currentIndex, strings], renderPoints)}
      </div>
      ${renderKeyphrases(session, strings)}
    </section>`;
  }

  /** The outline, or the topical parts if `perSection` divided the text by topic. */
  #getHeadings(splitText: SplitText, strings: Strings): OutlineHeading[] {
    const sections = this.context.session.result?.sections ?? [];
    if (sections.length > 1 && sections.every(({ heading }) => heading === null)) {
      return sections.map(({ start }, index) => ({ text: strings.formatPart(index + 1), level: 1, start }));
    }
    return sections.length || isLongText(splitText) ? listHeadings(splitText) : [];
  }

  #renderBudgetChoice(strings: Strings): TemplateResult | typeof nothing {
    const { session } = this.context;
    const { settings } = session.state;
    const isBySection = settings.perSection !== undefined;
    if (!isBySection && !(session.splitText && isLongText(session.splitText))) return nothing;
    const renderButton = (label: string, perSection: number | undefined) => {
      const isPressed = isBySection === (perSection !== undefined);
      const handleClick = () => isPressed || session.updateState({ settings: withBudget(settings, { perSection }) });
      return html`<button aria-pressed=${isPressed} @click=${handleClick}>${label}</button>`;
    };
    return html`<div class="button-group" role="group" aria-label=${strings.summaryScope}>
      ${renderButton(strings.wholeText, undefined)}${renderButton(strings.bySection, 1)}
    </div>`;
  }

  #toggleCollapsed(): void {
    this.#isCollapsed = !this.#isCollapsed;
    this.context.requestRender();
  }
}

function renderStatistics(splitText: SplitText, selected: number[], strings: Strings): TemplateResult {
  const wordCounts = splitText.layout.wordCounts;
  const totalCount = wordCounts.reduce((sum, wordCount) => sum + wordCount, 0);
  const selectedCount = selected.reduce((sum, index) => sum + (wordCounts[index] ?? 0), 0);
  const seconds = Math.round((60 * (totalCount - selectedCount)) / WORDS_PER_MINUTE);
  return html`${strings.formatWordCounts(selectedCount, totalCount)}<span class="time-saved"> · ${formatTimeSaved(seconds, strings)}</span>`;
}

function formatTimeSaved(seconds: number, strings: Strings): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return strings.formatSecondsSaved(seconds);
  return minutes < 120 ? strings.formatMinutesSaved(minutes) : strings.formatHoursSaved(Math.round(minutes / 60));
}
