/** The highlighted article. Its DOM is built once per text; later updates re-render only the changed sentences. */
import type { SelectionOverride } from "../state/session.ts";
import type { SplitText } from "../state/split-text.ts";
import { type ArticleChunk, buildChunkDom, divideIntoChunks } from "./article-chunks.ts";
import { ChunkList, estimateLineCount } from "./chunk-list.ts";

/** A text range to underline in the colour of its reason. */
export interface ReasonSpan {
  start: number;
  end: number;
  colorIndex: number;
}

export interface Highlights {
  selected: readonly number[];
  overrides: ReadonlyMap<number, SelectionOverride>;
  explainedIndex: number | undefined;
  /** The sentence that the user last navigated to. */
  currentIndex: number | undefined;
  /** Sorted, disjoint ranges within the sentence at `explainedIndex`. */
  reasonSpans: ReasonSpan[];
  /** Returns the label that follows a selected sentence, such as its page number. */
  getLocation(sentenceIndex: number): string;
}

export interface ArticleHandlers {
  onExplain(sentenceIndex: number | undefined): void;
  onToggleOverride(sentenceIndex: number, override: SelectionOverride): void;
}

export class Article {
  readonly element = document.createElement("article");
  readonly #chunkList = new ChunkList(this.element);
  #splitText: SplitText | undefined;
  #chunks: ArticleChunk[] = [];
  /** The sentence elements of each chunk whose DOM is built. */
  #sentenceElements = new Map<ArticleChunk, HTMLElement[]>();
  /** The last rendered state of each sentence that has one. */
  #renderedStates = new Map<number, string>();
  /** The only sentence in the tab order (roving tabindex). */
  #tabStopIndex = 0;
  #explainedIndex: number | undefined;
  #isExplainSuppressed = false;

  constructor(private readonly handlers: ArticleHandlers) {
    this.element.addEventListener("keydown", (event) => this.#handleKeyDown(event));
    this.element.addEventListener("click", (event) => {
      // A click that ends a text selection must not move the focus.
      if (getSelection()?.isCollapsed !== false) this.#focusSentence(getSentenceIndex(event));
    });
    this.element.addEventListener("focusin", (event) => {
      if (this.#isExplainSuppressed || !(event.target as Element).matches(":focus-visible")) return;
      handlers.onExplain(getSentenceIndex(event));
    });
  }

  update(splitText: SplitText | undefined, highlights: Highlights): void {
    const { explainedIndex } = highlights;
    const isReplacement = splitText !== this.#splitText;
    if (isReplacement) this.#setText(splitText);
    const chunks = this.#chunks;
    const selected = new Set(highlights.selected);
    this.#chunkList.update(
      {
        chunkCount: chunks.length,
        estimateLineCount: (index) =>
          estimateLineCount(chunks[index]?.characterCount ?? 0, chunks[index]?.fragments.length ?? 0),
        renderChunk: (index, element) => this.#renderChunk(chunks[index], element, highlights, selected),
      },
      isReplacement,
    );
    if (explainedIndex !== undefined && explainedIndex !== this.#explainedIndex) {
      // The inspector is rendered after this call, and can cover the sentence.
      queueMicrotask(() => this.#scrollToSentence(explainedIndex, "nearest"));
    }
    this.#explainedIndex = explainedIndex;
  }

  /** Centres the sentence at `index` in the viewport and focuses it, without opening its explanation. */
  navigateToSentence(index: number): void {
    this.#centerSentence(index);
    this.#isExplainSuppressed = true;
    this.#moveFocus(index);
    this.#isExplainSuppressed = false;
  }

  /** Centres the sentence at `index` unless it is already in the viewport. */
  revealSentence(index: number): void {
    const initialScrollY = scrollY;
    this.#scrollToSentence(index, "nearest");
    if (scrollY !== initialScrollY) this.#centerSentence(index);
  }

  /** Closes the explanation and returns the focus to its sentence. */
  closeExplanation(): void {
    this.#getSentenceElement(this.#tabStopIndex)?.focus({ preventScroll: true });
    this.handlers.onExplain(undefined);
  }

  #setText(splitText: SplitText | undefined): void {
    this.#splitText = splitText;
    this.#chunks = splitText ? divideIntoChunks(splitText) : [];
    this.#sentenceElements = new Map();
    this.#renderedStates = new Map();
    this.#tabStopIndex = 0;
    // Assigning `lang` invalidates the style of every sentence, even if the value is unchanged.
    if (splitText && this.element.getAttribute("lang") !== splitText.lang) this.element.lang = splitText.lang;
  }

  #findChunkIndex(sentenceIndex: number): number {
    return this.#chunks.findIndex(({ endIndex }) => sentenceIndex < endIndex);
  }

  #getSentenceElement(index: number): HTMLElement | undefined {
    const chunkIndex = this.#findChunkIndex(index);
    const chunk = this.#chunks[chunkIndex];
    this.#chunkList.flushChunk(chunkIndex);
    return chunk && this.#sentenceElements.get(chunk)?.[index - chunk.startIndex];
  }

  #renderChunk(
    chunk: ArticleChunk | undefined,
    container: HTMLElement,
    highlights: Highlights,
    selected: Set<number>,
  ): void {
    const splitText = this.#splitText;
    if (!splitText || !chunk) return;
    const elements = this.#sentenceElements.get(chunk) ?? buildChunkDom(splitText, chunk, container);
    this.#sentenceElements.set(chunk, elements);
    elements[this.#tabStopIndex - chunk.startIndex]?.setAttribute("tabindex", "0");
    elements.forEach((element, indexInChunk) => {
      const index = chunk.startIndex + indexInChunk;
      const className = getClassName(index, selected.has(index), highlights);
      const location = selected.has(index) ? highlights.getLocation(index) : "";
      const reasonSpans = index === highlights.explainedIndex ? highlights.reasonSpans : [];
      const state = className + location + (reasonSpans.length ? JSON.stringify(reasonSpans) : "");
      if (state === (this.#renderedStates.get(index) ?? "")) return;
      this.#renderedStates.set(index, state);
      if (location) element.dataset.location = location;
      this.#renderSentence(splitText, index, element, className, reasonSpans);
    });
  }

  #renderSentence(
    splitText: SplitText,
    index: number,
    element: HTMLElement,
    className: string,
    reasonSpans: ReasonSpan[],
  ): void {
    element.className = className;
    element.replaceChildren();
    const container = className.includes("selected") ? element.appendChild(document.createElement("mark")) : element;
    let offset = splitText.getStart(index);
    for (const { start, end, colorIndex } of reasonSpans) {
      const span = Object.assign(document.createElement("span"), { className: `reason-span reason-${colorIndex}` });
      span.textContent = splitText.text.slice(start, end);
      container.append(splitText.text.slice(offset, start), span);
      offset = end;
    }
    container.append(splitText.text.slice(offset, splitText.getEnd(index)));
  }

  #scrollToSentence(index: number, block: ScrollLogicalPosition): void {
    this.#chunkList.prepareScrollTarget(this.#findChunkIndex(index));
    this.#getSentenceElement(index)?.scrollIntoView({ block });
  }

  #centerSentence(index: number): void {
    this.#chunkList.scrollAndCorrect(() => this.#scrollToSentence(index, "center"));
  }

  #moveFocus(index: number): void {
    const [element, previousElement] = [this.#getSentenceElement(index), this.#getSentenceElement(this.#tabStopIndex)];
    if (!element) return;
    this.#tabStopIndex = index;
    element.tabIndex = 0;
    element.focus({ preventScroll: true });
    if (previousElement !== element) previousElement?.removeAttribute("tabindex");
  }

  #focusSentence(index: number | undefined): void {
    if (index !== undefined) {
      this.#moveFocus(index);
      this.#scrollToSentence(index, "nearest");
    }
    this.handlers.onExplain(index);
  }

  #handleKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const index = this.#tabStopIndex;
    const lastIndex = (this.#splitText?.sentenceCount ?? 0) - 1;
    const direction = this.#getSentenceElement(index)?.matches(":dir(rtl)") ? -1 : 1;
    const stepFocus = (delta: number) => this.#focusSentence(Math.min(lastIndex, Math.max(0, index + delta)));
    const keyHandlers: Record<string, () => void> = {
      arrowdown: () => stepFocus(1),
      arrowup: () => stepFocus(-1),
      arrowright: () => stepFocus(direction),
      arrowleft: () => stepFocus(-direction),
      home: () => stepFocus(-lastIndex),
      end: () => stepFocus(lastIndex),
      enter: () => stepFocus(0),
      escape: () => this.closeExplanation(),
      p: () => this.handlers.onToggleOverride(index, "pin"),
      x: () => this.handlers.onToggleOverride(index, "exclude"),
    };
    const handleKey = keyHandlers[event.key.toLowerCase()];
    if (!handleKey) return;
    event.preventDefault();
    handleKey();
  }
}

function getClassName(index: number, isSelected: boolean, highlights: Highlights): string {
  const { overrides, currentIndex, explainedIndex } = highlights;
  const names = [
    isSelected && "selected",
    overrides.get(index),
    index === currentIndex && "current",
    index === explainedIndex && "explained",
  ];
  return names.filter(Boolean).join(" ");
}

function getSentenceIndex(event: Event): number | undefined {
  const element = (event.target as Element).closest<HTMLElement>("[data-sentence]");
  return element ? Number(element.dataset.sentence) : undefined;
}
