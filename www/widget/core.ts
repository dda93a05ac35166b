/** The bundle that main.ts loads lazily. All widgets on a page share its engine. */
import type { ScriptLoader } from "../engine/assets.ts";
import { EngineClient } from "../engine/client.ts";
import { Engine } from "../engine/engine.ts";
import { toErrorData } from "../engine/errors.ts";
import { createSameThreadFactory, createWorkerFactory, type TransportFactory } from "../engine/transport.ts";
import { type EngineContext, Widget } from "./widget.ts";

let contextPromise: Promise<EngineContext> | undefined;

async function initializeEngine(createTransport: TransportFactory, loadScript: ScriptLoader): Promise<EngineContext> {
  const client = new EngineClient<Engine>(createTransport, loadScript);
  return { client, catalogue: await client.initialize("engine") };
}

function getContext(loadScript: ScriptLoader): Promise<EngineContext> {
  // A CSP that blocks workers is detectable only by starting one, so fall back to the main thread on failure.
  contextPromise ??= initializeEngine(createWorkerFactory(WORKER_SOURCE), loadScript).catch((error) => {
    if (toErrorData(error).code === "missing-asset") throw error;
    return initializeEngine(createSameThreadFactory(new Engine()), loadScript);
  });
  // After a failed download, the next request tries again.
  return contextPromise.catch((error) => {
    if (toErrorData(error).code === "missing-asset") contextPromise = undefined;
    throw error;
  });
}

globalThis.ozetMount = (host, loadScript) => new Widget(host, () => getContext(loadScript));
