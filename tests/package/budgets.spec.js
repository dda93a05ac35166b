import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { runWithWasmMemory } from "./wasm-memory.js";

const getGzippedSize = (...paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);

test("the gzipped widget is at most 15 KB initially, and 250 KB in total", () => {
  expect(getGzippedSize("pkg/ozet-widget.js")).toBeLessThanOrEqual(15_000);
  expect(getGzippedSize("pkg/ozet-widget.js", "pkg/ozet-widget-core.js", "pkg/ozet-engine.js")).toBeLessThanOrEqual(
    250_000,
  );
});

test("gzipped, the `auto` model is at most 80 KB and each background at most 1 MB", () => {
  expect(getGzippedSize("data/ranker-network.txt", "data/ranker-words.txt")).toBeLessThanOrEqual(80_000);
  for (const lang of ["en", "tr"]) expect(getGzippedSize(`pkg/ozet-background-${lang}.js`)).toBeLessThanOrEqual(1e6);
});

test("10,000 calls, including rejected ones, do not grow WASM memory", () => {
  const [initialByteLength, finalByteLength] = runWithWasmMemory(`
    const { analyze, summarize } = await import("ozet");
    for (let callCount = 1; callCount <= 10_200; callCount++) {
      const text = "Owls hunt mice at night. Mice hide from owls. ".repeat(10) + callCount;
      await (callCount % 2 ? summarize(text) : (await analyze(text)).summarize({ pin: [callCount % 40] }).catch(() => {}));
      if (callCount === 200 || callCount === 10_200) console.log(String(memory.buffer.byteLength));
    }`)
    .split("\n")
    .map(Number);
  expect(initialByteLength).toBeGreaterThan(0);
  expect(finalByteLength).toBe(initialByteLength);
});

test("the memory of a long text is released after `read`, `summarize` and the collection of its article", () => {
  const output = runWithWasmMemory(`
    const { analyze, summarize } = await import("ozet");
    const { read } = await import("ozet/read");
    const isLarge = async () => (await measureRetainedBytes()) > 20 * 2 ** 20;
    const longText = Array.from({ length: 150_000 }, (_, index) => \`Owl \${index} hunts mice at night.\`).join("\\n\\n");
    const shortArticle = await analyze("Owls hunt mice at night. Mice hide from owls.", { method: "tf-idf" });
    const before = await shortArticle.summarize();
    await read(new Blob([longText]), { name: "owls.md" });
    const states = { afterRead: await isLarge() };
    await summarize(longText);
    states.afterSummarize = await isLarge();
    await (async () => {
      const article = await analyze(longText);
      await article.summarize();
      await summarize("A short text.");
      states.withArticle = await isLarge();
      await article.summarize({ sentences: 1 });
    })();
    while (await isLarge());
    console.log(JSON.stringify({ states, before, after: await shortArticle.summarize() }));`);
  const { states, before, after } = JSON.parse(output);
  expect(states).toEqual({ afterRead: false, afterSummarize: false, withArticle: true });
  expect(after).toEqual(before);
});
