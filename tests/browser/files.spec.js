import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { summarize } from "ozet";
import { read } from "ozet/read";
import { expect, readSample, test } from "./fixtures.js";

const getFixturePath = (name) => `tests/data/files/${name}`;
const FERRY_TEXT = readSample("en-ferry");
const [TITLE, ...PARAGRAPHS] = FERRY_TEXT.trim().split("\n\n");
const BODY_HTML = PARAGRAPHS.map((text) => (/[.?”"]$/.test(text) ? `<p>${text}</p>` : `<h2>${text}</h2>`)).join("\n");

/** Replaces the initial sample, which has the same text as the fixture files. */
test.beforeEach(async ({ app }) => {
  await app.loadUrl();
  await app.pasteText("My own words.");
  await app.expectMarks(["My own words."]);
});

async function expectSameSummary(app, text) {
  const { title, sentences, selected } = await summarize(text);
  await expect(app.page.locator("[data-sentence]")).toHaveText(sentences.map(({ text }) => text));
  await expect(app.article.getByRole("heading", { level: 2 })).toHaveText(title);
  await app.expectMarks(selected.map((index) => sentences[index].text));
}

for (const name of ["en-ferry.docx", "tr-sis.docx", "en-ferry.pdf", "tr-sis.pdf", "en-bees.pdf", "tr-kutuphane.pdf"]) {
  test(`${name} has the same sentences and selection as its plain text`, async ({ app }) => {
    await app.chooseFile("Open…", getFixturePath(name));
    await expectSameSummary(app, readSample(name.split(".")[0]));
  });
}

test("each selected sentence of a PDF shows its page number", async ({ app }) => {
  await app.dropFile("no-extension", readFileSync(getFixturePath("en-ferry.pdf")));
  await app.getSlider("Length").press("End");
  await expect(app.page.locator(".summary .location").first()).toHaveText("p. 1");
  await expect(app.page.locator(".summary .location").last()).toHaveText("p. 3");
  await expect(app.page.locator(".selected[data-location]").last()).toHaveAttribute("data-location", "p. 3");
});

test("an HTML file is read without executing scripts or loading resources", async ({ app }) => {
  await app.dropFile(
    "saved.html",
    `<!doctype html><title>${TITLE}</title><link rel="stylesheet" href="http://localhost:9/a.css"><script>top.scriptExecuted = true</script>
    <nav><a href="/">Home</a> <a href="/ferry">All about the ferry.</a></nav>
    <article><h1>${TITLE}</h1><img src="http://localhost:9/a.png" onerror="top.scriptExecuted = true">${BODY_HTML}</article>
    <div class="comments"><p>What a ferry, and what a crossing, and what a battery this is.</p></div>`,
  );
  await expectSameSummary(app, FERRY_TEXT);
  expect(await app.page.evaluate(() => window.scriptExecuted)).toBeUndefined();
});

test("Markdown and UTF-16 files open, and Undo restores the previous text", async ({ app }) => {
  await app.dropFile(
    "notes.md",
    `---\ntitle: ${TITLE}\n---\n\n${PARAGRAPHS.join("\n\n")}\n\n\`\`\`\nThe ferry.\n\`\`\`\n`,
  );
  await expectSameSummary(app, FERRY_TEXT);
  await app.getButton("Undo").click();
  await app.expectMarks(["My own words."]);
  await app.dropFile("sis.txt", Buffer.from(`\ufeff${readSample("tr-sis").replaceAll("\n", "\r\n")}`, "utf16le"));
  await expectSameSummary(app, readSample("tr-sis"));
});

test("pasted rich text preserves its headings after an edit", async ({ app }) => {
  await app.pasteText(
    "Owls.\nthey hunt.\nOwls hunt mice. Mice hide.",
    "<h1>Owls.</h1><h2>they hunt.</h2><p>Owls hunt <b>mice</b>. Mice hide.</p>",
  );
  await expect(app.article.getByRole("heading")).toHaveText(["Owls.", "they hunt."]);
  await app.getButton("Edit").click();
  await app.textarea.press("ControlOrMeta+End");
  await app.textarea.pressSequentially("So.");
  await expect(app.getSentence("So.")).toBeVisible();
  await expect(app.article.getByRole("heading")).toHaveText(["Owls.", "they hunt."]);
  await app.getButton("Read").click();
  await app.pasteText("Only a cell.", "<table><tr><td><p>Only a cell.</p></td></tr></table>");
  await app.expectMarks(["Only a cell."]);
});

test("an unreadable file shows its name and cause, and the text is unchanged", async ({ app }) => {
  const pdf = readFileSync(getFixturePath("en-ferry.pdf"));
  const docxParts = unzipSync(readFileSync(getFixturePath("en-ferry.docx")));
  const oversizedXml = strToU8(`<a>${" ".repeat(51 << 20)}</a>`);
  for (const [name, content, expectedCause] of [
    ["scan.pdf", readFileSync(getFixturePath("scan.pdf")), "It is a scan"],
    ["locked.pdf", readFileSync(getFixturePath("locked.pdf")), "locked with a password"],
    ["old.doc", readFileSync(getFixturePath("old.doc")), "old Office format"],
    ["truncated.pdf", pdf.subarray(0, 200), "damaged"],
    ["truncated.docx", readFileSync(getFixturePath("en-ferry.docx")).subarray(0, 900), "damaged"],
    ["bomb.docx", zipSync({ ...docxParts, "word/document.xml": oversizedXml }), "limit of 50 MB"],
    ["sheet.xlsx", zipSync({ "xl/workbook.xml": strToU8("<a/>") }), "not text, Markdown"],
    ["picture.png", "\x89PNG\0\0", "not text, Markdown"],
    ["<b>empty.txt", "", "no text"],
  ]) {
    await app.dropFile(name, content);
    await expect(app.alert).toContainText(new RegExp(`“${name}” was not opened.*${expectedCause}`));
  }
  await app.expectMarks(["My own words."]);
});

/** Dispatches one `drop` event for each list of names in a single task, so no read can finish in between. */
function dropTextFiles(page, ...nameLists) {
  return page.evaluate((nameLists) => {
    for (const names of nameLists) {
      const dataTransfer = new DataTransfer();
      for (const name of names) dataTransfer.items.add(new File([`We saw ${name}.`], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }
  }, nameLists);
}

test("a file whose read is cancelled by a later drop is named", async ({ app }) => {
  await dropTextFiles(app.page, ["owls"], ["mice"]);
  await app.expectMarks(["We saw mice."]);
  await expect(app.alert).toContainText("“owls” was not opened");
  await dropTextFiles(app.page, ["bees"]);
  await app.expectMarks(["We saw bees."]);
  await expect(app.alert).toHaveCount(0);
});

test("of several dropped files, the first is opened and named", async ({ app }) => {
  await dropTextFiles(app.page, ["owls", "mice"]);
  await app.expectMarks(["We saw owls."]);
  await expect(app.alert).toContainText("the first was taken: “owls”");
});

test("a book-length text is summarized and responds to the length slider @chromium", async ({ app }) => {
  const chapters = Array.from({ length: 1000 }, (_, index) => PARAGRAPHS.join("\n\n").replaceAll(". ", ` ${index}. `));
  await app.pasteText(chapters.join("\n\n"));
  await expect(app.marks).toHaveCount(7);
  await app.getSlider("Length").press("ArrowRight");
  await expect(app.marks).toHaveCount(8);
  await app.dropFile("long.txt", "word ".repeat(4.3e6));
  // Polling with `expect` on a DOM this large starves the main thread, so wait for the element first.
  await app.page.locator("[role=alert]").waitFor();
  await expect(app.alert).toContainText("limit of 20 MB");
  await expect(app.marks).toHaveCount(8);
});

for (const name of ["article.odt", "article.rtf", "article.epub", "subtitles.vtt", "base64.eml", "arabic.pdf"]) {
  test(`${name} has the same sentences as in the npm package, and loads no unneeded reader`, async ({ app }) => {
    const bytes = readFileSync(`tests/data/cases/${name}`);
    await app.dropFile(name, bytes);
    const { sentences, selected } = await summarize(await read(bytes, { name }));
    await expect(app.page.locator("[data-sentence]")).toHaveText(sentences.map(({ text }) => text));
    await app.expectMarks(selected.map((index) => sentences[index].text));
    const assetKeys = await app.page.evaluate(() => Object.keys(ozetAssets));
    // The PDF reader is preloaded.
    expect(assetKeys.filter((key) => /^read-(?!pdf)/.test(key))).toHaveLength(name.endsWith(".pdf") ? 0 : 1);
  });
}

test("a selected subtitle sentence shows its speaker and time", async ({ app }) => {
  await app.dropFile("talk.vtt", "WEBVTT\n\n01:02:09.500 --> 01:02:12.000\n<v Ada>The ferry runs on batteries.\n");
  await expect(app.page.locator("article .selected")).toHaveAttribute("data-location", "Ada, 1:02:09");
});

test("a PDF is saved with the same highlights as by the command, until it is edited @chromium", async ({ app }) => {
  const original = readFileSync(getFixturePath("en-ferry.pdf"));
  await app.dropFile("en-ferry.pdf", original);
  await expectSameSummary(app, FERRY_TEXT);
  await app.openExportMenu();
  const saved = readFileSync(await app.downloadFile("Save as highlighted PDF"));
  const expectedPath = test.info().outputPath("expected.pdf");
  execFileSync("target/debug/ozet", [getFixturePath("en-ferry.pdf"), "--format", "pdf", "-o", expectedPath]);
  expect(saved.length).toBeGreaterThan(original.length);
  expect(saved.equals(readFileSync(expectedPath))).toBe(true);
  await app.getButton("Edit").click();
  await app.textarea.press("a");
  await app.openExportMenu();
  await expect(app.getButton("Save as highlighted PDF")).toHaveCount(0);
});

test("pasted text loses its e-mail quoting", async ({ app }) => {
  await app.pasteText("> Owls hunt mice at night and\n> sleep during the day.\n");
  await app.expectMarks(["Owls hunt mice at night and sleep during the day."]);
});
