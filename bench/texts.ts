/** The benchmarks' inputs, from the SHARED directory that is the first argument. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { summarize } from "../pkg/ozet.js";

const SHARED_DIRECTORY = process.argv[2] ?? "";

export const CORPUS_PATHS = {
  English: join(SHARED_DIRECTORY, "corpora/background/en-wikipedia.jsonl"),
  Turkish: join(SHARED_DIRECTORY, "corpora/train/tr-kemik.jsonl"),
};
export const DOCUMENT_DIRECTORY = join(SHARED_DIRECTORY, "documents/dev/files");
/** An 85-page thesis. */
export const LONG_PDF_PATH = join(DOCUMENT_DIRECTORY, "tr-thesis.pdf");

function readCorpusText(corpusPath: string): string {
  const lines = readFileSync(corpusPath, "utf8").trim().split("\n");
  return lines.map((line) => (JSON.parse(line) as { text: string }).text).join("\n\n");
}

/** The text of `corpusPath`, repeated or truncated to `length` characters. */
export function buildTextOfLength(corpusPath: string, length: number): string {
  return "".padEnd(length, `${readCorpusText(corpusPath)}\n\n`);
}

/** The text of `corpusPath`, truncated to `sentenceCount` sentences. */
export async function buildText(corpusPath: string, sentenceCount: number): Promise<string> {
  const fullText = readCorpusText(corpusPath);
  const { sentences } = await summarize(fullText.slice(0, 200 * sentenceCount + 5000), { method: "lead" });
  const lastSentence = sentences[sentenceCount - 1];
  if (!lastSentence) throw new Error(`${corpusPath} has fewer than ${sentenceCount} sentences`);
  return fullText.slice(0, lastSentence.end);
}
