/** The entry point of a reader worker. It handles one request and is then terminated. */
import { toErrorData } from "./errors.ts";
import type { ReaderRequest } from "./reader-client.ts";
import { initializeReader, READER_OPERATIONS } from "./readers.ts";

self.onmessage = async ({ data: { operation, group, module, file, args } }: MessageEvent<ReaderRequest>) => {
  try {
    initializeReader(group, module);
    const buffer = await file.arrayBuffer();
    postMessage({
      result: Reflect.apply(READER_OPERATIONS[operation], null, [group, new Uint8Array(buffer), ...args]),
    });
  } catch (error) {
    postMessage({ error: toErrorData(error) });
  }
};
