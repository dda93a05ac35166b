/** Stored points and filled excerpts after a post is edited. */
import { Editor } from "./editor.js";
import { evaluatePhp, expect } from "./site.js";
import {
  createContent,
  createSentences,
  fetchPostBoxes,
  getExcerpts,
  insertPosts,
  matchBox,
  processPosts,
  setSettings,
  test,
  toPost,
  updatePost,
} from "./site-wide.js";

const matchText = expect.stringContaining;

test("outdated points are withheld until the next run", async ({ admin, visitor }) => {
  const ids = insertPosts([toPost("Avon"), toPost("Bree"), toPost("Cork")]);
  await processPosts(admin);
  updatePost(ids[0], toPost("Derry"));
  evaluatePhp(`$GLOBALS['wpdb']->update('wp_posts', $input, ['ID' => ${ids[1]}])`, toPost("Ely"));
  updatePost(ids[2], { post_title: "Only the title changed" });
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[], [], [matchBox("Cork")]]);
  await processPosts(admin);
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Derry")], [matchBox("Ely")], [matchBox("Cork")]]);
});

test("a record in format 1 is rendered, and one in an unknown format is not", async ({ admin: _, visitor }) => {
  setSettings({ post_types: ["post"], sentences: 2 });
  const record = {
    hash: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    language: "en",
    sentences: ["First.", "Second."],
    selections: [[1], [0, 1]],
    excerpt: "",
  };
  const ids = insertPosts(
    [1, 99].map((version) => ({ post_content: "abc", meta_input: { _ozet_points: { version, ...record } } })),
  );
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[["First.", "Second."]], []]);
});

test("only empty excerpts are filled, and an edited or cleared one is kept @minimum", async ({ admin }) => {
  const ids = insertPosts([
    toPost("Avon", { post_excerpt: "By hand." }),
    toPost("Bree"),
    toPost("Cork"),
    toPost("R&amp;D"),
  ]);
  await processPosts(admin);
  expect(getExcerpts(ids)).toEqual(["By hand.", "", "", ""]);
  const getHistory = () =>
    evaluatePhp("$GLOBALS['wpdb']->get_results('SELECT post_content, post_modified, post_modified_gmt FROM wp_posts')");
  const initialHistory = getHistory();
  await processPosts(admin, { fill_excerpts: true });
  expect(getExcerpts(ids)).toEqual(["By hand.", matchText("Bree"), matchText("Cork"), matchText("R&D")]);
  expect(getHistory()).toEqual(initialHistory);

  updatePost(ids[1], { post_excerpt: "Edited." });
  updatePost(ids[2], { post_excerpt: "" });
  for (const id of ids) updatePost(id, toPost("Derry"));
  expect(getExcerpts(ids)).toEqual(["By hand.", "Edited.", "", ""]);
  await processPosts(admin, { fill_excerpts: true });
  expect(getExcerpts(ids)).toEqual(["By hand.", "Edited.", "", matchText("Derry")]);
});

test("the block editor refreshes the points on each save, and lets a post opt out @minimum", async ({
  admin,
  visitor,
}) => {
  setSettings({ post_types: ["recipe"], fill_excerpts: true });
  const ids = insertPosts([toPost("Avon", { post_type: "recipe", post_status: "draft" })]);
  const editor = new Editor(admin);
  await editor.openPost(ids[0]);
  await editor.publishPost();
  await expect.poll(() => fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Avon")]]);
  await admin.getByRole("button", { name: "Close panel" }).click();

  await editor.setContent(createContent("Bree"));
  await editor.savePost();
  await expect.poll(() => fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Bree")]]);
  expect(getExcerpts(ids)).toEqual([matchText("Bree")]);

  await editor.openPanel("Automatic key points");
  await editor.sidebar.getByLabel("Hide them on this post").check();
  await editor.savePost();
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[]]);
});

test("the classic editor refreshes the points on each save, and lets a post opt out @minimum", async ({
  admin,
  visitor,
}) => {
  const ids = insertPosts([
    { post_type: "note", post_title: "Note", post_content: createSentences("Avon").join("\n\n") },
  ]);
  await processPosts(admin, { post_types: ["note"], fill_excerpts: true });
  const savePost = () => Promise.all([admin.waitForEvent("load"), admin.locator("#publish").click()]);
  await admin.goto(`/wp-admin/post.php?post=${ids[0]}&action=edit`);
  await admin.locator("#content").fill(createSentences("Bree").join("\n\n"));
  await savePost();
  await expect(admin.locator("#excerpt")).toHaveValue(/Bree/);
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Bree")]]);

  await admin.getByLabel("Hide them on this post").check();
  await savePost();
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[]]);
  expect(getExcerpts(ids)).toEqual([matchText("Bree")]);
});
