/** Loads the engine on first use. In the zip, `ozet` resolves to www/npm/wordpress.ts. */
import { type Article, analyze, type Block, type Catalogue, catalogue } from "ozet";
import { __ } from "./i18n.ts";

let cataloguePromise: Promise<Catalogue> | undefined;
let cachedAnalysis: { key: string; article: Promise<Article> } | undefined;

export function loadEngine(): Promise<Catalogue> {
  cataloguePromise ??= Promise.all(ozetConfig.engineUrls.map(loadScript)).then(catalogue, () => {
    cataloguePromise = undefined;
    throw new Error(__("The summarizer could not be loaded. Check your connection and try again.", "ozet"));
  });
  return cataloguePromise;
}

function loadScript(src: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror }))).finally(
    () => script.remove(),
  );
}

/** Caches the last analysis, so that a slider change only reruns ranking. */
export function analyzeBlocks(blocks: Block[]): Promise<Article> {
  const key = JSON.stringify(blocks);
  if (cachedAnalysis?.key !== key) cachedAnalysis = { key, article: analyze({ blocks }) };
  return cachedAnalysis.article;
}
