import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";

/** tests/engine/read_html_fixtures.rs runs the same fixtures. */
const { lead, cases } = JSON.parse(readFileSync("tests/data/html-blocks.json", "utf8"));
const LONG_SENTENCE = "The boats left in April, and nobody in the town expects them back before the deck is rebuilt.";

const DOM_ONLY_CASES = [
  {
    name: "Commento threads, webmentions and Drupal's sidebars are omitted",
    html: ["commento", "webmentions", "sidebar-first"]
      .map((id) => `<div id="${id}">${LONG_SENTENCE.repeat(9)}</div>`)
      .join(""),
    blocks: [],
  },
  {
    name: "a loading status and a bare URL are omitted",
    html: "<p>Loading…</p><div>Loading comments...</div><p role=status>Please wait.</p><p>https://example.com/video</p>",
    blocks: [],
  },
  {
    name: "a reference list without a class is omitted up to the next heading",
    html: "<h2>References</h2><ol><li>A history of piers.</ol><p>Board (1998). Piers.</p><h2>Plans</h2><p>None exist.</p>",
    blocks: ["heading: Plans", "paragraph: None exist."],
  },
  {
    name: "comments without a class are omitted, with their subheadings",
    html: "<h2>2 comments</h2><h3>A reader</h3><p>I disagree.</p>",
    blocks: [],
  },
  {
    name: "a wrapper of most of the text is read, whatever its class",
    html: `<div class="caption-layout"><p>${LONG_SENTENCE}</p><p>${LONG_SENTENCE}</p></div>`,
    blocks: [`paragraph: ${LONG_SENTENCE}`, `paragraph: ${LONG_SENTENCE}`],
  },
];

for (const isRendered of [true, false]) {
  test(`reads the expected blocks from ${isRendered ? "a rendered page" : "an inert document"}`, async ({ page }) => {
    const { outputFiles } = buildSync({
      entryPoints: ["www/dom/read-blocks.ts"],
      bundle: true,
      write: false,
      globalName: "domReader",
    });
    await page.setContent("<!doctype html><body>");
    await page.addScriptTag({ content: outputFiles[0].text });
    for (const { name, html, blocks } of [...cases, ...DOM_ONLY_CASES]) {
      const actual = await page.evaluate(
        ([html, isRendered]) => {
          const { body } = isRendered ? document : new DOMParser().parseFromString("", "text/html");
          body.innerHTML = html;
          return domReader.readBlocks(body).map(({ kind, text }) => `${kind}: ${text}`);
        },
        [`<article><h1>Pier</h1><p>${lead}</p>${html}</article>`, isRendered],
      );
      expect.soft(actual, name).toEqual(["title: Pier", `paragraph: ${lead}`, ...blocks]);
    }
  });
}
