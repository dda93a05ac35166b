import { readFileSync } from "node:fs";
import { expect, PAGE_URL, test } from "./fixtures.js";
import { createReport } from "./report.js";

const getSummary = (app) => app.page.getByRole("region", { name: "Summary" });
const getPoints = (app) => getSummary(app).getByRole("listitem");

/** Unlike `toBeInViewport`, this also fails if a sticky element covers the start of `locator`. */
function expectUncovered(locator) {
  const isUncovered = (element) => {
    const [{ left, top, height }] = element.getClientRects();
    return element.contains(document.elementFromPoint(left + 4, top + height / 2));
  };
  return expect.poll(() => locator.evaluate(isUncovered)).toBe(true);
}

async function openReport(app) {
  await app.loadUrl(`${PAGE_URL}#v=1&method=lead`);
  await app.dropFile("report.md", createReport(20));
  await expect(app.marks.first()).toContainText("Barge 1-1 ");
}

for (const [name, viewport] of Object.entries({
  desktop: { width: 1280, height: 720 },
  tablet: { width: 820, height: 1000 },
  phone: { width: 390, height: 844 },
})) {
  test.describe(name, () => {
    test.use({ viewport });

    test("a long text opens with a point, a highlight and Length visible, and a point links to its sentence", async ({
      app,
    }) => {
      await openReport(app);
      await expectUncovered(app.marks.first());
      expect(await app.page.evaluate(() => scrollY)).toBeGreaterThan(0);
      await expect(getPoints(app).first()).toBeInViewport();
      await app.getButton("By section").click();
      await expect(app.marks).toHaveCount(20);
      await getPoints(app).nth(17).click();
      await expect(app.getSentence("Barge 18-1 carried")).toBeFocused();
      await expectUncovered(app.marks.nth(17));
      await expect(getPoints(app).nth(17)).toBeInViewport();
      await expect(app.getSlider("Length")).toBeInViewport();
      await expect(app.inspector).toHaveCount(0);
    });
  });
}

test("the outline has the points under their headings, for the whole text or by section", async ({ app }) => {
  await openReport(app);
  await expect(getSummary(app).getByRole("heading", { level: 3 })).toHaveText(["Chapter 1"]);
  await getSummary(app).getByText("39 other headings").click();
  await getSummary(app).getByRole("link", { name: "Details 12" }).press("Enter");
  await expectUncovered(app.getSentence("Barge 12-11 carried"));
  await app.getButton("By section").click();
  await app.getSlider("Length").press("ArrowRight");
  await expect(app.marks).toHaveCount(40);
  await expect(app.getSlider("Length")).toHaveAttribute("aria-valuetext", "2 per section");
  await expect(getSummary(app).locator("h3:has-text('Chapter 7') + ul li")).toHaveText([/Barge 7-1 /, /Barge 7-2 /]);
  await app.getButton("Whole text").click();
  await expect(app.marks).toHaveCount(7);
});

test("a text without headings is listed by topical part", async ({ app }) => {
  await app.loadUrl();
  await app.pasteText(createReport(4).replace(/^[#|].*\n/gm, ""));
  await app.getButton("By section").click();
  await expect(getSummary(app).getByRole("heading", { level: 3 }).nth(1)).toHaveText("Part 2");
});

test("J and K step through the highlights, except in a text field", async ({ app }) => {
  await openReport(app);
  await app.getButton("By section").click();
  await expect(app.marks).toHaveCount(20);
  for (const [key, expectedChapter] of [
    ["j", 1],
    ["j", 2],
    ["k", 1],
    ["k", 20],
  ]) {
    await app.page.keyboard.press(key);
    await expect(app.getSentence(`Barge ${expectedChapter}-1 carried`)).toBeFocused();
    await expectUncovered(app.marks.nth(expectedChapter - 1));
  }
  await expect(getPoints(app).last()).toBeInViewport();
  await app.getButton("Previous highlight (K)").click();
  await expect(app.getSentence("Barge 19-1 carried")).toBeFocused();
  await app.page.locator("#keywords").pressSequentially("jk");
  await expect(app.page.locator("#keywords")).toHaveValue("jk");
});

test("a click on the score chart or the scroll map goes to the sentence", async ({ app }) => {
  await openReport(app);
  await app.getButton("By section").click();
  await expect(app.marks).toHaveCount(20);
  const chart = app.page.locator(".score-chart");
  await chart.click({ position: { x: ((await chart.boundingBox()).width * 60.5) / 120, y: 10 } });
  await expect(app.getSentence("Barge 11-1 carried")).toBeFocused();
  const scrollMap = app.page.locator(".scroll-map");
  expect((await scrollMap.locator("path").getAttribute("d")).match(/M/g)).toHaveLength(20);
  await scrollMap.click({ position: { x: 4, y: (await scrollMap.boundingBox()).height - 4 } });
  await expectUncovered(app.marks.last());
});

test("a click on a page number goes to its sentence", async ({ app }) => {
  await app.loadUrl(`${PAGE_URL}#v=1&sentences=23`);
  await app.dropFile("en-ferry.pdf", readFileSync("tests/data/files/en-ferry.pdf"));
  await getPoints(app).last().getByText("p. 3").click();
  await expect(app.page.locator("[data-sentence]").last()).toBeFocused();
  await expectUncovered(app.marks.last());
});

test("a keyphrase toggles a keyword, and a keyword without a match is reported", async ({ app }) => {
  await app.loadUrl();
  const keywordsField = app.page.getByRole("textbox", { name: "Keywords" });
  await app.getButton("diesel").click();
  await expect(keywordsField).toHaveValue("diesel");
  await expect(app.getButton("diesel")).toHaveAttribute("aria-pressed", "true");
  await keywordsField.fill("diesel, zebra");
  await expect(getSummary(app).getByRole("status")).toHaveText("Nothing in this text matches “zebra”.");
  await app.getButton("zebra").click();
  await expect(keywordsField).toHaveValue("diesel");
  await expect(getSummary(app).getByRole("status")).toBeEmpty();
});
