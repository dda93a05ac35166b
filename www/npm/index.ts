/** The `ozet` entry point. ozet.d.ts declares its public types. */
import { detectReaderGroup } from "#bindings";
import type * as Api from "./ozet.d.ts";
import { runWithEngine } from "./runtime.ts";

// Internal: summarizer.ts and read.ts import these from this bundle, so that all entry points share one engine.
export { escapeMarkdown as _escapeMarkdown, stripBullet as _stripBullet } from "#bindings";

export const _detectReaderGroup = (bytes: Uint8Array) =>
  runWithEngine((engine) => detectReaderGroup(bytes.subarray(0, engine.getCatalogue().signatureBytes)));

let nextSourceId = 0;
const sourceRegistry = new FinalizationRegistry((id: number) => runWithEngine((engine) => engine.releaseSource(id)));

export const summarize: typeof Api.summarize = (input, options = {}) =>
  runWithEngine((engine) => engine.summarizeUncached(input, options));

export const analyze: typeof Api.analyze = async (input, sharedOptions = {}) => {
  // Cloned, because a cache eviction causes a new analysis, possibly after the caller has mutated `input`.
  const source = { id: nextSourceId++, input: cloneDeep(input) };
  const defaults = cloneDeep(sharedOptions);
  await runWithEngine((engine) => engine.analyzeSource(source, defaults));
  sourceRegistry.register(source, source.id);
  const applyDefaults = (options: Api.Options) =>
    typeof options === "object" && !Array.isArray(options) ? { ...defaults, ...options } : options;
  return {
    summarize: (options = {}) => runWithEngine((engine) => engine.summarize(source, applyDefaults(options))),
    render: (format, options = {}) => runWithEngine((engine) => engine.render(source, applyDefaults(options), format)),
  };
};

export const catalogue: typeof Api.catalogue = () => runWithEngine((engine) => engine.getCatalogue());

/** `structuredClone` would throw on a `Proxy`, which reactive frameworks use for state. */
function cloneDeep<T>(value: T): T {
  if (value === null || typeof value !== "object" || value instanceof ArrayBuffer || ArrayBuffer.isView(value))
    return value;
  if (Array.isArray(value)) return value.map(cloneDeep) as T;
  return Object.fromEntries(Object.entries(value).map(([key, property]) => [key, cloneDeep(property)])) as T;
}
