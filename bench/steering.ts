/**
 * Measures the percentage of the sentences selected by `auto` that each slider replaces, and fails if a target is missed.
 * Usage: node bench/steering.ts CORPUS_DIRECTORY OZET_BINARY [DOCUMENTS_PER_CORPUS]
 */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "../pkg/ozet.js";
import { Table } from "./table.ts";

const MAX_NOTCH_PERCENT = 3;
const MIN_NUMBERS_PERCENT = 20;

const [corpusDirectory, binaryPath, documentCount = "20"] = process.argv.slice(2);
if (!corpusDirectory || !binaryPath) throw new Error("expected the arguments CORPUS_DIRECTORY and OZET_BINARY");

const input = readdirSync(corpusDirectory)
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => readFileSync(join(corpusDirectory, name), "utf8").trim().split("\n", Number(documentCount)))
  .join("\n");
const selectionsByFlag = new Map<string, number[][]>();

/** Returns each document's selected indexes under `flag`, which is empty for the defaults. */
const getSelections = (flag: string): number[][] => {
  const selections = selectionsByFlag.get(flag) ?? runBatch(flag);
  selectionsByFlag.set(flag, selections);
  return selections;
};

const runBatch = (flag: string): number[][] => {
  const args = ["batch", "-", "--method=auto", flag].filter(Boolean);
  const output = execFileSync(binaryPath, args, { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  return output
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as { selected: number[] }).selected);
};

const table = new Table("Change");

/** Adds a row with the mean over documents of the percentage of replaced sentences, and returns that mean. */
function measureChange(fromFlag: string, toFlag: string): number {
  const [before, after] = [getSelections(fromFlag), getSelections(toFlag)];
  const fractions = before.map(
    (selected, index) => selected.filter((sentence) => !after[index]?.includes(sentence)).length / selected.length,
  );
  const percent = (100 * fractions.reduce((sum, fraction) => sum + fraction, 0)) / fractions.length;
  table.set(`${fromFlag || "defaults"} to ${toFlag || "defaults"}`, "Replaced (%)", percent.toFixed(1));
  return percent;
}

const { features, defaultMix, maxWeight } = await catalogue();
/** Each list holds adjacent positions of one slider. */
const sliderPositions = [
  ...features.map(({ name, weight }) => ["", `--weight=${name}=${weight + 1}`]),
  ["", `--mix=${(defaultMix + 0.01).toFixed(2)}`],
  ["--weighting=NN", "--weighting=BN", "--weighting=AN", "", "--weighting=LI"],
  ["--dimensions=1", "--dimensions=2", "--dimensions=3"],
];
const notchPercents = sliderPositions.flatMap((flags) =>
  flags.slice(1).map((flag, index) => measureChange(flags[index] ?? "", flag)),
);
const numbersPercent = measureChange("", `--weight=numbers=${maxWeight}`);
for (const flag of [`--weight=numbers=${-maxWeight}`, "--mix=1", "--dimensions=1"]) measureChange("", flag);
table.print();

const maxNotchPercent = Math.max(...notchPercents);
console.log(`${getSelections("").length} documents`);
console.log(`One notch: at most ${maxNotchPercent.toFixed(1)}% (target: at most ${MAX_NOTCH_PERCENT}%)`);
console.log(`numbers=${maxWeight}: ${numbersPercent.toFixed(1)}% (target: at least ${MIN_NUMBERS_PERCENT}%)`);
process.exitCode = maxNotchPercent <= MAX_NOTCH_PERCENT && numbersPercent >= MIN_NUMBERS_PERCENT ? 0 : 1;
