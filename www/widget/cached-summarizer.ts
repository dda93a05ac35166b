import type { Block, Feature, Options, Summary } from "#bindings";
import type { EngineClient } from "../engine/client.ts";
import type { Engine, Source } from "../engine/engine.ts";

type SummaryResult = [summary: Summary, absentFeatures: Feature[]];

let nextSourceId = 0;

/** Calls the engine only if the text or the options differ from those of the previous call. */
export class CachedSummarizer {
  #blocks: Block[] | undefined;
  #textKey: string | undefined;
  #source: Source = { id: -1, input: "" };
  #cachedResult: { key: string; result: SummaryResult } | undefined;

  async summarize(
    client: EngineClient<Engine>,
    blocks: Block[],
    options: Options,
    includeAbsentFeatures: boolean,
  ): Promise<SummaryResult> {
    const source = this.#getSource(blocks);
    const key = JSON.stringify([source.id, options, includeAbsentFeatures]);
    if (key !== this.#cachedResult?.key) {
      // Sent together, so that the requests of other widgets cannot evict the analysis between them.
      const result = await Promise.all([
        client.callWithSource("summarize", source, options),
        includeAbsentFeatures ? client.callWithSource("findAbsentFeatures", source, options) : [],
      ]);
      this.#cachedResult = { key, result };
    }
    return this.#cachedResult.result;
  }

  /** Reuses the source id while the text is unchanged, so that the engine's cached analysis applies. */
  #getSource(blocks: Block[]): Source {
    if (blocks === this.#blocks) return this.#source;
    const input = { blocks: blocks.map(({ kind, text }) => ({ kind, text })) };
    const textKey = JSON.stringify(input);
    if (textKey !== this.#textKey) this.#source = { id: nextSourceId++, input };
    [this.#blocks, this.#textKey] = [blocks, textKey];
    return this.#source;
  }
}
