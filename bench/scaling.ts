/** Measures how the command's time and memory grow with ten times the input, by method, budget and file format. */
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { catalogue } from "../pkg/ozet.js";
import { DOCUMENT_WRITERS, toPlainParagraphs } from "./documents.ts";
import { type Cost, measureProcesses, OZET_PATH } from "./process.ts";
import { formatNumber, formatRatio, Table } from "./table.ts";
import { buildText, CORPUS_PATHS } from "./texts.ts";

const SENTENCE_COUNT = 50_000;
const BUDGETS = ["--sentences 5", "--words 100", "--ratio 0.3", "--per-section 1"];
const ROUND_COUNT = 3;

/** A minimal input, whose cost is the start of the process; a tenth of the input; and the input. */
type Series = [string, string, string];

using directory = mkdtempDisposableSync(join(tmpdir(), "ozet-bench-"));

async function buildTexts(sentenceCount: number): Promise<Series> {
  const counts = [25, sentenceCount / 10, sentenceCount];
  return (await Promise.all(counts.map((count) => buildText(CORPUS_PATHS.English, count)))) as Series;
}

function writeFiles(name: string, contents: (string | Uint8Array)[]): Series {
  return contents.map((content, index) => {
    const path = join(directory.path, `${index}-${name}`);
    writeFileSync(path, content);
    return path;
  }) as Series;
}

/** Formats the largest input's cost, with its growth over the tenth after the start is subtracted from both. */
function measureGrowth([minimalPath, smallPath, largePath]: Series, args: string[]): string {
  const createCommand = (path: string) => [OZET_PATH, path, ...args];
  const [start, small, large] = measureProcesses(
    [createCommand(minimalPath), createCommand(smallPath), createCommand(largePath)],
    ROUND_COUNT,
  );
  const formatCost = (key: keyof Cost, unit: string) =>
    `${formatNumber(large[key])} ${unit} (${formatRatio((large[key] - start[key]) / (small[key] - start[key]))})`;
  return large.ms ? `${formatCost("ms", "ms")}, ${formatCost("mb", "MB")}` : "refused";
}

const { methods, mostKlSentences } = await catalogue();
const texts = await buildTexts(SENTENCE_COUNT);
const [textPaths, klPaths] = [writeFiles("text.txt", texts), writeFiles("kl.txt", await buildTexts(mostKlSentences))];
const methodTable = new Table("Method");
for (const { name } of methods) {
  for (const budget of BUDGETS) {
    const growth = measureGrowth(name === "kl" ? klPaths : textPaths, ["--method", name, ...budget.split(" ")]);
    methodTable.set(`\`${name}\``, `\`${budget}\``, growth);
  }
}
methodTable.print();

const formatTable = new Table("Format");
for (const [extension, writeDocument] of Object.entries(DOCUMENT_WRITERS)) {
  const paths = writeFiles(`document.${extension}`, texts.map(toPlainParagraphs).map(writeDocument));
  formatTable.set(extension, "`auto`", measureGrowth(paths, []));
}
formatTable.print();
