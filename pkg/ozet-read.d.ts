import type { Block, ReadWarning } from "./ozet-types.js";

export type { ReadWarning } from "./ozet-types.js";

export interface ReadOptions {
  /** The file name. Its extension distinguishes the text formats; without it, the content does. */
  name?: string;
}

/** An input for `summarize` and `analyze`. `warnings` lists the parts of the file that could not be read. */
export type FileContent = string | { blocks: Block[]; warnings: ReadWarning[] };

/** Reads text, Markdown, HTML, PDF, DOCX, ODT, RTF, EPUB, SRT, WebVTT or e-mail. Rejects with an `OzetError`. */
export function read(bytes: Uint8Array | ArrayBuffer | Blob, options?: ReadOptions): Promise<FileContent>;
