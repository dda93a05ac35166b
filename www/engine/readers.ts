/** Runs the WASM file readers on the calling thread. Each group of formats is a separate module. */
import type { ReaderGroup } from "#bindings";
import * as office from "#read-office";
import * as pdf from "#read-pdf";
import * as text from "#read-text";

export type { FileContent, ReadWarning } from "#read-text";

const BINDINGS = { text, pdf, office };

/** The operations of the readers, each with the module that it needs. */
export const READER_OPERATIONS = {
  readFile: (group: ReaderGroup, bytes: Uint8Array, fileName: string | undefined) =>
    BINDINGS[group].readFile(bytes, fileName),
  readHtmlFragment: (_: "text", bytes: Uint8Array) => text.readHtmlFragment(text.decodeFile(bytes)),
  decodeText: (_: "text", bytes: Uint8Array) => text.decodeFile(bytes),
  highlightPdf: (_: "pdf", bytes: Uint8Array, sentences: Parameters<typeof pdf.highlightPdf>[1]) =>
    pdf.highlightPdf(bytes, sentences),
};

/** The bindings' asynchronous initializer would retain the first instance's memory after `resetReader`. */
export function initializeReader(group: ReaderGroup, module: WebAssembly.Module): void {
  BINDINGS[group].initSync({ module });
}

/** Replaces the module's instance, which releases its memory and recovers from a trap. */
export function resetReader(group: ReaderGroup): void {
  BINDINGS[group].__wbg_reset_state();
}
