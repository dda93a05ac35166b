/** The term specificity section: each word shaded by its score, and each term's formula with its values. */
import { html, nothing, type TemplateResult } from "lit";
import type { ScoredTerm, TermExample, TermScores } from "#bindings";
import { createIntensityStyle, renderScrollContainer } from "../components.ts";
import { formatSignificant, getDecimalCount } from "../number-format.ts";
import { renderExampleTable } from "./addends.ts";
import {
  formatRowScore,
  renderSelectionMark,
  renderSentenceButton,
  renderSpans,
  type SectionProps,
} from "./components.ts";

const TOP_TERM_COUNT = 5;
/** An unfocused sentence is cut after this many words. These methods rank the longest sentences of a text first. */
const MAX_UNFOCUSED_TOKENS = 40;

function formatFormula({ strings, inspection }: SectionProps, documentCount: number, term: ScoredTerm): string {
  const [D, df, cf] = [documentCount, term.documentFrequency, term.collectionFrequency].map((value) =>
    formatSignificant(strings, value),
  );
  const tf = term.count;
  if (inspection.method === "tf") return "f";
  if (inspection.method === "tf-idf") return `(1 + ln(${tf})) × ln(${D} / ${df})`;
  if (inspection.method === "tf-ridf") return `(1 + ln(${tf})) × (ln(${D} / ${df}) + ln(1 − exp(−${cf} / ${D})))`;
  return strings.inside.formatCorpusSum(term.documentFrequency, documentCount, term.collectionFrequency);
}

export function renderTermScoresSection(props: SectionProps, termScores: TermScores): TemplateResult {
  const { strings, splitText, inspection, focusedIndex } = props;
  const renderFormulaRow = (term: ScoredTerm) => html`<tr>
    <th scope="row"><bdi>${term.name}</bdi></th>
    <td><span class="expression">${formatFormula(props, termScores.documentCount, term)}</span> = <b>${formatSignificant(strings, term.score)}</b></td>
  </tr>`;
  const renderFormulas = (label: string, terms: ScoredTerm[]) =>
    renderScrollContainer(label, html`<table class="formulas">${terms.map(renderFormulaRow)}</table>`);
  const decimals = getDecimalCount(termScores.terms[0]?.score ?? 0);
  const formatWordScore = (score: number) => formatSignificant(strings, Number(score.toFixed(decimals)));
  const renderRow = (sentenceIndex: number, rowIndex: number) => {
    const tokens = termScores.sentences[rowIndex] ?? [];
    const cutOffset = sentenceIndex === focusedIndex ? undefined : tokens[MAX_UNFOCUSED_TOKENS]?.[0];
    const range: [number, number] = [splitText.getStart(sentenceIndex), cutOffset ?? splitText.getEnd(sentenceIndex)];
    const visibleTokens = cutOffset ? tokens.slice(0, MAX_UNFOCUSED_TOKENS) : tokens;
    const shadedWords = renderSpans(splitText.text, range, visibleTokens, (word, [, , termIndex]) => {
      const { normalizedScore = 0, score = 0 } = termScores.terms[termIndex] ?? {};
      return html`<ruby><span class="shaded" style=${createIntensityStyle(normalizedScore)}>${word}</span><rt>${formatWordScore(score)}</rt></ruby>`;
    });
    const terms = tokens.flatMap(([, , termIndex]) => termScores.terms[termIndex] ?? []);
    return html`<div class="score-row deferred">
        ${renderSentenceButton(props, sentenceIndex)}
        <p dir="auto" lang=${splitText.lang}>${shadedWords}${cutOffset ? "…" : nothing}</p>
        <span class="score">${renderSelectionMark(props, sentenceIndex)} <b>${formatRowScore(props, rowIndex)}</b></span>
      </div>
      ${sentenceIndex === focusedIndex ? renderFormulas(strings.formatSentenceNumber(sentenceIndex + 1), terms) : nothing}`;
  };
  return html`<h3>1. ${strings.inside.termScores}</h3>
    ${renderFormulas(strings.inside.termScores, termScores.terms.slice(0, TOP_TERM_COUNT))}
    ${termScores.example && renderExample(props, termScores.example)}
    <h3>2. ${strings.inside.wordSums}</h3>
    <p class="hint">${strings.inside.wordSumsHelp}</p>
    ${inspection.sentences.map(renderRow)}`;
}

function renderExample(props: SectionProps, { term, count, wordCount, contributions, score }: TermExample) {
  const labels = props.strings.inside;
  return html`<p>${labels.formatExampleIntroduction(term, count, wordCount)} ${labels.operands[props.inspection.method]}</p>
    ${renderExampleTable(props, contributions, score)}`;
}
