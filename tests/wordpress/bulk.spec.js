/** The bulk tool on the settings page. */
import { evaluatePhp, expect, loadSample, normalizeQuotes, withClassicTheme } from "./site.js";
import {
  BOX_SELECTOR,
  fetchPostBoxes,
  insertPosts,
  matchBox,
  SETTINGS_URL,
  setSettings,
  test,
  toPost,
  updatePost,
  waitForBulkRun,
} from "./site-wide.js";

const SAMPLE_NAMES = ["en-ferry", "en-bees", "tr-sis", "tr-kutuphane"];
const insertTownPosts = (count) => insertPosts(Array.from({ length: count }, (_, index) => toPost(`Town${index}x`)));

test("one click gives 200 posts their own points, in a block and a classic theme", async ({ admin, visitor }) => {
  test.slow();
  const posts = Array.from({ length: 200 }, (_, index) =>
    loadSample(SAMPLE_NAMES[index % SAMPLE_NAMES.length], (text) => text.replace(/\.(?= |$)/gm, ` (no ${index}).`)),
  );
  const ids = insertPosts(posts.map(({ title, content }) => ({ post_title: title, post_content: content })));
  const hashPostRows = () => evaluatePhp("md5(json_encode($GLOBALS['wpdb']->get_results('SELECT * FROM wp_posts')))");
  const initialHash = hashPostRows();

  await admin.goto(SETTINGS_URL);
  await admin.getByRole("button", { name: "Save and process posts" }).click();
  await waitForBulkRun(admin);
  await expect(admin.getByText("Posts processed: 200 of 200.")).toBeVisible();
  // The table has the content, the modified dates and the revisions.
  expect(hashPostRows()).toBe(initialHash);

  const expected = [];
  for (const post of posts) expected.push([(await post.getSelectedSentences({ sentences: 3 })).map(normalizeQuotes)]);
  expect(new Set(expected.map(String)).size).toBe(200);
  expect(await fetchPostBoxes(visitor, ids)).toEqual(expected);
  await withClassicTheme(async () => expect(await fetchPostBoxes(visitor, ids)).toEqual(expected));

  for (const [id, heading] of [
    [ids[0], "Key points"],
    [ids[2], "Öne çıkanlar"],
  ]) {
    await visitor.goto(`/?p=${id}`);
    await expect(visitor.locator(BOX_SELECTOR).getByRole("heading")).toHaveText(heading);
    await expect(visitor.locator(BOX_SELECTOR)).toHaveCSS("border-top-style", "solid");
  }
  expect(visitor.requestedUrls.filter((url) => /ozet.*\.js/.test(url))).toEqual([]);
});

test("a run resumes after Cancel, a reload, Back and a network error @minimum", async ({ admin, visitor }) => {
  const ids = insertTownPosts(90);
  setSettings({ post_types: ["post"] });
  // Each run stores one batch, and then waits for a response that never comes.
  let isStalled = false;
  await admin.route(/ozet.*sources/, (route) => isStalled || route.continue());
  const runOneBatch = async (buttonName) => {
    isStalled = false;
    await admin.route(
      /ozet.*records/,
      (route) => {
        isStalled = true;
        return route.continue();
      },
      { times: 1 },
    );
    await admin.getByRole("button", { name: buttonName, exact: true }).dblclick();
    await expect(admin.getByText(/^Processing… \d+ of 90$/)).toBeVisible();
  };
  const expectProcessed = (count) => expect(admin.getByText(`Posts processed: ${count} of 90.`)).toBeVisible();

  await admin.goto(SETTINGS_URL);
  await expectProcessed(0);
  await runOneBatch("Process posts");
  await admin.getByRole("button", { name: "Cancel" }).click();
  await expectProcessed(20);
  await runOneBatch("Resume");
  await admin.reload();
  await expectProcessed(40);
  await runOneBatch("Resume");
  await admin.goto("/readme.html");
  await admin.goBack();
  await expectProcessed(60);
  await expect(admin.locator("#ozet-bulk [role=alert]")).toBeHidden();

  await admin.unrouteAll({ behavior: "ignoreErrors" });
  await admin.route(/ozet.*records/, (route) => route.abort(), { times: 1 });
  await admin.getByRole("button", { name: "Resume" }).click();
  await expect(admin.locator("#ozet-bulk [role=alert]")).toHaveText(/\w/);
  await admin.getByRole("button", { name: "Resume" }).click();
  await expectProcessed(90);
  expect(await fetchPostBoxes(visitor, [ids[0], ids[89]])).toEqual([[matchBox("Town0x")], [matchBox("Town89x")]]);
});

test("two tabs can run at once, at the width of a phone", async ({ admin, context }) => {
  insertTownPosts(30);
  setSettings({ post_types: ["post"] });
  await admin.setViewportSize({ width: 360, height: 700 });
  const pages = [admin, await context.newPage()];
  await Promise.all(pages.map((page) => page.goto(`${SETTINGS_URL}&settings-updated=true`)));
  for (const page of pages) await waitForBulkRun(page);
  await expect(admin.getByText("30 of 30")).toBeInViewport();
  expect(await admin.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("points are discarded if their post is edited or deleted during the run", async ({ admin, visitor }) => {
  const ids = insertTownPosts(3);
  setSettings({ post_types: ["post"] });
  await admin.route(
    /ozet.*records/,
    (route) => {
      updatePost(ids[0], toPost("Edited"));
      evaluatePhp(`wp_delete_post(${ids[1]}, true)`);
      return route.continue();
    },
    { times: 1 },
  );
  await admin.goto(`${SETTINGS_URL}&settings-updated=true`);
  await expect(admin.getByText("Posts processed: 1 of 2.")).toBeVisible();
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[], [], [matchBox("Town2x")]]);
});
