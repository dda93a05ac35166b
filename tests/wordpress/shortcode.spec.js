import { BOOLEAN_ATTRIBUTES, VALUE_ATTRIBUTES } from "../../www/widget/config.ts";
import { readSnippets } from "../snippets.js";
import { createPost, evaluatePhp, expect, getTexts, loadSample, logIn, test, toParagraphBlock } from "./site.js";

const englishPost = loadSample("en-ferry");
const toShortcodeBlock = (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->\n\n`;

async function expectPoints(widget, expected) {
  await widget.scrollIntoViewIfNeeded();
  await expect.poll(() => getTexts(widget.locator("li"))).toEqual(expected);
}

test("the documented shortcodes render the widget, with only same-origin requests @minimum", async ({
  visitor,
  baseURL,
}) => {
  const lines = readSnippets("docs/wordpress.md", "text")[0].trim().split("\n");
  await visitor.goto(
    `/?p=${createPost({ ...englishPost, content: lines.map(toShortcodeBlock).join("") + englishPost.content })}`,
  );
  const widgets = visitor.locator("[data-ozet]");
  await expect(widgets).toHaveCount(3);
  await expectPoints(widgets.nth(0), await englishPost.getSelectedSentences({}));
  await expectPoints(widgets.nth(1), await englishPost.getSelectedSentences({ sentences: 2 }));
  await expectPoints(
    widgets.nth(2),
    await englishPost.getSelectedSentences({ words: 40, weights: { title: 30, numbers: 0 } }),
  );
  await expect(widgets.nth(1).getByText("In brief")).toBeVisible();
  await expect(widgets.nth(1).getByRole("slider").first()).toBeVisible();
  expect(await visitor.evaluate(() => CSS.highlights.get("ozet").size)).toBe(2);
  expect(visitor.requestedUrls.filter((url) => !url.replace("blob:", "").startsWith(baseURL))).toEqual([]);
  expect(visitor.requestedUrls.filter((url) => /ozet-(widget|widget-core|engine)\.js\?ver=/.test(url))).toHaveLength(3);
});

test("in a classic theme, each post of a list gets its own points", async ({ visitor, classicTheme: _ }) => {
  const turkishPost = loadSample("tr-sis");
  const toClassicPost = ({ title, content }) => ({
    title,
    content: `[ozet sentences=2 highlight=no keywords=listed]\n\n${content.replace(/<!--.*?-->|<\/?p>/g, "")}`,
  });
  for (const post of [turkishPost, englishPost]) createPost(toClassicPost(post));
  await visitor.goto("/?s=listed&orderby=ID&order=asc");
  const widgets = visitor.locator("[data-ozet]");
  await expectPoints(widgets.nth(0), await turkishPost.getSelectedSentences({ sentences: 2, keywords: ["listed"] }));
  await expectPoints(widgets.nth(1), await englishPost.getSelectedSentences({ sentences: 2, keywords: ["listed"] }));
  await expect(visitor.locator("[data-highlight]")).toHaveCount(0);
});

test("markup in an attribute is escaped", async ({ visitor }) => {
  const heading = '"><b>Bold</b> & <i>more</i>';
  const content = toShortcodeBlock(`[ozet heading='${heading.replace(">", "&gt;")}']`) + englishPost.content;
  await visitor.goto(`/?p=${createPost({ title: '" onclick="x" [gallery]', content })}`);
  const widget = visitor.locator("[data-ozet]");
  await expect(widget.getByText(heading)).toBeVisible();
  await expect(widget).toHaveAttribute("data-article-title", '" onclick="x" [gallery]');
  await expect(visitor.locator("main").locator("b, i, [onclick]")).toHaveCount(0);
});

test("a validation error is shown to the author, and hidden from visitors", async ({ page, visitor }) => {
  const invalidShortcodes = [
    '[ozet onclick="x"]',
    '[ozet "<b>x</b>"]',
    '[ozet method="tf-idf"]',
    "[ozet tokens=lemma]",
    '[ozet per-section="1"]',
    '[ozet sentences="many"]',
    '[ozet for="#absent"]',
    '[ozet sentences="1"]',
  ];
  const id = createPost({
    title: "Mistakes",
    content: invalidShortcodes.map(toShortcodeBlock).join("") + toParagraphBlock("Some text."),
  });
  await logIn(page, "author");
  await page.goto(`/?p=${id}`);
  const expectedMessages = [
    /no attribute “onclick”/,
    /“<b>x<\/b>”/,
    /no method “tf-idf”. It has: .*lexrank/,
    /no lemmas/,
    /no attribute “per-section”/,
    /shows nothing: .*sentences.*many/,
    /No element matches for=“#absent”/,
  ];
  await expect(page.locator(".ozet-mistake")).toHaveText(expectedMessages);
  await visitor.goto(`/?p=${id}`);
  await expect(visitor.locator("p", { hasText: "Some text." })).toBeVisible();
  await expect(visitor.locator("[data-ozet]")).toHaveCount(3);
  await expect(visitor.locator(".ozet-mistake, script[src*=shortcode-errors]")).toHaveCount(0);
});

test("the shortcode accepts every attribute of the widget", () => {
  // The widget reads `per-section` only to reject it; the previous test covers the shortcode's rejection.
  const names = [...VALUE_ATTRIBUTES, ...BOOLEAN_ATTRIBUTES].filter((name) => name !== "per-section");
  const attributes = names.map((name) => `${name}="${name === "method" ? "lead" : "1"}"`);
  const html = evaluatePhp("do_shortcode($input)", `[ozet ${attributes.join(" ")}]`);
  expect([...html.matchAll(/ data-([a-z-]+)=/g)].map(([, name]) => name)).toEqual(names);
});
