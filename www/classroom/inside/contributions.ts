/** Each sentence's score as a sum of named addends: the largest ones inline, and all of them when it is focused. */
import { html, nothing, type TemplateResult } from "lit";
import type { Contribution } from "#bindings";
import { formatFixed, getDecimalCount } from "../number-format.ts";
import { renderAddendList, renderAddendTable } from "./addends.ts";
import { renderSelectionMark, renderSentenceButton, renderSpans, type SectionProps } from "./components.ts";

export function renderContributionsSection(props: SectionProps, contributions: Contribution[][]): TemplateResult {
  const { strings, splitText, inspection, focusedIndex } = props;
  const labels = strings.inside;
  const magnitudes = contributions.map((row) => Math.abs(row.find(({ name }) => name !== "base")?.value ?? 0));
  const maxMagnitude = Math.max(...magnitudes) || 1;
  const areIntegers = contributions.flat().every(({ value }) => Number.isInteger(value));
  const decimals = areIntegers ? 0 : getDecimalCount(Math.max(maxMagnitude, ...inspection.scores.map(Math.abs)));
  // A graph method's score has dozens of small addends.
  const addendProps = { ...props, maxMagnitude, decimals: decimals + (inspection.similarities ? 1 : 0) };
  const renderRow = (sentenceIndex: number, rowIndex: number) => {
    const addends = contributions[rowIndex] ?? [];
    const score = inspection.scores[rowIndex] ?? 0;
    const step = inspection.steps?.[rowIndex];
    const isFocused = sentenceIndex === focusedIndex;
    const spans = addends.flatMap(({ spans }) => spans);
    const renderAddends = isFocused ? renderAddendTable : renderAddendList;
    return html`<div class="score-row">
      ${renderSentenceButton(props, sentenceIndex)}
      <p class=${isFocused || spans.length ? nothing : "truncated"} dir="auto" lang=${splitText.lang}>${renderClusteredText(props, sentenceIndex, spans)}</p>
      <span class="score">${step ? html`<small>${labels.formatStep(step)}</small>` : nothing}
        ${renderSelectionMark(props, sentenceIndex)} <b>${formatFixed(strings, score, addendProps.decimals)}</b></span>
      <div class="score-details">
        ${addends.length ? renderAddends(addendProps, addends, score) : html`<p class="hint">${strings.noReasons}</p>`}
      </div>
    </div>`;
  };
  return html`<h3>${labels.contributions}</h3>
    <p class="hint">${labels.contributionsHelp} ${inspection.steps ? labels.stepHelp : nothing}</p>
    ${inspection.method in labels.operands ? html`<p>${labels.operands[inspection.method]}</p>` : nothing}
    ${inspection.sentences.map(renderRow)}`;
}

/** The sentence with `spans` shaded, and the text from the first span to the last underlined. */
function renderClusteredText({ splitText }: SectionProps, sentenceIndex: number, spans: Contribution["spans"]) {
  const [start, end] = [spans[0]?.[0], spans.at(-1)?.[1]];
  if (start === undefined || end === undefined) return splitText.getSentence(sentenceIndex);
  const { text } = splitText;
  const words = renderSpans(text, [start, end], spans, (word) => html`<span class="shaded">${word}</span>`);
  return html`${text.slice(splitText.getStart(sentenceIndex), start)}<span class="cluster">${words}</span>${text.slice(end, splitText.getEnd(sentenceIndex))}`;
}
