/** Encodes text for a link as gzip in base64url. The gzip checksum detects a truncated link. */
import { decompressGzip } from "../../engine/assets.ts";
import { decodeBase64, encodeBase64Url } from "../../engine/base64.ts";
import { PageError } from "../../ui/errors.ts";

export async function compressText(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return encodeBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

export async function decompressText(encoded: string, maxBytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  // Reading through a `Response` would make Firefox log a truncated stream as an uncaught error.
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      byteCount += chunk.length;
      if (byteCount > maxBytes) throw new RangeError();
      chunks.push(chunk);
    },
  });
  try {
    await decompressGzip(decodeBase64(encoded, "base64url")).pipeTo(sink);
    return await new Blob(chunks as BlobPart[]).text();
  } catch {
    throw new PageError(byteCount > maxBytes ? { kind: "link-too-large", maxBytes } : { kind: "link-corrupt" });
  }
}
