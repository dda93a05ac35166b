/** The form that creates an exercise, replaced by its link and download button once one is assigned. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Exercise, Method } from "#bindings";
import { createLink } from "../state/links/fragment.ts";
import type { ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { getInputElement } from "../ui/controls/slider.ts";
import { createRequestWarning } from "../ui/errors.ts";
import { downloadFile } from "../ui/files.ts";
import { renderLinkBox } from "../ui/link-box.ts";
import { focusAfterRender } from "./components.ts";
import { getAnswerKey, getLangAttribute, getSentences, hasAnswerKey } from "./exercise.ts";
import type { ExerciseFile, ExerciseStore } from "./exercise-store.ts";
import { renderQuestions } from "./reading-test.ts";

const MIN_CHOICE_COUNT = 2;

interface QuestionDraft {
  prompt: string;
  /** May include empty strings. */
  choices: string[];
  /** -1 before the correct choice is marked. */
  answer: number;
}

/** The title, or else the first sentence. */
function renderExerciseName(exercise: Exercise): TemplateResult {
  return html`<b dir="auto" lang=${getLangAttribute(exercise)}>${exercise.title || getSentences(exercise)[0]}</b>`;
}

export class ExerciseForm {
  #questions: QuestionDraft[] = [];
  #methods: Method[] = ["lead", "tf-ridf", "auto"];

  constructor(
    private readonly context: ViewContext,
    private readonly store: ExerciseStore,
  ) {
    context.historyStore.register("exercise-form", {
      save: () => ({ questions: this.#questions, methods: this.#methods }),
      restore: ({ questions, methods }) => {
        this.#questions = questions;
        this.#methods = methods;
      },
    });
  }

  render(strings: Strings): TemplateResult {
    return this.store.assigned ? this.#renderAssignedExercise(this.store.assigned, strings) : this.#renderForm(strings);
  }

  #renderForm(strings: Strings): TemplateResult {
    const labels = strings.exercise;
    const { maxQuestions, maxChoices } = this.context.session.catalogue;
    const exercise = this.store.getCurrentExercise()?.exercise;
    const addQuestion = () => {
      this.#questions.push({ prompt: "", choices: new Array<string>(maxChoices).fill(""), answer: -1 });
      this.context.requestRender();
      focusAfterRender(`#question-${this.#questions.length - 1}`);
    };
    return html`<form @submit=${(event: Event) => this.#handleSubmit(event)}>
      ${exercise ? html`<p>${renderExerciseName(exercise)}</p>` : nothing}
      <p>${labels.help}</p>
      ${this.#questions.map((question, index) => this.#renderQuestion(question, index, strings))}
      ${this.#questions.length ? this.#renderMethodCheckboxes(strings) : nothing}
      <div class="row">
        <button type="button" id="add-question" ?disabled=${this.#questions.length >= maxQuestions} @click=${addQuestion}>${labels.addQuestion}</button>
        <button class="primary" ?disabled=${!exercise}>${labels.create}</button>
      </div>
    </form>`;
  }

  #renderQuestion(question: QuestionDraft, questionIndex: number, strings: Strings): TemplateResult {
    const labels = strings.exercise;
    const createHandler = (applyChange: (input: HTMLInputElement) => unknown) => (event: Event) => {
      applyChange(getInputElement(event));
      this.context.requestRender();
    };
    const renderChoice = (text: string, index: number) => html`<div class="row choice">
      <input type="radio" name="correct-${questionIndex}" required aria-label=${labels.formatCorrectChoice(index + 1)}
        .checked=${live(question.answer === index)} @change=${createHandler(() => Object.assign(question, { answer: index }))} />
      <input type="text" dir="auto" aria-label=${labels.formatChoice(index + 1)} placeholder=${labels.formatChoice(index + 1)}
        pattern=".*\\S.*" ?required=${index < MIN_CHOICE_COUNT || index === question.answer} .value=${live(text)}
        @input=${createHandler(({ value }) => question.choices.splice(index, 1, value))} />
    </div>`;
    const removeQuestion = () => {
      this.#questions.splice(questionIndex, 1);
      focusAfterRender("#add-question");
    };
    return html`<fieldset class="question">
      <legend>${labels.formatQuestion(questionIndex + 1)}</legend>
      <div class="row prompt">
        <input id="question-${questionIndex}" type="text" dir="auto" required aria-label=${labels.prompt} placeholder=${labels.prompt}
          .value=${live(question.prompt)} @input=${createHandler(({ value }) => Object.assign(question, { prompt: value }))} />
        <button type="button" @click=${createHandler(removeQuestion)}>${strings.remove}</button>
      </div>
      ${question.choices.map(renderChoice)}
    </fieldset>`;
  }

  #renderMethodCheckboxes(strings: Strings): TemplateResult {
    const renderCheckbox = ({ name }: { name: Method }) => {
      const toggleMethod = (event: Event) => {
        const otherMethods = this.#methods.filter((method) => method !== name);
        this.#methods = getInputElement(event).checked ? [...otherMethods, name] : otherMethods;
        this.context.requestRender();
      };
      return html`<label><input type="checkbox" ?required=${this.#methods.length === 0} .checked=${live(this.#methods.includes(name))}
        @change=${toggleMethod} /> ${strings.methods[name][0]}</label>`;
    };
    return html`<fieldset class="row">
      <legend>${strings.exercise.methods}</legend>${this.context.session.catalogue.methods.map(renderCheckbox)}
    </fieldset>`;
  }

  async #handleSubmit(event: Event): Promise<void> {
    event.preventDefault();
    // Empty choices are removed, which shifts the index in `answer`.
    const questions = this.#questions.map(({ prompt, choices, answer }) => ({
      prompt,
      choices: choices.filter(Boolean),
      answer: choices.slice(0, answer).filter(Boolean).length,
    }));
    try {
      this.store.assignExercise(await this.store.createExercise(questions, this.#methods));
      this.context.clearWarning();
      focusAfterRender("#save-exercise");
    } catch (error) {
      this.context.showWarning(createRequestWarning(error));
    }
  }

  #renderAssignedExercise(exerciseFile: ExerciseFile, strings: Strings): TemplateResult {
    const labels = strings.exercise;
    const { json, studentJson, compressedJson, exercise } = exerciseFile;
    const link = createLink({ view: "annotate", options: {}, columns: [], exercise: compressedJson });
    const saveKeyButton = html`<button @click=${() => downloadFile("ozet-answer-key.json", "application/json", json)}>${labels.saveKey}</button>`;
    return html`<p class="row">
        ${renderExerciseName(exercise)} ${labels.formatCounts(exercise.picks, exercise.questions.length)}
        <button id="save-exercise" @click=${() => downloadFile("ozet-exercise.json", "application/json", studentJson)}>${labels.save}</button>
        ${hasAnswerKey(exercise) ? saveKeyButton : nothing}
      </p>
      ${renderLinkBox(link, labels.link, strings)}
      ${exercise.questions.length ? this.#renderAnswerKey(exerciseFile, strings) : nothing}`;
  }

  /** Collapsed, because this view is shown on a projector. */
  #renderAnswerKey({ exercise }: ExerciseFile, strings: Strings): TemplateResult {
    const labels = strings.exercise;
    const answers = getAnswerKey(exercise);
    return html`<p class="hint">${answers.includes(null) ? labels.missingKeyHelp : labels.keyHelp}</p>
      <details>
        <summary>${labels.answerKey}</summary>
        ${renderQuestions({ exercise, answers, onChange: (answerKey) => this.store.setAnswerKey(answerKey) })}
      </details>`;
  }
}
