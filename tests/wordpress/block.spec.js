import { createPost, escapeHtml, evaluatePhp, expect, getTexts, loadSample, test, toParagraphBlock } from "./site.js";

const englishPost = loadSample("en-ferry");
const getPublishedPoints = (visitor) => getTexts(visitor.locator(".wp-block-ozet-key-points li"));

test("a published block is a static list, also after the plugin is deactivated @minimum", async ({
  editor,
  page,
  visitor,
}) => {
  await editor.openPost();
  await editor.canvas.getByRole("textbox", { name: "Add title" }).fill(englishPost.title);
  await page.keyboard.press("Enter");
  await expect(editor.canvas.locator("p.is-selected")).toBeFocused();
  await editor.pasteHtml(englishPost.content);
  await expect(editor.canvas.getByText("Fares will fall")).toBeVisible();
  expect(await page.evaluate(() => globalThis.ozetAssets)).toBeUndefined();

  await editor.insertBlock();
  const expected = await englishPost.getSelectedSentences({ sentences: 3 });
  await expect(editor.points).toHaveText(expected);
  const id = await editor.publishPost();

  await visitor.goto(`/?p=${id}`);
  await expect(visitor.getByRole("heading", { name: "Key points", level: 2 })).toBeVisible();
  expect(await getPublishedPoints(visitor)).toEqual(expected);
  expect(visitor.requestedUrls.filter((url) => /ozet.*\.js/.test(url))).toEqual([]);
  expect(await visitor.content()).not.toContain("ozetConfig");

  evaluatePhp("deactivate_plugins('ozet/ozet.php')");
  await visitor.reload().finally(() => evaluatePhp("activate_plugin('ozet/ozet.php')"));
  expect(await getPublishedPoints(visitor)).toEqual(expected);
});

test("the length, keywords and weights select the same sentences as the npm package", async ({ editor }) => {
  await editor.openPost(createPost({ ...englishPost, status: "draft" }));
  await editor.insertBlock();
  await editor.setNumber("Number of points", 4);
  const defaultPoints = await englishPost.getSelectedSentences({ sentences: 4 });
  await expect(editor.points).toHaveText(defaultPoints);

  await editor.setNumber("Your keywords", 100);
  await editor.setNumber("First paragraph", -100);
  await editor.sidebar.getByLabel("Keywords to favour").fill("seals, bell,");
  const options = { method: "auto", weights: { keywords: 100, "first-paragraph": -100 }, keywords: ["seals", "bell"] };
  const weightedPoints = await englishPost.getSelectedSentences({ ...options, sentences: 4 });
  expect(weightedPoints).not.toEqual(defaultPoints);
  await expect(editor.points).toHaveText(weightedPoints);

  await editor.savePost();
  await editor.page.reload();
  await editor.selectBlock();
  expect(await editor.getContent()).toContain('"method":"auto"');
  await editor.setNumber("Number of points", 5);
  await expect(editor.points).toHaveText(await englishPost.getSelectedSentences({ ...options, sentences: 5 }));
  await editor.sidebar.getByRole("button", { name: "Reset the weights" }).click();
  await editor.sidebar.getByLabel("Keywords to favour").fill("");
  await expect(editor.points).toHaveText(await englishPost.getSelectedSentences({ sentences: 5 }));
  await editor.sidebar.getByLabel("Use the hybrid method").check();
  await expect(editor.points).toHaveText(await englishPost.getSelectedSentences({ sentences: 5, method: "hybrid" }));
});

test("pins, drops and rewordings persist across edits and reloads, and a stale notice appears", async ({
  editor,
  page,
  visitor,
}) => {
  const id = createPost(englishPost);
  await editor.openPost(id);
  await editor.insertBlock();
  const [first, second, third] = await englishPost.getSelectedSentences({ sentences: 3 });
  await editor.getButton("Pin point 1").click();
  await editor.rewordPoint(1, "My own words.");
  await editor.getButton("Drop point 3").click();
  await expect(editor.sidebar.getByText(third)).toBeVisible();
  await expect(editor.points).toHaveCount(3);
  await editor.sidebar.getByLabel("Pin another sentence").fill("seals");
  await page.getByRole("option", { name: "seals" }).click();
  const pinnedSentence = "The boat is remarkably quiet, and seals no longer leave the rocks when it passes.";
  const getSortedPoints = () => editor.points.allTextContents().then((texts) => texts.toSorted());
  await expect.poll(getSortedPoints).toEqual([first, "My own words.", pinnedSentence].toSorted());
  await expect(editor.staleNotice).toBeHidden();

  await editor.replaceText("remarkably quiet", "very quiet");
  await editor.replaceText(second, "");
  await expect(editor.staleNotice).toBeVisible();
  await editor.savePost();
  await expect(page.locator(".components-notice-list").getByText("The post has changed since")).toBeVisible();

  await page.reload();
  await expect(editor.staleNotice).toBeVisible();
  expect(await editor.isDirty()).toBe(false);
  await editor.getButton("Update the points").click();
  await expect(editor.staleNotice).toBeHidden();
  const preservedPoints = [first, "My own words.", pinnedSentence.replace("remarkably", "very")].toSorted();
  await expect.poll(getSortedPoints).toEqual(preservedPoints);
  await expect(editor.block.locator("li", { hasText: "changed or removed" })).toHaveText([/^My own words/]);

  await editor.setNumber("Number of points", 15);
  await expect(editor.points).toHaveCount(15);
  expect(await getSortedPoints()).not.toContain(third);
  await editor.sidebar.getByRole("button", { name: "Allow again" }).click();
  await expect.poll(getSortedPoints).toContain(third);
  await editor.setNumber("Number of points", 1);
  await expect.poll(getSortedPoints).toEqual(preservedPoints);
  await editor.savePost();
  await visitor.goto(`/?p=${id}`);
  expect(await getPublishedPoints(visitor)).toContain("My own words.");
  expect(await visitor.content()).not.toContain("changed or removed");
});

test("a rewording is flagged when its sentence is edited, until the author confirms it", async ({ editor, page }) => {
  await editor.openPost(
    createPost({ title: "Fares", content: toParagraphBlock("The council will cut fares by 15 per cent.") }),
  );
  await editor.insertBlock();
  await editor.rewordPoint(0, "Fares fall 15%.");
  await editor.replaceText("15", "20");
  await editor.getButton("Update the points").click();
  await expect(editor.staleNotice).toBeHidden();
  await editor.savePost();
  await page.reload();
  await expect(editor.block).toContainText("changed or removed");
  await editor.getButton("Keep my wording").click();
  await expect(editor.block).not.toContainText("changed");
  await expect(editor.points).toHaveText(["Fares fall 15%."]);
});

test("a point's buttons are keyboard accessible, and a drop can be undone", async ({ editor, page }) => {
  await editor.openPost(createPost(englishPost));
  await editor.insertBlock();
  await editor.rewordPoint(0, "Mine.");
  await page.keyboard.press("ArrowRight");
  await expect(editor.getButton("Pin point 1")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(editor.points.first()).not.toHaveText("Mine.");
  await editor.topBar.getByRole("button", { name: "Undo" }).click();
  await expect(editor.points.first()).toHaveText("Mine.");
});

test("markup in a post is escaped in the block and its comment", async ({ editor, page, visitor }) => {
  const sentences = [
    'The tag <img src=x onerror="document.title=1"> is shown as typed.',
    "Our R&D team writes &lt;b&gt; and --> and <script>document.title=1</script> daily.",
    "The gal\u00adlery code is [gallery] in the folder C:\\",
  ];
  const content = sentences
    .map((text) => toParagraphBlock(escapeHtml(text).replace("[gallery]", "[[gallery]]")))
    .join("");
  const id = createPost({ title: "R&D notes", content });
  await editor.openPost(id);
  await editor.insertBlock();
  await expect(editor.points).toHaveText(sentences);
  await editor.getButton("Pin point 3").click();
  await editor.sidebar.getByLabel("Keywords to favour").fill("<b>R&D\\");
  await editor.rewordPoint(0, "<i>Typed</i> [ozet]");
  await editor.savePost();

  await visitor.goto(`/?p=${id}`);
  const items = visitor.locator(".wp-block-ozet-key-points li");
  await expect(items).toHaveText(["<i>Typed</i> [ozet]", /&lt;b&gt; .* <script>.*<\/script>/, sentences[2]]);
  await expect(items.locator("*")).toHaveCount(0);

  await page.reload();
  await editor.selectBlock();
  await expect(editor.sidebar.getByLabel("Keywords to favour")).toHaveValue("<b>R&D\\");
  await expect(editor.getButton("Pin point 3")).toHaveAttribute("aria-pressed", "true");
  await expect(editor.block).not.toContainText("changed");
  await editor.getButton("Use the post's wording").click();
  await expect(editor.points).toHaveText(sentences);
});

test("only prose is extracted, from blocks and from classic content", async ({ editor }) => {
  const content = `<!-- wp:group --><div class="wp-block-group">${toParagraphBlock("A <em>nested</em> line counts.")}</div><!-- /wp:group -->
    <!-- wp:list --><ul><!-- wp:list-item --><li>An item counts.</li><!-- /wp:list-item --></ul><!-- /wp:list -->
    <!-- wp:code --><pre class="wp-block-code"><code>Code does not.</code></pre><!-- /wp:code -->
    <!-- wp:table --><figure class="wp-block-table"><table><tbody><tr><td>Cells</td><td>do not.</td></tr></tbody></table></figure><!-- /wp:table -->
    <!-- wp:paragraph {"metadata":{"blockVisibility":false}} --><p>A hidden block does not.</p><!-- /wp:paragraph -->
    <!-- wp:paragraph --><p>So do <del>five</del> two of 10<sup>6</sup> cases.</p><!-- /wp:paragraph -->
    Classic text counts.\n\n[caption width="9"]Enclosed text does not.[/caption]\n\n[ozet]\n\nSo does [this] one.`;
  await editor.openPost(createPost({ title: "Kinds", content }));
  await editor.insertBlock();
  await editor.setNumber("Number of points", 15);
  const expected = [
    "A nested line counts.",
    "An item counts.",
    "So do two of 10⁶ cases.",
    "Classic text counts.",
    "So does [this] one.",
  ];
  await expect(editor.points).toHaveText(expected);
});

test("a block in an empty post is disabled, recovers from a failed download, and warns before publishing", async ({
  editor,
  page,
}) => {
  await page.route("**/ozet-engine.js*", (route) => route.abort());
  await editor.openPost();
  await editor.insertBlock();
  await expect(editor.getButton("Choose the points")).toBeDisabled();
  await editor.selectBlock();
  await page.keyboard.press("Control+Alt+y");
  await expect(editor.canvas.locator("p.is-selected")).toBeFocused();
  await page.keyboard.type("The bridge opens in May.");
  await editor.getButton("Choose the points").click();
  const errorNotice = page.locator(".components-notice-list").getByText("could not be loaded");
  await expect(errorNotice).toBeVisible();

  await page.unrouteAll();
  await editor.getButton("Choose the points").click();
  await expect(editor.points).toHaveText(["The bridge opens in May."]);
  await expect(errorNotice).toBeHidden();

  await editor.replaceText("May", "June");
  await editor.topBar.getByRole("button", { name: "Publish", exact: true }).click();
  await page.getByRole("region", { name: "Editor publish" }).getByRole("button", { name: "Update the points" }).click();
  await expect(editor.points).toHaveText(["The bridge opens in June."]);
});
