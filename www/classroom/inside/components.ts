/** Components shared by the sections of the Inside view. */
import { html, nothing, type TemplateResult } from "lit";
import type { Inspection, Matrix } from "#bindings";
import type { SplitText } from "../../state/split-text.ts";
import type { Strings } from "../../strings/en/page.ts";
import { createIntensityStyle, renderCheckmark, renderScrollContainer } from "../components.ts";
import { formatFixed, formatSignificant } from "../number-format.ts";

export interface SectionProps {
  strings: Strings;
  splitText: SplitText;
  inspection: Inspection;
  /** The index of the sentence whose details are shown. */
  focusedIndex: number | undefined;
  onToggleFocus(sentenceIndex: number): void;
}

export function renderSentenceButton(props: SectionProps, sentenceIndex: number): TemplateResult {
  return html`<button class="sentence-number" aria-pressed=${sentenceIndex === props.focusedIndex}
    aria-label=${props.strings.formatSentenceNumber(sentenceIndex + 1)}
    @click=${() => props.onToggleFocus(sentenceIndex)}>${sentenceIndex + 1}</button>`;
}

export function renderSentenceText({ splitText }: SectionProps, sentenceIndex: number): TemplateResult {
  return html`<span dir="auto" lang=${splitText.lang}>${splitText.getSentence(sentenceIndex)}</span>`;
}

export function renderSelectionMark(props: SectionProps, sentenceIndex: number): TemplateResult | typeof nothing {
  return props.inspection.selected.includes(sentenceIndex) ? renderCheckmark(props.strings) : nothing;
}

/** Renders `range` of `text`, with `renderWord` applied to each of `spans`, which are in ascending order. */
export function renderSpans<Span extends [start: number, end: number, ...unknown[]]>(
  text: string,
  range: [start: number, end: number],
  spans: Span[],
  renderWord: (word: string, span: Span) => unknown,
): unknown[] {
  let [offset] = range;
  const pieces = spans.flatMap((span) => {
    const [start, end] = span;
    const precedingText = text.slice(offset, start);
    // Token spans overlap in scripts that have no spaces.
    const word = text.slice(Math.max(offset, start), end);
    offset = end;
    return [precedingText, renderWord(word, span)];
  });
  return [...pieces, text.slice(offset, range[1])];
}

/** `rowIndex` is an index into `inspection.sentences`. */
export function formatRowScore({ strings, inspection }: SectionProps, rowIndex: number): string {
  return formatSignificant(strings, inspection.scores[rowIndex] ?? 0);
}

/** Renders `matrix` with one column per sentence, and outlines the cells for which `isSelected` is true. */
export function renderHeatMap(
  props: SectionProps,
  label: string,
  rowLabels: unknown[],
  matrix: Matrix,
  isSelected: (rowIndex: number, sentenceIndex: number) => boolean = () => false,
  footerRows: [label: string, values: number[]][] = [],
): TemplateResult {
  const { strings, inspection, focusedIndex } = props;
  const { maxValue } = matrix;
  const decimals = maxValue < 1.005 ? 2 : maxValue < 99.95 ? 1 : 0;
  const renderCell = (value: number, rowIndex: number, columnIndex: number) => {
    const sentenceIndex = inspection.sentences[columnIndex] ?? 0;
    const isOutlined = isSelected(rowIndex, sentenceIndex);
    // Shortens "0.25" to ".25" and "1.00" to "1".
    const text = value < 1e-9 ? "" : formatFixed(strings, value, decimals).replace(/^0(?=\D\d\d)|(?<=^1)\D00$/, "");
    return html`<td class="shaded ${isOutlined ? "selected" : ""} ${sentenceIndex === focusedIndex ? "focused" : ""}"
      style=${createIntensityStyle(value / maxValue)}>
      ${text}${isOutlined ? html`<span class="visually-hidden">${strings.selectedLabel}</span>` : nothing}</td>`;
  };
  const renderRow = (values: number[], rowIndex: number) =>
    html`<tr><th scope="row">${rowLabels[rowIndex]}</th>${values.map((value, columnIndex) => renderCell(value, rowIndex, columnIndex))}</tr>`;
  const renderFooterRow = ([rowLabel, values]: [string, number[]]) =>
    html`<tr><th scope="row">${rowLabel}</th>${values.map((value) => html`<td>${formatFixed(strings, value, value < 9.95 ? 1 : 0)}</td>`)}</tr>`;
  const table = html`<table class="matrix">
    <thead><tr><th scope="col">${strings.sentence}</th>${inspection.sentences.map((index) => html`<th scope="col">${renderSentenceButton(props, index)}</th>`)}</tr></thead>
    <tbody>${matrix.rows.map(renderRow)}</tbody>
    ${footerRows.length ? html`<tfoot>${footerRows.map(renderFooterRow)}</tfoot>` : nothing}
  </table>`;
  return renderScrollContainer(label, table);
}

/** Heat maps show only sentence numbers, so a sticky card shows the text of the focused sentence. */
export function renderFocusedSentence(props: SectionProps): TemplateResult {
  const { focusedIndex } = props;
  return html`<p class=${focusedIndex === undefined ? nothing : "sticky-card"} role="status">
    ${focusedIndex === undefined ? nothing : html`<b>${focusedIndex + 1}</b> ${renderSentenceText(props, focusedIndex)}`}</p>`;
}
