/** The reading test: the summary of an undisclosed method, and the exercise's questions. */
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Exercise } from "#bindings";
import type { Strings } from "../strings/en/page.ts";
import { getLangAttribute, getSentences } from "./exercise.ts";

export interface ReadingTestProps {
  exercise: Exercise;
  summaryIndexes: number[];
  /** The selected choice of each question, or null if none is selected. */
  answers: (number | null)[];
  onChange(answers: (number | null)[]): void;
  onSubmit(): void;
}

/** Renders each question as a group of radio buttons. */
export function renderQuestions({
  exercise,
  answers,
  onChange,
}: Pick<ReadingTestProps, "exercise" | "answers" | "onChange">): TemplateResult[] {
  return exercise.questions.map(({ prompt, choices }, questionIndex) => {
    const selectChoice = (choiceIndex: number) =>
      onChange(
        exercise.questions.map((_, index) => (index === questionIndex ? choiceIndex : (answers[index] ?? null))),
      );
    const renderChoice = (choice: string, index: number) => html`<label>
      <input type="radio" name="answer-${questionIndex}" required .checked=${live(answers[questionIndex] === index)}
        @change=${() => selectChoice(index)} /> <bdi>${choice}</bdi></label>`;
    return html`<fieldset class="choices"><legend dir="auto">${prompt}</legend>${choices.map(renderChoice)}</fieldset>`;
  });
}

export function renderReadingTest(strings: Strings, props: ReadingTestProps): TemplateResult {
  const { exercise, summaryIndexes, onSubmit } = props;
  const handleSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    onSubmit();
  };
  const sentences = getSentences(exercise);
  return html`<h3>${strings.annotate.readingTest}</h3>
    <p>${strings.annotate.readingHelp}</p>
    <div class="two-columns">
      <ul class="card prose" lang=${getLangAttribute(exercise)} aria-label=${strings.summary}>
        ${summaryIndexes.map((index) => html`<li dir="auto">${sentences[index]}</li>`)}
      </ul>
      <form @submit=${handleSubmit}>
        ${renderQuestions(props)}<button class="primary">${strings.annotate.submitAnswers}</button>
      </form>
    </div>`;
}
