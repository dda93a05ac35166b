/** The package's engine singleton, initialized on first use. */
import { createAssetError, loadAsset, retryWithAssets } from "../engine/assets.ts";
import { toEngineError } from "../engine/errors.ts";
import { PackageEngine } from "./package-engine.ts";

const WASM_ASSET = "npm";

/** The specifiers are string literals so that bundlers can resolve them. */
const ASSET_IMPORTS: Record<string, () => Promise<unknown>> = {
  [WASM_ASSET]: () => import("./ozet-npm.js"),
  "background-en": () => import("./ozet-background-en.js"),
  "background-tr": () => import("./ozet-background-tr.js"),
  "lemmas-en": () => import("./ozet-lemmas-en.js"),
};

const engine = new PackageEngine();
let initialization: Promise<void> | undefined;

const importAsset = (asset: string) => loadAsset(asset, async (name) => ASSET_IMPORTS[name]?.());

async function initializeEngine(): Promise<void> {
  try {
    await engine.initialize(await importAsset(WASM_ASSET)).catch((cause) => {
      throw createAssetError(WASM_ASSET, cause);
    });
  } catch (error) {
    // Lets the next call retry.
    initialization = undefined;
    throw error;
  }
}

export async function runWithEngine<T>(operation: (engine: PackageEngine) => T): Promise<T> {
  initialization ??= initializeEngine();
  await initialization;
  try {
    return await retryWithAssets(
      () => operation(engine),
      async (asset) => engine.provideAsset(asset, await importAsset(asset)),
    );
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? toEngineError(error) : error;
  } finally {
    engine.releaseUnusedMemory();
  }
}
