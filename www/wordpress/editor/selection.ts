/** Reselects the key points, preserving the author's pins, rewordings and dropped sentences. */
import { type Article, _locateSentences as locateSentences, type Options } from "ozet";

export interface Point {
  /** The source sentence in the post. Empty for a point that was added in the code editor. */
  sentence: string;
  /** The author's rewording, which is displayed instead of `sentence`. */
  customHtml?: string | undefined;
  pinned?: boolean | undefined;
  /** Whether `sentence` was edited after `customHtml` was written. */
  outdated?: boolean | undefined;
}

export interface PointSelection {
  points: Point[];
  dropped: string[];
}

const isPreserved = ({ pinned, customHtml }: Point) => pinned || customHtml !== undefined;

/**
 * Pinned and reworded points count toward `pointCount`, but remain even if they exceed it or their sentence was deleted.
 * A point never moves to another of `baselineSentences`. If that is undefined, only identical sentences match.
 */
export async function selectPoints(
  article: Article,
  previousSelection: PointSelection,
  pointCount: number,
  options: Options,
  baselineSentences: string[] | undefined,
): Promise<PointSelection> {
  const sentences = await getSentences(article);
  const indexByText = await findSentenceIndexes(previousSelection, baselineSentences, sentences);

  const preservedPoints = new Map<number, Point>();
  const orphanedPoints: { point: Point; index: number }[] = [];
  let previousIndex = -1;
  for (const point of previousSelection.points) {
    const index = indexByText.get(point.sentence);
    if (isPreserved(point)) {
      if (index === undefined || preservedPoints.has(index)) orphanedPoints.push({ point, index: previousIndex + 0.5 });
      else preservedPoints.set(index, point);
    }
    previousIndex = index ?? previousIndex;
  }

  const pin = [...preservedPoints.keys()];
  const exclude = previousSelection.dropped
    .flatMap((text) => indexByText.get(text) ?? [])
    .filter((index) => !preservedPoints.has(index));
  const remainingCount = pointCount - orphanedPoints.length;
  const selectedIndexes =
    remainingCount > pin.length
      ? (await article.summarize({ ...options, sentences: remainingCount, pin, exclude })).selected
      : [];
  const indexedPoints = [...new Set([...pin, ...selectedIndexes])].map((index) => ({
    point: updateSourceSentence(preservedPoints.get(index), sentences[index] ?? ""),
    index,
  }));
  return {
    points: [...indexedPoints, ...orphanedPoints].sort((a, b) => a.index - b.index).map(({ point }) => point),
    // A dropped sentence that is no longer in the post stays in the list, in case it is restored.
    dropped: previousSelection.dropped.map((text) => sentences[indexByText.get(text) ?? -1] ?? text),
  };
}

export const listTrackedSentences = ({ points, dropped }: PointSelection): string[] =>
  [...points.map(({ sentence }) => sentence), ...dropped].filter(Boolean);

/** Maps each sentence of `selection` that is still in `sentences`, possibly edited, to its index. No two share an index. */
export async function findSentenceIndexes(
  selection: PointSelection,
  baselineSentences: string[] | undefined,
  sentences: string[],
): Promise<Map<string, number>> {
  const distinctTargets = [...new Set([...listTrackedSentences(selection), ...(baselineSentences ?? sentences)])];
  const indexes = await locateSentences(distinctTargets, sentences);
  const entries = distinctTargets.map((text, targetIndex) => [text, indexes[targetIndex] ?? -1] as const);
  return new Map(entries.filter(([, index]) => index >= 0));
}

/** Returns the other `sentences` that would be mistaken for an edit of a sentence of `selection`, if that were deleted. */
export async function findLookalikes(selection: PointSelection, sentences: string[]): Promise<string[]> {
  const targets = listTrackedSentences(selection);
  const lookalikes = new Set<string>();
  for (const target of targets) {
    const candidates = [...new Set(sentences)].filter((text) => text !== target);
    for (;;) {
      const [index = -1] = await locateSentences([target], candidates);
      if (index < 0) break;
      lookalikes.add(candidates.splice(index, 1).join());
    }
  }
  return [...lookalikes].filter((text) => !targets.includes(text));
}

function updateSourceSentence(point: Point | undefined, sentence: string): Point {
  const outdated = point?.customHtml !== undefined && point.sentence !== sentence;
  return { ...point, sentence, ...(outdated && { outdated }) };
}

export async function getSentences(article: Article): Promise<string[]> {
  return (await article.summarize({ method: "lead" })).sentences.map(({ text }) => text);
}
