/** Pins and exclusions, which stay on their sentences while the text is edited. */
import type { Options } from "#bindings";
import type { LabClient, SentenceOffsets } from "../engine/lab.ts";
import type { SplitText } from "./split-text.ts";

export type SelectionOverride = "pin" | "exclude";

export interface Overrides {
  entries: [sentenceIndex: number, override: SelectionOverride][];
  /** The sentences that `entries` refers to. Undefined for a link or a preset, which refers to the open document. */
  baseline?: SentenceOffsets;
}

/** `overrides` as they apply to one version of the text. */
export interface TrackedOverrides {
  /** The value to track from after the next edit. */
  overrides: Overrides | undefined;
  byIndex: ReadonlyMap<number, SelectionOverride>;
  /** The sentences of `overrides` that are not in the text. An edit that restores one restores its override. */
  lostSentences: string[];
}

export function parseOverrides({ pin = [], exclude = [] }: Options): Overrides {
  const toEntries = (indexes: number[], override: SelectionOverride): Overrides["entries"] =>
    indexes.map((index) => [index, override]);
  return { entries: [...toEntries(pin, "pin"), ...toEntries(exclude, "exclude")] };
}

/** Makes `splitText` the baseline of `entries`, and omits the indexes that exceed it. */
export function createTrackedOverrides(
  entries: Iterable<Overrides["entries"][number]>,
  splitText: SplitText,
): TrackedOverrides {
  const byIndex = new Map([...entries].filter(([index]) => index < splitText.sentenceCount));
  const overrides = byIndex.size ? { entries: [...byIndex], baseline: splitText.getSentenceOffsets() } : undefined;
  return { overrides, byIndex, lostSentences: [] };
}

export async function trackOverrides(
  engine: LabClient,
  overrides: Overrides | undefined,
  splitText: SplitText,
): Promise<TrackedOverrides> {
  if (!overrides?.baseline) return createTrackedOverrides(overrides?.entries ?? [], splitText);
  const { entries, baseline } = overrides;
  const baselineIndexes = Uint32Array.from(entries, ([index]) => index);
  const { indexes, isStable } = await engine.call(
    "trackSentences",
    baseline,
    baselineIndexes,
    splitText.getSentenceOffsets(),
  );
  const byIndex = new Map<number, SelectionOverride>();
  const lostSentences: string[] = [];
  entries.forEach(([baselineIndex, override], entryIndex) => {
    const index = indexes[entryIndex] ?? -1;
    if (index >= 0) byIndex.set(index, override);
    else lostSentences.push(baseline.text.slice(baseline.starts[baselineIndex], baseline.ends[baselineIndex]));
  });
  return isStable ? createTrackedOverrides(byIndex, splitText) : { overrides, byIndex, lostSentences };
}
