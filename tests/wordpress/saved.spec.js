/** Backward compatibility of saved blocks. Never edit or remove a fixture in saved/. */
import { readdirSync, readFileSync } from "node:fs";
import { readSnippets } from "../snippets.js";
import { createPost, expect, loadSample, test, toParagraphBlock } from "./site.js";

const FIXTURE_DIRECTORY = "tests/wordpress/saved";
const isBlockValid = (page) => page.evaluate(() => wp.data.select("core/block-editor").getBlocks()[0].isValid);

// Each fixture is a post titled "Bridge" with a pinned point, a reworded point, a dropped sentence and custom weights.
for (const name of readdirSync(FIXTURE_DIRECTORY)) {
  test(`${name} opens unchanged, with all of its attributes @minimum`, async ({ editor, page }) => {
    await editor.openPost(
      createPost({ title: "Bridge", content: readFileSync(`${FIXTURE_DIRECTORY}/${name}`, "utf8") }),
    );
    const points = ["The bridge opens in May [1] & costs <5 million.", "No more ferry from June."];
    await expect(editor.points).toHaveText(points);
    await editor.selectBlock();
    await expect(editor.sidebar.getByRole("spinbutton", { name: "Numbers" })).toHaveValue("-40");
    await expect(editor.sidebar.getByLabel("Keywords to favour")).toHaveValue("ferry, R&D");
    await expect(editor.getButton("Pin point 1")).toHaveAttribute("aria-pressed", "true");
    await expect(editor.block.locator("h3")).toHaveText("In brief");
    await expect(editor.block).not.toContainText("changed");
    expect([await isBlockValid(page), await editor.isDirty()]).toEqual([true, false]);

    await editor.setNumber("Number of points", 9);
    await expect(editor.points).toHaveText([...points, "Köprü is Turkish for bridge."]);
  });
}

for (const [attributes, method, activeWeights] of [
  [{ weighted: true, weights: { numbers: -100 } }, "hybrid", { numbers: -100 }],
  [{ weights: { numbers: -100 } }, "auto", {}],
]) {
  test(`a block with ${JSON.stringify(attributes)} uses ${method}, also after a slider moves`, async ({ editor }) => {
    const post = loadSample("en-ferry");
    const block = `<!-- wp:ozet/key-points ${JSON.stringify(attributes)} /-->`;
    const expectPoints = async (weights) =>
      expect(editor.points).toHaveText(await post.getSelectedSentences({ sentences: 6, method, weights }));
    await editor.openPost(createPost({ ...post, content: block + post.content }));
    await editor.selectBlock();
    await editor.setNumber("Number of points", 6);
    await expectPoints(activeWeights);
    await editor.setNumber("Quotations", 100);
    await expectPoints({ ...activeWeights, quotation: 100 });
    expect(await editor.getContent()).toContain(`"method":"${method}"`);
  });
}

test("the documented block opens, and an item added in the code editor is kept", async ({ editor, page }) => {
  const block = readSnippets("docs/wordpress.md", "html")[0].replace("<ul>", "<ul><li>Added.</li>");
  const content = block + toParagraphBlock("The bridge opens in May. It rained. It cost 4 million. Work goes on.");
  await editor.openPost(createPost({ title: "Bridge", content }));
  await editor.selectBlock();
  expect(await isBlockValid(page)).toBe(true);
  await editor.setNumber("Number of points", 1);
  await expect(editor.points).toHaveText(["Added.", "The bridge opens in May.", "It was cheap."]);
  await expect(editor.getButton("Pin point 2")).toHaveAttribute("aria-pressed", "true");
});
