import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { summarize } from "ozet";
import { Summarizer } from "ozet/summarizer";

const TEXT = readFileSync("www/page/samples/en-ferry.txt", "utf8");

const createSummary = async (options, text = TEXT, callOptions = {}) =>
  (await Summarizer.create(options)).summarize(text, callOptions);
const getSelectedSentences = async (count) => {
  const { sentences, selected } = await summarize(TEXT, { sentences: count });
  return selected.map((index) => sentences[index].text);
};

test("each type and length has the budget of the built-in Summarizer", async () => {
  for (const [length, bulletCount, sentenceCount] of [
    ["short", 3, 1],
    ["medium", 5, 3],
    ["long", 7, 5],
  ]) {
    expect((await createSummary({ length })).split("\n")).toEqual(
      (await getSelectedSentences(bulletCount)).map((sentence) => `- ${sentence}`),
    );
    for (const type of ["tldr", "teaser"])
      expect(await createSummary({ type, length })).toBe((await getSelectedSentences(sentenceCount)).join(" "));
  }
  const [title, ...body] = TEXT.split("\n");
  expect(await createSummary({ type: "headline" })).toBe(title);
  const headline = await createSummary({ type: "headline" }, body.join("\n"));
  expect(TEXT).toContain(headline);
  expect(headline.split(" ").length).toBeLessThanOrEqual(12);
});

test("markup is escaped in Markdown and unchanged in plain text", async () => {
  const text = "Use <b> and *stars* in C:\\notes.";
  expect(await createSummary({}, text)).toBe("- Use \\<b\\> and \\*stars\\* in C:\\\\notes.");
  expect(await createSummary({ format: "plain-text" }, text)).toBe(`• ${text}`);
  expect(await createSummary({}, " ")).toBe("");
});

test("a list item's bullet is replaced, and its number is escaped", async () => {
  expect(await createSummary({}, "- Owls hunt mice.")).toBe("- Owls hunt mice.");
  expect(await createSummary({ type: "tldr" }, "1. Owls hunt mice.")).toBe("1\\. Owls hunt mice.");
});

test("a context boosts the sentences that contain its words", async () => {
  expect(await createSummary({ type: "tldr" }, TEXT, { context: "the seals" })).toContain("seals");
  expect(await createSummary({ type: "tldr", sharedContext: "seals" })).toContain("seals");
});

test("streams chunks, reports download progress and measures input usage", async () => {
  const progress = [];
  const monitor = (target) => target.addEventListener("downloadprogress", ({ loaded }) => progress.push(loaded));
  const summarizer = await Summarizer.create({ monitor });
  const chunks = [];
  for await (const chunk of summarizer.summarizeStreaming(TEXT)) chunks.push(chunk);
  expect([chunks.length, chunks.join(""), progress]).toEqual([3, await summarizer.summarize(TEXT), [0, 1]]);
  expect(await summarizer.measureInputUsage("çay")).toBe(4);
  const oversizedCall = summarizer.summarize("a".repeat(summarizer.inputQuota + 1));
  await expect(oversizedCall).rejects.toHaveProperty("name", "QuotaExceededError");
});

test("translation is unavailable, and an invalid option is named in the error", async () => {
  const translationOptions = { expectedInputLanguages: ["tr"], outputLanguage: "en" };
  const optionSets = [
    {},
    { expectedInputLanguages: ["tr-TR"], outputLanguage: "tr" },
    translationOptions,
    { outputLanguage: "ja" },
  ];
  expect(await Promise.all(optionSets.map(Summarizer.availability))).toEqual([
    "available",
    "available",
    "unavailable",
    "unavailable",
  ]);
  await expect(Summarizer.create(translationOptions)).rejects.toHaveProperty("name", "NotSupportedError");
  await expect(createSummary({ outputLanguage: "tr" })).rejects.toHaveProperty("name", "NotSupportedError");
  await expect(Summarizer.create({ type: "poem" })).rejects.toMatchObject({
    message: expect.stringMatching(/`type`.*poem/),
    code: "invalid-option",
    details: { option: "type", value: "poem" },
  });
});

test("an abort signal or destroy() rejects pending calls", async () => {
  const reason = new Error("aborted");
  await expect(Summarizer.create({ signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  await expect(createSummary({}, TEXT, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  const summarizer = await Summarizer.create();
  const pendingCall = summarizer.summarize(TEXT);
  summarizer.destroy();
  await expect(pendingCall).rejects.toHaveProperty("name", "AbortError");
  await expect(summarizer.measureInputUsage(TEXT)).rejects.toHaveProperty("name", "AbortError");
});
