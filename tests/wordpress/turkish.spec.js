import { extractSourceStrings, readPo } from "../../scripts/wordpress-languages.ts";
import { Editor } from "./editor.js";
import { createPost, expect, loadSample, logIn } from "./site.js";
import { SETTINGS_URL, test } from "./site-wide.js";

test("the Turkish translation has exactly the source strings, with the same placeholders", () => {
  const translations = readPo("www/wordpress/languages/ozet-tr_TR.po");
  translations.delete("");
  expect([...translations.keys()].sort()).toEqual([...extractSourceStrings().keys()].sort());
  const getPlaceholders = (text) => text.match(/%[\d$]*[sd]/g)?.sort();
  for (const [text, translation] of translations)
    expect(getPlaceholders(translation), text).toEqual(getPlaceholders(text));
});

test("the block is localized for a user with the Turkish locale", async ({ page }) => {
  const turkishPost = loadSample("tr-sis");
  const editor = new Editor(page);
  await logIn(page, "yazar");
  await editor.openPost(createPost({ ...turkishPost, user: "yazar" }));
  await editor.insertBlock("Öne çıkanlar");
  await expect(editor.points).toHaveText(await turkishPost.getSelectedSentences({ sentences: 3 }));
  await expect(editor.block.locator("h2")).toHaveText("Öne çıkanlar");
  await expect(editor.getButton("1. maddeyi sabitle")).toBeVisible();
  await expect(editor.sidebar.getByRole("slider", { name: "Madde sayısı" })).toBeVisible();
});

test("the settings page and the bulk tool are localized @minimum", async ({ admin: page }) => {
  await logIn(page, "yonetici");
  await page.goto(SETTINGS_URL);
  await page.getByRole("checkbox", { name: "Posts" }).uncheck();
  await page.getByRole("checkbox", { name: "Recipes" }).check();
  await page.getByRole("button", { name: "Kaydet ve yazıları işle" }).click();
  await expect(page.getByText("İşlenen yazı: 0 / 0.")).toBeVisible();
});
