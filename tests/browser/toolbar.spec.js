import { expect, test } from "./fixtures.js";

test.beforeEach(({ app }) => app.loadUrl());

test("the reader shows the classroom views as one entry", async ({ app }) => {
  const buttons = app.page.getByRole("navigation").getByRole("button");
  await expect(buttons).toHaveText(["Reader", "Classroom"]);
  await app.openView("Inside");
  await expect(buttons).toHaveText(["Reader", "Compare", "Inside", "Annotate", "Class", "Corpus"]);
  await expect(app.getButton("Inside")).toBeFocused();
});

for (const [name, expectedText] of Object.entries({ Link: /index\.html#v=1/, Embed: /<ozet-summary/ })) {
  test(`the ${name} dialog copies its field`, async ({ app }) => {
    await app.openExportMenu();
    await app.getButton(name).click();
    const dialog = app.page.getByRole("dialog", { name });
    await expect(dialog.getByRole("textbox")).toHaveValue(expectedText);
    // Records the write, since a test cannot read the system clipboard in every browser.
    await app.page.evaluate(() => {
      navigator.clipboard.write = async ([item]) => {
        window.copiedText = await (await item.getType("text/plain")).text();
      };
    });
    await dialog.getByRole("button", { name: "Copy" }).click();
    await expect
      .poll(() => app.page.evaluate("window.copiedText"))
      .toBe(await dialog.getByRole("textbox").inputValue());
  });
}

test("a denied clipboard write is reported", async ({ app }) => {
  await app.page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
  });
  await app.getButton("Copy").click();
  await expect(app.getButton("Not copied")).toBeVisible();
});

test("a reader's warning is a notice, and a failed read is an error", async ({ app }) => {
  await app.dropFile("code.md", `Owls hunt.\n\n\`\`\`\n${"let count = 1;\n".repeat(20)}\`\`\`\n`);
  await expect(app.alert).toContainText("Most of the file is code");
  await expect(app.alert).toHaveClass(/notice/);
  await app.dropFile("empty.txt", "");
  await expect(app.alert).toContainText("was not opened");
  await expect(app.alert).not.toHaveClass(/notice/);
});
