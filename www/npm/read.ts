/** The `ozet/read` entry point. ozet-read.d.ts declares its public types. */
import type { ReaderGroup } from "#bindings";
import { loadAsset } from "../engine/assets.ts";
import { EngineError, toEngineError } from "../engine/errors.ts";
import { initializeReader, READER_OPERATIONS, resetReader } from "../engine/readers.ts";
import { _detectReaderGroup as detectReaderGroup } from "./index.ts";
import type * as Api from "./ozet-read.d.ts";

/** The specifiers are string literals so that bundlers can resolve them. */
const READER_IMPORTS: Record<ReaderGroup, () => Promise<unknown>> = {
  text: () => import("./ozet-read-text.js"),
  pdf: () => import("./ozet-read-pdf.js"),
  office: () => import("./ozet-read-office.js"),
};

const initializations = new Map<ReaderGroup, Promise<void>>();

export const read: typeof Api.read = async (data, { name } = {}) => {
  const bytes = await toBytes(data);
  if (name !== undefined && typeof name !== "string") {
    const details = { kind: "option-type", option: "name", value: name, expected: "string" } as const;
    throw new EngineError({
      message: `option \`name\` must be a string, not ${name}`,
      code: "invalid-option",
      details,
    });
  }
  const group = await detectReaderGroup(bytes);
  await ensureReader(group);
  try {
    return READER_OPERATIONS.readFile(group, bytes, name ?? (data instanceof File ? data.name : undefined));
  } catch (error) {
    throw toEngineError(error);
  } finally {
    resetReader(group);
  }
};

async function toBytes(data: unknown): Promise<Uint8Array> {
  if (data instanceof Blob) return new Uint8Array(await data.arrayBuffer());
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  const details = { kind: "field-type", format: "input", field: "bytes", value: data, expected: "bytes" } as const;
  const message = `\`bytes\` must be a Uint8Array, an ArrayBuffer or a Blob, but its type is ${typeof data}`;
  throw new EngineError({ message, code: "invalid-input", details });
}

async function ensureReader(group: ReaderGroup): Promise<void> {
  const loadReader = async () =>
    initializeReader(group, await WebAssembly.compile(await loadAsset(`read-${group}`, READER_IMPORTS[group])));
  if (!initializations.has(group)) initializations.set(group, loadReader());
  try {
    await initializations.get(group);
  } catch (error) {
    // Lets the next call retry.
    initializations.delete(group);
    throw error;
  }
}
