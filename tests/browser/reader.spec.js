import { readFileSync } from "node:fs";
import { expect, getSelectedTexts, readSample, test } from "./fixtures.js";

const SHORT_TEXT = "Owls hunt at night. Barn owls hunt mice in barns. Cake is nice. It rained.";

test.beforeEach(({ app }) => app.loadUrl());

test("initially highlights a sample and labels it as fictional", async ({ app }) => {
  await app.expectMarks(await getSelectedTexts(readSample("en-ferry")));
  await expect(app.page.getByText("invented events")).toBeVisible();
  await app.page.getByLabel("Samples").selectOption("3");
  await app.expectMarks(await getSelectedTexts(readSample("tr-sis")));
  await expect(app.article).toHaveAttribute("lang", "tr");
});

test("summarizes text pasted in Read mode, and Undo restores the previous text", async ({ app }) => {
  await app.pasteText(SHORT_TEXT);
  await app.expectMarks(await getSelectedTexts(SHORT_TEXT));
  const turkishText = `😀 ${readSample("tr-kutuphane")}`.replaceAll("\n", "\r\n");
  await app.pasteText(turkishText);
  await app.expectMarks(await getSelectedTexts(turkishText));
  await app.getButton("Undo").click();
  await app.expectMarks(await getSelectedTexts(SHORT_TEXT));
});

test("summarizes text entered in Edit mode, using the title and keywords", async ({ app }) => {
  await app.getButton("Edit").click();
  await app.pasteText(SHORT_TEXT);
  await expect(app.textarea).toHaveValue(SHORT_TEXT);
  await app.textarea.pressSequentially(" Snow fell.");
  await app.expectMarks(await getSelectedTexts(`${SHORT_TEXT} Snow fell.`));
  await app.page.getByRole("textbox", { name: "Title" }).fill("Nice cake");
  await expect(app.marks.filter({ hasText: "Cake is nice." })).toBeVisible();
  await app.page.getByRole("textbox", { name: "Keywords" }).fill("snow, fell");
  await app.expectMarks(
    await getSelectedTexts(`${SHORT_TEXT} Snow fell.`, { title: "Nice cake", keywords: ["snow", "fell"] }),
  );
  await app.textarea.fill("");
  await expect(app.page.getByText("Paste or type an article to see")).toBeVisible();
  await expect(app.marks).toHaveCount(0);
});

test("pasted markup is rendered as plain text", async ({ app }) => {
  const markup = 'Look <img src="x" onerror="document.title=1"> at <b>this</b> now.';
  await app.pasteText(`<i>Title</i>\n\n${markup}`);
  await app.expectMarks([markup]);
  await app.marks.click();
  await expect(app.inspector).toBeVisible();
  await expect(app.page.locator("img, b, i")).toHaveCount(0);
});

test("right-to-left text is shown right to left", async ({ app }) => {
  await app.pasteText("وصل القطار إلى المحطة. كان القطار متأخرا.");
  await expect(app.getSentence("وصل")).toHaveCSS("direction", "rtl");
});

test("the inspector lists the contributions and underlines their spans", async ({ app }) => {
  await app.methodSelect.selectOption("features");
  const sentence = app.getSentence("The ferry between");
  await sentence.click();
  await expect(app.inspector.getByRole("listitem").first()).toHaveText(
    /Title\s+ferry, island, 61, years, diesel\s+\+100\.0/,
  );
  await expect(sentence.locator(".reason-0")).toHaveText(["ferry", "island", "61", "years", "diesel"]);
  await app.getSlider("Title").fill("30");
  await expect(app.inspector).toContainText("+150.0");
});

test("the contributions of auto have descriptive labels and sum to the score", async ({ app }) => {
  await expect(app.methodSelect).toHaveValue("auto");
  await app.getSentence("The ferry between").click();
  await expect(app.inspector).toContainText("Matches the title");
  await expect(app.inspector).toContainText("Introduces the main terms");
  const contributions = await app.inspector.locator(".contribution").allTextContents();
  const score = Number((await app.inspector.textContent()).match(/score\s+(-?[\d.]+)/)[1]);
  expect(contributions.reduce((sum, contribution) => sum + Number(contribution), 0)).toBeCloseTo(score, 1);
});

test("a pin persists across edits, and an exclusion removes its sentence", async ({ app }) => {
  await app.enterText(SHORT_TEXT);
  await app.getSentence("Cake").click();
  await app.getButton("Pin").click();
  await app.expectMarks(["Cake is nice."]);
  const pinnedMark = app.marks.filter({ hasText: "Cake" });
  await app.textarea.fill(`Dusk came. ${SHORT_TEXT}`);
  await expect(app.getSentence("Dusk")).toBeVisible();
  await expect(pinnedMark).toHaveText("Cake is nice.");
  await app.textarea.fill(`Dusk came. ${SHORT_TEXT.replace("nice", "so nice")}`);
  await expect(pinnedMark).toHaveText("Cake is so nice.");
  await app.textarea.fill("Owls hunt at night. It rained.");
  await app.expectMarks(["Owls hunt at night."]);
  await app.textarea.fill("Owls hunt at night. It rained. Cake is so nice.");
  await app.expectMarks(["Cake is so nice."]);
  await pinnedMark.click();
  await app.getButton("Exclude").click();
  await app.expectMarks(["Owls hunt at night."]);
});

test("the article is a single tab stop with arrow-key navigation", async ({ app }) => {
  await app.page.getByRole("group", { name: "Focus on" }).getByRole("button").last().focus();
  await app.page.keyboard.press("Tab");
  await expect(app.getSentence("The ferry between")).toBeFocused();
  await expect(app.inspector).toContainText("Sentence 1 ");
  await app.page.keyboard.press("ArrowDown");
  await app.page.keyboard.press("p");
  await expect(app.marks.filter({ hasText: "The new boat" })).toBeVisible();
  await app.page.keyboard.press("Tab");
  await expect(app.getButton("Pin")).toBeFocused();
  await app.page.keyboard.press("Escape");
  await expect(app.inspector).toHaveCount(0);
  await expect(app.getSentence("The new boat")).toBeFocused();
});

test("the reader lists, downloads and copies the summary", { tag: "@chromium" }, async ({ app }) => {
  await app.pasteText(`Owls\n\n${SHORT_TEXT}`);
  await expect(app.getSentence("Cake")).toBeVisible();
  await app.methodSelect.selectOption("lead");
  const summary = app.page.getByRole("region", { name: "Summary" });
  await expect(summary.getByRole("listitem")).toHaveText(["Owls hunt at night."]);
  await expect(summary).toContainText("4 of 15 words · saves 3 s");
  for (const [format, expectedContent] of [
    ["Text", "Owls hunt at night.\n"],
    ["Markdown", "# Owls\n\n- Owls hunt at night.\n"],
    ["HTML", "<mark>Owls hunt at night.</mark> Barn owls"],
  ]) {
    await app.openExportMenu();
    expect(readFileSync(await app.downloadFile(`Save as ${format}`), "utf8")).toContain(expectedContent);
  }
  await app.getButton("Copy").click();
  await expect(app.getButton("Copied")).toBeVisible();
  await app.getButton("Edit").click();
  await app.page.keyboard.press("ControlOrMeta+a");
  await app.page.keyboard.press("ControlOrMeta+v");
  await expect(app.textarea).toHaveValue("Owls hunt at night.\n");
});
