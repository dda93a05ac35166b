/** Pins and drops in the editor, under fast or similar input. */
import { createPost, expect, loadSample, test, toParagraphBlock } from "./site.js";

const NORTH = "The north branch closes at 5 pm on weekdays.";
const SOUTH = "The south branch closes at 5 pm on weekdays.";

test("a deleted sentence's pin does not move to a similar one, also if the post reopens stale", async ({
  editor,
  page,
}) => {
  const content = [NORTH, SOUTH, "Parking is free."].map(toParagraphBlock).join("");
  await editor.openPost(createPost({ title: "Hours", content }));
  await editor.insertBlock();
  await editor.getButton("Pin point 1").click();
  await editor.setNumber("Number of points", 1);
  await expect(editor.points).toHaveText([NORTH]);
  await editor.replaceText(NORTH, "");
  await editor.savePost();
  await page.reload();
  await editor.getButton("Update the points").click();
  await expect(editor.staleNotice).toBeHidden();
  await expect(editor.points).toHaveText([NORTH]);
  await expect(editor.block).toContainText("changed or removed");
});

test("two quick drops both count, and a double click drops one point", async ({ editor }) => {
  await editor.openPost(createPost(loadSample("en-ferry")));
  await editor.insertBlock();
  await expect(editor.points).toHaveCount(3);
  const [first, second] = await editor.points.allTextContents();
  const droppedSentences = editor.sidebar.locator("p", { hasText: "Allow again" });
  await editor.block.evaluate((block) => {
    for (const number of [1, 2]) block.querySelector(`[aria-label="Drop point ${number}"]`).click();
  });
  await expect(droppedSentences).toContainText([first, second]);

  // The second click comes after the list has changed.
  const button = editor.getButton("Drop point 1");
  await button.dispatchEvent("click", { detail: 1 });
  await expect(droppedSentences).toHaveCount(3);
  await button.dispatchEvent("click", { detail: 2 });
  // Updates run in order, so this one finishes after any drop.
  await editor.setNumber("Number of points", 4);
  await expect(editor.points).toHaveCount(4);
  await expect(droppedSentences).toHaveCount(3);
});
