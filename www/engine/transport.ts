/** Message transports to an engine: in a worker, or on the calling thread. */
import type { Engine } from "./engine.ts";
import { toErrorData } from "./errors.ts";
import { createRequestHandler, type EngineRequest, type EngineResponse } from "./protocol.ts";

export interface Transport {
  postMessage(request: EngineRequest): void;
  terminate(): void;
}

export type TransportFactory = (onResponse: (response: EngineResponse) => void) => Transport;

/** Uses a blob URL, because a `file://` page or a cross-origin script cannot start a worker from any other. */
export function createWorkerFactory(workerSource: string): TransportFactory {
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  return (onResponse) => {
    const worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<EngineResponse>) => onResponse(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onResponse({ error: toErrorData(event.message ?? "the worker could not start") });
    };
    return worker;
  };
}

export function createSameThreadFactory(engine: Engine): TransportFactory {
  return (onResponse) => ({ postMessage: createRequestHandler(engine, onResponse), terminate: () => {} });
}
