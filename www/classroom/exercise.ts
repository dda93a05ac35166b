/** Accessors for the engine's `Exercise`. */
import type { Exercise, ExerciseBlock } from "#bindings";
import { createDocument, type SourceDocument } from "../state/document.ts";

export const isBodyBlock = ({ kind }: ExerciseBlock) => kind === "paragraph" || kind === "list-item";

export const getSentences = ({ blocks }: Exercise) => blocks.filter(isBodyBlock).flatMap(({ parts }) => parts);

/** The value for a `lang` attribute; empty if the language is unknown. */
export const getLangAttribute = ({ lang }: Exercise) => (lang === "und" ? "" : lang);

/** The correct choice of each question, or null where the exercise has none. */
export const getAnswerKey = ({ questions }: Exercise) => questions.map(({ answer }) => answer ?? null);

export const hasAnswerKey = (exercise: Exercise) => getAnswerKey(exercise).some((answer) => answer !== null);

export function toSourceDocument({ blocks, title, lang }: Exercise): SourceDocument {
  const sourceDocument = createDocument({ blocks: blocks.map(({ kind, parts }) => ({ kind, text: parts.join(" ") })) });
  const isTitleInText = blocks.some(({ kind, parts }) => kind === "title" && parts.join(" ") === title);
  return { ...sourceDocument, lang, title: isTitleInText ? "" : (title ?? "") };
}
