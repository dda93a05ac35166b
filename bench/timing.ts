const ROUND_COUNT = 7;
const ROUND_MS = 60;
const WARM_UP_MS = 300;
/** A benchmark that exceeds this duration is measured only once. */
const MAX_REPEATED_MS = 2000;

export function computeMedian(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

async function measureRepeatedly(benchmark: () => unknown, durationMs: number): Promise<number[]> {
  const times: number[] = [];
  for (const deadline = performance.now() + durationMs; performance.now() < deadline;) {
    const startTime = performance.now();
    await benchmark();
    times.push(performance.now() - startTime);
  }
  return times;
}

/** Returns median milliseconds after a warm-up. `benchmarks` are interleaved, so that load spikes affect them equally. */
export async function measureInterleaved(benchmarks: (() => unknown)[]): Promise<number[]> {
  const entries = [];
  for (const benchmark of benchmarks) {
    const warmUpTimes = await measureRepeatedly(benchmark, WARM_UP_MS);
    entries.push(
      computeMedian(warmUpTimes) > MAX_REPEATED_MS ? { times: warmUpTimes } : { benchmark, times: [] as number[] },
    );
  }
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const { benchmark, times } of entries)
      if (benchmark) times.push(...(await measureRepeatedly(benchmark, ROUND_MS)));
  }
  return entries.map(({ times }) => computeMedian(times));
}
