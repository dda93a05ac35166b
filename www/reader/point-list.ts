/** The selected sentences as links into the article, under their headings. */
import { html, nothing, render, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { SplitText } from "../state/split-text.ts";
import type { Strings } from "../strings/en/page.ts";
import { ChunkList, estimateLineCount } from "./chunk-list.ts";
import { formatLocation } from "./location.ts";
import { divideGroups, groupPoints, type OutlineHeading, type PointGroup } from "./outline.ts";

/** A longer run of headings without a selected sentence is collapsed, so that it does not displace the points. */
const MAX_EXPANDED_HEADINGS = 2;
/** With more points, each range of `SENTENCES_PER_CHUNK` sentences of the text has its own chunk. */
const MAX_UNCHUNKED_POINTS = 60;
const SENTENCES_PER_CHUNK = 80;

export interface PointListProps {
  strings: Strings;
  splitText: SplitText | undefined;
  headings: OutlineHeading[];
  selected: readonly number[];
  currentIndex: number | undefined;
}

type GroupProps = PointListProps & { splitText: SplitText };

export class PointList {
  readonly element = Object.assign(document.createElement("div"), { className: "points" });
  readonly #chunkList = new ChunkList(this.element);
  #splitText: SplitText | undefined;
  #sentencesPerChunk = Infinity;

  constructor(onNavigate: (sentenceIndex: number) => void) {
    const followLink = ({ target }: Event) => {
      const link = (target as Element).closest<HTMLElement>("[data-target]");
      if (link) onNavigate(Number(link.dataset.target));
    };
    this.element.addEventListener("keydown", (event) => event.key === "Enter" && followLink(event));
    this.element.addEventListener("click", (event) => {
      // A click that ends a text selection in the list must not move the focus.
      const selection = getSelection();
      if (selection?.isCollapsed !== false || !selection.containsNode(event.target as Node, true)) followLink(event);
    });
  }

  update(props: PointListProps): void {
    const { strings, splitText, headings, selected, currentIndex } = props;
    const sentencesPerChunk = selected.length > MAX_UNCHUNKED_POINTS ? SENTENCES_PER_CHUNK : Infinity;
    const isReplacement = splitText !== this.#splitText || sentencesPerChunk !== this.#sentencesPerChunk;
    this.#splitText = splitText;
    this.#sentencesPerChunk = sentencesPerChunk;
    const chunks = divideGroups(groupPoints(headings, selected), splitText?.sentenceCount ?? 0, sentencesPerChunk);
    const listPoints = (chunkIndex: number) => chunks[chunkIndex]?.flatMap((group) => group.sentenceIndexes) ?? [];
    const renderChunk = (chunkIndex: number, element: HTMLElement) => {
      const groups = chunks[chunkIndex] ?? [];
      const currentPoint = listPoints(chunkIndex).find((index) => index === currentIndex);
      const renderGroups = () => (splitText ? renderPointGroups({ ...props, splitText }, groups) : nothing);
      render(guard([splitText, strings, JSON.stringify(groups), currentPoint], renderGroups), element);
    };
    const estimateChunk = (chunkIndex: number) => {
      const lengths = listPoints(chunkIndex).map((index) => splitText?.getSentence(index).length ?? 0);
      return estimateLineCount(
        lengths.reduce((sum, length) => sum + length, 0),
        2 * lengths.length,
      );
    };
    this.#chunkList.update({ chunkCount: chunks.length, estimateLineCount: estimateChunk, renderChunk }, isReplacement);
  }

  scrollToPoint(sentenceIndex: number): void {
    this.#chunkList.scrollAndCorrect(() => this.#scrollContainer(sentenceIndex));
  }

  /** Scrolls only the list's container, since `scrollIntoView` would also scroll the window. */
  #scrollContainer(sentenceIndex: number): void {
    this.#chunkList.prepareScrollTarget(Math.floor(sentenceIndex / this.#sentencesPerChunk));
    const point = this.element.querySelector(`li > [data-target="${sentenceIndex}"]`);
    const container = this.element.parentElement;
    if (!point || !container) return;
    const [pointRect, containerRect] = [point.getBoundingClientRect(), container.getBoundingClientRect()];
    container.scrollTop += Math.min(
      pointRect.top - containerRect.top,
      Math.max(0, pointRect.bottom - containerRect.bottom),
    );
  }
}

function renderPointGroups({ strings, splitText, currentIndex }: GroupProps, groups: PointGroup[]): TemplateResult {
  // An `href` would need the URL fragment, which holds the page state.
  const renderLink = (sentenceIndex: number, text: string, label: unknown = nothing) =>
    html`<span role="link" tabindex="0" dir="auto" lang=${splitText.lang} data-target=${sentenceIndex}>${text}${label}</span>`;
  const renderPoint = (index: number) => {
    const location = formatLocation(splitText.getAnchor(index), strings);
    const label = location ? html` <small class="location">${location}</small>` : nothing;
    return html`<li aria-current=${index === currentIndex ? "location" : nothing}>${renderLink(index, splitText.getSentence(index), label)}</li>`;
  };
  const renderSkippedHeading = ({ text, level, start }: OutlineHeading) =>
    html`<p class="skipped-heading" data-level=${level}>${renderLink(start, text)}</p>`;
  // A book has thousands of headings, so collapsed ones are rendered only when they are expanded.
  const renderCollapsedHeadings = (headings: OutlineHeading[]) => {
    const handleToggle = ({ target }: Event) => render(headings.map(renderSkippedHeading), target as HTMLElement);
    const summary = html`<summary>${strings.formatSkippedHeadings(headings.length)}</summary>`;
    const key = JSON.stringify(headings);
    return keyed(key, html`<details @toggle=${handleToggle}>${summary}</details>`);
  };
  const renderGroup = ({ skippedHeadings, heading, sentenceIndexes }: PointGroup) =>
    html`${skippedHeadings.length > MAX_EXPANDED_HEADINGS ? renderCollapsedHeadings(skippedHeadings) : skippedHeadings.map(renderSkippedHeading)}
      ${heading ? html`<h3 data-level=${heading.level}>${renderLink(heading.start, heading.text)}</h3>` : nothing}
      ${sentenceIndexes.length ? html`<ul>${repeat(sentenceIndexes, (index) => index, renderPoint)}</ul>` : nothing}`;
  return html`${repeat(groups, ({ heading }, index) => (heading ? `${heading.start}:${heading.level}` : index), renderGroup)}`;
}
