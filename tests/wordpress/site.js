/** Server-side helpers and Playwright fixtures for the test site. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { summarize } from "ozet";
import { Editor } from "./editor.js";

export { expect };

const SITE_DIRECTORY = process.env.OZET_SITE;
/** Without a cache on disk, every PHP process compiles all of WordPress. */
const OPCACHE_ARGUMENTS = ["enable_cli=1", "file_cache_only=1", `file_cache=${SITE_DIRECTORY}`].map(
  (setting) => `-dopcache.${setting}`,
);

/** Evaluates a PHP expression inside WordPress, with `input` as `$input`. */
export function evaluatePhp(expression, input = null) {
  const code = `require '${SITE_DIRECTORY}/wp-load.php'; require_once ABSPATH . 'wp-admin/includes/admin.php';
    $input = json_decode(stream_get_contents(STDIN), true); echo json_encode(${expression});`;
  return JSON.parse(
    execFileSync("php", [...OPCACHE_ARGUMENTS, "-r", code], { input: JSON.stringify(input), encoding: "utf8" }),
  );
}

/** Inserts a post as `user`, so that WordPress's content filters apply. Returns the post id. */
export function createPost({ title, content, status = "publish", user = "author" }) {
  const post = { post_title: title, post_content: content, post_status: status };
  return evaluatePhp(`[wp_set_current_user(username_exists('${user}')), wp_insert_post(wp_slash($input))][1]`, post);
}

export const escapeHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
export const toParagraphBlock = (html) => `<!-- wp:paragraph -->\n<p>${html}</p>\n<!-- /wp:paragraph -->\n\n`;
const toHeadingBlock = (html) =>
  `<!-- wp:heading -->\n<h2 class="wp-block-heading">${html}</h2>\n<!-- /wp:heading -->\n\n`;

/** Returns a sample text as a post, with a method that computes the expected selection through the npm package. */
export function loadSample(name, transformText = (text) => text) {
  const [title, ...blockTexts] = transformText(readFileSync(`www/page/samples/${name}.txt`, "utf8"))
    .trim()
    .split("\n\n");
  const body = blockTexts.map((text) => ({ kind: /[.?!"]$/.test(text) ? "paragraph" : "heading", text }));
  return {
    title,
    content: body
      .map(({ kind, text }) => (kind === "heading" ? toHeadingBlock : toParagraphBlock)(escapeHtml(text)))
      .join(""),
    async getSelectedSentences(options) {
      const { sentences, selected } = await summarize({ blocks: [{ kind: "title", text: title }, ...body] }, options);
      return selected.map((index) => sentences[index].text);
    },
  };
}

export async function logIn(page, user) {
  await page.request.post("/wp-login.php", { form: { log: user, pwd: user }, maxRedirects: 0 });
}

/** Reverts the curly quotes that `wptexturize` inserts. */
export const normalizeQuotes = (text) => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();
export const getTexts = async (locator) => (await locator.allTextContents()).map(normalizeQuotes);

export async function withClassicTheme(operation) {
  const previousTheme = evaluatePhp("[get_stylesheet(), switch_theme('classic')][0]");
  try {
    await operation();
  } finally {
    evaluatePhp("switch_theme($input)", previousTheme);
  }
}

export const test = base.extend({
  /** Fails the test on a page error, or on a PHP log entry about the plugin. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
    const log = existsSync(`${SITE_DIRECTORY}/debug.log`) ? readFileSync(`${SITE_DIRECTORY}/debug.log`, "utf8") : "";
    expect(
      log.split("\n").filter((line) => /ozet|incorrectly|Fatal/.test(line.replaceAll(SITE_DIRECTORY, ""))),
    ).toEqual([]);
  },
  editor: async ({ page }, use) => {
    await logIn(page, "author");
    await use(new Editor(page));
  },
  classicTheme: ({ page: _ }, use) => withClassicTheme(use),
  /** An unauthenticated page. `visitor.requestedUrls` records its requests. */
  visitor: async ({ browser }, use) => {
    const page = await browser.newPage();
    page.requestedUrls = [];
    page.on("request", (request) => page.requestedUrls.push(request.url()));
    await use(page);
    await page.close();
  },
});
