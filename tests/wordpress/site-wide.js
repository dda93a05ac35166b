/** Fixtures and helpers for the tests of the site-wide points. */
import { test as base, evaluatePhp, expect, logIn, normalizeQuotes, toParagraphBlock } from "./site.js";

export const SETTINGS_URL = "/wp-admin/options-general.php?page=ozet";
export const BOX_SELECTOR = ".wp-block-ozet-key-points";
export const OWN_BLOCK = `<!-- wp:ozet/key-points --><div data-ozet-ignore="true" class="wp-block-ozet-key-points"><ul><li>My own point.</li></ul></div><!-- /wp:ozet/key-points -->`;

/** Every sentence contains `topic`, so any selection identifies its post. */
export const createSentences = (topic) => [
  `The ${topic} council approved a new bridge on Monday.`,
  `Work in ${topic} will start in May and last two years.`,
  `Residents of ${topic} have waited a decade for the crossing.`,
  `The old ferry to ${topic} carries only forty passengers.`,
  `Shops in ${topic} expect more visitors each summer.`,
  `A toll will repay the loan that ${topic} has taken.`,
  `Cyclists from ${topic} get a lane of their own.`,
  `The mayor of ${topic} called the vote historic.`,
];
export const createContent = (topic) => createSentences(topic).map(toParagraphBlock).join("");
export const toPost = (topic, fields) => ({ post_title: topic, post_content: createContent(topic), ...fields });

/** Inserts published posts, unfiltered, and returns their ids. Each item has arguments of `wp_insert_post`. */
export function insertPosts(posts) {
  const defaults = { post_status: "publish", post_author: 1, post_date: "2020-01-01 10:00:00" };
  return evaluatePhp(
    "[wp_set_current_user(1), array_map('wp_insert_post', wp_slash($input))][1]",
    posts.map((post) => ({ ...defaults, ...post })),
  );
}

export const updatePost = (ID, fields) => evaluatePhp("wp_update_post(wp_slash($input))", { ID, ...fields });
export const getExcerpts = (ids) => evaluatePhp("array_map(fn($id) => get_post($id)->post_excerpt, $input)", ids);
export const setSettings = (settings) => evaluatePhp("update_option('ozet_settings', $input)", settings);

/** Replaces a template of the active block theme. */
export function setTemplate(name, content) {
  const tax_input = { wp_theme: [evaluatePhp("get_stylesheet()")] };
  insertPosts([{ post_type: "wp_template", post_name: name, post_content: content, tax_input }]);
}

export async function waitForBulkRun(page) {
  await expect(page.locator("#ozet-bulk [role=status]")).toHaveText(/^Posts processed: (\d+) of \1\.$/, {
    timeout: 300_000,
  });
}

/** Stores `settings`, and runs the bulk tool to its end. */
export async function processPosts(page, settings) {
  setSettings({ post_types: ["post"], ...settings });
  await page.goto(`${SETTINGS_URL}&settings-updated=true`);
  await waitForBulkRun(page);
}

/** Returns the points of each box on each of the pages at `urls`, as `page`'s user receives them. */
export async function fetchBoxes(page, urls) {
  if (page.url() === "about:blank") await page.goto("/readme.html");
  const pages = await page.evaluate(
    ([urls, selector]) => {
      const fetchPage = async (url) => {
        const document = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
        const readPoints = (box) => Array.from(box.querySelectorAll("li"), (item) => item.textContent);
        return Array.from(document.querySelectorAll(selector), readPoints);
      };
      return Promise.all(urls.map(fetchPage));
    },
    [urls, BOX_SELECTOR],
  );
  return pages.map((boxes) => boxes.map((points) => points.map(normalizeQuotes)));
}

export const fetchPostBoxes = (page, ids) =>
  fetchBoxes(
    page,
    ids.map((id) => `/?p=${id}`),
  );

/** Matches a box of `count` points that all contain `topic`. */
export const matchBox = (topic, count = 3) => Array(count).fill(expect.stringContaining(topic));

const resetSite = () =>
  evaluatePhp(`[delete_option('ozet_settings'), array_map([$GLOBALS['wpdb'], 'query'],
    ['DELETE FROM wp_posts', 'DELETE FROM wp_postmeta', 'DELETE FROM wp_term_relationships'])]`);

export const test = base.extend({
  /** The administrator's page, on a site without posts or settings. */
  admin: async ({ page }, use) => {
    resetSite();
    await logIn(page, "admin");
    await use(page);
    resetSite();
  },
});
