import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { analyze, summarize } from "ozet";
import { computeSourceHash, HASH_FILE } from "../../scripts/sources.ts";

const TEXT = "Çay 😀 vakti\n\nSu 😀 kaynadı. Çay şimdi demleniyor. Kediler \ud800 uyuyor.";

/** Generates `count` deterministic texts from the words of `samples` and edge-case tokens. */
function generateTexts(samples, count) {
  const edgeCaseTokens = [
    ". ",
    ". ",
    "\n",
    "\n\n",
    "\r\n",
    "? ",
    "… ",
    " (",
    ") ",
    ' "',
    "”",
    "😀",
    "桥钢材。",
    "e\u0301",
    "\u00ad",
    "\u00a0",
    "ﬁ",
    "İ",
    "2. ",
  ];
  let rngState = 1;
  const nextRandomInt = (limit) => {
    rngState = (rngState * 48_271) % 2_147_483_647;
    return rngState % limit;
  };
  return Array.from({ length: count }, (_, index) => {
    const words = samples[index % samples.length].split(/\s+/);
    const nextToken = () =>
      nextRandomInt(5)
        ? `${words[nextRandomInt(words.length)]} `
        : edgeCaseTokens[nextRandomInt(edgeCaseTokens.length)];
    return `${Array.from({ length: nextRandomInt(600) }, nextToken).join("")}x`;
  });
}

test("pkg/ matches the hash of its sources (to rebuild: npm run pkg)", () => {
  expect(readFileSync(HASH_FILE, "utf8")).toBe(computeSourceHash());
});

test("offsets are in UTF-16 code units", async () => {
  const result = await summarize(TEXT, { method: "features", weights: { title: 50 }, explain: true });
  expect(result).toMatchObject({ language: "tr", method: "features", title: "Çay 😀 vakti", selected: [1] });
  const slices = result.sentences.map(({ start, end }) => TEXT.slice(start, end));
  expect(slices).toEqual(["Su 😀 kaynadı.", "Çay şimdi demleniyor.", "Kediler \ud800 uyuyor."]);
  expect(result.sentences[1].reasons[0]).toEqual({ name: "title", contribution: 50, spans: [[29, 32]] });
});

test("offsets are relative to each input block", async () => {
  const blocks = [
    { kind: "heading", text: "😀" },
    { kind: "paragraph", text: "😀 Owl. Hen." },
  ];
  const { title, sentences } = await summarize({ blocks }, { method: "gong-liu" });
  expect(title).toBeNull();
  expect(sentences).toMatchObject([
    { block: 1, start: 0, end: 7, rank: 1 },
    { block: 1, start: 8, end: 12, rank: null },
  ]);
});

test("an article is usable after eviction from the cache", async () => {
  const article = await analyze(TEXT, { title: "Kedi" });
  for (let index = 0; index < 10; index++) await analyze(`Text number ${index}.`);
  const options = { method: "features", weights: { title: 40 } };
  expect(await article.summarize(options)).toEqual(await summarize(TEXT, { ...options, title: "Kedi" }));
  expect((await article.summarize({ lang: "en" })).language).toBe("en");
});

test("invalid arguments reject with a code and a message that names the cause", async () => {
  for (const [input, options, code, expectedSubstring] of [
    [TEXT, { sentence: 1 }, "invalid-option", "sentence"],
    [TEXT, { sentences: 1.5 }, "invalid-option", "sentences"],
    [TEXT, { ratio: Number.NaN }, "invalid-option", "ratio"],
    [TEXT, { weights: { titel: 1 } }, "invalid-option", "titel"],
    [TEXT, { keywords: "tea" }, "invalid-option", "keywords"],
    [TEXT, { method: "lead", mix: 1 }, "invalid-option", "mix"],
    [TEXT, 3, "invalid-option", "object"],
    [undefined, {}, "invalid-input", "string"],
    [{ blocks: [{ kind: "quote", text: "a" }] }, {}, "invalid-input", "quote"],
    [" ", {}, "empty-text", "no text"],
  ]) {
    for (const entryPoint of [summarize, analyze]) {
      const error = await entryPoint(input, options).catch((error) => error);
      expect(error).toBeInstanceOf(Error);
      expect([error.code, error.message]).toEqual([code, expect.stringContaining(expectedSubstring)]);
    }
  }
  expect((await summarize(TEXT, { sentences: undefined, weights: undefined, title: null })).selected).toHaveLength(1);
});

test("WASM and the CLI return identical scores and selections", async () => {
  const names = readdirSync("www/page/samples").filter((name) => name.endsWith(".txt"));
  const samples = names.map((name) => readFileSync(`www/page/samples/${name}`, "utf8"));
  // The concatenated samples exceed the size threshold of the Lanczos solver.
  const texts = [...samples, samples.join("\n"), ...generateTexts(samples, 60)];
  const input = texts.map((text, id) => JSON.stringify({ id, text })).join("\n");
  const getComparableFields = ({ selected, sentences }) => [
    selected,
    sentences.map(({ text, score, rank }) => [text, score, rank]),
  ];
  for (const options of [
    {},
    { method: "hybrid" },
    { method: "gong-liu" },
    { method: "steinberger", weighting: "AI", dimensions: 5 },
    { method: "features", tokens: "truncate", words: 60 },
    { method: "random", seed: 9 },
    ...["tf", "tf-idf", "tf-ridf", "mi", "ig", "lexrank", "textrank", "luhn", "sumbasic", "kl"].map((method) => ({
      method,
    })),
  ]) {
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const cliOutput = execFileSync("target/debug/ozet", ["batch", "-", ...flags], {
      input,
      encoding: "utf8",
      maxBuffer: 1e8,
    });
    const wasmResults = await Promise.all(texts.map((text) => summarize(text, options)));
    expect(wasmResults.map(getComparableFields)).toEqual(
      cliOutput.trim().split("\n").map(JSON.parse).map(getComparableFields),
    );
  }
});

test("lemmas load lazily, and a custom background is accepted as bytes", async () => {
  const text = "The geese went north. A goose goes south. Hens stay.";
  const getScores = async (options) => (await summarize(text, options)).sentences.map(({ score }) => score);
  expect(await getScores({ method: "tf", tokens: "lemma" })).toEqual([5, 5, 2]);
  const background = readFileSync("tests/data/background-v1.bin");
  const expected = Math.log(3 / 2) + Math.log(3);
  for (const bytes of [background, new Uint8Array(background).buffer]) {
    const { sentences } = await summarize("Bee wasp.", { method: "tf-idf", lang: "en", background: bytes });
    expect(sentences[0].score).toBeCloseTo(expected, 9);
  }
  await expect(getScores({ method: "mi", background: background.subarray(0, -1) })).rejects.toThrow(/damaged/);
  await expect(getScores({ method: "mi", background: "file.bin" })).rejects.toMatchObject({
    details: { option: "background", expected: "bytes" },
  });
});

test("the result has `sections`, `keyphrases` and `unmatchedKeywords`", async () => {
  const text = "# Port\n\n## Tides\n\nThe sea wall held. It rained all day.\n\n## Repairs\n\nThe sea wall needs stone.";
  const article = await analyze(text);
  const summary = await article.summarize({ perSection: 1, keywords: ["rain", "zeppelin"] });
  expect(summary).toMatchObject({
    selected: [1, 2],
    sections: [
      { heading: "Tides", start: 0, end: 2 },
      { heading: "Repairs", start: 2, end: 3 },
    ],
    unmatchedKeywords: ["zeppelin"],
  });
  expect(summary.keyphrases[0]).toBe("sea wall");
  expect(await article.render("markdown", { method: "lead", perSection: 1 })).toContain("## Repairs\n\n- The sea wall");
});
