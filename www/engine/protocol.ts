/** The messages between `EngineClient` and an engine, and the handler on the engine's side. */
import type { Engine, Source } from "./engine.ts";
import { type ErrorData, toErrorData } from "./errors.ts";

/** A request that gets exactly one response. Responses are in request order. */
export type CallRequest =
  | { module: WebAssembly.Module }
  /** Calls an engine method. With `usesSource`, the current source is prepended to `args`. */
  | { method: string; args: unknown[]; usesSource: boolean };

/** `source` sets the input of subsequent calls, so that a long text is copied only once. It gets no response. */
export type EngineRequest = CallRequest | { source: Source };

export type EngineResponse = { result: unknown } | { error: ErrorData };

export function createRequestHandler(
  engine: Engine,
  sendResponse: (response: EngineResponse) => void,
): (request: EngineRequest) => void {
  let initialization: Promise<void>;
  let currentSource: Source;

  async function executeCall(request: CallRequest, source: Source): Promise<unknown> {
    if ("module" in request) initialization = engine.initialize(request.module);
    await initialization;
    if ("module" in request) return engine.getCatalogue();
    const args = request.usesSource ? [source, ...request.args] : request.args;
    return Reflect.apply(Reflect.get(engine, request.method), engine, args);
  }

  return (request) => {
    if ("source" in request) currentSource = request.source;
    else {
      executeCall(request, currentSource).then(
        (result) => sendResponse({ result }),
        (error) => sendResponse({ error: toErrorData(error) }),
      );
    }
  };
}

/** The entry point of a worker script. */
export function serveInWorker(engine: Engine): void {
  const handleRequest = createRequestHandler(engine, (response) => postMessage(response));
  self.onmessage = ({ data }) => handleRequest(data);
}
