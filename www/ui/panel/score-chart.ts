/** A bar chart of the sentence scores. It shows a slider's effect even when the selection does not change. */
import { html, svg, type TemplateResult } from "lit";
import type { Scores } from "#bindings";

/** With more sentences than this, each bar shows the maximum score of several. */
const MAX_BAR_COUNT = 120;
const CHART_HEIGHT = 100;
const MIN_BAR_HEIGHT = 6;

/** A click calls `onSelect` with the best sentence of the bar; selected sentences have priority. */
export function renderScoreChart(
  result: Scores | undefined,
  label: string,
  onSelect?: (sentenceIndex: number) => void,
): TemplateResult {
  const scores = result?.scores ?? [];
  const barCount = Math.min(scores.length, MAX_BAR_COUNT);
  const getBarIndex = (sentenceIndex: number) => Math.floor((sentenceIndex * barCount) / scores.length);
  const barScores = new Array<number>(barCount).fill(-Infinity);
  scores.forEach((score, sentenceIndex) => {
    const barIndex = getBarIndex(sentenceIndex);
    barScores[barIndex] = Math.max(score, barScores[barIndex] ?? score);
  });
  const selectedBars = new Set(result?.selected.map(getBarIndex));
  const [min, max] = [Math.min(0, ...barScores), Math.max(...barScores)];
  const getHeight = (score: number) =>
    MIN_BAR_HEIGHT + ((CHART_HEIGHT - MIN_BAR_HEIGHT) * (score - min)) / (max - min || 1);
  const buildPath = (isSelected: boolean) =>
    barScores
      .map((score, barIndex) =>
        selectedBars.has(barIndex) === isSelected
          ? `M${barIndex + 0.12} ${CHART_HEIGHT}v${-getHeight(score).toFixed(1)}h.76V${CHART_HEIGHT}z`
          : "",
      )
      .join("");
  const handleClick = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const barIndex = Math.floor((barCount * (clientX - left)) / width);
    const candidates = selectedBars.has(barIndex) ? (result?.selected ?? []) : [...scores.keys()];
    const [bestIndex] = candidates
      .filter((index) => getBarIndex(index) === barIndex)
      .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
    if (bestIndex !== undefined) onSelect?.(bestIndex);
  };
  return html`<svg class="score-chart ${onSelect ? "clickable" : ""}" @click=${handleClick} role="img" aria-label=${label} viewBox="0 0 ${Math.max(barCount, 1)} ${CHART_HEIGHT}"
    preserveAspectRatio="none">${svg`<path d=${buildPath(false)} /><path class="selected" d=${buildPath(true)} />`}</svg>`;
}
