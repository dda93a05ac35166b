import { expect, getSelectedTexts, readSample, test } from "./fixtures.js";

const FERRY_TEXT = readSample("en-ferry");

test("every method highlights the same sentences as the npm package, and assets load on demand", async ({ app }) => {
  // The PDF reader is omitted, because it is preloaded after a delay.
  const listLoadedAssets = async () =>
    (await app.page.evaluate(() => Object.keys(ozetAssets)))
      .map((key) => key.split("@")[0])
      .filter((name) => name !== "read-pdf");
  await app.loadUrl();
  expect(await listLoadedAssets()).toEqual(["lab"]);
  for (const method of await app.getMethodNames()) {
    await app.methodSelect.selectOption(method);
    await app.expectMarks(await getSelectedTexts(FERRY_TEXT, { method }));
  }
  await app.methodSelect.selectOption("tf-ridf");
  await app.page.getByLabel("Terms", { exact: true }).selectOption("lemma");
  await app.expectMarks(await getSelectedTexts(FERRY_TEXT, { method: "tf-ridf", tokens: "lemma" }));
  expect(await listLoadedAssets()).toEqual(["lab", "background-en", "lemmas-en"]);
  await app.page.getByLabel("Text language").selectOption("tr");
  await expect(app.alert).toContainText("English only");
});

test("a custom background changes the scores, and an invalid one shows an error @chromium", async ({ app }) => {
  await app.loadUrl();
  await app.enterText("The hive is a hive. It is a bee.");
  await app.methodSelect.selectOption("tf-idf");
  await app.chooseFile("Use my own…", "tests/data/background-v1.bin");
  await app.getSentence("It is a bee.").click();
  await expect(app.inspector).toContainText(Math.log(3 / 2).toFixed(3));
  await app.getButton("Remove").click();
  await app.chooseFile("Use my own…", "package.json");
  await expect(app.alert).toContainText("not a background file");
});
