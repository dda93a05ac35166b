/** The lecturer's view: creates an exercise, and aggregates the students' submission codes. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Exercise, ReadingResult, RejectedCode, Tally } from "#bindings";
import type { View, ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { getInputElement } from "../ui/controls/slider.ts";
import { downloadFile } from "../ui/files.ts";
import { renderMeter, renderScrollContainer } from "./components.ts";
import { EngineQuery } from "./engine-query.ts";
import { getLangAttribute, getSentences } from "./exercise.ts";
import { ExerciseForm } from "./exercise-form.ts";
import type { ExerciseStore } from "./exercise-store.ts";
import { MetricsTable } from "./metrics-table.ts";
import { formatFixed, formatPercent } from "./number-format.ts";

interface ExerciseTally extends Tally {
  exercise: Exercise;
}

export class ClassView implements View {
  /** False, so that codes pasted outside their textarea do not replace the document. */
  readonly showsDocument = false;
  #chatLog = "";
  readonly #exerciseForm: ExerciseForm;
  readonly #tallyQuery: EngineQuery<ExerciseTally>;
  readonly #metricsTable: MetricsTable;

  constructor(
    private readonly context: ViewContext,
    private readonly store: ExerciseStore,
  ) {
    this.#exerciseForm = new ExerciseForm(context, store);
    this.#tallyQuery = new EngineQuery(context);
    this.#metricsTable = new MetricsTable("document", context.requestRender);
    context.historyStore.register("chat-log", {
      save: () => this.#chatLog,
      restore: (chatLog) => {
        this.#chatLog = chatLog;
      },
    });
  }

  /** Keeps the codes that are already pasted, unless `chatLog` is a later save of the same chat. */
  appendChatLog(chatLog: string): void {
    const text = chatLog.replace(/\r\n?/g, "\n");
    this.#chatLog = text.startsWith(this.#chatLog) ? text : `${this.#chatLog.trimEnd()}\n${text}`;
    this.context.requestRender();
  }

  handleDrop(file: File): boolean {
    return this.store.handleDrop(file);
  }

  render(strings: Strings): TemplateResult {
    const labels = strings.class;
    const tally = this.#loadTally();
    const handleInput = (event: Event) => {
      this.#chatLog = getInputElement(event).value;
      this.context.requestRender();
    };
    return html`${this.store.renderHeader(strings, labels.heading)}
      <h3>1. ${labels.exerciseHeading}</h3>
      ${this.#exerciseForm.render(strings)}
      <h3>2. <label for="codes">${labels.codes}</label></h3>
      <textarea id="codes" rows="4" spellcheck="false" placeholder=${labels.codesPlaceholder} .value=${live(this.#chatLog)}
        @input=${handleInput}></textarea>
      ${this.#chatLog && this.store.getCurrentExercise() ? this.#tallyQuery.renderStatus(strings) : nothing}
      <div role="status">${tally ? renderTallyStatus(tally, strings) : nothing}</div>
      ${tally ? this.#renderResults(tally, strings) : nothing}`;
  }

  #loadTally(): ExerciseTally | undefined {
    const exerciseFile = this.store.getCurrentExercise();
    const chatLog = this.#chatLog;
    if (!exerciseFile || !chatLog) return undefined;
    const { json, exercise } = exerciseFile;
    this.#tallyQuery.loadValue([json, chatLog], async (engine) => {
      return { ...(await engine.call("tallySubmissions", json, chatLog)), exercise };
    });
    return this.#tallyQuery.lastValue;
  }

  #renderResults(tally: ExerciseTally, strings: Strings): TemplateResult | typeof nothing {
    if (!tally.ranking) return nothing;
    const labels = strings.class;
    return html`<button @click=${() => downloadFile("ozet-class.jsonl", "application/jsonl", tally.corpus)}>${labels.export}</button>
      ${tally.readingResults.length ? renderReadingResults(tally.readingResults, strings) : nothing}
      <div class="two-columns">
        <section><h3>${labels.votes}</h3>${renderVotesTable(tally, strings)}</section>
        <section>
          <h3>${labels.ranking}</h3>${this.#metricsTable.render(strings, tally.ranking, labels.ranking)}
          <p class="hint">${strings.metricsHelp}</p>
        </section>
      </div>`;
  }
}

function renderTallyStatus(tally: Tally, strings: Strings): TemplateResult {
  const labels = strings.class;
  const renderRejectedCode = ({ line, text, cause }: RejectedCode) =>
    html`<li>${labels.formatSkippedLine(line, labels.rejectionCauses[cause])} <q dir="auto">${text}</q></li>`;
  const agreement = tally.agreement === null ? nothing : labels.formatAgreement(formatFixed(strings, tally.agreement));
  return html`<p><b>${labels.formatStudentCount(tally.studentCount)}</b> ${agreement}</p>
    ${tally.rejectedCodes.length ? html`<ul class="alert">${tally.rejectedCodes.map(renderRejectedCode)}</ul>` : nothing}`;
}

function renderVotesTable(tally: ExerciseTally, strings: Strings): TemplateResult {
  const { votes, exercise } = tally;
  const renderRow = (text: string, index: number) => html`<tr>
    <th scope="row" class="sentence"><b>${index + 1}</b> <span dir="auto" lang=${getLangAttribute(exercise)}>${text}</span></th>
    <td>${votes[index]}${renderMeter((votes[index] ?? 0) / tally.studentCount)}</td>
  </tr>`;
  return html`<table class="metrics" aria-label=${strings.class.votes}>
    <thead><tr><th scope="col">${strings.sentence}</th><th scope="col">${strings.class.votes}</th></tr></thead>
    <tbody>${getSentences(exercise).map(renderRow)}</tbody>
  </table>`;
}

function renderReadingResults(results: ReadingResult[], strings: Strings): TemplateResult {
  const labels = strings.class;
  const renderRow = (result: ReadingResult) => html`<tr>
    <th scope="row">${strings.methods[result.method][0]}</th>
    <td>${result.studentCount}</td>
    <td>${result.answerCount ? `${result.correctCount} / ${result.answerCount}` : "–"}</td>
    <td>${result.percentCorrect === null ? "–" : formatPercent(strings, result.percentCorrect / 100)}${renderMeter((result.percentCorrect ?? 0) / 100)}</td>
  </tr>`;
  const columnLabels = [strings.method, labels.students, labels.correctAnswers, labels.accuracy];
  const table = html`<table class="metrics narrow">
    <thead><tr>${columnLabels.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${results.map(renderRow)}</tbody>
  </table>`;
  return html`<h3>${strings.annotate.readingTest}</h3>
    ${renderScrollContainer(strings.annotate.readingTest, table)}
    <p class="hint">${labels.sampleSizeWarning}</p>`;
}
