import { expect, PAGE_URL, test } from "./fixtures.js";

const SIX_COLUMNS = ["steinberger", "tf-ridf", "mi", "features", "longest", "sumbasic"]
  .map((method) => `column=method%3D${method}`)
  .join("&");
/** Each entry is a URL fragment and a selector that is present once the view has rendered. */
const VIEWS = [
  [`view=compare&${SIX_COLUMNS}`, "#column-5"],
  ["view=inside", ".addends"],
  ["view=inside&method=gong-liu", ".topics"],
  ["view=inside&method=tf-ridf", "ruby"],
  ["view=inside&method=lexrank", ".matrix"],
  ["view=inside&method=ig", ".addend-table"],
  ["view=corpus", "td .interval"],
];

/** Runs in the page. Returns the words of headings and labels that span two lines or overlap another such word. */
function findLayoutDefects() {
  const words = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.closest("h2, h3, th, rt, text, .addends, .addend-table")) continue;
    // Off-screen rows that the browser skips have only estimated heights.
    if (!node.parentElement.checkVisibility({ contentVisibilityAuto: true })) continue;
    for (const { 0: text, index } of node.data.matchAll(/II-[AB]|[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      words.push({ text, rects: [...range.getClientRects()].filter(({ width }) => width > 0) });
    }
  }
  // The boxes of adjacent lines can intersect where their glyphs do not.
  const overlaps = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 2;
  return words.flatMap(({ text, rects: [rect, ...otherRects] }, index) => {
    if (!rect) return [];
    if (otherRects.some(({ top }) => Math.abs(top - rect.top) > rect.height / 2)) return `broken: ${text}`;
    const other = words.slice(index + 1).find(({ rects }) => rects[0] && overlaps(rect, rects[0]));
    return other ? `overlapping: ${text}, ${other.text}` : [];
  });
}

for (const language of ["en", "tr"]) {
  test(`at 1280 × 720 in ${language}, no heading breaks mid-word and no labels overlap`, async ({ app }) => {
    test.slow();
    for (const [fragment, readySelector] of VIEWS) {
      await app.loadUrl(`${PAGE_URL}#v=1&sample=en-ferry&${fragment}`, `main[aria-busy=false] ${readySelector}`);
      await app.page.setViewportSize({ width: 1280, height: 720 });
      await app.page.locator(`header button[lang=${language}]`).click();
      await expect(app.page.locator("html")).toHaveAttribute("lang", language);
      expect.soft(await app.page.evaluate(findLayoutDefects), fragment).toEqual([]);
      if (readySelector !== "#column-5") continue;
      await app.page.locator("#column-0").click();
      await expect(app.page.locator("#edited-column")).toBeVisible();
      expect.soft(await app.page.evaluate(findLayoutDefects), "Compare with the panel").toEqual([]);
    }
  });
}

test("on a phone, the student's code is on the first screen, before the results", async ({ app }) => {
  await app.loadUrl(`${PAGE_URL}#v=1&view=annotate`, ".exercise-text");
  await app.page.setViewportSize({ width: 390, height: 700 });
  for (let index = 0; index < 7; index++) await app.page.getByRole("checkbox").nth(index).press("Space");
  await app.getButton("Score the methods").click();
  const tableBox = await app.page.locator("table.metrics").boundingBox();
  const codeBox = await app.page.getByLabel("Your code").boundingBox();
  expect(codeBox.y).toBeGreaterThan(0);
  expect(codeBox.y + codeBox.height).toBeLessThan(Math.min(700, tableBox.y));
});

test("on a phone, Inside and Compare show their settings in a sheet, with the results above it", async ({ app }) => {
  const expectAboveSheet = async (selector) => {
    await expect(app.page.locator(".panel.sheet.open")).toBeInViewport();
    const getGap = async () =>
      (await app.page.locator(".panel").boundingBox()).y - (await app.page.locator(selector).first().boundingBox()).y;
    await expect.poll(getGap).toBeGreaterThan(100);
    await expect(app.page.locator(selector).first()).toBeInViewport();
  };
  await app.loadUrl(`${PAGE_URL}#v=1&view=inside&method=features`, ".addends");
  await app.page.setViewportSize({ width: 390, height: 700 });
  await app.getButton("Sliders").click();
  await expectAboveSheet(".score-row");
  await app.getButton("Sliders").click();
  await app.openView("Compare");
  await app.page.locator("#column-1").click();
  await expectAboveSheet(".comparison tbody tr");
  await app.page.keyboard.press("Escape");
  await expect(app.page.locator(".panel")).toHaveCount(0);
  await expect(app.page.locator("#column-1")).toBeFocused();
});

test("Compare fits a window that becomes narrower, as when a phone is rotated", async ({ app }) => {
  await app.loadUrl(`${PAGE_URL}#v=1&view=compare`, ".comparison");
  await app.page.setViewportSize({ width: 844, height: 390 });
  await app.page.locator(".comparison tbody tr").last().scrollIntoViewIfNeeded();
  await app.page.screenshot();
  await app.page.locator("h2").first().scrollIntoViewIfNeeded();
  await app.page.setViewportSize({ width: 390, height: 400 });
  await expect.poll(async () => (await app.page.locator(".comparison").boundingBox()).width).toBeLessThan(390);
});
