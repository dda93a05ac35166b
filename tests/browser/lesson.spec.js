import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, PAGE_URL, readSample, test } from "./fixtures.js";

const SENTENCES = [
  "Owls hunt voles at dusk.",
  "Voles hide in the long grass.",
  "Farmers mow the grass in June.",
  "Owls then find voles easily.",
  "Kestrels hunt the same field by day.",
  "Winter leaves little for either bird.",
];
const TITLE = "Birds of the field";
const ARTICLE = `# ${TITLE}\n\n${SENTENCES.join(" ")}`;
const readStoredFile = (name) => readFileSync(`tests/data/stored/${name}`, "utf8");
const getLinkedExercise = (link) =>
  String(gunzipSync(Buffer.from(new URLSearchParams(new URL(link).hash).get("exercise"), "base64url")));
const getCodesField = (app) => app.page.getByLabel("Paste the students' codes");
const getSentenceCheckboxes = (app) => app.page.locator(".exercise-text").getByRole("checkbox");
const getReadingCells = (app) => app.page.getByRole("group", { name: "Reading test" }).getByRole("cell");
const expectView = (app, name) => expect(app.page).toHaveTitle(`ozet: ${name}`);

test("a reload in the middle of each step of the lesson loses nothing", async ({ app }) => {
  test.setTimeout(400_000);
  await app.loadUrl();
  await app.pasteText(ARTICLE);
  await expect(app.article).toContainText(SENTENCES[0]);
  await app.openView("Class");
  for (const [index, prompt] of ["Who hides?", "Who mows?"].entries()) {
    await app.getButton("Add a question").click();
    const question = app.page.getByRole("group", { name: `Question ${index + 1}` });
    await question.getByLabel("What is asked").fill(prompt);
    await question.getByLabel("Choice 1", { exact: true }).fill("Voles");
    await question.getByLabel(`Choice ${index + 1} is right`).check();
    await app.reloadPage();
    await expect(question.getByLabel("What is asked")).toHaveValue(prompt);
    await question.getByLabel("Choice 2", { exact: true }).fill("Farmers");
  }
  await app.getButton("Make the exercise").click();
  await expect(app.getButton("Save the answer key")).toBeVisible();
  await app.reloadPage();
  const link = await app.page.getByLabel("Link for students").inputValue();
  const keyJson = readFileSync(await app.downloadFile("Save the answer key"), "utf8");
  const studentJson = readFileSync(await app.downloadFile("Save the exercise file"), "utf8");
  expect(JSON.parse(keyJson).questions.map(({ answer }) => answer)).toEqual([0, 1]);
  expect(studentJson).not.toContain("answer");
  expect([getLinkedExercise(link), getLinkedExercise(app.page.url())]).toEqual([studentJson, studentJson]);

  await app.loadUrl(link, ".choices");
  const getChoice = (prompt, choice) => app.page.getByRole("group", { name: prompt }).getByLabel(choice);
  const summaryItems = app.page.getByRole("list", { name: "Summary" }).getByRole("listitem");
  const summaryTexts = await summaryItems.allInnerTexts();
  await getChoice("Who hides?", "Voles").check();
  await app.reloadPage();
  await expect(summaryItems).toHaveText(summaryTexts);
  await expect(getChoice("Who hides?", "Voles")).toBeChecked();
  await getChoice("Who mows?", "Voles").check();
  await app.getButton("Go on to the text").click();
  await getSentenceCheckboxes(app).nth(1).press("Space");
  await app.reloadPage();
  await expect(getSentenceCheckboxes(app).nth(1)).toBeChecked();
  await app.openView("Compare");
  await expect(app.page.getByRole("table", { name: "Picks" })).toContainText(SENTENCES[0]);
  await app.page.evaluate(() => history.back());
  await getSentenceCheckboxes(app).nth(3).press("Space");
  await app.getButton("Score the methods").click();
  const codeField = app.page.getByLabel("Your code");
  await expect(codeField).toHaveValue(/^OZ1/);
  const code = await codeField.inputValue();
  await app.page.getByLabel("An abstract").fill("Owls eat voles.");
  await app.reloadPage();
  // The code includes the student's number, which also determines the assigned summary.
  await expect(codeField).toHaveValue(code);
  await expect(app.page.getByLabel("An abstract")).toHaveValue("Owls eat voles.");

  await app.loadUrl();
  await app.dropFile("key.json", keyJson);
  await getCodesField(app).fill(`Lecturer: ${link}\nAyşe${code}10:02`);
  await app.reloadPage();
  await expect(app.page.getByText("1 student.")).toBeVisible();
  await expect(app.page.getByText("is left out")).toHaveCount(0);
  await expect(getReadingCells(app).filter({ hasText: "1 / 2" })).toHaveCount(1);

  await app.openView("Compare");
  await app.getButton("Güran's comparison").click();
  await expect(app.page).toHaveURL(/gong-liu/);
  await app.reloadPage();
  await expect(app.page.locator("#column-1")).toContainText("Gong and Liu");
  await expect(app.page.getByRole("table", { name: "Picks" })).toContainText(SENTENCES[0]);

  await app.openView("Inside");
  await app.methodSelect.selectOption("gong-liu");
  await expect(app.page).toHaveURL(/&method=gong-liu/);
  await app.reloadPage();
  await expect(app.page.locator(".topics")).toContainText(SENTENCES[1]);

  await app.openView("Corpus");
  await app.page.getByLabel("Grid").selectOption("orasan");
  await app.reloadPage();
  await expect(app.page.getByLabel("Grid")).toHaveValue("orasan");

  await app.openView("Class");
  await expect(getReadingCells(app).filter({ hasText: "1 / 2" })).toHaveCount(1);
});

test("a version 1 link opens with its answers, and the address and the students' link drop them", async ({ app }) => {
  const exercise = gzipSync(readStoredFile("exercise-1.json")).toString("base64url");
  await app.loadUrl(`${PAGE_URL}#v=1&view=annotate&exercise=${exercise}`, ".choices");
  await app.openView("Class");
  await getCodesField(app).fill(readStoredFile("code-1.txt"));
  await expect(getReadingCells(app)).toHaveText(["1", "1 / 1", "100%"]);
  for (const link of [app.page.url(), await app.page.getByLabel("Link for students").inputValue()]) {
    expect(JSON.parse(getLinkedExercise(link))).toEqual(JSON.parse(readStoredFile("exercise-2.json")));
  }
});

test("a dropped exercise or chat opens its view, and the lecturer can set a missing answer", async ({ app }) => {
  await app.loadUrl();
  await app.dropFile("handout.txt", readStoredFile("exercise-2.json"));
  await expectView(app, "Annotate");
  await app.openView("Reader");
  await expect(app.article).toContainText("Şahinler uyur.");
  await app.openView("Corpus");
  await app.dropFile("chat.txt", Buffer.from(`\ufeff10:02 Ali: ${readStoredFile("code-1.txt")}`, "utf16le"));
  await expectView(app, "Class");
  await expect(getReadingCells(app)).toHaveText(["1", "–", "–"]);
  await expect(app.page.getByText("This copy lacks right answers")).toBeVisible();
  await app.page.locator("main summary").click();
  await app.page.getByLabel("Mice").check();
  await expect(getReadingCells(app)).toHaveText(["1", "1 / 1", "100%"]);
  await app.getButton("Close the exercise").click();
  await expect(app.page).not.toHaveURL(/exercise=/);
  await app.page.evaluate(() => history.back());
  await expect(getReadingCells(app)).toHaveText(["1", "1 / 1", "100%"]);
});

test("Back and Forward keep a student's picks and a lecturer's codes, also after a reload", async ({ app }) => {
  await app.loadUrl();
  await app.openView("Annotate");
  await getSentenceCheckboxes(app).nth(2).press("Space");
  await app.openView("Class");
  await getCodesField(app).fill("10:02 Ali: on its way");
  await app.page.evaluate(() => history.back());
  await getSentenceCheckboxes(app).nth(4).press("Space");
  await app.reloadPage();
  await app.page.evaluate(() => history.forward());
  await expect(getCodesField(app)).toHaveValue("10:02 Ali: on its way");
  await app.page.evaluate(() => history.back());
  for (const index of [2, 4]) await expect(getSentenceCheckboxes(app).nth(index)).toBeChecked();
});

test("a corpus and its results survive a reload, and a corpus too long to keep blocks unloading", async ({ app }) => {
  const isUnloadBlocked = () =>
    app.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const record = `${JSON.stringify({ id: 1, text: readSample("en-ferry"), extracts: [[0, 1]] })}\n`;
  await app.loadUrl(`${PAGE_URL}#v=1&view=corpus`, "td .interval");
  await app.dropFile("mine.jsonl", `${record}{"id": 2}\n${record}`);
  await expect(app.page.getByText("2 texts measured.")).toBeVisible();
  // The cells include the measured times, which a second run would change.
  const cellTexts = await app.page.getByRole("cell").allTextContents();
  expect(await isUnloadBlocked()).toBe(false);
  await app.reloadPage();
  await expect(app.page.getByText("Line 2 is left out")).toBeVisible();
  await expect(app.page.getByRole("cell")).toHaveText(cellTexts);
  await app.page.getByLabel("Grid").selectOption("methods");
  await expect(app.page.getByRole("rowheader", { name: "LexRank" })).toBeVisible();
  await expect(app.page.getByText("2 texts measured.")).toBeVisible();

  await app.dropFile("large.jsonl", `${record}${" ".repeat(2_200_000)}`);
  await expect(app.page.getByText("1 text measured.")).toBeVisible();
  expect(await isUnloadBlocked()).toBe(true);
  await app.getButton("Use the samples").click();
  expect(await isUnloadBlocked()).toBe(false);
});

test("picks are kept for each text", async ({ app }) => {
  await app.loadUrl();
  await app.openView("Annotate");
  await getSentenceCheckboxes(app).nth(2).press("Space");
  for (const [sampleName, isChecked] of [
    ["en-bees", false],
    ["en-ferry", true],
  ]) {
    const [title] = readSample(sampleName).split("\n", 1);
    await app.page.getByLabel("Samples").selectOption({ label: title });
    await expect(app.page.locator(".exercise-text")).toContainText(title);
    await expect(getSentenceCheckboxes(app).nth(2)).toBeChecked({ checked: isChecked });
  }
});

test("an error banner disappears with its cause, and an empty text shows a hint", async ({ app }) => {
  await app.loadUrl();
  await app.openView("Annotate");
  await app.pasteText(Array.from({ length: 201 }, (_, index) => `Barge ${index} carried grain.`).join(" "));
  await expect(app.alert).toContainText("200");
  await app.openView("Reader");
  await app.enterText("");
  for (const viewName of ["Compare", "Inside", "Class", "Annotate"]) {
    await app.openView(viewName);
    await expect(app.page.getByText("There is no text yet")).toBeVisible();
    await expect(app.alert).toHaveCount(0);
  }
  await app.chooseFile("Open an exercise…", "tests/data/stored/preset-1.json");
  await expect(app.alert).toBeVisible();
  await app.chooseFile("Open an exercise…", "tests/data/stored/exercise-2.json");
  await expect(app.page.getByRole("group", { name: "Who hides?" })).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});
