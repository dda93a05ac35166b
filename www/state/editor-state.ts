/** The edit mode, and replacement of the open document with undo and redo. */
import type { SourceDocument } from "./document.ts";
import type { HistoryStore } from "./history-store.ts";
import type { Session } from "./session.ts";
import { applyEdit, findEdit, shiftEdit, type TextEdit } from "./text-edit.ts";
import { findPartStarts, MAX_PART_LENGTH } from "./text-parts.ts";

export interface Sample {
  name: string;
  lang: string;
  text: string;
  /** Sentence indexes of the model-labelled reference extract. */
  extract: number[];
}

/** The range of the text that the textarea shows. */
export interface TextPart {
  index: number;
  count: number;
  start: number;
  end: number;
}

const MAX_UNDO_COUNT = 20;
/** A keystroke that overwrites a whole text of at least this length replaces the document. */
const MIN_REPLACED_LENGTH = 20;
/** Rendering a long text blocks the next keystroke, so a longer text waits for a longer pause in typing. */
const MIN_DEBOUNCE_MS = 700;
const DEBOUNCE_MS_PER_CHARACTER = 0.002;

export class EditorState {
  isEditing = false;
  /** The documents that a paste, a file or a sample replaced, from the oldest. */
  #undoStack: SourceDocument[] = [];
  #redoStack: SourceDocument[] = [];
  /** Typing shifts `starts` instead of recomputing it, so that the textarea keeps its content. */
  #parts = { text: "", starts: [0], index: 0 };

  constructor(
    private readonly session: Session,
    readonly samples: readonly Sample[],
    historyStore: HistoryStore,
  ) {
    historyStore.register("editor", {
      save: (maxFileBytes) => {
        let remainingBytes = maxFileBytes;
        const limitFileBytes = (sourceDocument: SourceDocument): SourceDocument => {
          const byteCount = sourceDocument.sourcePdf?.bytes.length ?? 0;
          if (byteCount > remainingBytes) return { ...sourceDocument, sourcePdf: undefined };
          remainingBytes -= byteCount;
          return sourceDocument;
        };
        // The most recent documents have priority.
        const limitStack = (stack: SourceDocument[]) => stack.toReversed().map(limitFileBytes).reverse();
        return {
          isEditing: this.isEditing,
          sourceDocument: limitFileBytes(session.sourceDocument),
          undoStack: limitStack(this.#undoStack),
          redoStack: limitStack(this.#redoStack),
        };
      },
      restore: ({ isEditing, sourceDocument, undoStack, redoStack }) => {
        this.isEditing = isEditing;
        this.#undoStack = undoStack;
        this.#redoStack = redoStack;
        session.setDocument(sourceDocument);
      },
    });
  }

  /** The sample whose text equals the open document's, if any. */
  get currentSample(): Sample | undefined {
    return this.samples.find(({ text }) => text === this.session.state.text);
  }

  get canUndo(): boolean {
    return this.#undoStack.length > 0;
  }

  get canRedo(): boolean {
    return this.#redoStack.length > 0;
  }

  get currentPart(): TextPart {
    const { text } = this.session.state;
    if (text !== this.#parts.text) this.#parts = { text, starts: findPartStarts(text), index: 0 };
    const { starts, index } = this.#parts;
    return { index, count: starts.length, start: starts[index] ?? 0, end: starts[index + 1] ?? text.length };
  }

  /** The first line of each part, truncated to `maxLength`. */
  getPartLabels(maxLength: number): string[] {
    const { text, starts } = this.#parts;
    return starts.map((start) => text.slice(start, start + maxLength).replace(/^[#\s]+|\n.*/gs, ""));
  }

  selectPart(index: number): void {
    this.#parts.index = Math.min(Math.max(index, 0), this.currentPart.count - 1);
  }

  selectPartAt(offset: number): void {
    const { text } = this.session.state;
    const starts = findPartStarts(text);
    this.#parts = { text, starts, index: starts.findLastIndex((start) => start <= offset) };
  }

  /** Replaces the text of `currentPart`, and keeps the rest of the document. */
  editPart(partText: string, caretOffset: number): void {
    const { sourceDocument } = this.session;
    const { index, count, start, end } = this.currentPart;
    const edit = shiftEdit(findEdit(sourceDocument.text.slice(start, end), partText, caretOffset), start);
    const edited = applyEdit(sourceDocument, edit);
    if (edited.text === sourceDocument.text) return;
    // Cutting the whole text and pasting it again, or the textarea's own undo, also restores the title and overrides.
    if (sourceDocument.text.length <= 1 && edited.text === this.#undoStack.at(-1)?.text) this.undoReplacement();
    else if (edited.text.length <= 1 && sourceDocument.text.length >= MIN_REPLACED_LENGTH)
      this.replaceText({ text: edited.text });
    else {
      const growth = partText.length - (end - start);
      const starts = this.#parts.starts.map((offset, partIndex) => (partIndex > index ? offset + growth : offset));
      this.#parts = { text: edited.text, starts, index };
      const debounceMs = count > 1 ? Math.max(MIN_DEBOUNCE_MS, edited.text.length * DEBOUNCE_MS_PER_CHARACTER) : 0;
      this.session.updateState(edited, { debounceMs });
      if (partText.length > 2 * MAX_PART_LENGTH) this.selectPartAt(edit.start);
    }
  }

  /** Applies an edit of `currentPart` that is too long for the textarea, and therefore for its undo history. */
  applyLongEdit(edit: TextEdit): void {
    this.#pushUndoEntry();
    this.session.updateState(applyEdit(this.session.sourceDocument, shiftEdit(edit, this.currentPart.start)));
  }

  /** Replaces the text, the title, the language and the overrides. Reopening the same text keeps its overrides. */
  replaceDocument(sourceDocument: SourceDocument): void {
    const { text, title, overrides } = this.session.state;
    const isSameText = sourceDocument.text === text;
    if (!isSameText || (title && title !== sourceDocument.title)) this.#pushUndoEntry();
    this.session.setDocument(isSameText ? { overrides, ...sourceDocument } : sourceDocument);
    scrollTo(0, 0);
  }

  /** Replaces the document from the textarea. A title that was typed before the user had any text is kept. */
  replaceText({ text, structure }: SourceDocument): void {
    const { state } = this.session;
    const replaced = this.#undoStack.at(-1);
    if (!state.text && text === replaced?.text) this.undoReplacement();
    else if (text !== state.text) {
      const keepsTitle = this.currentSample !== undefined || !state.text.trim();
      this.replaceDocument({ text, structure, title: keepsTitle ? state.title : "" });
    }
  }

  undoReplacement(): void {
    this.#swapDocument(this.#undoStack, this.#redoStack);
  }

  redoReplacement(): void {
    this.#swapDocument(this.#redoStack, this.#undoStack);
  }

  /** Whether the open document has anything that selecting a sample would not bring back. */
  get #hasUserContent(): boolean {
    const { text, title, overrides } = this.session.state;
    return this.currentSample ? Boolean(title || overrides) : text.trim() !== "";
  }

  #pushUndoEntry(): void {
    // The undone documents move to the undo stack, so that no replacement discards a text.
    const entries = [...this.#redoStack.splice(0), ...(this.#hasUserContent ? [this.session.sourceDocument] : [])];
    this.#undoStack = [...this.#undoStack, ...entries].slice(-MAX_UNDO_COUNT);
  }

  #swapDocument(sourceStack: SourceDocument[], targetStack: SourceDocument[]): void {
    const sourceDocument = sourceStack.pop();
    if (!sourceDocument) return;
    if (this.#hasUserContent) targetStack.push(this.session.sourceDocument);
    this.session.setDocument(sourceDocument);
    scrollTo(0, 0);
  }
}
