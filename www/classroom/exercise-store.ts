/** The exercise shared by Annotate and Class: the assigned one, or else one derived from the open document. */
import { html, nothing, type TemplateResult } from "lit";
import type { Exercise, Method, Question } from "#bindings";
import { compressText } from "../state/links/compression.ts";
import type { LinkState } from "../state/links/fragment.ts";
import type { ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { createOpenWarning } from "../ui/errors.ts";
import { renderFileButton } from "../ui/files.ts";
import { renderSampleSelect } from "../ui/sample-select.ts";
import { hasText, renderEmptyTextHint } from "./components.ts";
import { EngineQuery } from "./engine-query.ts";
import { getAnswerKey, hasAnswerKey, toSourceDocument } from "./exercise.ts";

export interface ExerciseFile {
  /** Includes the answer key, if this tab has it. */
  json: string;
  /** `json` without the answer key. It identifies the exercise. */
  studentJson: string;
  /** `studentJson` encoded for a link. */
  compressedJson: string;
  exercise: Exercise;
}

export class ExerciseStore {
  /** The exercise created by the form, or loaded from a file or a link. */
  assigned: ExerciseFile | undefined;
  /** By `studentJson`. The URL has no answer key, so reload and Back restore it from here. */
  #answerKeys: Record<string, (number | null)[]> = {};
  readonly #defaultExerciseQuery: EngineQuery<ExerciseFile>;

  constructor(private readonly context: ViewContext) {
    this.#defaultExerciseQuery = new EngineQuery(context);
    context.historyStore.register("exercise", {
      save: () => ({ assigned: this.assigned, answerKeys: this.#answerKeys }),
      restore: ({ assigned, answerKeys }) => {
        this.assigned = assigned;
        this.#answerKeys = answerKeys;
      },
    });
  }

  /** Returns undefined while the exercise for the open document is being created. */
  getCurrentExercise(): ExerciseFile | undefined {
    const { source, state, isSegmented } = this.context.session;
    if (this.assigned || !isSegmented) return this.assigned;
    return this.#defaultExerciseQuery.loadValue([source.id, state.title], (engine) =>
      this.createExercise([], [], engine),
    );
  }

  async createExercise(questions: Question[], methods: Method[], engine = this.context.engine): Promise<ExerciseFile> {
    const { source, state } = this.context.session;
    const options = { title: state.title, lang: state.lang };
    const json = await engine.callWithSource("createExercise", source, options, questions, methods);
    return this.parseExercise(json, engine);
  }

  /** Restores the answer key if `json` has none and the exercise was assigned with one earlier. */
  async parseExercise(json: string, engine = this.context.engine): Promise<ExerciseFile> {
    const exercise = await engine.call("parseExercise", json);
    const studentJson = await engine.call("replaceAnswers", json, []);
    const answerKey = hasAnswerKey(exercise) ? undefined : this.#answerKeys[studentJson];
    if (answerKey) return this.parseExercise(await engine.call("replaceAnswers", json, answerKey), engine);
    return { json, studentJson, exercise, compressedJson: await compressText(studentJson) };
  }

  assignExercise(exerciseFile: ExerciseFile | undefined): void {
    this.assigned = exerciseFile;
    if (exerciseFile && hasAnswerKey(exerciseFile.exercise)) {
      this.#answerKeys[exerciseFile.studentJson] = getAnswerKey(exerciseFile.exercise);
    }
    this.context.requestRender();
  }

  /** Synchronous, so that a render cannot revert a radio button. An answer changes no other field of the file. */
  setAnswerKey(answerKey: (number | null)[]): void {
    if (!this.assigned) return;
    const { questions } = this.assigned.exercise;
    const exercise: Exercise = {
      ...JSON.parse(this.assigned.studentJson),
      questions: questions.map((question, index) => ({ ...question, answer: answerKey[index] ?? undefined })),
    };
    this.assignExercise({ ...this.assigned, exercise, json: `${JSON.stringify(exercise, null, 2)}\n` });
  }

  /**
   * Assigns the exercise of `link`. It replaces the document if `isNewLink`, unless `link` shows a text of its own.
   * After Back or Forward, it replaces only the text of another exercise.
   */
  applyLinkedExercise(
    exerciseFile: ExerciseFile | undefined,
    { view, text, sample }: LinkState,
    isNewLink: boolean,
  ): void {
    const previous = this.assigned;
    const showsOwnText = (text ?? sample) !== undefined && view !== "annotate" && view !== "class";
    const showsOtherExercise =
      previous &&
      previous.studentJson !== exerciseFile?.studentJson &&
      toSourceDocument(previous.exercise).text === this.context.session.state.text;
    if (exerciseFile && (isNewLink ? !showsOwnText : showsOtherExercise)) this.#openExercise(exerciseFile);
    else this.assignExercise(exerciseFile);
  }

  /** Opens `file` as the exercise and the document. Shows a warning and resolves to undefined if it is invalid. */
  async openFile(file: File): Promise<ExerciseFile | undefined> {
    try {
      const exerciseFile = await this.parseExercise(await this.context.readers.decodeText(file));
      this.#openExercise(exerciseFile);
      return exerciseFile;
    } catch (error) {
      this.context.showWarning(createOpenWarning("exercise", error));
      return undefined;
    }
  }

  handleDrop(file: File): boolean {
    const isExercise = /\.json$/i.test(file.name);
    if (isExercise) void this.openFile(file);
    return isExercise;
  }

  renderHeader(strings: Strings, heading: string): TemplateResult {
    const { editor, session } = this.context;
    const closeButton = html`<button @click=${() => this.assignExercise(undefined)}>${strings.exercise.close}</button>`;
    const renderStatus = () =>
      hasText(session) ? this.#defaultExerciseQuery.renderStatus(strings) : renderEmptyTextHint(strings);
    return html`<div class="view-header">
        <h2>${heading}</h2>
        ${this.assigned ? closeButton : renderSampleSelect(editor, strings)}
        ${renderFileButton(strings.exercise.open, ".json", (file) => this.openFile(file))}
      </div>
      ${this.assigned ? nothing : renderStatus()}`;
  }

  #openExercise(exerciseFile: ExerciseFile): void {
    this.context.editor.replaceDocument(toSourceDocument(exerciseFile.exercise));
    this.context.clearWarning();
    this.assignExercise(exerciseFile);
  }
}
