/** Which article a widget summarizes. With `ratio="1"`, its points are all the text that it reads. */
import { expect } from "@playwright/test";
import { test } from "./site.js";

const createWidget = (attributes = "") => `<ozet-summary ratio="1" ${attributes}></ozet-summary>`;
const WIDGET = createWidget();
const TOPICS = ["owls", "mice", "voles"];

/** Each paragraph names its topic in braces. */
const createText = (topic, paragraphCount = 3) =>
  Array.from(
    { length: paragraphCount },
    (_, index) =>
      `<p>The survey of {${topic}} reached field ${index + 1} on Monday, and the volunteers counted them all.</p>`,
  ).join("");
const createLinkedTitle = (topic) => `<h2><a href="/${topic}">About ${topic}</a></h2>`;
const createPost = (topic, paragraphCount) => createLinkedTitle(topic) + createText(topic, paragraphCount);
const createList = (createItem) =>
  TOPICS.map((topic, index) => createItem(createPost(topic, 1 + 4 * (index % 2)))).join("");
const TITLE = "<h1>About owls</h1>";
const BODY = createText("owls");
const COMMENTS = createText("comment", 9);
const createTeasers = (tag, attributes = "") =>
  ["first", "second"].map((name) => `<${tag} ${attributes}>${createPost(`${name} teaser`, 2)}</${tag}>`).join("");

/** Asserts the topics in each widget's points. An empty string is a widget without points. */
async function expectTopics(page, expectedTopics, message) {
  const getTopics = (hosts) =>
    hosts.map((host) => [...new Set(host.shadowRoot?.textContent.match(/(?<={)[^}]+/g))].join());
  await expect.poll(() => page.locator("ozet-summary").evaluateAll(getTopics), { message }).toEqual(expectedTopics);
}

/** Replaces the body, which is faster than a navigation. The small font keeps every widget near the viewport. */
const setBody = (page, html) =>
  page.evaluate((html) => {
    document.body.innerHTML = `<style>body { font-size: 4px }</style>${html}`;
  }, html);

test("in a list, each widget summarizes its own post", async ({ site, page }) => {
  await site.openPage("");
  for (const [open, close] of [
    ["<article>", "</article>"],
    ['<div class="post">', "</div>"],
    ['<div class="unknown">', "</div>"],
  ]) {
    for (const widget of [
      WIDGET,
      createWidget(`for="${open.includes("div") ? `.${open.split('"')[1]}` : "article"}"`),
    ]) {
      const templates = {
        before: (post) => widget + open + post + close,
        after: (post) => open + post + close + widget,
        inside: (post) => open + post + widget + close,
        "before, in a wrapper": (post) => `<div>${widget}</div>${open}${post}${close}`,
        "in the same list item": (post) => `<li>${open}${post}${close}${widget}</li>`,
      };
      for (const [position, template] of Object.entries(templates)) {
        await setBody(page, `<main><h1>Blog</h1>${createList(template)}</main>`);
        await expectTopics(page, TOPICS, `${widget} ${position} ${open}`);
      }
    }
  }
  expect(site.consoleErrors).toEqual([]);
});

test("`for` selects the match in the widget's own post, and never that of another post", async ({ site, page }) => {
  const widget = createWidget('for=".text"');
  await site.openPage("");
  for (const wrap of [(html) => `<article>${html}</article>`, (html) => `<li><article>${html}</article></li>`]) {
    site.consoleErrors.length = 0;
    const posts = createList((post) => wrap(`${widget}<div class="text">${post}</div>`));
    await setBody(page, wrap(`${widget}<p>This post is protected.</p>`) + posts);
    await expect.poll(() => site.consoleErrors.join()).toContain("article not found: `.text`");
    await expectTopics(page, ["", ...TOPICS]);
  }
});

/** In each layout, the widget replaces one `@` at a time. */
const LAYOUTS = {
  "WordPress classic theme": `@<div id="primary"><main>@<article class="post hentry category-comments tag-caption"><header>${TITLE}@</header>
    <div class="entry-content">@${BODY}<div class="sharedaddy">${createText("sharing", 1)}</div></div></article>@
    <div id="comments"><ol><li><article class="comment-body">${COMMENTS}</article></ol></div></main></div>
    <aside>@${createTeasers("article")}</aside>@`,
  "WordPress block theme": `<main>@<div class="wp-block-group">${TITLE}@</div><div class="entry-content wp-block-post-content">${BODY}@</div>
    <div class="wp-block-comments">${COMMENTS}</div><ul>${createTeasers("li", 'class="wp-block-post post hentry"')}</ul></main>@`,
  Ghost: `<main>@<article class="article post"><header>${TITLE}@</header><section class="gh-content">${BODY}</section>
    <section class="article-comments">${COMMENTS}</section></article></main><div class="read-more">${createTeasers("article", 'class="post-card post"')}</div>@`,
  Hugo: `@<main><article class="post-single"><header class="post-header">${TITLE}@</header><div class="toc">${createText("contents", 1)}</div>
    <div class="post-content">${BODY}</div></article>@</main>`,
  Drupal: `<div role="main"><div class="block">${TITLE}@</div><div class="block">@<article class="node node--promoted"><div class="node__content">
    <div class="field">${BODY}</div><section class="comment-wrapper"><article>${COMMENTS}</article></section></div></article></div></div>@`,
  Blogger: `@<div class="blog-posts"><div class="post-outer"><div class="post hentry"><h3>About owls</h3>@<div class="post-body entry-content">
    ${BODY.replaceAll("<p>", "").replaceAll("</p>", "<br><br>")}</div></div><div class="comments">${COMMENTS}</div></div></div>
    <div class="sidebar">@${createText("profile", 5)}</div>`,
  "generated class names": `<div class="a">@<article><div class="b"><section>${TITLE}@${BODY}</section></div></article>
    <div class="c">${createTeasers("article")}</div></div>@`,
  "articleBody beside teasers": `@<div>${TITLE}@<div itemprop="articleBody">${BODY}</div></div><div>${createText("promotion", 4)}</div>@`,
  "an article in several containers": `<article>${TITLE}@<div class="article-body">${BODY}</div><div class="ad">${createText("advert", 1)}</div>
    <div class="article-body">${BODY}</div><div class="more">${createTeasers("article")}</div></article>@`,
  "an article in a page-level article": `<article>@<article>${TITLE}${BODY}</article><article>${COMMENTS}</article></article>@`,
  "no landmarks": `@<div>${createText("tagline", 1)}</div><div><div>${TITLE}@</div><div>${createText("owls", 9)}</div></div>
    <div id="sidebar">${createText("profile", 12)}</div><div id="disqus_thread">${COMMENTS}</div>@`,
  "unmarked teasers in a column": `<main><div><div>${TITLE}@${BODY}</div><div><h2>Live</h2>${createTeasers("div", 'class="card"')}</div></div></main>@`,
  "sections with linked titles": `@<article>${TITLE}<div>${createPost("owls")}</div><div>${createPost("owls")}</div></article>`,
  "links between paragraphs": `<main>${TITLE}@${BODY}${createLinkedTitle("mice")}${BODY}${createLinkedTitle("voles")}${BODY}</main>`,
  "a layout table": `<table><tr><td><a href="/">Home</a>@<td>${TITLE}@${createText("owls", 9)}</table>`,
};

test("finds the article in the layouts of common site generators, from any position", async ({ site, page }) => {
  await site.openPage("");
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    const parts = layout.split("@");
    for (let index = 1; index < parts.length; index++) {
      await setBody(page, parts.toSpliced(index, 0, WIDGET).join(""));
      await expectTopics(page, ["owls"], `${name}, position ${index}`);
    }
  }
  expect(site.consoleErrors).toEqual([]);
});

test("widgets around the main article never summarize the teasers beside it", async ({ site, page }) => {
  await site.openPage("");
  for (const widget of [WIDGET, createWidget('for="article"')]) {
    const article = `<article class="story">${TITLE}${BODY}</article>`;
    const teasers = `<div>${createTeasers("article", 'class="card"')}</div>`;
    for (const html of [
      `${widget}${article}${widget}${teasers}`,
      `${article}${widget}${teasers}${widget}`,
      `<article>${TITLE}<div>${widget}</div><div>${widget}</div>${BODY}</article>${teasers}`,
      `${widget}${article}<aside>${widget}${teasers}</aside>`,
    ]) {
      await setBody(page, html);
      await expectTopics(page, ["owls", "owls"], html);
    }
  }
});

test("shows nothing and logs the reason if no single article belongs to it", async ({ site, page }) => {
  await site.openPage("");
  const posts = createList((post) => `<article>${post}</article>`);
  const pages = {
    "the sidebar of an index": `<main>${posts}</main><aside>${WIDGET}</aside>`,
    "between two posts": `<main><article>${createPost("owls")}</article>${WIDGET}<article>${createPost("mice")}</article></main>`,
    "only teasers and comments": `<main><article>${TITLE}${WIDGET}<p>Loading…</p></article>${createTeasers("article")}<div id="comments">${COMMENTS}</div></main>`,
    "only a teaser": `<div>${TITLE}${WIDGET}</div><div><article>${createPost("teaser", 2)}</article></div>`,
    "an index of unmarked cards": `${WIDGET}<main><h1>Blog</h1><p>News of owls.</p><ul>${createTeasers("li")}</ul></main>`,
    "an index without containers": `<main><h1>Blog</h1>${WIDGET}${createList((post) => post)}</main>`,
    "only a notice": `${WIDGET}<div>${createText("notice", 1)}</div>`,
  };
  for (const [name, html] of Object.entries(pages)) {
    site.consoleErrors.length = 0;
    await setBody(page, html);
    await expect.poll(() => site.consoleErrors.join(), { message: name }).toContain("ozet: article not found");
    await expectTopics(page, [""], name);
  }
});

for (const attributes of ["", 'for="article"']) {
  test(`follows tabs that are switched with \`hidden\`, ${attributes || "without `for`"}`, async ({ site, page }) => {
    await site.openPage(
      `${createWidget(attributes)}<div><article>${BODY}</article><article hidden>${createText("mice")}</article></div>`,
    );
    await expectTopics(page, ["owls"]);
    await page.locator("article").evaluateAll((tabs) => tabs.map((tab) => tab.toggleAttribute("hidden")));
    await expectTopics(page, ["mice"]);
  });
}

test("follows an article that arrives late", async ({ site, page }) => {
  await site.openPage(`${WIDGET}<div id="app">Loading…</div>`);
  await expect.poll(() => site.consoleErrors.join()).toContain("article not found");
  await page.locator("#app").evaluate((app, html) => app.setHTMLUnsafe(html), `<article>${BODY}</article>`);
  await expectTopics(page, ["owls"]);
});

test("follows an article that a CSS animation reveals", async ({ site, page }) => {
  await site.openPage(`${WIDGET}<article>${BODY}</article><style>
    article { visibility: hidden; animation: reveal 10ms forwards paused } @keyframes reveal { to { visibility: visible } }</style>`);
  await expect.poll(() => site.consoleErrors.join()).toContain("article not found");
  await page.evaluate(() => document.getAnimations()[0].play());
  await expectTopics(page, ["owls"]);
});

for (const file of ["engine", "core"]) {
  test(`recovers after a failed download of the ${file} script`, async ({ site, page }) => {
    site.blockedFiles = RegExp(file);
    await site.openPage(`<article>${WIDGET}${BODY}</article>`);
    await expect.poll(() => site.consoleErrors.join()).toContain("could not be loaded");
    site.blockedFiles = /$^/;
    await expectTopics(page, ["owls"]);
  });
}
