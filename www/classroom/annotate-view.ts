/** The student's view of an exercise, in three steps: reading test, sentence selection and results. */
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Exercise, ExerciseBlock, Fit, Report } from "#bindings";
import type { View, ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { getInputElement } from "../ui/controls/slider.ts";
import { renderCopyButton } from "../ui/copy-button.ts";
import { focusAfterRender } from "./components.ts";
import { EngineQuery } from "./engine-query.ts";
import { getLangAttribute, isBodyBlock, toSourceDocument } from "./exercise.ts";
import type { ExerciseFile, ExerciseStore } from "./exercise-store.ts";
import { MetricsTable } from "./metrics-table.ts";
import { formatFixed } from "./number-format.ts";
import { renderReadingTest } from "./reading-test.ts";

/** Limits the size of the history entry, since each edit of the document creates another default exercise. */
const MAX_STORED_STATES = 10;

interface StudentState {
  /** The exercise's `studentJson`. */
  exerciseJson: string;
  studentId: number;
  /** The selected choice of each question, or null before one is selected. */
  answers: (number | null)[];
  isTestSubmitted: boolean;
  selected: number[];
  isSubmitted: boolean;
  abstract: string;
  isFitApplied: boolean;
}

/** `summaryIndexes` is set for the reading test, and `results` after submission. */
interface StepData {
  summaryIndexes?: number[];
  results?: { code: string; report: Report; fit: Fit };
}

function createStudentState(exerciseJson: string): StudentState {
  const studentId = Math.floor(Math.random() * 2 ** 24);
  return {
    exerciseJson,
    studentId,
    answers: [],
    isTestSubmitted: false,
    selected: [],
    isSubmitted: false,
    abstract: "",
    isFitApplied: false,
  };
}

export class AnnotateView implements View {
  #state = createStudentState("");
  /** The states of the other exercises, from the most recently shown. */
  #otherStates: StudentState[] = [];
  readonly #stepQuery: EngineQuery<StepData>;
  readonly #metricsTable: MetricsTable;

  constructor(
    private readonly context: ViewContext,
    private readonly store: ExerciseStore,
  ) {
    this.#stepQuery = new EngineQuery(context);
    this.#metricsTable = new MetricsTable("document", context.requestRender);
    context.historyStore.register("annotate", {
      save: () => ({ state: this.#state, otherStates: this.#otherStates }),
      restore: ({ state, otherStates }) => {
        this.#state = state;
        this.#otherStates = otherStates;
      },
    });
  }

  get showsDocument(): boolean {
    return !this.store.assigned;
  }

  handleDrop(file: File): boolean {
    return this.store.handleDrop(file);
  }

  render(strings: Strings): TemplateResult {
    const exerciseFile = this.store.getCurrentExercise();
    if (exerciseFile) this.#selectState(exerciseFile.studentJson);
    return html`${this.store.renderHeader(strings, strings.annotate.heading)}
      ${exerciseFile ? keyed(this.#state.studentId, this.#renderStep(exerciseFile, strings)) : nothing}`;
  }

  #selectState(exerciseJson: string): void {
    const previous = this.#state;
    if (exerciseJson === previous.exerciseJson) return;
    this.#state =
      this.#otherStates.find((state) => state.exerciseJson === exerciseJson) ?? createStudentState(exerciseJson);
    this.#stepQuery.clearValue();
    this.#otherStates = [previous, ...this.#otherStates]
      .filter((state) => state !== this.#state && state.exerciseJson)
      .slice(0, MAX_STORED_STATES);
  }

  #updateState(changes: Partial<StudentState>): void {
    Object.assign(this.#state, changes);
    this.context.requestRender();
  }

  #changeStep(changes: Partial<StudentState>): void {
    this.#updateState({ ...changes, isFitApplied: false });
    this.#stepQuery.clearValue();
    scrollTo(0, 0);
    focusAfterRender("#step");
  }

  #renderStep({ studentJson: json, exercise }: ExerciseFile, strings: Strings): TemplateResult {
    const { studentId, answers, isTestSubmitted, selected, isSubmitted, abstract } = this.#state;
    const isAnswered = isTestSubmitted || exercise.questions.length === 0;
    if (isAnswered && !isSubmitted) return this.#renderSelectionStep(exercise, strings);
    const stepData = this.#stepQuery.loadValue([studentId, isAnswered, selected, abstract], async (engine) => {
      if (!isAnswered) return { summaryIndexes: [...(await engine.call("getAssignedSummary", json, studentId))] };
      const abstracts = abstract.trim() ? [abstract] : [];
      const record = await engine.call("createRecord", json, Uint32Array.from(selected), abstracts);
      const code = await engine.call("encodeSubmission", json, {
        student: studentId,
        picks: selected,
        answers: answers.map(Number),
      });
      const report = await engine.call("evaluateRecord", record);
      return { results: { code, report, fit: await engine.call("fitWeights", record) } };
    });
    const readingTest =
      stepData?.summaryIndexes &&
      renderReadingTest(strings, {
        exercise,
        summaryIndexes: stepData.summaryIndexes,
        answers,
        onChange: (answers) => this.#updateState({ answers }),
        onSubmit: () => this.#changeStep({ isTestSubmitted: true }),
      });
    return html`${this.#stepQuery.renderStatus(strings)}${isAnswered ? this.#renderResults(exercise, strings) : readingTest}`;
  }

  #renderSelectionStep(exercise: Exercise, strings: Strings): TemplateResult {
    const labels = strings.annotate;
    const { selected } = this.#state;
    let nextIndex = 0;
    const renderSentence = (text: string) => {
      const index = nextIndex++;
      const toggleSentence = (event: Event) => {
        const otherIndexes = this.#state.selected.filter((otherIndex) => otherIndex !== index);
        this.#updateState({ selected: getInputElement(event).checked ? [...otherIndexes, index] : otherIndexes });
      };
      return html`<label class="selectable-sentence"><input type="checkbox" .checked=${live(selected.includes(index))} @change=${toggleSentence} />${text}</label> `;
    };
    const renderBlock = (block: ExerciseBlock) =>
      isBodyBlock(block)
        ? html`<p dir="auto">${block.parts.map(renderSentence)}</p>`
        : html`<p class=${block.kind} dir="auto">${block.parts}</p>`;
    return html`<h3 id="step" tabindex="-1">${labels.formatInstruction(exercise.picks)}</h3>
      <div class="prose exercise-text" lang=${getLangAttribute(exercise)}>${exercise.blocks.map(renderBlock)}</div>
      <p class="sticky-card row">
        <span role="status">${labels.formatSelectionCount(selected.length, exercise.picks)}</span>
        <button class="primary" ?disabled=${selected.length !== exercise.picks} @click=${() => this.#changeStep({ isSubmitted: true })}>
          ${labels.submitSelection}</button>
      </p>`;
  }

  #renderResults(exercise: Exercise, strings: Strings): TemplateResult {
    const labels = strings.annotate;
    const results = this.#stepQuery.lastValue?.results;
    const code = results?.code ?? "";
    const { exerciseJson, abstract, isFitApplied } = this.#state;
    const renderFitResult = ({ before, after }: Fit) =>
      html`${labels.formatFitResult(formatFixed(strings, before), formatFixed(strings, after))}
        <button class="link" @click=${() => this.context.navigateTo("read")}>${labels.showSliders}</button>`;
    return html`<div class="card code-card">
        <h3 id="step" tabindex="-1"><label for="code">${labels.code}</label></h3>
        <div class="row">
          <textarea id="code" rows="1" readonly .value=${code} @focus=${(event: Event) => getInputElement(event).select()}></textarea>
          ${renderCopyButton({ getText: () => code, isDisabled: !code }, strings)}
        </div>
        <p class="hint">${labels.codeHelp}</p>
      </div>
      <h3>${labels.results}</h3>
      <div class="with-sidebar">
        <div>${results ? this.#metricsTable.render(strings, results.report, labels.results) : nothing}</div>
        <div class="sidebar">
          <label for="abstract">${labels.abstract}</label>
          <textarea id="abstract" rows="3" dir="auto" spellcheck="false" .value=${live(abstract)}
            @input=${(event: Event) => this.#updateState({ abstract: getInputElement(event).value })}></textarea>
          <button ?disabled=${!results} @click=${() => results && this.#applyFit(exercise, results.fit)}>${labels.fit}</button>
          <p role="status">${isFitApplied && results ? renderFitResult(results.fit) : nothing}</p>
          <div class="row">
            <button @click=${() => this.#changeStep({ isSubmitted: false })}>${labels.editSelection}</button>
            <button @click=${() => this.#changeStep(createStudentState(exerciseJson))}>${labels.nextStudent}</button>
          </div>
          <p class="hint">${strings.metricsHelp}</p>
        </div>
      </div>`;
  }

  #applyFit(exercise: Exercise, { weights }: Fit): void {
    const { session, editor } = this.context;
    // The document may have been replaced since the exercise was opened.
    if (this.store.assigned) editor.replaceDocument(toSourceDocument(exercise));
    session.updateState({
      settings: { method: "features", sentences: exercise.picks, weights: Object.fromEntries(weights) },
    });
    this.#updateState({ isFitApplied: true });
  }
}
