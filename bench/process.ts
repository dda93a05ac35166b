/** Measures the wall time and peak memory of processes, with GNU `time`. */
import { spawnSync } from "node:child_process";
import { computeMedian } from "./timing.ts";

export const OZET_PATH = "target/release/ozet";

/** Both are NaN if the process failed. */
export interface Cost {
  ms: number;
  mb: number;
}

function measureProcess(command: string[]): Cost {
  const startTime = performance.now();
  const { status, stderr } = spawnSync("time", ["-f", "%M", ...command], { stdio: ["ignore", "ignore", "pipe"] });
  const kilobytes = Number(String(stderr).trim().split("\n").at(-1));
  return status === 0 ? { ms: performance.now() - startTime, mb: kilobytes / 1024 } : { ms: NaN, mb: NaN };
}

/** Returns each command's median cost. The commands are interleaved, so that load spikes affect them equally. */
export function measureProcesses<const Commands extends string[][]>(commands: Commands, roundCount: number) {
  const rounds = Array.from({ length: roundCount }, () => commands.map(measureProcess));
  const getMedian = (index: number, key: keyof Cost) =>
    computeMedian(rounds.map((costs) => costs[index]?.[key] ?? NaN));
  const costs = commands.map((_, index) => ({ ms: getMedian(index, "ms"), mb: getMedian(index, "mb") }));
  return costs as { [Index in keyof Commands]: Cost };
}
