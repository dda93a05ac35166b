/** A strip beside a long article, with a tick at each highlight and a box at the visible range. */
import { html, svg, type TemplateResult } from "lit";
import type { SplitText } from "../state/split-text.ts";

/** The height of the `viewBox`. Highlights that round to the same unit share a tick. */
const MAP_HEIGHT = 400;

/** It is hidden from assistive technology, since the summary has the same links. */
export function renderScrollMap(
  splitText: SplitText,
  selected: readonly number[],
  onNavigate: (sentenceIndex: number) => void,
): TemplateResult {
  const getPosition = (index: number) => (MAP_HEIGHT * splitText.getStart(index)) / splitText.text.length;
  const ticks = [...new Set(selected.map((index) => Math.round(getPosition(index))))].map((y) => `M0 ${y}h1`);
  const handleClick = ({ currentTarget, clientY }: MouseEvent) => {
    const { top, height } = (currentTarget as Element).getBoundingClientRect();
    const getDistance = (index: number) => Math.abs(getPosition(index) - (MAP_HEIGHT * (clientY - top)) / height);
    if (selected.length) onNavigate(selected.reduce((a, b) => (getDistance(b) < getDistance(a) ? b : a)));
  };
  return html`<div class="scroll-map" aria-hidden="true" @click=${handleClick}>
    <div class="visible-range"></div>
    <svg viewBox="0 0 1 ${MAP_HEIGHT}" preserveAspectRatio="none">${svg`<path d=${ticks.join("")} />`}</svg>
  </div>`;
}

/** Moves the box of the rendered map, if there is one, to the part of `article` that is in the viewport. */
export function updateVisibleRange(article: HTMLElement): void {
  const box = document.querySelector<HTMLElement>(".visible-range");
  if (!box) return;
  const { top, height } = article.getBoundingClientRect();
  const toPercent = (length: number) => `${100 * Math.min(1, Math.max(0, length / height))}%`;
  box.style.insetBlock = `${toPercent(-top)} ${toPercent(top + height - innerHeight)}`;
}
