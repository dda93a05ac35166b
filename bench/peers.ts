/** Benchmarks a 5-sentence summary with the npm package and the crate, against comparable libraries. */
import { execFileSync } from "node:child_process";
import * as peer from "ts-textrank";
import { type Method, summarize } from "../pkg/ozet.js";
import { formatNumber, formatRatio, Table } from "./table.ts";
import { buildText, CORPUS_PATHS } from "./texts.ts";
import { measureInterleaved } from "./timing.ts";

/** ts-textrank takes minutes above this sentence count. */
const MAX_TEXTRANK_SENTENCES = 2500;

/** Median milliseconds. `peerMs` is absent if the peer was not run. */
export interface Timing {
  ozetMs: number;
  peerMs: number | undefined;
}

function runTextRank(text: string, language: string): string[] {
  const [similarity, parser] = [new peer.SorensenDiceSimilarity(), new peer.DefaultTextParser()];
  const config = new peer.AbsoluteSummarizerConfig(5, similarity, parser, 0.85, peer.Summarizer.SORT_OCCURENCE);
  return new peer.Summarizer(config, new peer.NullLogger()).summarize(text, language);
}

/** The peer is ts-textrank. */
export async function measurePackage(text: string, method: Method): Promise<Timing> {
  const { language, sentences } = await summarize(text);
  const [ozetMs = Number.NaN, peerMs] = await measureInterleaved([
    () => summarize(text, { method, sentences: 5 }),
    ...(sentences.length <= MAX_TEXTRANK_SENTENCES ? [() => runTextRank(text, language)] : []),
  ]);
  return { ozetMs, peerMs };
}

/** The peer is the faster of simple-summarize and pithy. */
export function measureCrate(text: string, method: "tf" | "auto"): Timing {
  const output = execFileSync("target/bench/release/examples/native", { input: text, encoding: "utf8" });
  const getMs = (name: string) => Number(output.match(`(?:^|\n)${name} (.*)`)?.[1]);
  return { ozetMs: getMs(method), peerMs: Math.min(getMs("simple-summarize"), getMs("pithy")) };
}

if (import.meta.main) {
  const table = new Table("Sentences; ms (times faster)");
  const formatTiming = ({ ozetMs, peerMs }: Timing) =>
    formatNumber(ozetMs) + (peerMs ? ` (${formatRatio(peerMs / ozetMs)})` : "");
  for (const [language, corpusPath] of Object.entries(CORPUS_PATHS)) {
    for (const sentenceCount of [25, 250, 2500, 25_000]) {
      const text = await buildText(corpusPath, sentenceCount);
      for (const method of ["auto", "steinberger"] as const)
        table.set(`npm, \`${method}\`, ${language}`, sentenceCount, formatTiming(await measurePackage(text, method)));
      for (const method of ["tf", "auto"] as const)
        table.set(`Crate, \`${method}\`, ${language}`, sentenceCount, formatTiming(measureCrate(text, method)));
    }
  }
  table.print();
}
