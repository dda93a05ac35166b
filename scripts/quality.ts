/**
 * Prints the tables of docs/auto.md, and fails if `auto` scores below the figures there.
 * Usage: quality.ts DATA_DIRECTORY [METHOD...]. The directory contains corpora/, documents/ and tools/.
 */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

const COMMAND = "target/debug/ozet";
/** It mixes languages that have sets of their own, so the mean omits it. */
const MIXED_CORPUS = "other-languages";

/** The label of a row in docs/auto.md, its current value for `auto`, and the maximum allowed decrease. */
type Gate = [label: string, value: number, maxRegression: number];

const [dataDirectory = "", ...otherMethods] = process.argv.slice(2);
const methods = ["auto", ...otherMethods];

function runTool(name: string, args: string[], input?: Buffer) {
  return JSON.parse(String(execFileSync("python3", [`${dataDirectory}/tools/${name}`, ...args], { input })));
}

function printRow(label: string, values: number[], fractionDigits = 1): void {
  console.log(`| ${label} | ${values.map((value) => value.toFixed(fractionDigits)).join(" | ")} |`);
}

function scoreCorpus(name: string, method: string): number {
  const path = `${dataDirectory}/corpora/dev/${name}.jsonl`;
  const results = execFileSync(COMMAND, ["batch", path, "--method", method], { maxBuffer: 2 ** 30 });
  const { F, R1 } = runTool("score.py", [path], results);
  return F ?? R1;
}

function measureCorpora(): Gate {
  const names = readdirSync(`${dataDirectory}/corpora/dev`).map((file) => file.replace(".jsonl", ""));
  const rows = new Map(names.map((name) => [name, methods.map((method) => scoreCorpus(name, method))]));
  for (const [name, values] of rows) printRow(`\`${name}\``, values);
  rows.delete(MIXED_CORPUS);
  const means = methods.map(
    (_, column) => [...rows.values()].reduce((sum, row) => sum + Number(row[column]), 0) / rows.size,
  );
  const label = `Mean of ${rows.size} sets`;
  printRow(label, means);
  return [label, Number(means[0]), 0.2];
}

function measureFacts(): Gate {
  const directory = `${dataDirectory}/documents/dev`;
  const results = methods.map((method) => runTool("score_facts.py", [directory, COMMAND, "--method", method]));
  const printMeasure = (label: string, getValue: (result: (typeof results)[number]) => number, digits?: number) =>
    printRow(label, results.map(getValue), digits);
  for (const genre of Object.keys(results[0].recall_by_genre))
    printMeasure(genre, (result) => result.recall_by_genre[genre]);
  const label = "All files";
  printMeasure(label, (result) => result.recall);
  printMeasure("Summaries with an excluded snippet", (result) => result.debris.length, 0);
  return [label, results[0].recall, 1];
}

function checkGate([label, value, maxRegression]: Gate): void {
  const rows = readFileSync("docs/auto.md", "utf8").split("\n");
  const cells = rows.map((row) => row.split("|").map((cell) => cell.trim())).find((cells) => cells[1] === label);
  const documentedValue = Number(cells?.[2]);
  // A missing row gives NaN, which fails the comparison.
  const passes = value >= documentedValue - maxRegression;
  console.log(
    `${passes ? "ok" : "FAILED"}: ${label} is ${value.toFixed(1)}, against ${documentedValue} in docs/auto.md`,
  );
  if (!passes) process.exitCode = 1;
}

if (existsSync(dataDirectory)) [measureFacts(), measureCorpora()].forEach(checkGate);
else {
  const rule = "!".repeat(100);
  console.warn(
    `${rule}\nSKIPPED: the fact recall and corpus mean gates, because "${dataDirectory}" does not exist.\n${rule}`,
  );
}
