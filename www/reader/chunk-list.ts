/**
 * Renders long content as a list of chunks without blocking the main thread: the chunks in the viewport at once, and the
 * others in time slices. Every chunk ends up in the DOM, so find-in-page, copying and screen readers cover all of it.
 */

const SLICE_MS = 6;
/** Firefox rebuilds the boxes of each changed chunk in the next frame, which costs far more than a small change to it. */
const MAX_SLICE_CHUNKS = 3;
/** Hiding every stale chunk is a long task in Firefox, so only the next few, which can move into view, are hidden. */
const HIDDEN_CHUNK_COUNT = 3;
const CHARACTERS_PER_LINE = 60;

export interface ChunkContent {
  chunkCount: number;
  /** Keeps the scroll position approximately right for a chunk that the browser has not laid out. */
  estimateLineCount(chunkIndex: number): number;
  renderChunk(chunkIndex: number, element: HTMLElement): void;
}

export function estimateLineCount(characterCount: number, paragraphCount: number): number {
  return Math.ceil(characterCount / CHARACTERS_PER_LINE) + paragraphCount;
}

export class ChunkList {
  /** Elements are reused for new content, since removing all of them at once is also a long task. */
  readonly #chunks: HTMLElement[] = [];
  readonly #visibleChunks = new Set<HTMLElement>();
  /** The chunks that are yet to be rendered or removed, with their indexes. */
  #pendingChunks = new Map<HTMLElement, number>();
  /** The pending chunks that still have replaced content. */
  #staleChunks = new Set<HTMLElement>();
  #content: ChunkContent | undefined;
  #scrollTarget: HTMLElement | undefined;
  #sliceTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      this.#visibleChunks[isIntersecting ? "add" : "delete"](target as HTMLElement);
    }
    this.#renderVisibleChunks();
  });

  constructor(private readonly container: HTMLElement) {
    addEventListener("beforeprint", () => {
      for (const chunk of this.#pendingChunks.keys()) this.#renderChunk(chunk);
    });
  }

  /** With `isReplacement`, the previous content is hidden until it is rendered again. */
  update(content: ChunkContent, isReplacement: boolean): void {
    this.#content = content;
    if (isReplacement) this.#staleChunks = new Set(this.#chunks);
    while (this.#chunks.length < content.chunkCount) {
      const chunk = this.container.appendChild(document.createElement("div"));
      setChunkSize(chunk, content, this.#chunks.length);
      this.#chunks.push(chunk);
      this.#observer.observe(chunk);
    }
    this.#pendingChunks = new Map(this.#chunks.map((chunk, index) => [chunk, index]));
    this.#renderVisibleChunks();
    this.#renderSlice();
  }

  /** Renders the chunk at `chunkIndex` now, if it is pending. */
  flushChunk(chunkIndex: number): void {
    this.#renderChunk(this.#chunks[chunkIndex]);
  }

  /** Renders a chunk and forces its layout, since Firefox would otherwise scroll to its estimated position. */
  prepareScrollTarget(chunkIndex: number): void {
    this.flushChunk(chunkIndex);
    if (this.#scrollTarget === this.#chunks[chunkIndex]) return;
    this.#scrollTarget?.classList.remove("scroll-target");
    this.#scrollTarget = this.#chunks[chunkIndex];
    this.#scrollTarget?.classList.add("scroll-target");
  }

  /** The chunks that enter the viewport get their real heights in the next frame, so `scroll` is repeated after it. */
  scrollAndCorrect(scroll: () => void): void {
    scroll();
    if (this.#chunks.length > 1) requestAnimationFrame(() => requestAnimationFrame(scroll));
  }

  #renderVisibleChunks(): void {
    for (const chunk of this.#visibleChunks) this.#renderChunk(chunk);
    this.#hideStaleChunks();
  }

  #hideStaleChunks(): void {
    for (const chunk of [...this.#staleChunks].slice(0, HIDDEN_CHUNK_COUNT)) chunk.classList.add("stale");
  }

  #renderSlice(): void {
    clearTimeout(this.#sliceTimer);
    const deadline = performance.now() + SLICE_MS;
    let chunkCount = 0;
    for (const chunk of this.#pendingChunks.keys()) {
      this.#renderChunk(chunk);
      if (++chunkCount === MAX_SLICE_CHUNKS || performance.now() > deadline) break;
    }
    this.#hideStaleChunks();
    if (this.#pendingChunks.size) this.#sliceTimer = setTimeout(() => this.#renderSlice());
  }

  #renderChunk(chunk: HTMLElement | undefined): void {
    const index = chunk && this.#pendingChunks.get(chunk);
    if (!chunk || index === undefined || !this.#content) return;
    this.#pendingChunks.delete(chunk);
    this.#staleChunks.delete(chunk);
    if (index < this.#content.chunkCount) {
      this.#content.renderChunk(index, chunk);
      setChunkSize(chunk, this.#content, index);
      chunk.classList.toggle("stale", false);
    } else {
      this.#observer.unobserve(chunk);
      this.#visibleChunks.delete(chunk);
      this.#chunks.splice(this.#chunks.indexOf(chunk), 1);
      chunk.remove();
    }
  }
}

function setChunkSize(chunk: HTMLElement, content: ChunkContent, index: number): void {
  const lineCount = content.estimateLineCount(index);
  chunk.classList.toggle("chunk", content.chunkCount > 1);
  chunk.style.containIntrinsicBlockSize = lineCount ? `auto ${lineCount}lh` : "none";
}
