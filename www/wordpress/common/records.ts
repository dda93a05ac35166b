/** Computes the records that includes/records.php stores with each post. */
import type { Article } from "ozet";
import { analyzeBlocks, loadEngine } from "./engine.ts";
import { createExcerpt, DEFAULT_EXCERPT_WORD_COUNT } from "./excerpt.ts";
import { __, sprintf } from "./i18n.ts";
import { readPostBlocks } from "./read-post.ts";

export interface Source {
  id: number;
  hash: string;
  titleHtml: string;
  html: string;
}

interface StoredPoints {
  language: string;
  sentences: string[];
  /** Item n has the indexes in `sentences` of the summary with n + 1 points. */
  selections: number[][];
  excerpt: string;
}

const NO_POINTS: StoredPoints = { language: "", sentences: [], selections: [], excerpt: "" };
/** A post with fewer sentences needs no summary. */
const MIN_SENTENCE_COUNT = 4;

export function requestRoute<T>(route: string, options: { data?: object; signal?: AbortSignal } = {}): Promise<T> {
  return wp.apiFetch({ path: `/ozet/v1/${route}`, method: options.data ? "POST" : "GET", ...options });
}

/** Computes and stores the record of each source. Returns the excerpt that each post has afterwards. */
export async function processSources(sources: Source[], signal?: AbortSignal): Promise<string[]> {
  if (sources.length === 0) return [];
  await loadEngine();
  const records = [];
  for (const source of sources) records.push({ id: source.id, hash: source.hash, ...(await computePoints(source)) });
  return (await requestRoute<{ excerpts: string[] }>("records", { data: { records }, signal })).excerpts;
}

/** Processes the saved version of a post, if it needs that. Returns its excerpt in that case. */
export async function refreshPost(postId: number): Promise<string | undefined> {
  return (await processSources(await requestRoute(`sources/${postId}`)))[0];
}

export function formatRefreshError({ message }: Error): string {
  // translators: %s: an error message.
  return sprintf(__("The automatic key points are hidden until you open or save this post again. %s", "ozet"), message);
}

async function computePoints({ titleHtml, html }: Source): Promise<StoredPoints> {
  try {
    return await selectEveryLength(await analyzeBlocks(readPostBlocks(titleHtml, html)));
  } catch (error) {
    if (["empty-text", "too-large"].includes((error as { code?: string }).code ?? "")) return NO_POINTS;
    throw error;
  }
}

/** Stores every length, so that a change of the setting applies to all posts at once. */
async function selectEveryLength(article: Article): Promise<StoredPoints> {
  const { language, sentences } = await article.summarize({ method: "lead" });
  if (sentences.length < MIN_SENTENCE_COUNT) return NO_POINTS;
  const selections: number[][] = [];
  // A box never repeats more than half of its post.
  for (let count = 1; count <= Math.min(ozetConfig.maxPointCount, sentences.length / 2); count++)
    selections.push((await article.summarize({ sentences: count })).selected);
  const indexes = [...new Set(selections.flat())].sort((a, b) => a - b);
  return {
    language,
    sentences: indexes.map((index) => sentences[index]?.text ?? ""),
    selections: selections.map((selection) => selection.map((index) => indexes.indexOf(index))),
    excerpt: await createExcerpt(article, DEFAULT_EXCERPT_WORD_COUNT),
  };
}
