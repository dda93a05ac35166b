import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { catalogue, summarize } from "ozet";
import { retryWithAssets } from "../../www/engine/assets.ts";
import { runWithWasmMemory } from "./wasm-memory.js";

const TEXT = "Owls hunt mice at night. Mice hide from owls. The ferry leaves at noon.";

test("an option of the wrong type is named in the message and in `details`", async () => {
  await expect(summarize(TEXT, { keywords: "ferry" })).rejects.toMatchObject({
    code: "invalid-option",
    message: expect.stringMatching(/`keywords`.*ferry/),
    details: { kind: "option-type", option: "keywords", value: "ferry", expected: "array" },
  });
});

test("an exceeded limit is reported with `limit` and `actual`", async () => {
  const { maxTextBytes } = await catalogue();
  await expect(summarize("a".repeat(maxTextBytes + 1))).rejects.toMatchObject({
    code: "too-large",
    details: { kind: "limit-exceeded", limit: maxTextBytes, actual: maxTextBytes + 1 },
  });
});

test("an asset that fails to load is named in `details`, and other methods still work", async () => {
  const getOutputPath = (name) => test.info().outputPath(name);
  for (const name of ["ozet.js", "ozet-npm.js"]) copyFileSync(`pkg/${name}`, getOutputPath(name));
  const script = `
    const { summarize } = await import(${JSON.stringify(pathToFileURL(getOutputPath("ozet.js")))});
    const text = ${JSON.stringify(TEXT)};
    const { code, details } = await summarize(text, { method: "tf-idf", lang: "en" }).catch((error) => error);
    console.log(JSON.stringify({ code, details, selected: (await summarize(text, { method: "lead" })).selected }));`;
  expect(JSON.parse(runWithWasmMemory(script))).toEqual({
    code: "missing-asset",
    details: { kind: "asset-load", asset: "background-en" },
    selected: [0],
  });
});

test("an asset that is still missing after it was provided is not retried", async () => {
  const error = { code: "missing-asset", details: { kind: "missing-asset", asset: "lemmas-en" } };
  const providedAssets = [];
  const provideAsset = async (asset) => expect(providedAssets.push(asset)).toBe(1);
  await expect(retryWithAssets(() => Promise.reject(error), provideAsset)).rejects.toBe(error);
  expect(providedAssets).toEqual(["lemmas-en"]);
});

test("after a WASM trap, existing articles and assets work on a new instance", async () => {
  const options = { method: "tf-idf", lang: "en" };
  const script = `
    const { analyze } = await import("ozet");
    const article = await analyze(${JSON.stringify(TEXT)}, ${JSON.stringify(options)});
    await article.summarize();
    // Every pointer in memory is now out of bounds, so this instance traps on each call.
    new Uint8Array(memory.buffer).fill(0x7f);
    const error = await article.summarize().catch((error) => error);
    console.log(JSON.stringify([error.code, error.details, await article.summarize()]));`;
  expect(JSON.parse(runWithWasmMemory(script))).toEqual([
    "crashed",
    { kind: "crashed" },
    await summarize(TEXT, options),
  ]);
});

test("a WASM trap inside `summarize` rejects with `crashed`, and the next call works", async () => {
  const script = `
    const { summarize } = await import("ozet");
    const text = ${JSON.stringify(TEXT)};
    await summarize(text);
    // WASM reads the options twice: for the analysis, and then for the summary.
    let readCount = 0;
    const options = { get sentences() { if (++readCount === 2) throw new WebAssembly.RuntimeError("unreachable"); } };
    const error = await summarize(text, options).catch((error) => error);
    console.log(JSON.stringify([error.code, error.cause.name, await summarize(text)]));`;
  expect(JSON.parse(runWithWasmMemory(script))).toEqual(["crashed", "RuntimeError", await summarize(TEXT)]);
});
