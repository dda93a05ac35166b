import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { summarize } from "ozet";
import { readSnippets } from "../snippets.js";
import { ARTICLE_HTML, TEXT, test } from "./site.js";

const getSelectedSentences = async (options) => {
  const { sentences, selected } = await summarize(TEXT, options);
  return selected.map((index) => sentences[index].text);
};
const createPostHtml = (attributes) =>
  `<main><article id="post"><ozet-summary ${attributes}></ozet-summary>${ARTICLE_HTML}</article></main>`;
const SCRIPT_URLS = ["widget", "widget-core", "engine"].map((name) => `/assets/ozet/ozet-${name}.js`);

test("the documented snippets work, and request only the widget's scripts", async ({ site, page }) => {
  const [elementSnippet, dataHostSnippet] = readSnippets("docs/widget.md", "html");
  await site.openPage(`${elementSnippet}${dataHostSnippet}<div id="post">${ARTICLE_HTML}</div>`, { script: "" });
  await expect(site.points).toHaveText([
    ...(await getSelectedSentences({ sentences: 3 })),
    ...(await getSelectedSentences({ words: 60 })),
  ]);
  expect(site.requestedUrls).toEqual(["/news/", ...SCRIPT_URLS]);
  const [content] = readSnippets("docs/widget.md", "css");
  await page.addStyleTag({ content });
  await expect(page.locator("[part=box]").first()).toHaveCSS("background-color", "rgb(244, 241, 232)");
  await expect(page.locator("[part=heading]").first()).toHaveCSS("text-transform", "uppercase");
  expect(site.consoleErrors).toEqual([]);
});

test("extracts only visible prose, and highlights across links without modifying the DOM", async ({ site, page }) => {
  const article = `<header><h1>Owls</h1><p>By a writer.</p></header><nav><p>Go home.</p></nav>
    <p>Barn <a href="#a">owls <em>hunt</em></a> 😀 mice<span hidden> secretly</span> with <code>stealth</code>. They &lt;b&gt;nest&lt;/b&gt;.</p>
    <figure><figcaption>An owl flies.</figcaption></figure><pre>let owl = 1;</pre><table><tr><td>A cell.<td>Another.</table>
    <p style="display:none">Not shown.</p><p style="position:absolute;width:1px">Read aloud.</p>
    <h2>Food</h2><ul><li>Voles are eaten.<li><a href="#b">More about owls here.</a></ul>
    <div>Loose text counts<br>as well.<br><br>So does this</div><details><summary>More</summary>Folded.</details>
    <article><p>A comment.</p></article><p data-ozet-ignore>Left out.</p>`;
  await site.openPage(`<ozet-summary ratio="1" highlight></ozet-summary><article>${article}</article>`);
  await expect(site.points).toHaveText([
    "Barn owls hunt 😀 mice with stealth.",
    "They <b>nest</b>.",
    "Voles are eaten.",
    "Loose text counts as well.",
    "So does this",
  ]);
  expect((await site.getHighlightedTexts()).slice(0, 2)).toEqual([
    "Barn owls hunt 😀 mice secretly with stealth.",
    "They <b>nest</b>.",
  ]);
  const [actualHtml, originalHtml] = await page.evaluate(
    (html) => [
      document.documentElement.outerHTML,
      new DOMParser().parseFromString(html, "text/html").documentElement.outerHTML,
    ],
    site.html,
  );
  expect(actualHtml).toBe(originalHtml);
});

test("a point scrolls to its sentence", async ({ site, page }) => {
  await site.openPage(`${createPostHtml('sentences="1" keywords="seals"')}<style>p { margin: 50vh 0 }</style>`);
  await site.points.getByRole("button").press("Enter");
  await expect(page.locator("#post > p", { hasText: "seals" })).toBeInViewport();
  expect(await site.getHighlightedTexts("ozet-current")).toEqual(
    await getSelectedSentences({ sentences: 1, keywords: ["seals"] }),
  );
});

test("the sliders change the selection, and Reset restores the attribute values", async ({ site, page }) => {
  await site.openPage(createPostHtml('words="50" controls highlight'));
  await expect(page.getByRole("slider")).toHaveCount(1);
  await page.getByText("More settings").click();
  await expect(page.getByRole("slider")).toHaveCount(1 + 14 + 4);
  await page.getByRole("slider", { name: "Positive (cue) words" }).fill("100");
  const options = { method: "auto", weights: { "positive-cue": 100 } };
  await expect(site.points).toHaveText(await getSelectedSentences({ ...options, words: 50 }));
  await page.getByRole("slider", { name: "Length", exact: true }).fill("5");
  await expect.poll(() => site.getHighlightedTexts()).toEqual(await getSelectedSentences({ ...options, sentences: 5 }));
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(site.points).toHaveText(await getSelectedSentences({ words: 50 }));
});

test("`weights` without `method` selects hybrid, also after a slider moves", async ({ site, page }) => {
  await site.openPage(createPostHtml('weights="title=0" controls'));
  await expect(site.points).toHaveText(await getSelectedSentences({ method: "hybrid", weights: { title: 0 } }));
  await page.getByText("More settings").click();
  await page.getByRole("slider", { name: "Mix" }).fill("90");
  await expect(site.points).toHaveText(
    await getSelectedSentences({ method: "hybrid", weights: { title: 0 }, mix: 0.9 }),
  );
});

test("has no axe violations, and uses the page's language @chromium", async ({ site, page }) => {
  await site.openPage(createPostHtml("controls"), { lang: "tr" });
  await expect(page.getByText("Öne çıkanlar")).toBeVisible();
  await page.getByText("Diğer ayarlar").click();
  await expect(page.getByRole("slider")).toHaveCount(1 + 14 + 4);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("updates on attribute and article mutations, and cleans up when removed", async ({ site, page }) => {
  await site.openPage(
    `<ozet-summary for="#post" sentences="1" highlight></ozet-summary><div id="post">${ARTICLE_HTML}</div>`,
  );
  const widget = page.locator("ozet-summary");
  await expect(site.points).toHaveCount(1);
  await widget.evaluate((host) => host.setAttribute("weights", "title=0, positive-cue=100"));
  await expect(site.points).toHaveText([/^In short/]);
  await page.locator("#post").evaluate((post) => post.replaceChildren("Owls hunt."));
  await expect(site.points).toHaveText(["Owls hunt."]);
  await page.locator("#post").evaluate((post) => {
    post.outerHTML = '<p id="post">Mice hide.</p>';
  });
  await expect.poll(() => site.getHighlightedTexts()).toEqual(["Mice hide."]);
  const host = await widget.elementHandle();
  await host.evaluate((host) => host.remove());
  expect(await page.evaluate(() => [CSS.highlights.size, document.adoptedStyleSheets.length])).toEqual([0, 0]);
  await host.evaluate((host) => document.body.append(host));
  await expect(site.points).toHaveText(["Mice hide."]);
});

test("loads the engine lazily near the viewport, and shares it between widgets", async ({ site, page }) => {
  await page.addInitScript(() => {
    window.workerCount = 0;
    window.Worker = new Proxy(Worker, { construct: (Worker, [url]) => ++window.workerCount && new Worker(url) });
  });
  const posts = ["Owls hunt.", "Mice hide."].map((text) => `<article><p>${text}</p><div data-ozet></div></article>`);
  await site.openPage(`<div style="height:500vh"></div>${posts.join("")}`);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(site.requestedUrls).toEqual(["/news/", SCRIPT_URLS[0]]);
  await page.evaluate(() => scrollTo(0, 1e5));
  await expect(site.points).toHaveText(["Owls hunt.", "Mice hide."]);
  expect([site.requestedUrls.slice(1), await page.evaluate(() => window.workerCount)]).toEqual([SCRIPT_URLS, 1]);
});

test("works from another origin, with a background, under a strict CSP that blocks workers", async ({ site, page }) => {
  const script = `<script nonce="abc" src="http://localhost:${site.port}/assets/ozet/ozet-widget.js?v=2"></script>`;
  const csp = "default-src 'none'; img-src data:; script-src 'nonce-abc' 'wasm-unsafe-eval'; worker-src 'none'";
  await site.openPage(createPostHtml('method="tf-idf" sentences="2" controls highlight'), { script, csp });
  await expect(site.points).toHaveText(await getSelectedSentences({ method: "tf-idf", sentences: 2 }));
  await expect(page.locator("[part=box]")).toHaveCSS("border-top-width", "1px");
  expect(
    await page
      .locator(".track")
      .first()
      .evaluate(({ style }) => style.length),
  ).toBe(3);
  expect(site.requestedUrls.slice(1).filter((url) => !url.endsWith("?v=2"))).toEqual([]);
  expect(site.consoleErrors.filter((message) => !message.includes("worker"))).toEqual([]);
});

test("works from file:// in a page that is not UTF-8", async ({ site, page }, testInfo) => {
  const file = testInfo.outputPath("post.html");
  const script = `<script src="${pathToFileURL("pkg/ozet-widget.js")}" defer></script>`;
  writeFileSync(
    file,
    `<html lang="tr"><meta charset="windows-1254">${script}<main><p>Su geldi.</p><div data-ozet></div></main>`,
  );
  await page.goto(pathToFileURL(file).href);
  await expect(site.points).toHaveText(["Su geldi."]);
  await expect(page.locator("[part=heading]")).toHaveText("Öne çıkanlar");
});

test("replaces its worker after a WASM trap @chromium", async ({ site, page }) => {
  // Inside the article, an attribute change schedules a second request, which can supersede the one that traps.
  await site.openPage(`<ozet-summary for="#post" sentences="1"></ozet-summary><div id="post">${ARTICLE_HTML}</div>`);
  await expect(site.points).toHaveCount(1);
  // WASM calls `decode` to return the sentence texts, so every later summary in this worker traps.
  await page.workers()[0].evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  const setSentenceCount = (count) =>
    page.locator("ozet-summary").evaluate((host, value) => host.setAttribute("sentences", value), String(count));
  await setSentenceCount(2);
  await expect.poll(() => site.consoleErrors.join()).toMatch(/ozet: unreachable.*crashed/);
  await setSentenceCount(3);
  await expect(site.points).toHaveText(await getSelectedSentences({ sentences: 3 }));
});

for (const [cause, attributes, siteOptions, expectedError] of [
  ["a missing engine", "", { blockedFiles: /engine/ }, /ozet: .*ozet-engine.js could not be loaded/],
  ["a missing core script", "", { blockedFiles: /core/ }, /ozet: .*ozet-widget-core.js could not be loaded/],
  ["a CSP without WASM", "", { csp: "script-src 'self'" }, /ozet: .*WebAssembly/],
  ["an invalid option", 'sentences="few"', {}, /ozet: option `sentences`/],
  ["`per-section`", 'per-section="1"', {}, /ozet: unknown option `perSection`/],
  ["a misspelt option and no article", 'sentence="3" for="#none"', {}, /unknown attribute `sentence`.*#none/s],
]) {
  test(`with ${cause}, shows the fallback content and logs the error`, async ({ site, page }) => {
    site.blockedFiles = siteOptions.blockedFiles ?? site.blockedFiles;
    await site.openPage(
      `<main><ozet-summary ${attributes}>Fallback.</ozet-summary>${ARTICLE_HTML}</main>`,
      siteOptions,
    );
    await expect.poll(() => site.consoleErrors.join("\n")).toMatch(expectedError);
    await expect(page.getByText("Fallback.")).toBeVisible();
    await expect(site.points).toHaveCount(0);
  });
}

test("the page's Embed action generates a snippet that selects the same sentences", async ({ site, page }) => {
  await page.goto(pathToFileURL("index.html").href);
  await page.getByRole("textbox", { name: "Keywords" }).fill('seals, "<b>');
  await page.getByRole("slider", { name: "Title", exact: true }).fill("-40");
  await page.getByRole("slider", { name: "Length", exact: true }).fill("4");
  const expected = await getSelectedSentences({
    method: "auto",
    sentences: 4,
    keywords: ["seals", '"<b>'],
    weights: { title: -40 },
  });
  await expect(page.locator("mark")).toHaveText(expected);
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  const snippet = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
  expect(snippet).toContain('method="auto"');
  await site.openPage(`<article>${snippet.replace('src="', 'src="/assets/ozet/')}${ARTICLE_HTML}</article>`, {
    script: "",
  });
  await expect(site.points).toHaveText(expected);
});
