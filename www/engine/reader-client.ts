/** Reads files off the main thread. Each call gets its own worker, so that its memory is released afterwards. */
import type { Catalogue, ReaderGroup } from "#bindings";
import { loadAsset, type ScriptLoader } from "./assets.ts";
import { EngineError, toErrorData } from "./errors.ts";
import type { LabClient } from "./lab.ts";
import type { EngineResponse } from "./protocol.ts";
import type { FileContent, READER_OPERATIONS } from "./readers.ts";

type Operations = typeof READER_OPERATIONS;
type ExtraArgs<Name extends keyof Operations> =
  Parameters<Operations[Name]> extends [unknown, unknown, ...infer Rest] ? Rest : never;

export interface ReaderRequest {
  operation: keyof Operations;
  group: ReaderGroup;
  module: WebAssembly.Module;
  file: Blob;
  args: unknown[];
}

export class ReaderClient {
  readonly #workerUrl: string;
  readonly #modules = new Map<ReaderGroup, Promise<WebAssembly.Module>>();

  constructor(
    workerSource: string,
    private readonly loadScript: ScriptLoader,
    private readonly engine: LabClient,
    private readonly catalogue: Catalogue,
  ) {
    this.#workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  }

  /** Does the part of reading a PDF that needs no file. A failure is reported when a file is read. */
  async preloadPdfReader(): Promise<void> {
    await Promise.allSettled([this.#loadModule("pdf"), this.engine.call("detectReaderGroup", new Uint8Array())]);
  }

  async readDocument(file: Blob, fileName: string | undefined, signal: AbortSignal): Promise<FileContent> {
    const prefix = new Uint8Array(await file.slice(0, this.catalogue.signatureBytes).arrayBuffer());
    const group = await this.engine.call("detectReaderGroup", prefix);
    return this.#runOperation("readFile", group, file, [fileName], signal);
  }

  readHtmlFragment(html: string, signal: AbortSignal): Promise<FileContent> {
    // The byte order mark overrides any charset that the HTML declares.
    return this.#runOperation("readHtmlFragment", "text", new Blob(["\ufeff", html]), [], signal);
  }

  /** Decodes a preset, an exercise or a corpus. */
  decodeText(file: Blob): Promise<string> {
    return this.#runOperation("decodeText", "text", file, []);
  }

  highlightPdf(file: Blob, ...args: ExtraArgs<"highlightPdf">): Promise<Uint8Array> {
    return this.#runOperation("highlightPdf", "pdf", file, args);
  }

  async #runOperation<Name extends keyof Operations>(
    operation: Name,
    group: ReaderGroup,
    file: Blob,
    args: ExtraArgs<Name>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Operations[Name]>> {
    this.#checkFileSize(file.size);
    // The worker starts in parallel with decompression and compilation.
    const worker = new Worker(this.#workerUrl);
    const response = new Promise<EngineResponse>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve({ error: toErrorData(event.message) });
      };
      signal?.addEventListener("abort", () => resolve({ error: toErrorData(signal.reason) }));
    });
    try {
      signal?.throwIfAborted();
      const module = await this.#loadModule(group);
      worker.postMessage({ operation, group, module, file, args } satisfies ReaderRequest);
      const outcome = await response;
      if ("error" in outcome) throw new EngineError(outcome.error);
      return outcome.result as ReturnType<Operations[Name]>;
    } finally {
      worker.terminate();
    }
  }

  #loadModule(group: ReaderGroup): Promise<WebAssembly.Module> {
    const module = this.#modules.get(group) ?? loadAsset(`read-${group}`, this.loadScript).then(WebAssembly.compile);
    this.#modules.set(group, module);
    module.catch(() => this.#modules.delete(group));
    return module;
  }

  /** The readers have the same check, but it would run only after the file is in memory. */
  #checkFileSize(actual: number): void {
    const limit = this.catalogue.maxFileBytes;
    if (actual <= limit) return;
    const details = { kind: "limit-exceeded", quantity: "file-bytes", limit, actual } as const;
    throw new EngineError({
      message: `the file has ${actual} bytes; the limit is ${limit}`,
      code: "too-large",
      details,
    });
  }
}
