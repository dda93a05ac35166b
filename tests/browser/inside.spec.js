import { expect, PAGE_URL, readSample, test } from "./fixtures.js";

const parseNumber = (text) => Number.parseFloat(text.replace("−", "-").replace(/[^\d.-]/g, "") || "0");

/** Until the link is applied, the page is busy and shows the default method. */
const loadInside = (app, options, readySelector) =>
  app.loadUrl(`${PAGE_URL}#v=1&view=inside&${options}`, `main[aria-busy=false] ${readySelector}`);

async function readMatrix(app, name, section = "tbody") {
  const rows = await app.page
    .getByRole("group", { name })
    .locator(`${section} tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent)));
  return rows.map((row) => row.map(parseNumber));
}

test("each displayed II-B length is the norm of the displayed column", async ({ app }) => {
  await loadInside(app, "method=steinberger", ".topics");
  await expect(app.page.getByRole("rowheader", { name: "All other topics" })).toBeVisible();
  await expect(app.page.getByText("weight = ln(1 + f)", { exact: true })).toBeVisible();
  const rows = await readMatrix(app, "II-B reads it by columns");
  const lengths = rows.pop();
  expect(lengths).toHaveLength(23);
  // Each cell is rounded to one decimal.
  const tolerance = 0.05 * (1 + Math.sqrt(rows.length));
  for (const [index, length] of lengths.entries()) {
    expect(Math.abs(Math.hypot(...rows.map((row) => row[index])) - length)).toBeLessThan(tolerance);
  }
});

test("the displayed weighting formula gives the displayed weights", async ({ app }) => {
  await loadInside(app, "method=gong-liu&weighting=BI", ".topics");
  await expect(app.page.getByText("weight = 1 × (ln(23 / n) + 1)")).toBeVisible();
  const labels = await app.page.getByRole("group", { name: "weighted BI" }).locator("tbody small").allInnerTexts();
  for (const [index, row] of (await readMatrix(app, "weighted BI")).entries()) {
    expect(Math.max(...row)).toBeCloseTo(Math.log(23 / parseNumber(labels[index])) + 1, 1);
  }
});

/** 30 of its sentences are displayed, so the others need a remainder. */
const LONG_TEXT = `${readSample("en-ferry")}\n\n${readSample("en-bees")}`;

async function openLongText(app, options, readySelector) {
  await loadInside(app, options, readySelector);
  await app.pasteText(LONG_TEXT);
  await expect(app.page.getByText("Only the top 30")).toBeVisible();
}

/** The value of the last digit of a displayed number. */
const getLastDigitUnit = (text) => 10 ** -(text.trim().split(".")[1]?.length ?? 0);

/** Evaluates displayed arithmetic, in which `**` stands for a superscript. */
function evaluateExpression(text) {
  const source = text.replaceAll(",", "").replaceAll("×", "*").replaceAll("−", "-");
  return new Function("ln", "exp", `return ${source}`)(Math.log, Math.exp);
}

/** Runs in the page. Returns the label, the arithmetic and the result of each element of `rows`. */
function readAddends(rows) {
  return rows.map((row) => ({
    label: row.querySelector("bdi").textContent,
    expression: row
      .querySelector(".expression")
      ?.innerHTML.replaceAll("<sup>", "**")
      .replace(/<[^>]*>/g, ""),
    value: (row.querySelector("b") ?? row.lastElementChild).textContent,
  }));
}

function expectSum(addends, total) {
  const sum = addends.reduce((sum, { value }) => sum + parseNumber(value), 0);
  const tolerance = (getLastDigitUnit(total) * (addends.length + 1)) / 2;
  expect(Math.abs(sum - parseNumber(total))).toBeLessThanOrEqual(tolerance);
}

function expectExpressions(addends) {
  expect(addends.length).toBeGreaterThan(0);
  for (const { expression, value } of addends) {
    const error = Math.abs(evaluateExpression(expression) - parseNumber(value));
    expect(error, `${expression} = ${value}`).toBeLessThanOrEqual(getLastDigitUnit(value));
  }
}

/** Expands `row` if it is collapsed, checks that its addends sum to its score, and returns them. */
async function readExpandedRow(row) {
  const button = row.getByRole("button");
  if ((await button.getAttribute("aria-pressed")) === "false") await button.click();
  await expect(row.locator(".addend-table")).toBeVisible();
  const addends = await row.locator(".addend").evaluateAll(readAddends);
  expectSum(addends, await row.locator(".score b").textContent());
  return addends;
}

for (const options of [
  "method=features",
  "method=hybrid&mix=0.4",
  "method=luhn",
  "method=sumbasic",
  "method=kl",
  "method=lexrank",
  "method=textrank",
  "method=lead",
]) {
  test(`with ${options}, the displayed arithmetic gives each addend, and the addends give the score`, async ({
    app,
  }) => {
    await openLongText(app, options, ".addends");
    const rows = app.page.locator(".score-row");
    const selectedRows = rows.filter({ has: app.page.locator(".checkmark") });
    const unselectedRows = rows.filter({ hasNot: app.page.locator(".checkmark") });
    const collapsedRow = unselectedRows.last();
    expectSum(
      await collapsedRow.locator("li").evaluateAll(readAddends),
      await collapsedRow.locator(".score b").textContent(),
    );
    for (const row of [selectedRows.first(), selectedRows.last(), unselectedRows.first()]) {
      const addends = await readExpandedRow(row);
      expectExpressions(addends.filter(({ label }) => !["Starting value", "All other sentences"].includes(label)));
    }
  });
}

test("auto separates the network's output, whose named parts sum to it", async ({ app }) => {
  await loadInside(app, "", ".addends");
  await expect(app.page.getByText("output cannot be worked out by hand")).toBeVisible();
  const row = app.page.locator(".score-row").first();
  const output = (await readExpandedRow(row)).find(({ label }) => label === "Network's output");
  const parts = await row.locator(".part").evaluateAll(readAddends);
  expectSum(parts, output.value);
  for (const { label } of parts) expect(label).toMatch(/\p{L} \p{L}/u);
});

test("each column of similarities, with the sentences that are not displayed, gives its sum", async ({ app }) => {
  await openLongText(app, "method=lexrank", ".matrix");
  const columnSums = (await readMatrix(app, "How similar")).reduce((sums, row) =>
    sums.map((sum, index) => sum + row[index]),
  );
  const [remainders, sums] = await readMatrix(app, "How similar", "tfoot");
  expect(Math.max(...remainders)).toBeGreaterThan(0.2);
  for (const [index, sum] of sums.entries()) {
    expect(Math.abs(columnSums[index] + remainders[index] - sum)).toBeLessThan(0.15);
  }
});

for (const method of ["mi", "ig", "lexrank", "textrank"]) {
  test(`the displayed arithmetic gives the example of ${method}`, async ({ app }) => {
    await loadInside(app, `method=${method}`, ".addend-table");
    const addends = await app.page.locator(".addend").evaluateAll(readAddends);
    expectExpressions(addends);
    expectSum(addends, await app.page.locator(".addend-table tfoot td").textContent());
  });
}

test("a long sentence shows all its word scores once it is clicked", async ({ app }) => {
  await loadInside(app, "method=tf", "ruby");
  await app.pasteText(`Owls hunt ${"voles, ".repeat(57)}mice. Kestrels sleep.`);
  const row = app.page.locator(".score-row", { hasText: "Owls" });
  await expect(row).toContainText("…");
  await row.getByRole("button").click();
  await expect(row.locator("rt")).toHaveCount(60);
  expectSum(
    (await row.locator("rt").allTextContents()).map((value) => ({ value })),
    await row.locator(".score b").textContent(),
  );
});

for (const method of ["tf-idf", "tf-ridf"]) {
  test(`the displayed arithmetic gives the term scores of ${method}`, async ({ app }) => {
    await loadInside(app, `method=${method}`, ".formulas");
    expectExpressions(await app.page.locator(".formulas tr").evaluateAll(readAddends));
  });
}

test("the previous method's numbers are not shown under another method's formula", async ({ app }) => {
  await loadInside(app, "method=auto", ".addend-table");
  const tableCount = await app.methodSelect.evaluate(async (select) => {
    const heading = document.querySelector("main h2");
    const isRendered = new Promise((resolve) =>
      new MutationObserver(resolve).observe(heading, { characterData: true, childList: true, subtree: true }),
    );
    select.value = "mi";
    select.dispatchEvent(new Event("change", { bubbles: true }));
    await isRendered;
    return document.querySelectorAll(".addend-table").length;
  });
  expect(tableCount).toBe(0);
  await expect(app.page.locator(".addend-table")).toBeVisible();
});
