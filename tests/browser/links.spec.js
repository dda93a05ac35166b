import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createJsonFile, expect, getSelectedTexts, PAGE_URL, readSample, test } from "./fixtures.js";

const PRIVATE_TEXT = "Owls hunt at night. Mice hide. Şahinler gündüz avlanır.";
const getStoredPath = (name) => `tests/data/stored/${name}`;

test.beforeEach(({ app }) => app.loadUrl());

test("reload and Back restore the settings, and the URL omits the text", async ({ app }) => {
  await app.getSlider("Title").fill("-40");
  await expect(app.page).toHaveURL(/title%3D-40/);
  await app.openView("Compare");
  await app.reloadPage();
  await expect(app.page.getByRole("heading", { name: "Compare the methods" })).toBeVisible();
  await app.page.evaluate(() => history.back());
  await expect(app.getSlider("Title")).toHaveValue("-40");
  await expect(app.methodSelect).toHaveValue("auto");
  await app.pasteText(PRIVATE_TEXT);
  await expect(app.page).toHaveURL(/#v=1&method=auto&weights=title%3D-40$/);
  await app.page.evaluate(async () => {
    history.back();
    await new Promise((resolve) => addEventListener("popstate", () => resolve()));
  });
  await expect(app.page.locator("main")).toHaveAttribute("aria-busy", "false");
  await expect(app.article).toHaveText(PRIVATE_TEXT);
});

test("a link includes the text only on request, and an invalid link shows its cause", async ({ app }) => {
  await app.pasteText(PRIVATE_TEXT);
  await app.getSentence("Mice hide").click();
  await app.getButton("Pin").click();
  await app.openExportMenu();
  await app.getButton("Link").click();
  const linkBox = app.page.getByRole("textbox", { name: "Link" });
  await expect(linkBox).not.toHaveValue(/text=/);
  await app.page.getByLabel("Put my text in the link").check();
  await expect(linkBox).toHaveValue(/text=/);
  const link = await linkBox.inputValue();
  await app.loadUrl(link);
  await expect(app.article).toHaveText(PRIVATE_TEXT);
  await app.expectMarks(["Mice hide."]);
  for (const [invalidLink, expectedCause] of [
    [link.slice(0, -9), "cut short"],
    [link.replace("v=1", "v=2"), "later version"],
    [link.replace("v=1", "v=1&ratio=7"), "ratio"],
    [link.replace("v=1", "v=1&colour=red"), "colour"],
  ]) {
    await app.followLink(invalidLink);
    await expect(app.alert).toContainText(expectedCause);
  }
  await expect(app.article).toHaveText(PRIVATE_TEXT);
});

test("a saved preset restores its options, and an invalid preset shows its cause", async ({ app }) => {
  await app.getSlider("Title").fill("-40");
  const file = await app.downloadFile("Save preset");
  const { version, options } = JSON.parse(readFileSync(file, "utf8"));
  expect([version, options]).toEqual([1, { method: "auto", weights: { title: -40 } }]);
  await app.methodSelect.selectOption("lead");
  await app.chooseFile("Load preset…", file);
  await app.expectMarks(await getSelectedTexts(readSample("en-ferry"), options));
  for (const [content, expectedCause] of [
    ["{", "damaged"],
    ['{"version": 2}', "later version"],
    ['{"version": 1, "options": {"mox": 1}}', "mox"],
  ]) {
    await app.chooseFile("Load preset…", createJsonFile(content));
    await expect(app.alert).toContainText(expectedCause);
  }
});

test("a link or a preset with weights and no method selects hybrid", async ({ app }) => {
  await app.loadUrl(`${PAGE_URL}#v=1&weights=title%3D30`);
  await expect(app.methodSelect).toHaveValue("hybrid");
  await app.methodSelect.selectOption("auto");
  await app.chooseFile("Load preset…", createJsonFile('{"version": 1, "options": {"weights": {"title": 30}}}'));
  await expect(app.methodSelect).toHaveValue("hybrid");
});

test("a link names auto while any slider is set", async ({ app }) => {
  for (const [name, expectedParameter] of [
    ["Mix", "mix=0"],
    ["Dimensions", "dimensions=1"],
    ["Local weighting", "weighting=NN"],
  ]) {
    await app.getSlider(name).press("Home");
    await expect(app.page).toHaveURL(new RegExp(`&method=auto&${expectedParameter}$`));
    await app.getButton("Reset").click();
    await expect(app.page).not.toHaveURL(/method=/);
  }
});

test("version 1 links, presets, exercises and codes open", async ({ app }) => {
  await app.followLink(app.page.url().split("#")[0] + readFileSync(getStoredPath("link-1.txt"), "utf8").trim());
  await expect(app.page.getByRole("table", { name: "Picks" }).getByRole("rowheader")).toHaveText([
    /Owls hunt/,
    /Mice hide/,
  ]);
  await expect(app.page.locator("#column-1")).toContainText("BI");
  await app.openView("Reader");
  await expect(app.getSlider("Title")).toHaveValue("30");
  await app.chooseFile("Load preset…", getStoredPath("preset-1.json"));
  await expect(app.getSlider("Title")).toHaveValue("-5");
  await app.openView("Class");
  await app.chooseFile("Open an exercise…", getStoredPath("exercise-1.json"));
  await app.page.getByLabel("Paste the students' codes").fill(readFileSync(getStoredPath("code-1.txt"), "utf8"));
  await expect(app.page.getByRole("table", { name: "Votes" }).getByRole("cell")).toHaveText(["0", "1", "0"]);
  await expect(app.page.getByRole("cell", { name: "1 / 1" })).toBeVisible();
});

test("a version 1 link with page offsets shows each sentence's page", async ({ app }) => {
  const text = "Owls hunt. Mice hide.\n\nDawn comes.\n\n";
  const structure = {
    blocks: [
      ["paragraph", 21],
      ["paragraph", 11],
    ],
    pages: [
      [0, 4],
      [11, 5],
    ],
  };
  const compressed = gzipSync(JSON.stringify({ text, structure })).toString("base64url");
  await app.loadUrl(`${app.page.url().split("#")[0]}#v=1&sentences=3&text=${compressed}`);
  await expect(app.page.locator(".summary .location")).toHaveText(["p. 4", "p. 5", "p. 5"]);
});

test("`perSection` in a preset selects by section, and persists in the link", async ({ app }) => {
  const options = { method: "lead", perSection: 1 };
  const expectedTexts = await getSelectedTexts(readSample("en-ferry"), options);
  await app.chooseFile("Load preset…", createJsonFile(JSON.stringify({ version: 1, options })));
  await app.expectMarks(expectedTexts);
  await expect(app.page).toHaveURL(/per-section=1/);
  await app.loadUrl(app.page.url());
  await app.expectMarks(expectedTexts);
  await app.getButton("Whole text").click();
  await expect(app.page).not.toHaveURL(/per-section/);
});
