/** Benchmarks the corpus commands by thread count and corpus size. */
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { measureProcesses, OZET_PATH } from "./process.ts";
import { formatNumber, Table } from "./table.ts";
import { CORPUS_PATHS } from "./texts.ts";

using directory = mkdtempDisposableSync(join(tmpdir(), "ozet-bench-"));
const [corpusPath, largeCorpusPath] = [CORPUS_PATHS.Turkish, join(directory.path, "large.jsonl")];
const records = readFileSync(corpusPath, "utf8");
writeFileSync(largeCorpusPath, records.repeat(4));

const table = new Table(`A corpus of ${formatNumber(Buffer.byteLength(records) / 2 ** 20)} MB`);
for (const args of [["batch"], ["eval", "--method", "auto"]]) {
  const createCommand = (path: string, threadCount: number) => [
    "env",
    `RAYON_NUM_THREADS=${threadCount}`,
    OZET_PATH,
    ...args,
    path,
  ];
  const [oneThread, twoThreads, large] = measureProcesses(
    [createCommand(corpusPath, 1), createCommand(corpusPath, 2), createCommand(largeCorpusPath, 2)],
    3,
  );
  const row = `\`ozet ${args.join(" ")}\``;
  table.set(row, "One core (ms)", oneThread.ms);
  table.set(row, "Two cores (ms)", twoThreads.ms);
  table.set(row, "Memory (MB)", twoThreads.mb);
  table.set(row, "With 4 times the corpus (MB)", large.mb);
}
table.print();
