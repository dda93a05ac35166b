/** The block and the shortcode in a block theme's templates and in Query Loops. */
import { Editor } from "./editor.js";
import { expect, getTexts } from "./site.js";
import {
  BOX_SELECTOR,
  createContent,
  fetchBoxes,
  fetchPostBoxes,
  insertPosts,
  matchBox,
  OWN_BLOCK,
  processPosts,
  setTemplate,
  test,
  toPost,
  updatePost,
} from "./site-wide.js";

const BLOCK = "<!-- wp:ozet/key-points /-->";
/** What an earlier release saved in a template: points that it had chosen from the template's own text. */
const STATIC_BLOCK = OWN_BLOCK.replace("My own point.", "Single Posts");
const SHORTCODE = '<!-- wp:shortcode -->[ozet sentences="2" heading="In brief"]<!-- /wp:shortcode -->';
const CONTENT = '<!-- wp:post-content {"layout":{"type":"constrained"}} /-->';
const toQueryLoop = (markup) =>
  `<!-- wp:query {"query":{"postType":"post","perPage":9,"orderBy":"title","order":"asc"}} --><div class="wp-block-query">
  <!-- wp:post-template --><!-- wp:post-title /-->${markup}<!-- /wp:post-template --></div><!-- /wp:query -->`;

/** Inserts two ordinary posts, one with its own block, and one that gets a password after its points are stored. */
async function createProcessedPosts(admin) {
  const ownBlockPost = toPost("Cork", { post_content: OWN_BLOCK + createContent("Cork") });
  const ids = insertPosts([toPost("Avon"), toPost("Bree"), ownBlockPost, toPost("Derry")]);
  await processPosts(admin);
  updatePost(ids[3], { post_password: "secret" });
  return ids;
}

async function expectContentWidth(page, selector) {
  const [box, paragraph] = [page.locator(selector), page.locator(".entry-content > p").first()];
  const { x, width } = await paragraph.boundingBox();
  expect(await box.boundingBox()).toMatchObject({ x: expect.closeTo(x, 0), width: expect.closeTo(width, 0) });
}

test("the block in a template shows each post's own points once, at the content width @minimum", async ({
  admin,
  visitor,
}) => {
  const ids = await createProcessedPosts(admin);
  setTemplate("single", CONTENT + STATIC_BLOCK);
  expect(await fetchPostBoxes(visitor, ids)).toEqual([[matchBox("Avon")], [matchBox("Bree")], [["My own point."]], []]);
  await visitor.goto(`/?p=${ids[0]}`);
  await expectContentWidth(visitor, `.entry-content + ${BOX_SELECTOR}`);
});

test("the shortcode in a template summarizes the post, at the content width", async ({ admin, visitor }) => {
  const ids = await createProcessedPosts(admin);
  setTemplate("single", SHORTCODE + CONTENT);
  await visitor.goto(`/?p=${ids[1]}`);
  await expect.poll(() => getTexts(visitor.locator("[data-ozet] li"))).toEqual(matchBox("Bree", 2));
  await expectContentWidth(visitor, "[data-ozet]");
  await expect(visitor.locator(BOX_SELECTOR)).toHaveCount(0);
  for (const id of ids.slice(2)) {
    await visitor.goto(`/?p=${id}`);
    await expect(visitor.locator("[data-ozet], script[src*=ozet]")).toHaveCount(0);
  }
});

test("in a Query Loop, the block and the shortcode show each post's own points @minimum", async ({
  admin,
  visitor,
}) => {
  await createProcessedPosts(admin);
  const loops = [BLOCK, SHORTCODE, BLOCK + CONTENT].map(toQueryLoop).join("");
  const [pageId] = insertPosts([{ post_type: "page", post_title: "List", post_content: loops }]);
  setTemplate("home", loops);
  const expected = [3, 2, 3].flatMap((count) => [matchBox("Avon", count), matchBox("Bree", count), ["My own point."]]);
  expect(await fetchBoxes(visitor, ["/", `/?page_id=${pageId}`])).toEqual([expected, expected]);
  await visitor.goto("/");
  await expect(visitor.getByRole("heading", { name: "In brief" })).toHaveCount(2);
  await expect(visitor.locator("script[src*=ozet]")).toHaveCount(0);
});

test("the site editor shows a placeholder instead of choosing from the template's text", async ({ admin }) => {
  setTemplate("home", STATIC_BLOCK + toQueryLoop(BLOCK));
  insertPosts([toPost("Avon")]);
  await admin.goto("/wp-admin/site-editor.php");
  const canvas = admin.frameLocator('[name="editor-canvas"]');
  await expect(canvas.getByText("Each post's own key points appear here").filter({ visible: true })).toHaveCount(2);
  await expect(canvas.getByText(/Single Posts|Choose the points/)).toHaveCount(0);
});

test("a bad length in a Query Loop's shortcode is shown only to editors", async ({ admin, visitor }) => {
  insertPosts([toPost("Avon")]);
  setTemplate("home", toQueryLoop(SHORTCODE.replace('"2"', '"many"')));
  await admin.goto("/");
  await expect(admin.locator(".ozet-mistake")).toHaveText(/“many” is not a whole number/);
  await visitor.goto("/");
  await expect(visitor.getByRole("heading", { name: "Avon" })).toBeVisible();
  await expect(visitor.locator(".ozet-mistake")).toHaveCount(0);
});

test("a post's own block stays editable while the editor shows the template", async ({ admin }) => {
  setTemplate("single", `<!-- wp:post-title /-->${BLOCK}${CONTENT}`);
  const [id] = insertPosts([toPost("Avon", { post_content: OWN_BLOCK + createContent("Avon") })]);
  const editor = new Editor(admin);
  await editor.openPost(id);
  await admin.evaluate(() => wp.data.dispatch("core/editor").setRenderingMode("template-locked"));
  await expect(editor.canvas.getByText("Each post's own key points appear here")).toHaveCount(1);
  await expect(editor.points).toHaveText(["My own point."]);
});
