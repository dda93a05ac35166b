/**
 * Each binary asset is a script that stores gzipped, base64 bytes in a global registry. No other format
 * loads from `file://`, from another origin, through a bundler and in Node.
 */
import { decodeBase64 } from "./base64.ts";
import { EngineError, toErrorData } from "./errors.ts";

declare global {
  var ozetAssets: Record<string, string> | undefined;
}

/** Executes the script `ozet-${name}.js`. */
export type ScriptLoader = (name: string) => Promise<unknown>;

export async function loadAsset(asset: string, loadScript: ScriptLoader): Promise<ArrayBuffer> {
  try {
    // The version keeps two releases in one page or process from loading each other's WASM.
    const key = `${asset}@${OZET_VERSION}`;
    if (globalThis.ozetAssets?.[key] === undefined) await loadScript(asset);
    const encoded = globalThis.ozetAssets?.[key];
    if (encoded === undefined) throw new Error(`ozet-${asset}.js did not register it`);
    return await new Response(decompressGzip(decodeBase64(encoded))).arrayBuffer();
  } catch (cause) {
    throw createAssetError(asset, cause);
  }
}

export function createAssetError(asset: string, cause: unknown): EngineError {
  const message = `failed to load asset \`${asset}\`: ${toErrorData(cause).message}`;
  return new EngineError({ message, code: "missing-asset", details: { kind: "asset-load", asset } }, { cause });
}

export function decompressGzip(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array> {
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** Runs `operation`, and retries it after providing each asset that it reports as missing. */
export async function retryWithAssets<T>(
  operation: () => T | Promise<T>,
  provideAsset: (asset: string) => Promise<void>,
): Promise<T> {
  let previousAsset: string | undefined;
  for (;;) {
    try {
      return await operation();
    } catch (error) {
      const { details } = toErrorData(error);
      // Providing the same asset twice in a row would loop forever.
      if (details.kind !== "missing-asset" || details.asset === previousAsset) throw error;
      previousAsset = details.asset;
      await provideAsset(details.asset);
    }
  }
}
