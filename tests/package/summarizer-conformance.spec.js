/** The behaviour that the Writing Assistance APIs specification requires of `Summarizer`. */
import { expect, test } from "@playwright/test";
import { Summarizer } from "ozet/summarizer";

const ENGLISH = "The ferry leaves at nine, and it is back in the harbour before the evening.";
const GERMAN = "Die Fähre legt um neun Uhr ab und ist noch vor dem Abend wieder im Hafen. Der Betrieb ruht im Winter.";

test("`ondownloadprogress` receives 0 and 1, after `create` returns", async () => {
  const progress = [];
  const pendingSummarizer = Summarizer.create({
    monitor(monitor) {
      monitor.ondownloadprogress = ({ loaded, total }) => progress.push([loaded, total]);
    },
  });
  expect(progress).toEqual([]);
  await pendingSummarizer;
  expect(progress.join(" ")).toBe("0,1 1,1");
});

test("an abort in a progress listener rejects `create` and stops the events", async () => {
  for (const abortAt of [0, 1]) {
    const controller = new AbortController();
    const progress = [];
    const handleProgress = ({ loaded }) => {
      progress.push(loaded);
      if (loaded === abortAt) controller.abort();
    };
    const monitor = (target) => target.addEventListener("downloadprogress", handleProgress);
    await expect(Summarizer.create({ monitor, signal: controller.signal })).rejects.toHaveProperty(
      "name",
      "AbortError",
    );
    expect(progress.at(-1)).toBe(abortAt);
  }
});

test("unknown dictionary keys are ignored", async () => {
  const options = { tone: "formal" };
  expect(await Summarizer.availability(options)).toBe("available");
  expect(await (await Summarizer.create(options)).summarize(ENGLISH, options)).toBe(`- ${ENGLISH}`);
});

test("the quota error has `requested` and `quota`, also without a `QuotaExceededError` class", async () => {
  const summarizer = await Summarizer.create();
  const text = "ç".repeat(summarizer.inputQuota / 2 + 5);
  const expected = {
    name: "QuotaExceededError",
    requested: await summarizer.measureInputUsage(text),
    quota: summarizer.inputQuota,
  };
  const errorClass = QuotaExceededError;
  await expect(summarizer.summarize(text)).rejects.toBeInstanceOf(errorClass);
  try {
    for (const globalClass of [errorClass, undefined]) {
      globalThis.QuotaExceededError = globalClass;
      const { name, requested, quota } = await summarizer.summarize(text).catch((error) => error);
      expect({ name, requested, quota }).toEqual(expected);
    }
  } finally {
    globalThis.QuotaExceededError = errorClass;
  }
});

test("language tags are canonicalized, deduplicated and frozen", async () => {
  const summarizer = await Summarizer.create({
    expectedInputLanguages: ["EN-gb", "en-GB", "en"],
    expectedContextLanguages: [],
    outputLanguage: "EN",
  });
  expect(summarizer).toMatchObject({
    expectedInputLanguages: ["en-GB", "en"],
    expectedContextLanguages: null,
    outputLanguage: "en",
  });
  expect(Object.isFrozen(summarizer.expectedInputLanguages)).toBe(true);
  for (const method of [Summarizer.create, Summarizer.availability])
    await expect(method({ expectedContextLanguages: ["en_GB"] })).rejects.toBeInstanceOf(RangeError);
});

test("input that is not in `outputLanguage` is rejected", async () => {
  for (const expectedInputLanguages of [undefined, ["en"]]) {
    const summarizer = await Summarizer.create({ type: "tldr", expectedInputLanguages, outputLanguage: "en" });
    for (const text of [GERMAN, "フェリーは九時に出ます。"])
      await expect(summarizer.summarize(text)).rejects.toHaveProperty("name", "NotSupportedError");
    for (const text of [ENGLISH, "Owls hunt mice.", ""]) expect(await summarizer.summarize(text)).toBe(text);
  }
  const summarizer = await Summarizer.create({ expectedInputLanguages: ["de"], outputLanguage: "de" });
  expect(await summarizer.summarize(GERMAN)).toContain("Fähre");
});
