/** Who can read and write stored points, and their removal. */
import { evaluatePhp, expect, logIn } from "./site.js";
import {
  fetchBoxes,
  fetchPostBoxes,
  getExcerpts,
  insertPosts,
  matchBox,
  processPosts,
  SETTINGS_URL,
  setSettings,
  setTemplate,
  test,
  toPost,
  updatePost,
} from "./site-wide.js";

test("nothing leaks from a protected, private, draft or scheduled post @minimum", async ({ admin, visitor }) => {
  const restrictions = [
    { post_password: "open" },
    { post_status: "private" },
    { post_status: "draft" },
    { post_status: "future", post_date: "2100-01-01 10:00:00", post_date_gmt: "2100-01-01 10:00:00" },
  ];
  const createPost = (fields) => toPost("Secret", { post_title: "Title", ...fields });
  const earlyIds = insertPosts(restrictions.map(createPost));
  const lateIds = insertPosts(restrictions.map(() => createPost()));
  const [publicId] = insertPosts([toPost("Avon")]);
  await processPosts(admin, { fill_excerpts: true });
  expect(getExcerpts([earlyIds[0], earlyIds[2]])).toEqual(["", ""]);
  for (const [index, id] of lateIds.entries()) updatePost(id, restrictions[index]);

  const getUrls = (id) => [
    `/?p=${id}`,
    `/?p=${id}&embed=true`,
    `/?rest_route=/wp/v2/posts/${id}`,
    `/?rest_route=/ozet/v1/sources/${id}`,
  ];
  const listUrls = ["/", "/?s=Title", "/?feed=rss2", "/?feed=atom", "/?rest_route=/wp/v2/posts"];
  for (const url of [...listUrls, ...[...earlyIds, ...lateIds].flatMap(getUrls)])
    expect(await (await visitor.request.get(url)).text(), url).not.toContain("Secret");
  for (const url of listUrls.slice(2)) expect(await (await visitor.request.get(url)).text(), url).not.toContain("ozet");
  expect(await fetchPostBoxes(admin, [publicId, lateIds[1]])).toEqual([[matchBox("Avon")], [matchBox("Secret")]]);
});

test("a paywall that truncates or replaces the content also withholds the points @minimum", async ({
  admin,
  visitor,
}) => {
  const topics = ["Avon", "Early", "Late", "Replaced"];
  const ids = insertPosts(topics.map((topic) => toPost(topic)));
  const expectOnlyMembersSeePoints = async () => {
    expect(await fetchPostBoxes(admin, ids)).toEqual(topics.map((topic) => [matchBox(topic)]));
    expect(await fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Avon")], [], [], []]);
    expect(await (await visitor.request.get(`/?p=${ids[0]}`)).text()).not.toContain("ozet-content-end");
  };
  await processPosts(admin);
  await expectOnlyMembersSeePoints();
  setTemplate("single", "<!-- wp:ozet/key-points /--><!-- wp:post-content /-->");
  await expectOnlyMembersSeePoints();
  const postTemplate = "<!-- wp:post-template --><!-- wp:ozet/key-points /--><!-- /wp:post-template -->";
  setTemplate("home", `<!-- wp:query {"query":{"inherit":true}} --><div>${postTemplate}</div><!-- /wp:query -->`);
  expect(await fetchBoxes(visitor, ["/"])).toEqual([[matchBox("Avon")]]);
});

test("the routes and the settings require a capability and a nonce", async ({ admin, visitor }) => {
  setSettings({ post_types: ["post"], fill_excerpts: true });
  const [adminPostId, authorPostId] = insertPosts([toPost("Avon"), toPost("Bree", { post_author: 2 })]);
  const createRecords = (id, fields) => {
    const hash = evaluatePhp(`hash('sha256', get_post(${id})->post_content)`);
    return {
      records: [{ id, hash, language: "en", sentences: ["<b>Sent</b>"], selections: [[0]], excerpt: "", ...fields }],
    };
  };
  const getStatusCode = async (page, route, nonce, data) => {
    const options = { method: data ? "POST" : "GET", data, headers: nonce ? { "X-WP-Nonce": nonce } : {} };
    return (await page.request.fetch(`/?rest_route=/ozet/v1/${route}`, options)).status();
  };
  const requests = [
    ["status"],
    ["sources&offset=0"],
    [`sources/${adminPostId}`],
    ["records", createRecords(adminPostId)],
  ];
  await logIn(visitor, "author");
  const nonce = await (await visitor.request.get("/wp-admin/admin-ajax.php?action=rest-nonce")).text();
  for (const [route, data] of requests) {
    expect(await getStatusCode(admin, route, undefined, data), route).toBe(401);
    expect(await getStatusCode(visitor, route, nonce, data), route).toBe(403);
  }
  expect((await visitor.request.get(SETTINGS_URL)).status()).toBe(403);
  const form = { option_page: "ozet", action: "update", "ozet_settings[sentences]": "9" };
  expect((await admin.request.post("/wp-admin/options.php", { form })).status()).toBe(403);

  for (const [fields, statusCode] of [
    [{ excerpt: "a\n<b>" }, 400],
    [{ selections: "x" }, 400],
    [{}, 200],
  ])
    expect(await getStatusCode(visitor, "records", nonce, createRecords(authorPostId, fields))).toBe(statusCode);
  expect(await fetchPostBoxes(visitor, [adminPostId, authorPostId])).toEqual([[], [["<b>Sent</b>"]]]);
});

test("uninstalling deletes the settings and the post meta @minimum", async ({ admin }) => {
  const ids = insertPosts([toPost("Avon"), toPost("Bree", { meta_input: { _ozet_opt_out: 1 } })]);
  await processPosts(admin, { fill_excerpts: true });
  const listStoredNames = () =>
    evaluatePhp(`$GLOBALS['wpdb']->get_col("SELECT meta_key FROM wp_postmeta WHERE meta_key LIKE '%ozet%'
      UNION SELECT option_name FROM wp_options WHERE option_name LIKE '%ozet%'")`);
  expect(listStoredNames().sort()).toEqual(["_ozet_excerpt", "_ozet_opt_out", "_ozet_points", "ozet_settings"]);
  evaluatePhp("deactivate_plugins('ozet/ozet.php')");
  evaluatePhp("uninstall_plugin('ozet/ozet.php')");
  evaluatePhp("activate_plugin('ozet/ozet.php')");
  expect(listStoredNames()).toEqual([]);
  expect(getExcerpts(ids)).toEqual([expect.stringContaining("Avon"), ""]);
});
