/** Loads files and clipboard content into the open document. */
import { createDocument } from "../state/document.ts";
import { yieldToEventLoop } from "../state/scheduling.ts";
import { MAX_PART_LENGTH } from "../state/text-parts.ts";
import type { ViewContext } from "../state/view.ts";
import {
  createNotice,
  createReadWarning,
  createSkippedTextWarning,
  type LocalizedMessage,
  PageError,
} from "../ui/errors.ts";

const URL_PATTERN = /^(https?:\/\/|www\.)\S+$/i;

/** A paste needs a format reader only if it matches one of these. HTML from code editors has no block tags. */
const HTML_BLOCK_PATTERN = /<(p|h[1-6]|li)[\s>]/i;
/** Markdown blocks, mail headers and quoting, subtitle cues, line-end hyphens and terminal colour codes. */
const MARKUP_PATTERN = /^(```|---|\+\+\+|>|From[: ])|--:? ?\||-->|\p{L}-$|\p{Cc}\[\d/mu;

export class InputLoader {
  /** `fileName` is undefined for a paste. */
  #pendingRead: { controller: AbortController; fileName: string | undefined } | undefined;
  /** The warnings since the latest read started, which are shown together. */
  #warnings: LocalizedMessage[] = [];

  constructor(
    private readonly context: ViewContext,
    private readonly onLoadStart: () => void,
  ) {}

  get isBusy(): boolean {
    return this.#pendingRead !== undefined;
  }

  /** `warning` is shown along with any that the read causes. */
  async openFile(file: File, warning?: LocalizedMessage): Promise<void> {
    const { editor, readers } = this.context;
    const request = this.#runReader(async (signal) => {
      const content = await readers.readDocument(file, file.name, signal);
      // Only the PDF reader assigns page numbers.
      const isPdf = typeof content !== "string" && content.blocks.some(({ anchors }) => anchors?.[0]?.page);
      const sourcePdf = isPdf ? { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) } : undefined;
      return { content, sourcePdf };
    }, file.name);
    if (warning) this.#addWarning(warning);
    try {
      const { content, sourcePdf } = (await request) ?? {};
      if (content === undefined) return;
      const { warnings = [] } = typeof content === "string" ? {} : content;
      const sourceDocument = createDocument(content);
      if (!sourceDocument.text.trim()) throw new PageError({ kind: "file-without-text" });
      editor.isEditing = false;
      editor.replaceDocument({ ...sourceDocument, sourcePdf });
      if (warnings.length) this.#addWarning(createSkippedTextWarning(warnings));
    } catch (error) {
      this.#addWarning(createReadWarning(file.name, error));
    }
  }

  async handlePaste(event: ClipboardEvent): Promise<void> {
    const { editor, readers } = this.context;
    const { target, clipboardData } = event;
    const plainText = clipboardData?.getData("text/plain") ?? "";
    const html = clipboardData?.getData("text/html") ?? "";
    const textarea = target instanceof HTMLTextAreaElement && target.id === "text" ? target : undefined;
    const isOtherField =
      target instanceof Element && !textarea && target.matches('textarea, [type="text"], [type="number"]');
    if (isOtherField || !plainText.trim()) return;
    const isRichText = HTML_BLOCK_PATTERN.test(html);
    const needsReader = isRichText || MARKUP_PATTERN.test(plainText);
    const { value = "", selectionStart = 0, selectionEnd = 0 } = textarea ?? {};
    const hasOtherParts = textarea !== undefined && editor.currentPart.count > 1;
    const replacesAll = !hasOtherParts && !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();
    const isLong = plainText.length >= MAX_PART_LENGTH;
    if (!replacesAll && !isLong) return;
    event.preventDefault();
    if (URL_PATTERN.test(plainText.trim())) return this.context.showWarning(createNotice(({ pastedUrl }) => pastedUrl));
    if (isLong) editor.isEditing = false;
    if (!replacesAll) {
      return editor.applyLongEdit({
        start: selectionStart,
        end: selectionEnd,
        insertedText: createDocument(plainText).text,
      });
    }
    const content = await this.#runReader(async (signal) => {
      if (!needsReader) return plainText;
      const request = isRichText
        ? readers.readHtmlFragment(html, signal)
        : readers.readDocument(new Blob([plainText]), undefined, signal);
      // Falls back to plain text if the reader rejects the content, for example a table without prose.
      return request.catch(() => plainText);
    });
    if (content === undefined) return;
    if (textarea) editor.replaceText(createDocument(content));
    else editor.replaceDocument(createDocument(content));
  }

  #addWarning(warning: LocalizedMessage): void {
    const warnings = [...this.#warnings, warning];
    this.#warnings = warnings;
    const message: LocalizedMessage = (strings) => warnings.map((formatWarning) => formatWarning(strings)).join(" ");
    this.context.showWarning(warnings.every(({ isNotice }) => isNotice) ? createNotice(message) : message);
  }

  /** Aborts the previous read, with a warning if it was a file. Resolves to undefined if a later call aborts this one. */
  async #runReader<Result>(
    readInput: (signal: AbortSignal) => Promise<Result>,
    fileName?: string,
  ): Promise<Result | undefined> {
    const cancelledName = this.#pendingRead?.fileName;
    this.#pendingRead?.controller.abort();
    const controller = new AbortController();
    this.#pendingRead = { controller, fileName };
    this.#warnings = [];
    this.onLoadStart();
    if (cancelledName !== undefined) this.#addWarning(({ errors }) => errors.formatCancelledRead(cancelledName));
    try {
      const result = await readInput(controller.signal);
      await yieldToEventLoop();
      return controller.signal.aborted ? undefined : result;
    } catch (error) {
      if (!controller.signal.aborted) throw error;
      return undefined;
    } finally {
      if (this.#pendingRead?.controller === controller) this.#pendingRead = undefined;
    }
  }
}
