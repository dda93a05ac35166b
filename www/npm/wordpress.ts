/**
 * Replaces `ozet` in the WordPress plugin's scripts, so that its zip needs only the widget's engine. That engine has
 * no sentence tracking, which is a small WASM module of its own. The plugin loads both asset scripts first.
 */
import initTracking, { locateSentences } from "#tracking";
import { loadAsset } from "../engine/assets.ts";
import { Engine } from "../engine/engine.ts";
import type * as Api from "./ozet.d.ts";

const engine = new Engine();
let nextSourceId = 0;

const readAsset = (asset: string) => loadAsset(asset, async () => {});

/** Must be awaited before any other call. */
export const catalogue: typeof Api.catalogue = async () => {
  await engine.initialize(await readAsset("engine"));
  await initTracking({ module_or_path: await readAsset("tracking") });
  return engine.getCatalogue();
};

export const summarize: typeof Api.summarize = async (input, options = {}) => engine.summarizeUncached(input, options);

export async function analyze(input: Parameters<typeof Api.analyze>[0]): Promise<Pick<Api.Article, "summarize">> {
  const source = { id: nextSourceId++, input };
  return { summarize: async (options = {}) => engine.summarize(source, options) };
}

export const _locateSentences = async (targets: string[], current: string[]) => locateSentences(targets, current);
