import { expect, test } from "@playwright/test";
import { decodeBase64, encodeBase64Url } from "../../www/engine/base64.ts";

function expectRoundTrips() {
  for (const length of [0, 254, 255, 256]) {
    const bytes = Uint8Array.from({ length }, (_, index) => 255 - index);
    const buffer = Buffer.from(bytes);
    expect(encodeBase64Url(bytes)).toBe(buffer.toString("base64url"));
    for (const alphabet of ["base64", "base64url"])
      expect(decodeBase64(buffer.toString(alphabet), alphabet)).toEqual(bytes);
  }
  expect(() => decodeBase64("a!")).toThrow();
}

test("base64 matches Buffer's encoding", () => expectRoundTrips());

test("the base64 fallback for older browsers matches Buffer's encoding", () => {
  const { fromBase64 } = Uint8Array;
  const { toBase64 } = Uint8Array.prototype;
  Uint8Array.fromBase64 = Uint8Array.prototype.toBase64 = undefined;
  try {
    expectRoundTrips();
  } finally {
    Uint8Array.fromBase64 = fromBase64;
    Uint8Array.prototype.toBase64 = toBase64;
  }
});
