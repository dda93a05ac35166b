/** The LSA section: the term matrix, its topics, and the selections of II-A and II-B. */
import { html, type TemplateResult } from "lit";
import type { LsaDecomposition, TopicSummary } from "#bindings";
import { renderMeter, renderScrollContainer } from "../components.ts";
import { formatFixed, formatSignificant } from "../number-format.ts";
import { renderHeatMap, renderSentenceButton, renderSentenceText, type SectionProps } from "./components.ts";

/** By the first letter of a weighting. */
const LOCAL_WEIGHT_FORMULAS: Record<string, (half: string) => string> = {
  N: () => "f",
  B: () => "1",
  A: (half) => `(${half} + ${half} × f / max f)`,
  L: () => "ln(1 + f)",
};

export function renderLsaSection(props: SectionProps, lsa: LsaDecomposition): TemplateResult {
  const { strings, inspection } = props;
  const labels = strings.inside;
  const matrixHeading = labels.formatMatrixHeading(lsa.weighting);
  const topicLabels = lsa.topics.map((topic) => `${labels.topic} ${topic.ranks}`);
  const termLabels = lsa.terms.map((term, index) =>
    usesIdf(lsa) ? html`${term} <small>n = ${lsa.sentenceFrequencies[index]}</small>` : term,
  );
  const isSelectedByTopic = (topicIndex: number, sentenceIndex: number) =>
    lsa.topics[topicIndex]?.selected.includes(sentenceIndex) === true && lsa.gongLiuSelected.includes(sentenceIndex);
  const renderDifference = (included: number[], excluded: number[]) => {
    const indexes = included.filter((index) => !excluded.includes(index) && inspection.sentences.includes(index));
    return indexes.length ? indexes.map((index) => renderSentenceButton(props, index)) : "–";
  };
  return html`<h3>1. ${matrixHeading}</h3>
    ${renderWeightingFormula(props, lsa)}
    ${renderHeatMap(props, matrixHeading, termLabels, lsa.weights)}
    <h3>2. ${labels.topics}</h3>
    <p class="hint">${labels.topicsHelp}</p>
    ${renderScrollContainer(labels.topics, renderTopicsTable(props, lsa.topics))}
    <h3>3. ${labels.byTopic}</h3>
    <p class="hint">${labels.byTopicHelp}</p>
    ${renderHeatMap(props, labels.byTopic, topicLabels, lsa.entries, isSelectedByTopic)}
    <h3>4. ${labels.byLength}</h3>
    <p class="hint">${labels.byLengthHelp}</p>
    ${renderLengthTable(props, lsa)}
    <h3>${labels.difference}</h3>
    <p>${labels.differenceHelp}</p>
    <p class="row">${labels.formatOnlyIn("II-A")} ${renderDifference(lsa.gongLiuSelected, lsa.steinbergerSelected)}</p>
    <p class="row">${labels.formatOnlyIn("II-B")} ${renderDifference(lsa.steinbergerSelected, lsa.gongLiuSelected)}</p>`;
}

const usesIdf = ({ weighting }: LsaDecomposition) => weighting.endsWith("I");

function renderWeightingFormula({ strings, splitText }: SectionProps, lsa: LsaDecomposition): TemplateResult {
  const labels = strings.inside;
  const localFormula = LOCAL_WEIGHT_FORMULAS[lsa.weighting.charAt(0)]?.(formatFixed(strings, 0.5));
  const globalFormula = usesIdf(lsa) ? ` × (ln(${formatSignificant(strings, splitText.sentenceCount)} / n) + 1)` : "";
  const definitions = [
    lsa.weighting.startsWith("B") ? "" : labels.countDefinition,
    lsa.weighting.startsWith("A") ? labels.maxCountDefinition : "",
    usesIdf(lsa) ? labels.sentenceFrequencyDefinition : "",
  ];
  return html`<p class="formula">${labels.weight} = ${localFormula}${globalFormula}</p>
    <p class="hint">${definitions.join(" ")} ${labels.formatMatrixHelp(lsa.terms.length, lsa.termCount)} ${labels.focusHelp}</p>`;
}

/** The last row is the Euclidean norm of the rows above it. */
function renderLengthTable(props: SectionProps, lsa: LsaDecomposition): TemplateResult {
  const { strings } = props;
  const labels = strings.inside;
  const rowLabels = [
    ...lsa.topics.map(
      ({ ranks, factor }) => html`${labels.topic} ${ranks} <small>× ${formatSignificant(strings, factor)}</small>`,
    ),
    ...(lsa.remainders ? [labels.otherTopics] : []),
    html`<b>${labels.columnLength}</b>`,
  ];
  const rows = [...lsa.scaledEntries.rows, ...(lsa.remainders ? [lsa.remainders] : []), ...lsa.lengths.rows];
  const isSelected = (rowIndex: number, sentenceIndex: number) =>
    rowIndex === rows.length - 1 && lsa.steinbergerSelected.includes(sentenceIndex);
  return renderHeatMap(props, labels.byLength, rowLabels, { rows, maxValue: lsa.lengths.maxValue }, isSelected);
}

function renderTopicsTable(props: SectionProps, topics: TopicSummary[]): TemplateResult {
  const labels = props.strings.inside;
  const maxSingularValue = topics[0]?.singularValue ?? 1;
  const renderSentence = (index: number) =>
    html`<p class="topic-sentence">${renderSentenceButton(props, index)}${renderSentenceText(props, index)}</p>`;
  const renderRow = (topic: TopicSummary) => html`<tr>
    <th scope="row">${topic.ranks}</th>
    <td>${formatFixed(props.strings, topic.singularValue, 2)}${renderMeter(topic.singularValue / maxSingularValue)}</td>
    <td><bdi>${topic.terms.join(", ")}</bdi></td>
    <td>${topic.selected.map(renderSentence)}</td>
  </tr>`;
  const columnLabels = [labels.topic, labels.singularValue, labels.topTerms, labels.topicSentence];
  return html`<table class="topics">
    <thead><tr>${columnLabels.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${topics.map(renderRow)}</tbody>
  </table>`;
}
