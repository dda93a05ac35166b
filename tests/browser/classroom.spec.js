import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { summarize } from "ozet";
import { expect, readSample, test } from "./fixtures.js";

const FERRY_TEXT = readSample("en-ferry");
const getSelectedIndexes = async (options) => (await summarize(FERRY_TEXT, options)).selected;
const getRow = (table, name) =>
  table.getByRole("row").filter({ has: table.page().getByRole("rowheader", { name, exact: true }) });
const computeSentenceF = (a, b) => (100 * a.filter((index) => b.includes(index)).length) / a.length;

/** The indexes of the rows that have a checkmark in the Compare column at `columnIndex`. */
function getCheckedRows(page, columnIndex) {
  const rows = page.getByRole("table", { name: "Picks" }).locator("tbody tr");
  return rows.evaluateAll(
    (rows, columnIndex) =>
      rows.flatMap((row, index) => (row.cells[columnIndex + 1].querySelector(".checkmark") ? index : [])),
    columnIndex,
  );
}

async function submitSelection(app, extract) {
  const checkboxes = app.page.locator(".exercise-text").getByRole("checkbox");
  await expect(app.marks).toHaveCount(0);
  for (const index of extract) await checkboxes.nth(index).press("Space");
  await app.getButton("Score the methods").press("Enter");
  await expect(app.page.getByLabel("Your code")).toHaveValue(/^OZ1/);
  return app.page.getByLabel("Your code").inputValue();
}

test.beforeEach(({ app }) => app.loadUrl());

test("Compare loads a paper's methods, and each column has independent settings", async ({ app }) => {
  await app.openView("Compare");
  await app.getButton("Orăsan's comparison").click();
  await expect
    .poll(() => getCheckedRows(app.page, 3))
    .toEqual(await getSelectedIndexes({ method: "tf-ridf", tokens: "truncate", ratio: 0.3 }));
  await expect(app.getButton("Add a method")).toBeDisabled();
  await app.getButton("Güran's comparison").click();
  await app.page.locator("#column-1").click();
  await app.page.getByLabel("Method", { exact: true }).selectOption("features");
  await app.getSlider("Title").fill("-100");
  const [defaultSelection, customSelection] = [
    await getSelectedIndexes({ method: "features", ratio: 0.3 }),
    await getSelectedIndexes({ method: "features", ratio: 0.3, weights: { title: -100 } }),
  ];
  expect(customSelection).not.toEqual(defaultSelection);
  await expect.poll(() => getCheckedRows(app.page, 1)).toEqual(customSelection);
  expect(await getCheckedRows(app.page, 0)).toEqual(defaultSelection);
  await expect(app.page.locator(".agreement td").nth(1)).toHaveText(
    computeSentenceF(defaultSelection, customSelection).toFixed(0),
  );
});

test("Inside renders every method, and shows a notice when it truncates a long text", async ({ app }) => {
  await app.openView("Inside");
  const expectedHeadings = {
    "gong-liu": "II-A reads Vᵀ by rows",
    "tf-idf": "sum of its words",
    features: "made of",
    lexrank: "How similar",
  };
  for (const method of await app.getMethodNames()) {
    await app.methodSelect.selectOption(method);
    await expect(app.page.getByText(/^Source: ./)).toBeVisible();
    if (expectedHeadings[method])
      await expect(app.page.getByRole("heading", { name: expectedHeadings[method] })).toBeVisible();
  }
  await app.methodSelect.selectOption("steinberger");
  await app.getButton("Sentence 2").first().click();
  await expect(app.page.locator("p.sticky-card")).toContainText((await summarize(FERRY_TEXT)).sentences[1].text);
  await app.pasteText(Array.from({ length: 90 }, (_, index) => `Barge ${index} carried grain.`).join(" "));
  await expect(app.page.getByText("Only the top 30 of the 90 sentences")).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test("Annotate scores the methods, computes ROUGE from an abstract and fits the weights", async ({ app }) => {
  await app.openView("Annotate");
  const extract = [0, 1, 2, 9, 12, 15, 20];
  await submitSelection(app, extract);
  const table = app.page.locator("table.metrics");
  await expect(getRow(table, "First sentences").getByRole("cell")).toHaveText(["42.9", "42.9", "42.9"]);
  await expect(getRow(table, "Random")).toBeVisible();
  const { sentences } = await summarize(FERRY_TEXT);
  await app.page.getByLabel("An abstract").fill(
    sentences
      .slice(0, 7)
      .map(({ text }) => text)
      .join(" "),
  );
  await expect(getRow(table, "First sentences").getByRole("cell").nth(3)).toHaveText("100.0");
  await app.getButton("Change my picks").click();
  await app.getButton("Score the methods").click();
  await app.getButton("Fit the sliders to my picks").click();
  const [, fBefore, fAfter] = (await app.page.getByText("flatters itself").innerText()).match(
    /F is ([\d.]+) .* and ([\d.]+)/,
  );
  expect(Number(fAfter)).toBeGreaterThan(Number(fBefore));
  await app.getButton("See the sliders").click();
  const getHighlightedIndexes = async () =>
    (await app.marks.allInnerTexts()).map((mark) => sentences.findIndex(({ text }) => text === mark));
  await expect.poll(async () => computeSentenceF(extract, await getHighlightedIndexes()).toFixed(1)).toBe(fAfter);
});

test("end to end: create an exercise, submit three answers and aggregate the codes", async ({ app }) => {
  test.slow();
  await app.openView("Annotate");
  const otherExerciseCode = await submitSelection(app, [0, 1, 2, 3, 4, 5, 6]);
  await app.openView("Class");
  await app.getButton("Add a question").click();
  await app.page.getByLabel("What is asked").fill("What <b>crosses</b> the water?");
  await app.page.getByLabel("Choice 1", { exact: true }).fill("A bridge");
  await app.page.getByLabel("Choice 2", { exact: true }).fill("A ferry");
  await app.page.getByLabel("Choice 2 is right").check();
  await app.getButton("Make the exercise").click();
  const link = await app.page.getByLabel("Link for students").inputValue();
  const file = await app.downloadFile("Save the exercise file");
  const keyFile = await app.downloadFile("Save the answer key");

  const students = [
    { extract: [0, 1, 2, 7, 12, 18, 22], answer: "A ferry", studentId: 0 },
    { extract: [0, 1, 2, 7, 13, 19, 21], answer: "A bridge", studentId: 3 },
    { extract: [0, 1, 5, 8, 12, 18, 20], answer: "A ferry", studentId: 2, usesFile: true },
  ];
  const codes = [];
  for (const { extract, answer, studentId, usesFile } of students) {
    await app.loadUrl(link.replace(/&exercise=.*/, ""), ".exercise-text");
    // Stubs `Math.random`, which determines the student id and therefore the assigned summary.
    await app.page.evaluate((studentId) => Object.assign(Math, { random: () => studentId / 2 ** 24 }), studentId);
    if (usesFile) await app.chooseFile("Open an exercise…", file);
    else await app.followLink(link);
    await expect(app.page.getByRole("group", { name: "What <b>crosses</b> the water?" })).toBeVisible();
    const { sentences, selected } = await summarize(FERRY_TEXT, {
      method: studentId % 3 ? "auto" : "lead",
      ratio: 0.3,
    });
    await expect(app.page.getByRole("listitem")).toHaveText(selected.map((index) => sentences[index].text));
    await expect(app.page.getByRole("main")).not.toContainText("First sentences");
    await app.page.getByLabel(answer).check();
    await app.getButton("Go on to the text").click();
    codes.push(await submitSelection(app, extract));
  }

  await app.loadUrl();
  await app.openView("Class");
  await app.chooseFile("Open an exercise…", keyFile);
  const mistypedCode = codes[0].slice(0, 12) + (codes[0][12] === "7" ? "8" : "7") + codes[0].slice(13);
  await app.page
    .getByLabel("Paste the students' codes")
    .fill(
      [
        `[10:02] One: ${codes[0]}`,
        `10:03 Two → all: here it is (${codes[1].toLowerCase()}).`,
        `Three\n\`${codes[2]}\``,
        `> ${codes[0]} thanks`,
        `Four: ${mistypedCode}`,
        `Five: ${otherExerciseCode}`,
      ].join("\n"),
    );
  // The three pairs of students share 4, 4 and 2 of 7 sentences, so the mean F is 10 / 21.
  await expect(app.page.getByText("3 students. They agree with each other at F 47.6.")).toBeVisible();
  await expect(app.page.getByRole("listitem")).toHaveText([
    /Line 6 .* mistyped.* Four/,
    /Line 7 .* another text.* Five/,
  ]);
  const votes = app.page.getByRole("table", { name: "Votes" }).getByRole("cell");
  expect((await votes.allInnerTexts()).slice(0, 8).map(Number)).toEqual([3, 3, 2, 0, 0, 1, 0, 2]);
  await expect(
    getRow(app.page.getByRole("group", { name: "The methods against the class" }), "First sentences")
      .getByRole("cell")
      .last(),
  ).toHaveText("42.9");
  await expect(
    getRow(app.page.getByRole("group", { name: "Reading test" }), "First sentences").getByRole("cell"),
  ).toHaveText(["2", "1 / 2", "50%"]);

  const corpus = await app.downloadFile("Save the picks as a corpus");
  expect(JSON.parse(readFileSync(corpus, "utf8")).extracts).toEqual(students.map(({ extract }) => extract));
  await app.openView("Corpus");
  await app.chooseFile("Open a corpus…", corpus);
  await expect(app.page.getByText("1 text measured.")).toBeVisible();
});

test("Corpus evaluates the samples, sorts, exports CSV, reports invalid lines and can be cancelled", async ({
  app,
}) => {
  await app.openView("Corpus");
  await expect(app.page.getByText("model-labelled")).toBeVisible();
  await expect(app.page.getByText("4 texts measured.")).toBeVisible();
  const getRecallValues = async () => {
    const column = (await app.page.getByRole("columnheader").allInnerTexts()).findIndex((name) =>
      name.includes("Recall"),
    );
    return (await app.page.locator(`tbody tr > :nth-child(${column + 1})`).allInnerTexts()).map(Number);
  };
  await app.page.getByRole("button", { name: "Recall" }).click();
  await app.page.getByRole("button", { name: "Recall" }).click();
  const sorted = await getRecallValues();
  expect(sorted).toEqual(sorted.toSorted((a, b) => a - b));
  await expect(app.page.getByRole("img", { name: "95% interval" }).first()).toBeVisible();
  expect(
    readFileSync(await app.downloadFile("Save as CSV"), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(sorted.length + 1);

  const record = `${JSON.stringify({ id: 1, text: FERRY_TEXT, extracts: [[0, 1]] })}\r\n`;
  await app.dropFile("mine.jsonl", `\ufeff${record}\r\n{"id": 2}\r\n${record}`);
  await expect(app.page.getByText("2 texts measured.")).toBeVisible();
  await expect(app.page.getByText(/Line 3 is left out.*no “text”/)).toBeVisible();
  await app.dropFile("large.jsonl", record.repeat(3000));
  await expect(app.page.getByRole("progressbar")).toBeVisible();
  await app.getButton("Cancel").click();
  await expect(app.page.getByText("Stopped.")).toBeVisible();
});

for (const [name, options] of Object.entries({
  "light theme, projector viewport": { colorScheme: "light", viewport: { width: 1280, height: 720 } },
  "dark theme, mobile viewport, Turkish": {
    colorScheme: "dark",
    viewport: { width: 320, height: 700 },
    locale: "tr-TR",
  },
})) {
  test.describe(name, { tag: "@chromium" }, () => {
    test.use(options);

    test("no classroom view has axe violations or horizontal overflow", async ({ app }, testInfo) => {
      test.setTimeout(400_000);
      let screenshotCount = 0;
      const expectAccessible = async (selector) => {
        await expect(app.page.locator(selector).first()).toBeVisible();
        await app.page.screenshot({ path: testInfo.outputPath(`${++screenshotCount}.png`) });
        const { violations } = await new AxeBuilder({ page: app.page }).analyze();
        expect.soft(violations.map(({ id, nodes }) => `${selector}: ${id} at ${nodes[0].target}`)).toEqual([]);
        expect
          .soft(await app.page.evaluate(() => document.documentElement.scrollWidth), selector)
          .toBe(options.viewport.width);
      };
      const openView = async (viewIndex) => {
        if (viewIndex > 1) return app.page.getByRole("navigation").getByRole("button").nth(viewIndex).click();
        await app.page.locator("nav .menu-button").click();
        await app.page.locator("nav .menu button").first().click();
      };
      await openView(1);
      await expectAccessible(".agreement");
      await app.page.locator("#column-0").click();
      await expectAccessible(".panel");
      await openView(2);
      // In a narrow viewport, the method selector is in the sheet.
      if (options.viewport.width < 1024) await app.page.locator(".sheet-toggle").click();
      for (const [method, selector] of Object.entries({
        features: ".addends",
        "gong-liu": ".topics",
        "tf-ridf": "ruby",
        lexrank: ".matrix",
      })) {
        await app.page.locator("#method").selectOption(method);
        await app.page.evaluate(() => scrollTo(0, 0));
        await expectAccessible(selector);
      }
      await openView(4);
      await app.page.locator("#add-question").click();
      for (const field of await app.page.locator("form [type=text]").all()) await field.fill("Evet");
      await app.page.getByRole("radio").first().check();
      await expectAccessible(".question");
      await app.page.locator("form .primary").click();
      await expectAccessible("#save-exercise");
      await openView(3);
      await expectAccessible("[name=answer-0]");
      await app.page.getByRole("radio").first().check();
      await app.page.locator("form .primary").click();
      for (let index = 0; index < 7; index++)
        await app.page
          .locator(".selectable-sentence input")
          .nth(2 * index)
          .check();
      await expectAccessible(".exercise-text");
      await app.page.locator(".primary").click();
      await expectAccessible(".metrics");
      const code = await app.page.locator("#code").inputValue();
      await openView(4);
      await app.page.locator("#codes").fill(`${code}\n${code.slice(0, -1)}`);
      await app.page.locator(".two-columns").scrollIntoViewIfNeeded();
      await expectAccessible(".two-columns");
      await openView(5);
      await expectAccessible(".interval");
      await app.page.locator("[popovertarget=share]").first().click();
      await expectAccessible("#share");
    });
  });
}
