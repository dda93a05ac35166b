/** Reselects a block's points and writes them to the editor store. */
import type { Catalogue, Options } from "ozet";
import { analyzeBlocks, loadEngine } from "../common/engine.ts";
import { toHtml, toText } from "../common/html.ts";
import { __ } from "../common/i18n.ts";
import { getBaselineSentences, updateBaseline } from "./baseline.ts";
import { type Attributes, BLOCK_NAME, readScoring, readSelection, serializeSelection } from "./format.tsx";
import { hasBody, type Post, readPost } from "./post.ts";
import { findLookalikes, getSentences, type PointSelection, selectPoints } from "./selection.ts";
import { isTemplateBlock } from "./template.tsx";

export const getBlockAttributes = (clientId: string, select = wp.data.select) =>
  select("core/block-editor").getBlockAttributes(clientId) as Attributes | null;

/** Returns the client id of the post's Key points block. */
export function findBlockId(select = wp.data.select): string | undefined {
  const editor = select("core/block-editor");
  return editor
    .getClientIdsWithDescendants()
    .find((clientId) => editor.getBlockName(clientId) === BLOCK_NAME && !isTemplateBlock(clientId, select));
}

export const isStale = (fingerprint: string | undefined, post: Post): boolean =>
  fingerprint !== undefined && fingerprint !== post.fingerprint;

type SelectionTransform = (selection: PointSelection) => PointSelection;

/** Updates run in sequence, because each one reads the attributes that the previous one wrote. */
let lastUpdate = Promise.resolve();

/** Applies `transformSelection`, then reselects from the current post. Errors are shown as notices. */
export function updatePoints(
  clientId: string,
  transformSelection: SelectionTransform = (selection) => selection,
): void {
  lastUpdate = lastUpdate.then(() => runWithErrorNotice(() => reselectPoints(clientId, transformSelection)));
}

async function reselectPoints(clientId: string, transformSelection: SelectionTransform): Promise<void> {
  const catalogue = await loadEngine();
  // Read after the await, because the post can change while the engine loads.
  const attributes = getBlockAttributes(clientId);
  if (!attributes) return;
  const post = readNonEmptyPost();
  const baselineSentences = await getBaselineSentences(attributes);
  const article = await analyzeBlocks(post.blocks);
  const selection = await selectPoints(
    article,
    transformSelection(readSelection(attributes)),
    attributes.sentences,
    toEngineOptions(attributes, catalogue),
    baselineSentences,
  );
  const needsHeading = attributes.items.length === 0 && !attributes.heading;
  const language = needsHeading ? (await article.summarize({ method: "lead" })).language : "";
  const changes = {
    ...serializeSelection(selection),
    ...(needsHeading && { heading: ozetConfig.defaultHeadings[language] ?? __("Key points", "ozet") }),
    lookalikes: (await findLookalikes(selection, await getSentences(article))).map(toHtml),
    fingerprint: post.fingerprint,
  };
  updateBaseline(post, { ...attributes, ...changes });
  wp.data.dispatch("core/block-editor").updateBlockAttributes(clientId, changes);
}

export function readNonEmptyPost(): Post {
  const post = readPost();
  if (!hasBody(post)) throw new Error(__("The post has no text to choose from yet.", "ozet"));
  return post;
}

export async function runWithErrorNotice(operation: () => Promise<void>): Promise<void> {
  const notices = wp.data.dispatch("core/notices");
  try {
    await operation();
    notices.removeNotice("ozet-error");
  } catch (error) {
    notices.createNotice("error", (error as Error).message, { id: "ozet-error" });
  }
}

/** Ignores the weights of features that are not in the catalogue, which another version may have saved. */
export function toEngineOptions(attributes: Attributes, { features }: Catalogue): Options {
  const { method, weights } = readScoring(attributes);
  const phrases = toText(attributes.keywords).split(",");
  const keywordList = phrases.map((phrase) => phrase.trim()).filter((phrase) => /[\p{L}\p{N}]/u.test(phrase));
  const weightEntries = features.map(({ name, weight }) => [name, weights?.[name] ?? weight]);
  return {
    method,
    weights: Object.fromEntries(weightEntries),
    ...(keywordList.length > 0 && { keywords: keywordList }),
  };
}
