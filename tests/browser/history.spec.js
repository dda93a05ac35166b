import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, PAGE_URL, test } from "./fixtures.js";

const OWL_TEXT = "Owls hunt at night. Mice hide under the barn. Dawn comes late in winter.";
const BEE_TEXT = "Bees fly by day. Hives stay warm.";
const SUBTITLES =
  "WEBVTT\n\n00:00:01.000 --> 00:00:04.000\nOwls hunt at night.\n\n00:01:05.000 --> 00:01:08.000\nMice hide.\n";

const getTitleField = (app) => app.page.getByRole("textbox", { name: "Title" });

async function setOverride(app, sentenceText, buttonName) {
  await app.getSentence(sentenceText).click();
  await app.getButton(buttonName).click();
  await expect(app.getSentence(sentenceText)).toHaveClass(new RegExp(buttonName, "i"));
}

/** Enters `OWL_TEXT` with a title, a pin and an exclusion. */
async function enterOwlDocument(app) {
  await app.enterText(OWL_TEXT);
  await getTitleField(app).fill("Barn life");
  await setOverride(app, "Mice hide", "Pin");
  await setOverride(app, "Owls hunt", "Exclude");
}

async function expectOwlDocument(app) {
  await expect(app.textarea).toHaveValue(OWL_TEXT);
  await expect(getTitleField(app)).toHaveValue("Barn life");
  await expect(app.getSentence("Mice hide")).toHaveClass(/pin/);
  await expect(app.getSentence("Owls hunt")).toHaveClass(/exclude/);
}

/** Whether the page would make the browser ask for confirmation before unloading. */
const isUnloadPrevented = (app) =>
  app.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test.beforeEach(({ app }) => app.loadUrl());

test("reload, Back and Forward keep the document and the settings, outside the URL and web storage", async ({
  app,
}) => {
  await enterOwlDocument(app);
  await app.methodSelect.selectOption("lead");
  await app.reloadPage();
  await expectOwlDocument(app);
  await expect(app.methodSelect).toHaveValue("lead");
  await app.page.evaluate(() => history.back());
  await expect(app.methodSelect).toHaveValue("auto");
  await expectOwlDocument(app);
  await app.reloadPage();
  await expectOwlDocument(app);
  await app.page.evaluate(() => history.forward());
  await expect(app.methodSelect).toHaveValue("lead");
  await expectOwlDocument(app);
  const exposed = await app.page.evaluate(() => JSON.stringify([location.href, localStorage, sessionStorage]));
  expect(exposed).not.toMatch(/Owls|Barn|text=/);
  expect(await isUnloadPrevented(app)).toBe(false);
});

// Under WebDriver BiDi, Playwright does not detect Firefox's traversal to another document.
test("Back from another page restores the document, also by way of an older entry @chromium", async ({ app }) => {
  await enterOwlDocument(app);
  await app.page.goto("about:blank");
  await app.page.goBack();
  await expectOwlDocument(app);
  await app.methodSelect.selectOption("lead");
  await app.textarea.fill(`${OWL_TEXT} Snow falls.`);
  await app.page.goto("about:blank");
  const session = await app.page.context().newCDPSession(app.page);
  const { entries } = await session.send("Page.getNavigationHistory");
  await session.send("Page.navigateToHistoryEntry", { entryId: entries.find(({ url }) => url === PAGE_URL).id });
  await expect(app.getSentence("The ferry between")).toBeVisible();
  await session.send("Page.navigateToHistoryEntry", { entryId: entries.at(-2).id });
  await expect(app.textarea).toHaveValue(`${OWL_TEXT} Snow falls.`);
});

test("reload keeps a file's structure", async ({ app }) => {
  await app.dropFile("owls.vtt", SUBTITLES);
  await setOverride(app, "Mice hide", "Pin");
  await app.reloadPage();
  await expect(app.getSentence("Mice hide")).toHaveAttribute("data-location", "1:05");
});

test("reload and Back keep the changes to a linked document", async ({ app }) => {
  const compressed = gzipSync(JSON.stringify({ text: OWL_TEXT })).toString("base64url");
  await app.loadUrl(`${PAGE_URL}#v=1&pin=2&text=${compressed}`);
  await setOverride(app, "Mice hide", "Pin");
  await app.reloadPage();
  await expect(app.article.locator(".pin")).toHaveText([/Mice hide/, /Dawn comes/]);
  await app.enterText(`${OWL_TEXT} Snow falls.`);
  await app.methodSelect.selectOption("lead");
  await app.page.evaluate(() => history.back());
  await expect(app.methodSelect).toHaveValue("auto");
  await expect(app.textarea).toHaveValue(`${OWL_TEXT} Snow falls.`);
});

test("the browser asks before leaving if the work does not fit in the history entry", async ({ app }) => {
  await app.enterText(OWL_TEXT);
  await app.methodSelect.selectOption("tf-idf");
  const backgroundPath = test.info().outputPath("background.bin");
  writeFileSync(backgroundPath, Buffer.alloc(33_000_000));
  await app.chooseFile("Use my own…", backgroundPath);
  await expect(app.getButton("Remove")).toBeVisible();
  const dialogEvent = app.page.waitForEvent("dialog");
  await app.page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await dialogEvent;
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
  expect(await app.page.evaluate(() => document.querySelector("#text").value)).toBe(OWL_TEXT);
});

test("a PDF can be saved with highlights after a reload and Undo", async ({ app }) => {
  await app.dropFile("en-ferry.pdf", readFileSync("tests/data/files/en-ferry.pdf"));
  await expect(app.article.locator("[data-location]").first()).toBeVisible();
  await app.reloadPage();
  await app.dropFile("snow.txt", "Snow falls.");
  await app.expectMarks(["Snow falls."]);
  await app.reloadPage();
  await app.getButton("Undo").click();
  await expect(app.article.locator("[data-location]").first()).toBeVisible();
  await app.openExportMenu();
  const savedPdf = readFileSync(await app.downloadFile("Save as highlighted PDF"), "latin1");
  expect(savedPdf).toMatch(/^%PDF-.*\/Highlight/s);
});

test("Undo restores the classroom picks of a replaced text", async ({ app }) => {
  const checkboxes = app.page.locator(".exercise-text").getByRole("checkbox");
  await app.pasteText(OWL_TEXT);
  await expect(app.article).toContainText("Owls hunt");
  await app.openView("Annotate");
  await expect(checkboxes).toHaveCount(3);
  await checkboxes.nth(1).check();
  await app.openView("Reader");
  await app.dropFile("bees.txt", BEE_TEXT);
  await expect(app.article).toContainText("Bees fly");
  await app.openView("Annotate");
  await expect(checkboxes).toHaveCount(2);
  await expect(checkboxes.nth(1)).not.toBeChecked();
  await app.getButton("Undo").click();
  await expect(checkboxes).toHaveCount(3);
  await expect(checkboxes.nth(1)).toBeChecked();
});

test("Undo and Redo traverse several replaced documents with their overrides, after a reload", async ({ app }) => {
  await enterOwlDocument(app);
  await app.dropFile("bees.txt", BEE_TEXT);
  await setOverride(app, "Hives", "Pin");
  await app.dropFile("snow.txt", "Snow falls.");
  await app.expectMarks(["Snow falls."]);
  await app.reloadPage();
  await app.getButton("Undo").click();
  await expect(app.getSentence("Hives")).toHaveClass(/pin/);
  await app.getButton("Undo").click();
  await app.getButton("Edit").click();
  await expectOwlDocument(app);
  await expect(app.getButton("Undo")).toHaveCount(0);
  await app.getButton("Redo").click();
  await expect(app.textarea).toHaveValue(BEE_TEXT);
});

test("an article pasted in Edit mode does not inherit the title or the language", async ({ app }) => {
  const languageSelect = app.page.locator("select#lang");
  await enterOwlDocument(app);
  await languageSelect.selectOption("tr");
  for (const keys of [["ControlOrMeta+a"], ["ControlOrMeta+a", "Delete"]]) {
    for (const key of keys) await app.textarea.press(key);
    await app.pasteText(BEE_TEXT);
    await expect(app.textarea).toHaveValue(BEE_TEXT);
    await expect(getTitleField(app)).toHaveValue("");
    await expect(languageSelect).toHaveValue("");
    await app.getButton("Undo").click();
    await expectOwlDocument(app);
    await expect(languageSelect).toHaveValue("tr");
  }
});

test("a title typed before the first paste is kept", async ({ app }) => {
  await app.enterText("");
  await getTitleField(app).fill("Hive life");
  await app.textarea.focus();
  await app.pasteText(BEE_TEXT);
  await expect(app.textarea).toHaveValue(BEE_TEXT);
  await expect(getTitleField(app)).toHaveValue("Hive life");
});
