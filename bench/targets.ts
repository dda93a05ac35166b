/** Prints each speed target beside the measured ratio. */
import { BROWSER_NAMES } from "./page-driver.ts";
import { BASELINE_COMMIT, measurePdfSpeedup } from "./page-pdf.ts";
import { measurePdfs } from "./pdf.ts";
import { measureCrate, measurePackage, type Timing } from "./peers.ts";
import { formatRatio, Table } from "./table.ts";
import { buildText, CORPUS_PATHS, LONG_PDF_PATH } from "./texts.ts";

const table = new Table("Work");

function addRow(work: string, peerName: string, timings: Timing[], targetRatios: number[]): void {
  table.set(work, "Compared with", peerName);
  table.set(
    work,
    "Times as fast",
    timings.map(({ ozetMs, peerMs = Number.NaN }) => formatRatio(peerMs / ozetMs)).join(", "),
  );
  table.set(work, "Target", targetRatios.map(formatRatio).join(", "));
}

async function measureSizes(
  corpusPath: string,
  sentenceCounts: number[],
  measureText: (text: string) => Timing | Promise<Timing>,
) {
  const timings = [];
  for (const sentenceCount of sentenceCounts)
    timings.push(await measureText(await buildText(corpusPath, sentenceCount)));
  return timings;
}

addRow("A PDF to its summary, command", "`pdftotext` extracting alone", [measurePdfs()], [2]);
for (const browserName of BROWSER_NAMES) {
  const { currentMs, baselineMs } = await measurePdfSpeedup(LONG_PDF_PATH, browserName);
  const work = `An 85-page PDF from drop to highlights, page, ${browserName}`;
  addRow(work, `The page at ${BASELINE_COMMIT}`, [{ ozetMs: currentMs, peerMs: baselineMs }], [3]);
}
for (const [language, corpusPath] of Object.entries(CORPUS_PATHS)) {
  const timings = await measureSizes(corpusPath, [25, 250, 2500], (text) => measurePackage(text, "auto"));
  addRow(`npm \`auto\`, 25, 250 and 2,500 sentences, ${language}`, "ts-textrank", timings, [4, 25, 250]);
}
for (const [language, corpusPath] of Object.entries(CORPUS_PATHS)) {
  const timings = await measureSizes(corpusPath, [250, 2500, 25_000], (text) => measureCrate(text, "tf"));
  const work = `Crate \`tf\`, 250, 2,500 and 25,000 sentences, ${language}`;
  addRow(work, "The faster of simple-summarize and pithy", timings, [2]);
}
table.print();
