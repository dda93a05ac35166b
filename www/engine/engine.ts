/** The WASM engine on the calling thread. It owns all WASM memory, in an LRU cache of analysed articles. */
import {
  ArticleHandle,
  type Block,
  type Catalogue,
  type Feature,
  type Format,
  getCatalogue,
  initSync,
  type Options,
  provideAsset,
  __wbg_reset_state as resetInstance,
  type Summary,
} from "#bindings";
import { toSummary } from "./columns.ts";

const MAX_CACHED_ARTICLES = 4;

export type Input = string | { blocks: Block[] };

/** An input with a unique `id`, which is its cache key. */
export interface Source {
  id: number;
  input: Input;
}

export class Engine {
  /** Ordered from least to most recently used. */
  protected readonly articleCache = new Map<string, ArticleHandle>();

  /** The bindings' asynchronous initializer would retain the first instance's memory after it is replaced. */
  async initialize(wasm: ArrayBuffer | WebAssembly.Module): Promise<void> {
    initSync({ module: wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm) });
  }

  getCatalogue(): Catalogue {
    return getCatalogue();
  }

  provideAsset(asset: string, bytes: ArrayBuffer): void {
    provideAsset(asset, new Uint8Array(bytes));
  }

  /** Analyses `source` eagerly, so that an invalid input fails immediately. */
  analyzeSource(source: Source, options: Options): void {
    this.withArticle(source, options, () => {});
  }

  summarize(source: Source, options: Options): Summary {
    return this.withArticle(source, options, (article) => toSummary(article.summarize(options)));
  }

  summarizeUncached(input: Input, options: Options): Summary {
    return this.#runWithTrapRecovery(() => {
      const article = new ArticleHandle(input, options);
      let hasTrapped = false;
      try {
        return toSummary(article.summarize(options));
      } catch (error) {
        hasTrapped = error instanceof WebAssembly.RuntimeError;
        throw error;
      } finally {
        // After a trap the article is still borrowed, so `free` would throw and hide the trap.
        if (!hasTrapped) article.free();
      }
    });
  }

  findAbsentFeatures(source: Source, options: Options): Feature[] {
    return this.withArticle(source, options, (article) => article.findAbsentFeatures(options));
  }

  render(source: Source, options: Options, format: Format): string {
    return this.withArticle(source, options, (article) => article.render(options, format));
  }

  protected withArticle<T>({ id, input }: Source, options: Options, operation: (article: ArticleHandle) => T): T {
    return this.#runWithTrapRecovery(() => {
      const key = `${id} ${options.lang ?? ""}`;
      const article = this.articleCache.get(key) ?? new ArticleHandle(input, options);
      this.articleCache.delete(key);
      this.articleCache.set(key, article);
      for (const [evictedKey, evictedArticle] of [...this.articleCache].slice(0, -MAX_CACHED_ARTICLES)) {
        evictedArticle.free();
        this.articleCache.delete(evictedKey);
      }
      return operation(article);
    });
  }

  /** Discards all WASM memory. Articles and assets are loaded again on demand. */
  protected replaceInstance(): void {
    this.articleCache.clear();
    resetInstance();
  }

  /** A trap can leave WASM memory inconsistent, so this replaces the instance before it rethrows. */
  #runWithTrapRecovery<T>(operation: () => T): T {
    try {
      return operation();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.replaceInstance();
      throw error;
    }
  }
}
