/** Recognizes an exercise file or a saved chat by its content, and opens it in its view. */
import type { ViewContext, ViewName } from "../state/view.ts";
import { createReadWarning } from "../ui/errors.ts";
import type { ClassView } from "./class-view.ts";
import { hasAnswerKey } from "./exercise.ts";
import type { ExerciseStore } from "./exercise-store.ts";

/** A larger file is a document or a corpus. */
const MAX_FILE_BYTES = 2 * 2 ** 20;
const PDF_SIGNATURE = "%PDF-";
const EXERCISE_PATTERNS = [/^\W*\{/, /"version"\s*:/, /"blocks"\s*:/];
/** Spares most documents a round trip to the engine. */
const CODE_PREFIX_PATTERN = /oz\d/i;

type FileKind = "exercise" | "chat-log";

export class FileRouter {
  /** Each detection waits for the previous one, so that files open in the order in which they were dropped. */
  #lastDetection: Promise<FileKind | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly context: ViewContext,
    private readonly store: ExerciseStore,
    private readonly classView: ClassView,
  ) {}

  /** Resolves to false if `file` is neither an exercise nor a chat log with a code. */
  async openFile(file: File, currentView: ViewName): Promise<boolean> {
    // An unreadable file is left to the document reader, which reports the error.
    this.#lastDetection = this.#lastDetection.then(() => this.#detectKind(file)).catch(() => undefined);
    const kind = await this.#lastDetection;
    if (kind === "exercise") await this.#openExercise(file, currentView);
    if (kind === "chat-log") await this.#openChatLog(file);
    return kind !== undefined;
  }

  async #detectKind(file: File): Promise<FileKind | undefined> {
    if (file.size > MAX_FILE_BYTES || (await file.slice(0, PDF_SIGNATURE.length).text()) === PDF_SIGNATURE)
      return undefined;
    // Both formats are recognized by ASCII text, which differs in UTF-16 only by null bytes.
    const text = (await file.text()).replaceAll("\0", "");
    if (EXERCISE_PATTERNS.every((pattern) => pattern.test(text))) return "exercise";
    const hasCode = CODE_PREFIX_PATTERN.test(text) && (await this.context.engine.call("containsSubmissionCode", text));
    return hasCode ? "chat-log" : undefined;
  }

  async #openExercise(file: File, currentView: ViewName): Promise<void> {
    const exercise = (await this.store.openFile(file))?.exercise;
    if (!exercise) return;
    // In version 1, the students' file has the answer key too.
    const isLecturerCopy = exercise.version > 1 && hasAnswerKey(exercise);
    this.context.navigateTo(isLecturerCopy || currentView === "class" ? "class" : "annotate");
  }

  async #openChatLog(file: File): Promise<void> {
    try {
      this.classView.appendChatLog(await this.context.readers.decodeText(file));
      this.context.navigateTo("class");
    } catch (error) {
      this.context.showWarning(createReadWarning(file.name, error));
    }
  }
}
