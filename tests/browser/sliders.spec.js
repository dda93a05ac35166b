import { expect, getSelectedTexts, readSample, test } from "./fixtures.js";

test.beforeEach(({ app }) => app.loadUrl());

const getChartPaths = (page) =>
  page.locator(".score-chart path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));

for (const method of ["auto", "hybrid"]) {
  test(`under ${method}, every slider changes the scores, and Reset restores them`, async ({ app }) => {
    await app.methodSelect.selectOption(method);
    await app.getSentence("The ferry between").click();
    await expect(app.inspector.getByRole("listitem").first()).toBeVisible();
    const initialPaths = await getChartPaths(app.page);
    await app.page.getByRole("textbox", { name: "Keywords" }).fill("seals");
    await expect.poll(() => getChartPaths(app.page)).not.toEqual(initialPaths);
    const defaultPaths = await getChartPaths(app.page);
    const sliders = await app.page.getByRole("slider").all();
    expect(sliders).toHaveLength(1 + 14 + 4);
    for (const slider of sliders.slice(1)) {
      await slider.press((await slider.inputValue()) === (await slider.getAttribute("min")) ? "End" : "Home");
      await expect
        .poll(() => getChartPaths(app.page), { message: await slider.getAttribute("id") })
        .not.toEqual(defaultPaths);
      await expect(app.methodSelect).toHaveValue(method);
      await app.getButton("Reset").click();
      await expect.poll(() => getChartPaths(app.page)).toEqual(defaultPaths);
    }
    await app.getSlider("Length").fill("2");
    await expect(app.marks).toHaveCount(2);
  });
}

test("a moved slider is a reason in the inspector, in both languages", async ({ app }) => {
  await app.getSlider("Numeric literals").fill("100");
  await app.getSlider("Mix").fill("0");
  await app.expectMarks(
    await getSelectedTexts(readSample("en-ferry"), { method: "auto", weights: { numbers: 100 }, mix: 0 }),
  );
  await app.pasteText("The mill opened in 1820. It grinds wheat.");
  await app.getSentence("The mill opened").click();
  await expect(app.inspector).toContainText("Your weight for “Numeric literals” 1820");
  await app.getButton("Türkçe").click();
  await expect(app.page.locator(".reasons")).toContainText("için verdiğiniz ağırlık 1820");
});

test("changing a weight re-renders only the sentences whose highlight changes", async ({ app }) => {
  await app.methodSelect.selectOption("hybrid");
  await app.getSlider("Length").fill("1");
  await app.getSlider("Title").fill("0");
  await app.expectMarks([/^The ferry between/]);
  await app.article.evaluate((article) => {
    window.mutatedIndexes = new Set();
    const recordMutation = ({ target }) =>
      window.mutatedIndexes.add(target.closest("[data-sentence]")?.dataset.sentence);
    new MutationObserver((mutations) => mutations.forEach(recordMutation)).observe(article, {
      childList: true,
      subtree: true,
    });
  });
  await app.getSlider("Positive (cue) words").fill("100");
  await app.expectMarks([/^In short/]);
  expect(await app.page.evaluate(() => [...window.mutatedIndexes].sort())).toEqual(["0", "22"]);
});

test("a number field and its slider stay synchronized and clamp to the range", async ({ app }) => {
  const field = app.page.getByRole("spinbutton", { name: "First paragraph" });
  const replaceValue = async (digits) => {
    await field.press("ControlOrMeta+a");
    await field.pressSequentially(digits);
  };
  await replaceValue("-35");
  await expect(app.getSlider("First paragraph")).toHaveValue("-35");
  await replaceValue("900");
  await field.press("Tab");
  await expect(field).toHaveValue("100");
  await app.getSlider("First paragraph").fill("4");
  await expect(field).toHaveValue("4");
});

test("changing an unused parameter switches to hybrid and shows a notice", async ({ app }) => {
  await app.page.getByLabel("Drop stop words").uncheck();
  await expect(app.methodSelect).toHaveValue("hybrid");
  await app.methodSelect.selectOption("steinberger");
  await app.getSlider("Dimensions").press("Home");
  await expect(app.methodSelect).toHaveValue("steinberger");
  await app.getSlider("Quotations").press("End");
  await expect(app.methodSelect).toHaveValue("hybrid");
  await expect(app.page.getByText("Switched to Hybrid")).toBeVisible();
});

test("the slider of an absent feature has a description", async ({ app }) => {
  await expect(app.getSlider("Quotations")).not.toHaveAttribute("aria-describedby");
  await app.pasteText("Owls hunt at night. Mice hide.");
  await expect(app.getSlider("Quotations")).toHaveAccessibleDescription("none in this text");
});

test("Length counts the pins that exceed the budget", async ({ app }) => {
  await app.getSlider("Length").fill("1");
  for (const index of [2, 3, 4]) {
    await app.page.locator(`[data-sentence="${index}"]`).click();
    await app.page.keyboard.press("p");
    await app.page.keyboard.press("Escape");
    await expect(app.inspector).toHaveCount(0);
  }
  await expect(app.marks).toHaveCount(3);
  await expect(app.getSlider("Length")).toHaveAttribute("aria-valuetext", "3 of 23");
});

test("the pointer sets a weight on a logarithmic scale, and an arrow key steps it by 1", async ({ app }) => {
  const slider = app.getSlider("Title");
  const { x, y, width, height } = await slider.boundingBox();
  const moveToFraction = (fraction) => app.page.mouse.move(x + 7 + fraction * (width - 14), y + height / 2);
  await moveToFraction(0.5);
  await app.page.mouse.down();
  await expect(slider).toHaveValue("0");
  for (const [fraction, expectedWeight] of [
    [0.588, "2"],
    [0.66, "5"],
    [0.728, "10"],
    [-0.2, "-100"],
    [1.05, "100"],
  ]) {
    await moveToFraction(fraction);
    await expect(slider).toHaveValue(expectedWeight);
  }
  await app.page.mouse.up();
  await moveToFraction(0.5);
  await app.page.keyboard.press("ArrowLeft");
  await expect(app.page).toHaveURL(/title%3D99$/);
});

test("all sliders stay in the viewport of a desktop while the article scrolls", async ({ app }) => {
  await app.page.locator("#article-help").scrollIntoViewIfNeeded();
  for (const slider of await app.page.getByRole("slider").all()) await expect(slider).toBeInViewport();
});
