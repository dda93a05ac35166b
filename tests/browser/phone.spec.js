import { expect, test } from "./fixtures.js";
import { createReport } from "./report.js";

test.use({ viewport: { width: 390, height: 844 } });

test.beforeEach(({ app }) => app.loadUrl());

async function getBottom(locator) {
  const { y, height } = await locator.boundingBox();
  return y + height;
}

test("the sliders open in a sheet that leaves a highlight visible", async ({ app }) => {
  await expect(app.getSlider("Length")).toBeInViewport();
  await expect(app.getSlider("Proper nouns")).toHaveCount(0);
  await app.getButton("Sliders").click();
  await expect(app.getSlider("Title")).toBeInViewport();
  const sheet = await app.page.getByRole("complementary").boundingBox();
  await expect(app.marks.first()).toBeInViewport({ ratio: 0.9 });
  expect(await getBottom(app.marks.first())).toBeLessThan(sheet.y);
  await app.getSlider("Mix").press("End");
  await expect(app.getSlider("Length")).toBeInViewport();
  await app.page.keyboard.press("Escape");
  await expect(app.getSlider("Mix")).toHaveCount(0);
  await expect(app.getButton("Sliders")).toBeFocused();
});

test("the summary collapses to its header", async ({ app }) => {
  const firstPoint = app.page.getByRole("listitem").first();
  await expect(firstPoint).toBeInViewport();
  await app.getButton("Summary").click();
  await expect(firstPoint).toBeHidden();
});

test("the inspector shows its reasons in full, between its sentence and Length", async ({ app }) => {
  const sentence = app.getSentence("The ferry between");
  await sentence.click();
  const labels = app.inspector.locator(".reason-label");
  await expect(labels.first()).toBeVisible();
  const isClipped = (elements) => elements.some((element) => element.scrollWidth > element.clientWidth);
  expect(await labels.evaluateAll(isClipped)).toBe(false);
  expect(await getBottom(sentence)).toBeLessThan((await app.inspector.boundingBox()).y);
  expect(await getBottom(app.inspector)).toBeLessThan((await app.getSlider("Length").boundingBox()).y);
});

test.describe("touch", { tag: "@chromium" }, () => {
  test.use({ hasTouch: true });

  test("a horizontal drag sets a weight, and a vertical one does not", async ({ app }) => {
    await app.getButton("Sliders").tap();
    const session = await app.page.context().newCDPSession(app.page);
    const dragFromCenter = async (name, deltaX, deltaY) => {
      const { x, y, width, height } = await app.getSlider(name).boundingBox();
      for (let step = 0; step <= 5; step++) {
        const touchPoints = [{ x: x + width / 2 + (deltaX * step) / 5, y: y + height / 2 + (deltaY * step) / 5 }];
        await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await dragFromCenter("Title", -100, 0);
    await expect(app.getSlider("Title")).toHaveValue("-100");
    await dragFromCenter("First paragraph", 2, -60);
    await expect
      .poll(() => app.page.getByRole("complementary").evaluate((sheet) => sheet.scrollTop))
      .toBeGreaterThan(0);
    await expect(app.getSlider("First paragraph")).toHaveValue("20");
  });
});

test("the summary's statistics fit one line in both languages", async ({ app }) => {
  await app.dropFile("report.md", createReport(20));
  await expect(app.article).toContainText("Barge 1-1 ");
  const statistics = app.page.locator(".summary-statistics");
  for (const language of ["English", "Türkçe"]) {
    await app.getButton(language).click();
    await expect(app.getButton(language)).toHaveAttribute("aria-pressed", "true");
    const fitsOneLine = (element) =>
      element.scrollWidth <= element.clientWidth &&
      element.clientHeight < 2 * Number.parseFloat(getComputedStyle(element).lineHeight);
    expect(await statistics.evaluate(fitsOneLine)).toBe(true);
  }
});
