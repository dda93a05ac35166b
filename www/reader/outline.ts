/** Groups the selected sentences under the headings of the text. */
import type { SplitText } from "../state/split-text.ts";

/** A text with at least this many sentences gets the outline, the choice of budget and the scroll map. */
const LONG_TEXT_SENTENCES = 50;

export interface OutlineHeading {
  text: string;
  level: number;
  /** The index of the first sentence after the heading. */
  start: number;
}

export interface PointGroup {
  /** The headings since the previous group that have no selected sentence under them. */
  skippedHeadings: OutlineHeading[];
  /** Absent before the first heading, and in the last group. */
  heading?: OutlineHeading;
  sentenceIndexes: number[];
}

export function isLongText({ sentenceCount }: SplitText): boolean {
  return sentenceCount >= LONG_TEXT_SENTENCES;
}

export function listHeadings({ text, layout }: SplitText): OutlineHeading[] {
  const headings: OutlineHeading[] = [];
  let sentenceIndex = 0;
  for (const { kind, level = 1, start, end, sentenceCount } of layout.blocks) {
    if (kind === "heading") headings.push({ text: text.slice(start, end), level, start: sentenceIndex });
    sentenceIndex += sentenceCount;
  }
  return headings;
}

/** The groups contain every heading once, in order, so a group can have no `sentenceIndexes`. */
export function groupPoints(headings: OutlineHeading[], selected: readonly number[]): PointGroup[] {
  const groups: PointGroup[] = [];
  let headingIndex = 0;
  for (const sentenceIndex of selected) {
    const firstIndex = headingIndex;
    while ((headings[headingIndex]?.start ?? Infinity) <= sentenceIndex) headingIndex++;
    if (headingIndex > firstIndex || !groups.length)
      groups.push(...createGroups(headings.slice(firstIndex, headingIndex)));
    groups.at(-1)?.sentenceIndexes.push(sentenceIndex);
  }
  return [...groups, { skippedHeadings: headings.slice(headingIndex), sentenceIndexes: [] }];
}

/** Returns a group for the last of `headings` and for each of its ancestors, or one empty group if there are none. */
function createGroups(headings: OutlineHeading[]): PointGroup[] {
  const groups: PointGroup[] = [];
  for (const heading of headings.toReversed()) {
    const [group] = groups;
    if (group && heading.level >= (group.heading?.level ?? 0)) group.skippedHeadings.unshift(heading);
    else groups.unshift({ skippedHeadings: [], heading, sentenceIndexes: [] });
  }
  return groups.length ? groups : [{ skippedHeadings: [], sentenceIndexes: [] }];
}

/** Distributes `groups` over consecutive ranges of `rangeLength` sentences. A group's points can span several. */
export function divideGroups(groups: PointGroup[], sentenceCount: number, rangeLength: number): PointGroup[][] {
  const ranges = Array.from({ length: Math.floor(sentenceCount / rangeLength) + 1 }, (): PointGroup[] => []);
  const getRange = (sentenceIndex: number) => ranges[Math.floor(sentenceIndex / rangeLength)] ?? [];
  for (const group of groups) {
    let part: PointGroup = { ...group, sentenceIndexes: [] };
    let range = getRange(group.heading?.start ?? group.sentenceIndexes[0] ?? sentenceCount);
    range.push(part);
    for (const sentenceIndex of group.sentenceIndexes) {
      if (getRange(sentenceIndex) !== range) {
        part = { skippedHeadings: [], sentenceIndexes: [] };
        range = getRange(sentenceIndex);
        range.push(part);
      }
      part.sentenceIndexes.push(sentenceIndex);
    }
  }
  return ranges;
}
