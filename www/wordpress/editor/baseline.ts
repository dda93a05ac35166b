/**
 * Knows which sentences coexisted with the block's points. Such a sentence is never an edit of a point's
 * sentence, however similar it is, so a pin must not move to it.
 */
import { analyzeBlocks } from "../common/engine.ts";
import { toText } from "../common/html.ts";
import { type Attributes, readSelection } from "./format.tsx";
import { containsSentence, hasBody, type Post } from "./post.ts";
import { getSentences, listTrackedSentences } from "./selection.ts";

/** The latest version of the post in this editor that had all of the block's sentences. */
let baselinePost: Post | undefined;

export function updateBaseline(post: Post, attributes: Attributes): void {
  const hasEverySentence = () =>
    listTrackedSentences(readSelection(attributes)).every((text) => containsSentence(post, text));
  if (attributes.fingerprint === post.fingerprint || hasEverySentence()) baselinePost = post;
}

/** Returns undefined if they are unknown: the block was saved without `lookalikes`, and was already stale. */
export async function getBaselineSentences({ lookalikes }: Attributes): Promise<string[] | undefined> {
  const storedSentences = lookalikes?.map(toText);
  if (!baselinePost || !hasBody(baselinePost)) return storedSentences;
  return getSentences(await analyzeBlocks(baselinePost.blocks));
}
