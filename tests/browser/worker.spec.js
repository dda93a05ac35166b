import { expect, test } from "./fixtures.js";
import { addWorkerStub, setWorkerMode } from "./worker-stub.js";

test.beforeEach(async ({ app }) => {
  await addWorkerStub(app.page.context());
  await app.loadUrl();
});

test("a slow request shows the busy status, and is cancelled when the text changes", async ({ app }) => {
  const getWorkerCount = () => app.page.evaluate(() => window.workerStub.workerCount);
  const initialWorkerCount = await getWorkerCount();
  await setWorkerMode(app.page, "hang");
  await app.getSlider("Title").fill("0");
  await expect(app.page.getByText("Working…")).toBeVisible();
  await setWorkerMode(app.page, "normal");
  await app.pasteText("Owls hunt at night.");
  await app.expectMarks(["Owls hunt at night."]);
  await expect(app.page.getByText("Working…")).toHaveCount(0);
  expect(await getWorkerCount()).toBeGreaterThan(initialWorkerCount);
});

// A stale `getLayout` result would render the old sentences, and a stale `scoreSentences` result their highlights.
for (const [method, selector] of Object.entries({ getLayout: "[data-sentence]", scoreSentences: "mark" })) {
  test(`a stale ${method} result is never rendered`, async ({ app }) => {
    await app.getButton("Edit").click();
    await app.textarea.evaluate(
      (textarea, { method, selector }) => {
        const article = document.querySelector("article");
        window.renderedTexts = [];
        new MutationObserver(() => {
          window.renderedTexts.push(...Array.from(article.querySelectorAll(selector), (node) => node.textContent));
        }).observe(article, { childList: true, subtree: true });
        const setText = (value) => Object.assign(textarea, { value }).dispatchEvent(new Event("input"));
        // The second edit happens after the call for the first is posted, and before its response arrives.
        window.workerStub.onCall = (calledMethod) => {
          if (calledMethod !== method) return;
          window.workerStub.onCall = undefined;
          setText("The new text.");
        };
        setText("The old text.");
      },
      { method, selector },
    );
    await app.expectMarks(["The new text."]);
    expect(await app.page.evaluate(() => [...new Set(window.renderedTexts)])).toEqual(["The new text."]);
  });
}

test("a worker crash shows an error, preserves the text and can be retried", async ({ app }) => {
  await setWorkerMode(app.page, "crash");
  await app.pasteText("Owls hunt at night.");
  await expect(app.alert).toContainText("The summary could not be made. An unexpected error occurred");
  await expect(app.textarea).toHaveValue("Owls hunt at night.");
  await setWorkerMode(app.page, "normal");
  await app.getButton("Try again").click();
  await app.expectMarks(["Owls hunt at night."]);
  await expect(app.alert).toHaveCount(0);
});

test("exceeding the topic limit of gong-liu shows the limit and a workaround", async ({ app }) => {
  await app.pasteText(Array.from({ length: 2100 }, (_, index) => `Barge ${index} carried grain.`).join(" "));
  await expect(app.getSlider("Length")).toHaveAttribute("aria-valuetext", "7 of 2,100");
  await app.methodSelect.selectOption("gong-liu");
  await app.getSlider("Length").press("End");
  await expect(app.alert).toContainText(/over 2,000 sentences .* 200 LSA topics.*Steinberger/);
  await app.methodSelect.selectOption("steinberger");
  await expect(app.marks).toHaveCount(2100);
});
