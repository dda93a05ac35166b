/** An asynchronous proxy for an engine behind a `Transport`. */
import type { Catalogue } from "#bindings";
import { loadAsset, retryWithAssets, type ScriptLoader } from "./assets.ts";
import type { Engine, Source } from "./engine.ts";
import { EngineError, type ErrorData } from "./errors.ts";
import type { CallRequest, EngineResponse } from "./protocol.ts";
import type { Transport, TransportFactory } from "./transport.ts";

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: EngineError): void;
}

type MethodArgs<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type ArgsAfterSource<Method> = MethodArgs<Method> extends [Source, ...infer Rest] ? Rest : never;
type AsyncResult<Method> = Promise<Method extends (...args: never[]) => infer Result ? Result : never>;

const DROPPED_ERROR: ErrorData = { message: "the call was cancelled", code: "dropped", details: { kind: "dropped" } };

export class EngineClient<E extends Engine> {
  readonly #createTransport: TransportFactory;
  readonly #loadScript: ScriptLoader;
  readonly #pendingCalls: PendingCall[] = [];
  #module: WebAssembly.Module | undefined;
  #transport: Transport | undefined;
  /** The id of the last source sent over `#transport`. */
  #sentSourceId: number | undefined;

  constructor(createTransport: TransportFactory, loadScript: ScriptLoader) {
    this.#createTransport = createTransport;
    this.#loadScript = loadScript;
  }

  /** Must be awaited before any call. `wasmAsset` names the WASM build to load. */
  async initialize(wasmAsset: string): Promise<Catalogue> {
    // The worker starts in parallel with decompression and compilation.
    this.#transport = this.#openTransport();
    try {
      this.#module = await WebAssembly.compile(await loadAsset(wasmAsset, this.#loadScript));
    } catch (error) {
      this.terminate();
      throw error;
    }
    this.#transport ??= this.#openTransport();
    return this.#sendRequest(this.#transport, { module: this.#module }) as Promise<Catalogue>;
  }

  /** Returns a client that shares the compiled module but has its own worker, started by its first call. */
  clone(): EngineClient<E> {
    const client = new EngineClient<E>(this.#createTransport, this.#loadScript);
    client.#module = this.#module;
    return client;
  }

  /** Calls an engine method whose first parameter is a `Source`. */
  callWithSource<Name extends keyof E & string>(
    method: Name,
    source: Source,
    ...args: ArgsAfterSource<E[Name]>
  ): AsyncResult<E[Name]> {
    return this.#invokeMethod(method, args, source) as AsyncResult<E[Name]>;
  }

  /** Calls an engine method that takes no `Source`. */
  call<Name extends keyof E & string>(method: Name, ...args: MethodArgs<E[Name]>): AsyncResult<E[Name]> {
    return this.#invokeMethod(method, args) as AsyncResult<E[Name]>;
  }

  /** Terminates the worker and rejects the pending calls with `reason`. The next call starts a new worker. */
  terminate(reason = DROPPED_ERROR): void {
    this.#transport?.terminate();
    this.#transport = this.#sentSourceId = undefined;
    for (const call of this.#pendingCalls.splice(0)) call.reject(new EngineError(reason));
  }

  #invokeMethod(method: string, args: unknown[], source?: Source): Promise<unknown> {
    const sendCall = () => {
      const transport = this.#ensureTransport();
      if (source && this.#sentSourceId !== source.id) transport.postMessage({ source });
      this.#sentSourceId = source?.id ?? this.#sentSourceId;
      return this.#sendRequest(transport, { method, args, usesSource: source !== undefined });
    };
    return retryWithAssets(sendCall, async (asset) => {
      await this.#invokeMethod("provideAsset", [asset, await loadAsset(asset, this.#loadScript)]);
    });
  }

  #ensureTransport(): Transport {
    if (!this.#module) throw new Error("`initialize` must complete before the first call");
    if (!this.#transport) {
      this.#transport = this.#openTransport();
      // An initialization error also rejects the next call, which reports it.
      this.#sendRequest(this.#transport, { module: this.#module }).catch(() => {});
    }
    return this.#transport;
  }

  #openTransport(): Transport {
    const transport: Transport = this.#createTransport((response) => {
      if (transport === this.#transport) this.#handleResponse(response);
    });
    return transport;
  }

  #sendRequest(transport: Transport, request: CallRequest): Promise<unknown> {
    transport.postMessage(request);
    return new Promise((resolve, reject) => this.#pendingCalls.push({ resolve, reject }));
  }

  #handleResponse(response: EngineResponse): void {
    if ("result" in response) this.#pendingCalls.shift()?.resolve(response.result);
    else if (response.error.code === "crashed") this.terminate(response.error);
    else this.#pendingCalls.shift()?.reject(new EngineError(response.error));
  }
}
