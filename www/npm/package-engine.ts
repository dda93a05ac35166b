/** The engine of a long-lived process. WASM memory never shrinks, so it replaces an instance that has grown. */
import { getMemoryBytes } from "#bindings";
import { Engine } from "../engine/engine.ts";

/** Replacing the instance costs about as much as summarizing 100 KB, so this much memory is kept. */
const MAX_IDLE_BYTES = 64 * 2 ** 20;
/** An upper bound on a cached article's memory, per byte of its text. */
const BYTES_PER_TEXT_BYTE = 100;

export class PackageEngine extends Engine {
  releaseSource(id: number): void {
    for (const [key, article] of this.articleCache) {
      if (!key.startsWith(`${id} `)) continue;
      article.free();
      this.articleCache.delete(key);
    }
    this.releaseUnusedMemory();
  }

  releaseUnusedMemory(): void {
    const textBytes = [...this.articleCache.values()].reduce((sum, article) => sum + article.getTextBytes(), 0);
    if (getMemoryBytes() > MAX_IDLE_BYTES + BYTES_PER_TEXT_BYTE * textBytes) this.replaceInstance();
  }
}
