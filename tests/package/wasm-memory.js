import { execFileSync } from "node:child_process";

const CAPTURE_MEMORY = `
  const memoryReferences = [];
  let memory;
  const captureMemory = ({ exports }) => {
    memoryReferences.push(new WeakRef(exports.memory));
    if (Object.keys(exports).some((name) => /catalogue/i.test(name))) memory = exports.memory;
  };
  const { instantiate, Instance } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    captureMemory(result.instance ?? result);
    return result;
  };
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      captureMemory(super(...args));
    }
  };
  // Several collections, because a finalizer runs between two of them.
  const measureRetainedBytes = async () => {
    for (let round = 0; round < 5; round++) await new Promise((resolve) => setImmediate(() => resolve(gc())));
    return memoryReferences.reduce((sum, reference) => sum + (reference.deref()?.buffer.byteLength ?? 0), 0);
  };`;

/**
 * Runs `script` in a new Node process, and returns its stdout. There, `memory` is the engine's current WASM memory,
 * and `measureRetainedBytes` sums the WASM memories that survive garbage collection.
 */
export function runWithWasmMemory(script) {
  const args = ["--expose-gc", "--input-type=module", "-e", CAPTURE_MEMORY + script];
  return execFileSync("node", args, { encoding: "utf8", timeout: 50_000 });
}
