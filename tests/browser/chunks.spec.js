import { createHash } from "node:crypto";
import { expect, PAGE_URL, test } from "./fixtures.js";
import { createReport } from "./report.js";

/** Long enough to be rendered in chunks, edited in parts and compressed in the history. */
const CHAPTER_COUNT = 90;
const SENTENCE_COUNT = 20 * CHAPTER_COUNT;
const REPORT = createReport(CHAPTER_COUNT).replaceAll("harbour", "liman’ı ⚓");

const listTexts = (app, selector) =>
  app.page.evaluate((selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent), selector);

test.beforeEach(async ({ app }) => {
  await app.loadUrl(`${PAGE_URL}#v=1&method=lead`);
  await app.dropFile("report.md", REPORT);
  await expect(app.page.locator("[data-sentence]")).toHaveCount(SENTENCE_COUNT);
});

test("every sentence, highlight and point of a long text is in the DOM, in order", async ({ app }) => {
  const expectedSentences = REPORT.match(/Barge [^.]+\./g);
  expect(await listTexts(app, "[data-sentence]")).toEqual(expectedSentences);
  await app.page.locator("#length").press("End");
  await expect.poll(() => listTexts(app, "mark")).toEqual(expectedSentences);
  await expect.poll(() => listTexts(app, ".points li")).toEqual(expectedSentences);
  expect(await listTexts(app, ".points h3")).toEqual(REPORT.match(/(?<=## ).+/g));
  await app.page.keyboard.press("k");
  await expect(app.marks.last()).toBeInViewport();
  await expect(app.page.locator(".points li").last()).toBeInViewport();
  await app.page.locator("#length").press("Home");
  await app.expectMarks([expectedSentences[0]]);
  await expect(app.page.locator(".points li")).toHaveText([expectedSentences[0]]);
});

test("a short text replaces all chunks of a long one", async ({ app }) => {
  await app.dropFile("snow.txt", "Snow falls.");
  await expect(app.article).toHaveText("Snow falls.");
  await expect(app.page.locator(".points")).toHaveText("Snow falls.");
  await expect(app.page.locator(".stale")).toHaveCount(0);
});

test("reload restores a long text and its pin from the compressed snapshot", async ({ app }) => {
  const lastSentence = app.page.locator("[data-sentence]").last();
  const expectedText = await app.article.textContent();
  await app.page.locator("[data-sentence]").first().press("End");
  await app.page.keyboard.press("p");
  await expect(lastSentence).toHaveClass(/pin/);
  const isSaved = () => history.state?.json?.includes('"pin"') && history.state.attachments.some(({ gzip }) => gzip);
  await expect.poll(() => app.page.evaluate(isSaved)).toBe(true);
  await app.reloadPage();
  await expect(app.page.locator("article .pin")).toHaveAttribute("data-sentence", String(SENTENCE_COUNT - 1));
  await expect.poll(() => app.article.textContent()).toBe(expectedText);
});

test("a paste over one part keeps the other parts", async ({ app }) => {
  await app.page.locator(".toolbar").getByText("Edit").click();
  await app.textarea.press("ControlOrMeta+a");
  await app.pasteText("Snow falls.\n\n");
  await expect(app.page.locator("[data-sentence]").first()).toHaveText("Snow falls.");
  await expect(app.page.locator("[data-sentence]").last()).toContainText(`Barge ${CHAPTER_COUNT}-20 `);
});

test("the printed page has the summary and the article, without the controls @chromium", async ({ app }) => {
  await app.page.emulateMedia({ media: "print" });
  await expect(app.page.locator("button:visible, input:visible")).toHaveCount(0);
  await expect(app.page.locator(".points li").last()).toBeVisible();
  await expect(app.page.locator("[data-sentence]").last()).toBeVisible();
});

test("reload restores a text that is too large to be saved while the page is visible", async ({ app }) => {
  // Pseudo-random words of 32 characters, which compress to 3 MB.
  const createSentence = (index) =>
    `Barge ${createHash("sha512").update(String(index)).digest("hex").replace(/.{32}/g, " $&").trim()}.`;
  const sentences = Array.from({ length: 44_000 }, (_, index) => createSentence(index));
  await app.dropFile("long.txt", sentences.join(" "));
  await expect(app.marks.first()).toHaveText(sentences[0]);
  await app.reloadPage();
  await expect(app.marks.first()).toHaveText(sentences[0]);
  await expect(app.page.locator("#length")).toHaveAttribute("aria-valuetext", /44,000/);
});
