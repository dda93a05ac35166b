/** Encodes values for `history.state`. A browser copies the state on every history update, so long texts are compressed. */
import { decompressGzip } from "../engine/assets.ts";
import { yieldToEventLoop } from "./scheduling.ts";

interface CompressedText {
  gzip: Uint8Array<ArrayBuffer>;
}

type Attachment = string | CompressedText | Uint8Array | Uint32Array;

export interface EncodedValues {
  /** Has `{ $attachment: index }` in place of each long string and typed array. */
  json: string;
  attachments: Attachment[];
}

const MIN_ATTACHED_LENGTH = 100_000;
/** The number of characters that are compressed in one task. */
const SLICE_LENGTH = 200_000;

export class SnapshotEncoder {
  readonly #compressedTexts = new Map<string, CompressedText>();

  /** A long string is attached uncompressed unless `compressTexts` has seen it. */
  encodeValues(values: Record<string, unknown>): EncodedValues {
    const attachments: Attachment[] = [];
    const json = JSON.stringify(values, (_, value: unknown) => {
      const isLongString = typeof value === "string" && value.length >= MIN_ATTACHED_LENGTH;
      if (!isLongString && !(value instanceof Uint8Array || value instanceof Uint32Array)) return value;
      if (!attachments.includes(value)) attachments.push(value);
      return { $attachment: attachments.indexOf(value) };
    });
    for (const text of this.#compressedTexts.keys())
      if (!attachments.includes(text)) this.#compressedTexts.delete(text);
    const findCompressed = (value: Attachment) =>
      (typeof value === "string" && this.#compressedTexts.get(value)) || value;
    return { json, attachments: attachments.map(findCompressed) };
  }

  async compressTexts({ json, attachments }: EncodedValues): Promise<EncodedValues> {
    const compressAttachment = async (attachment: Attachment) => {
      if (typeof attachment !== "string") return attachment;
      const compressed = { gzip: await compressInSlices(attachment) };
      this.#compressedTexts.set(attachment, compressed);
      return compressed;
    };
    return { json, attachments: await Promise.all(attachments.map(compressAttachment)) };
  }

  async decodeValues({ json, attachments }: EncodedValues): Promise<Record<string, unknown>> {
    const decompressAttachment = async (attachment: Attachment) => {
      if (!isCompressed(attachment)) return attachment;
      const bytes = await new Response(decompressGzip(attachment.gzip)).arrayBuffer();
      const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
      this.#compressedTexts.set(text, attachment);
      return text;
    };
    const decoded = await Promise.all(attachments.map(decompressAttachment));
    return JSON.parse(json, (_, value) => (value?.$attachment === undefined ? value : decoded[value.$attachment]));
  }
}

/** Approximately the size in bytes. */
export function getEncodedSize({ json, attachments }: EncodedValues): number {
  return attachments.reduce((sum, value) => sum + (isCompressed(value) ? value.gzip : value).length, json.length);
}

export function isSameEncoding(a: EncodedValues, b: EncodedValues): boolean {
  return a.json === b.json && a.attachments.every((attachment, index) => attachment === b.attachments[index]);
}

function isCompressed(attachment: Attachment): attachment is CompressedText {
  return typeof attachment === "object" && "gzip" in attachment;
}

async function compressInSlices(text: string): Promise<Uint8Array<ArrayBuffer>> {
  let offset = 0;
  const slices = new ReadableStream<string>({
    async pull(controller) {
      await yieldToEventLoop();
      controller.enqueue(text.slice(offset, offset + SLICE_LENGTH));
      offset += SLICE_LENGTH;
      if (offset >= text.length) controller.close();
    },
  });
  const stream = slices.pipeThrough(new TextEncoderStream()).pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
