import { createPost, evaluatePhp, expect, loadSample, test } from "./site.js";

const englishPost = loadSample("en-ferry");

test("the excerpt respects the word limit, and can be undone @minimum", async ({ editor, page }) => {
  const id = createPost(englishPost);
  await editor.openPost(id);
  await editor.openPanel("Excerpt from key sentences");
  const excerptPreview = editor.sidebar.locator(".ozet-excerpt");
  await editor.sidebar.getByRole("button", { name: "Fill the excerpt" }).click();
  await expect(excerptPreview).toHaveText((await englishPost.getSelectedSentences({ words: 55 })).join(" "));

  await editor.setNumber("Words, at most", 30);
  await editor.sidebar.getByRole("button", { name: "Replace the excerpt" }).click();
  const shortExcerpt = (await englishPost.getSelectedSentences({ words: 30 })).join(" ");
  await expect(excerptPreview).toHaveText(shortExcerpt);
  await editor.savePost();
  expect(evaluatePhp(`get_post(${id})->post_excerpt`)).toBe(shortExcerpt);

  await editor.setNumber("Words, at most", 100);
  await editor.sidebar.getByRole("button", { name: "Replace the excerpt" }).click();
  await expect(excerptPreview).not.toHaveText(shortExcerpt);
  await page.locator(".components-snackbar").getByRole("button", { name: "Undo" }).last().click();
  await expect(excerptPreview).toHaveText(shortExcerpt);
});

test("an excerpt excludes dropped sentences, and truncates a sentence over the limit", async ({ editor }) => {
  const content = `<!-- wp:ozet/key-points {"dropped":["It rained."]} /-->
    <!-- wp:paragraph --><p>It rained. The new bridge over the river opens to traffic in May.</p><!-- /wp:paragraph -->`;
  await editor.openPost(createPost({ title: "Rain", content }));
  await editor.openPanel("Excerpt from key sentences");
  await editor.setNumber("Words, at most", 6);
  await editor.sidebar.getByRole("button", { name: "Fill the excerpt" }).click();
  await expect(editor.sidebar.locator(".ozet-excerpt")).toHaveText("The new bridge over the river…");
});

test("an excerpt has no entities or markup, and separates list items", async ({ editor, page }) => {
  const content = `<!-- wp:paragraph --><p>Our R&amp;D team [1] writes &lt;b&gt;, &amp;lt; and [[gallery]].</p><!-- /wp:paragraph -->
    <!-- wp:html --><ul><li>Faster trains</li><li>Cheaper tickets;</li></ul><!-- /wp:html -->`;
  await editor.openPost(createPost({ title: "Plans", content }));
  await editor.openPanel("Excerpt from key sentences");
  await editor.sidebar.getByRole("button", { name: "Fill the excerpt" }).click();
  await expect
    .poll(() => page.evaluate(() => wp.data.select("core/editor").getEditedPostAttribute("excerpt")))
    .toBe("Our R&D team [1] writes ＜b>, ＆lt; and ［gallery]. Faster trains. Cheaper tickets.");
});
