import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, PAGE_URL, test } from "./fixtures.js";

const PINNED = "Mice hide under the barn.";
const OWL_TEXT = `Owls hunt at night. ${PINNED} Dawn comes late in winter.`;

const getPinned = (app) => app.article.locator(".pin");

async function pinSentence(app, text) {
  await app.getSentence(text).click();
  await app.getButton("Pin").click();
  await expect(getPinned(app)).toHaveText(text);
}

/** Moves the caret to the end of the first occurrence of `precedingText`. */
function moveCaret(app, precedingText) {
  return app.textarea.evaluate((textarea, text) => {
    const offset = textarea.value.indexOf(text) + text.length;
    textarea.focus();
    textarea.setSelectionRange(offset, offset);
  }, precedingText);
}

/** Waits for the preview after each key, so that the overrides are tracked through every intermediate text. */
async function pressKeys(app, keys) {
  for (const key of keys) {
    await app.page.keyboard.press(key);
    await expect(app.article).toHaveText(await app.textarea.inputValue());
  }
}

test.beforeEach(({ app }) => app.loadUrl());

test("a pin stays on its sentence while its full stop is retyped and a sentence is typed before it", async ({
  app,
}) => {
  await app.enterText(OWL_TEXT);
  await pinSentence(app, PINNED);
  await moveCaret(app, PINNED);
  await pressKeys(app, ["Backspace", "."]);
  await expect(getPinned(app)).toHaveText(PINNED);
  await moveCaret(app, "night. ");
  await pressKeys(app, "Foxes walk along the old hedge. ");
  await expect(getPinned(app)).toHaveText(PINNED);
});

test("a deleted sentence's pin is reported as lost, and does not move to a similar sentence", async ({ app }) => {
  const [north, south] = ["The north branch closes at 5 pm.", "The south branch closes at 9 pm."];
  const notice = app.page.getByText(`no longer in the text: “${north}”`);
  await app.enterText(`${north} ${south}`);
  await pinSentence(app, north);
  await app.textarea.fill(south);
  await expect(notice).toBeVisible();
  await expect(getPinned(app)).toHaveCount(0);
  await app.textarea.fill(`${south} ${north}`);
  await expect(getPinned(app)).toHaveText(north);
  await expect(notice).toHaveCount(0);
});

test("typing keeps the pages and block kinds of a file", async ({ app }) => {
  const blocks = [
    ["heading", "## Owls.", { level: 1, anchors: [{ offset: 0, page: 4 }] }],
    [
      "paragraph",
      "Owls hunt. Mice hide.",
      {
        anchors: [
          { offset: 0, page: 4 },
          { offset: 11, page: 5 },
        ],
      },
    ],
    ["caption", "A barn in winter.", { anchors: [{ offset: 0, page: 5 }] }],
    ["paragraph", "Dawn comes.", { anchors: [{ offset: 0, page: 6 }] }],
  ];
  const text = blocks.map(([, blockText]) => `${blockText}\n\n`).join("");
  const structure = { blocks: blocks.map(([kind, blockText, attributes]) => [kind, blockText.length, attributes]) };
  const compressed = gzipSync(JSON.stringify({ text, structure })).toString("base64url");
  await app.loadUrl(`${PAGE_URL}#v=1&sentences=9&text=${compressed}`);
  await app.getButton("Edit").click();
  await moveCaret(app, "Owls hunt.");
  await app.page.keyboard.type(" Bats fly.\n\nCats wait.");
  await moveCaret(app, "## Owls.");
  await app.page.keyboard.type("\n\nNight falls.");
  await app.textarea.press("ControlOrMeta+End");
  await app.page.keyboard.type("Day ends.");
  const getLocations = () =>
    app.article
      .locator("[data-location]")
      .evaluateAll((elements) => elements.map(({ textContent, dataset }) => `${textContent} ${dataset.location}`));
  await expect
    .poll(getLocations)
    .toEqual([
      "Night falls. p. 4",
      "Owls hunt. p. 4",
      "Bats fly. p. 4",
      "Cats wait. p. 4",
      "Mice hide. p. 5",
      "Dawn comes. p. 6",
      "Day ends. p. 6",
    ]);
  await expect(app.article.getByRole("heading")).toHaveText(["Owls."]);
  await expect(app.article.locator(".caption")).toHaveText("A barn in winter.");
});

test("a long text is edited in parts", async ({ app }) => {
  const paragraphs = Array.from({ length: 1500 }, (_, index) => `Owl number ${index} hunts mice at night.`);
  await app.pasteText(paragraphs.join("\n\n"));
  await expect(app.article.locator("[data-sentence]")).toHaveCount(1500);
  await app.getButton("Edit").click();
  const firstPart = await app.textarea.inputValue();
  expect(firstPart.length).toBeLessThanOrEqual(20_000);
  await app.page.keyboard.type("Dusk falls. ");
  await app.getButton("Next part").click();
  const nextParagraph = paragraphs[firstPart.trim().split("\n\n").length];
  await expect(app.textarea).toHaveValue(new RegExp(`^${nextParagraph}`));
  await moveCaret(app, nextParagraph);
  await app.page.keyboard.type(" Bats fly.");
  await expect(app.article.locator("p", { hasText: "Bats fly." })).toHaveText(`${nextParagraph} Bats fly.`);
  await expect(app.article.locator("[data-sentence]")).toHaveCount(1502);
  await app.getButton("Previous part").click();
  await expect(app.textarea).toHaveValue(`Dusk falls. ${firstPart}`);
});

test("the part controls and the lost pin notice have no axe violations or overflow @chromium", async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 700 });
  await app.pasteText(`${PINNED}\n\n${`Owls hunt ${"far and ".repeat(100)}wide.\n\n`.repeat(70)}`);
  await pinSentence(app, PINNED);
  await app.getButton("Edit").click();
  await app.textarea.fill((await app.textarea.inputValue()).replace(PINNED, ""));
  await expect(app.page.getByText("no longer in the text")).toBeVisible();
  expect((await new AxeBuilder({ page: app.page }).include(".editor").analyze()).violations).toEqual([]);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a pasted URL shows an explanation and keeps the document", async ({ app }) => {
  await app.pasteText("https://example.com/news/owls\n");
  await expect(app.alert).toContainText("That is a web address");
  await expect(app.getSentence("The ferry between")).toBeVisible();
});

test("a weight can be typed key by key", async ({ app }) => {
  const weightField = app.page.getByRole("spinbutton", { name: /^Title/ });
  for (const weight of ["-0.5", "1.05"]) {
    await weightField.press("ControlOrMeta+a");
    await weightField.pressSequentially(weight);
    await expect(weightField).toHaveValue(weight);
    await expect(app.page).toHaveURL(new RegExp(`title%3D${weight}$`));
  }
});
