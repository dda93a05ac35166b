/// <reference lib="esnext.typedarrays" />
/** Base64 through the `Uint8Array` methods, with a fallback for the older browsers that scripts/bundle.ts targets. */

/** Padding is optional. Throws if `encoded` is not valid base64. */
export function decodeBase64(encoded: string, alphabet: "base64" | "base64url" = "base64"): Uint8Array<ArrayBuffer> {
  if (typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(encoded, { alphabet });
  const binary = atob(alphabet === "base64url" ? encoded.replaceAll("-", "+").replaceAll("_", "/") : encoded);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Encodes `bytes` in the URL-safe alphabet, without padding. */
export function encodeBase64Url(bytes: Uint8Array): string {
  if (typeof bytes.toBase64 === "function") return bytes.toBase64({ alphabet: "base64url", omitPadding: true });
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
