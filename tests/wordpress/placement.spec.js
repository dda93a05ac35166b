/** Which posts get the automatic box, and where. */
import { expect, toParagraphBlock, withClassicTheme } from "./site.js";
import {
  BOX_SELECTOR,
  createContent,
  createSentences,
  fetchBoxes,
  fetchPostBoxes,
  insertPosts,
  matchBox,
  OWN_BLOCK,
  processPosts,
  SETTINGS_URL,
  setSettings,
  test,
  toPost,
  waitForBulkRun,
} from "./site-wide.js";

test("the settings choose the post types, length, heading and position @minimum", async ({ admin, visitor }) => {
  const ids = insertPosts([
    toPost("Avon"),
    toPost("Bree", { post_type: "recipe" }),
    toPost("Cork", { post_type: "page" }),
  ]);
  const saveSettings = async () => {
    await Promise.all([
      admin.waitForEvent("load"),
      admin.getByRole("button", { name: "Save and process posts" }).click(),
    ]);
    await waitForBulkRun(admin);
  };
  await admin.goto("/wp-admin/plugins.php");
  await admin.locator('[data-plugin="ozet/ozet.php"]').getByRole("link", { name: "Settings" }).click();
  await expect(admin).toHaveURL(SETTINGS_URL);
  await admin.getByRole("checkbox", { name: "Recipes" }).check();
  await saveSettings();
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Avon")], [matchBox("Bree")], []]);
  await visitor.goto(`/?p=${ids[0]}`);
  await expect(visitor.locator(`.entry-content > ${BOX_SELECTOR}:first-child`)).toBeVisible();

  const heading = "<b>R&D</b> [gallery]";
  await admin.getByRole("checkbox", { name: "Recipes" }).uncheck();
  await admin.getByLabel("Number of points").fill("2");
  await admin.getByLabel("Heading").fill(heading);
  await admin.getByLabel("After the text").check();
  await saveSettings();
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Avon", 2)], [], []]);
  await visitor.reload();
  await expect(visitor.locator(`.entry-content > ${BOX_SELECTOR}:last-child > h2`)).toHaveText(heading);

  // A new length needs no run, and never exceeds half of the post.
  setSettings({ post_types: ["post"], sentences: 10 });
  expect(await fetchPostBoxes(visitor, [ids[0]])).toEqual([[matchBox("Avon", 4)]]);
});

test("each kind of post gets one correct box or none @minimum", async ({ admin, visitor }) => {
  const secret = createContent("Secret");
  const markup = "<img src=x> &lt; [gallery] C:\\";
  const cases = [
    [createSentences("Classic").join("\n\n"), [matchBox("Classic")]],
    [`[members]${secret}[/members]${createContent("Public")}`, [matchBox("Public")]],
    [
      `<!-- wp:fixtures/members -->${secret}<!-- /wp:fixtures/members -->${createContent("Public")}`,
      [matchBox("Public")],
    ],
    [`<!-- wp:latest-posts {"displayPostContent":true} /-->${createContent("Owner")}`, [matchBox("Owner")]],
    [createContent("&lt;img src=x> &amp;lt; [[gallery]] C:\\"), [matchBox(markup)]],
    [OWN_BLOCK + createContent("Own"), [["My own point."]]],
    [`<!-- wp:shortcode -->[ozet]<!-- /wp:shortcode -->${createContent("Live")}`, []],
    [toParagraphBlock("We are closed today. See you tomorrow."), []],
    [`<!-- wp:fixtures/broken -->${createContent("Broken")}<!-- /wp:fixtures/broken -->`, []],
    ["", []],
  ];
  const ids = insertPosts(cases.map(([post_content]) => ({ post_title: "Kinds", post_content })));
  await processPosts(admin);
  const expected = cases.map(([, boxes]) => boxes);
  expect(await fetchPostBoxes(visitor, ids)).toEqual(expected);
  await withClassicTheme(async () => expect(await fetchPostBoxes(visitor, ids)).toEqual(expected));

  await visitor.goto(`/?p=${ids[0]}`);
  await expect(visitor.locator(".entry-content > p")).toHaveText(createSentences("Classic"));
});

test("a paginated post has its box on one page, and archives and teasers have none", async ({ admin, visitor }) => {
  const post_content = createSentences("Avon")
    .join("\n\n")
    .replace("Work", "<!--more-->Work")
    .replace("Shops", "<!--nextpage-->Shops");
  const [id] = insertPosts([{ post_title: "Avon", post_content }]);
  const urls = [`/?p=${id}`, `/?p=${id}&page=2`, "/", "/?s=Avon", `/?p=${id}&embed=true`];
  await processPosts(admin);
  expect(await fetchBoxes(visitor, urls)).toEqual([[matchBox("Avon")], [], [], [], []]);
  setSettings({ post_types: ["post"], position: "after" });
  await withClassicTheme(async () =>
    expect(await fetchBoxes(visitor, urls)).toEqual([[], [matchBox("Avon")], [], [], []]),
  );
});

test("a hidden block is no source of points", async ({ admin, visitor }) => {
  const hiddenGroup = `<!-- wp:group {"metadata":{"blockVisibility":false}} --><div>${createContent("Secret")}</div><!-- /wp:group -->`;
  const ids = insertPosts([toPost("Secret", { post_content: hiddenGroup + createContent("Public") })]);
  await processPosts(admin);
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Public")]]);
});
