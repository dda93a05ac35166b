/** The similarity matrix of `lexrank` and `textrank`, and the arithmetic of one of its cells. */
import { html, type TemplateResult } from "lit";
import type { PairExample, Similarities } from "#bindings";
import { renderExampleTable } from "./addends.ts";
import {
  formatRowScore,
  renderFocusedSentence,
  renderHeatMap,
  renderSelectionMark,
  renderSentenceButton,
  renderSentenceText,
  type SectionProps,
} from "./components.ts";

export function renderSimilaritySection(
  props: SectionProps,
  { matrix, remainders, sums, example }: Similarities,
): TemplateResult {
  const labels = props.strings.inside;
  const rowLabels = props.inspection.sentences.map(
    (sentenceIndex, rowIndex) =>
      html`${renderSelectionMark(props, sentenceIndex)} <small>${formatRowScore(props, rowIndex)}</small>
        ${renderSentenceButton(props, sentenceIndex)}`,
  );
  const footerRows: [string, number[]][] = [[labels.sum, sums]];
  if (remainders) footerRows.unshift([labels.otherSentences, remainders]);
  return html`<section>
    <h3>${labels.similarities}</h3>
    <p class="hint">${labels.similaritiesHelp} ${labels.focusHelp}</p>
    ${renderHeatMap(props, labels.similarities, rowLabels, matrix, undefined, footerRows)}
    ${renderFocusedSentence(props)}
  </section>
  ${example && renderExample(props, example)}`;
}

function renderExample(props: SectionProps, { sentences, contributions, similarity }: PairExample): TemplateResult {
  const labels = props.strings.inside;
  return html`<h3>${labels.pairExample}</h3>
    <p class="hint">${props.inspection.method === "lexrank" ? labels.cosineHelp : labels.overlapHelp}</p>
    ${sentences.map((index) => html`<p class="sentence"><b>${index + 1}</b> ${renderSentenceText(props, index)}</p>`)}
    ${renderExampleTable(props, contributions, similarity)}`;
}
