import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base } from "@playwright/test";

export const TEXT = readFileSync("www/page/samples/en-ferry.txt", "utf8");
const [title, ...paragraphs] = TEXT.trim().split(/\n\n+/);
const toHtmlBlock = (text) => (text.includes(".") ? `<p>\n    ${text}\n  </p>` : `<h2>${text}</h2>`);
export const ARTICLE_HTML = `<h1>${title}</h1>${paragraphs.map(toHtmlBlock).join("")}`;

/** A loopback test site that serves pkg/ from a subdirectory. `localhost` is a second origin for the same files. */
class Site {
  requestedUrls = [];
  consoleErrors = [];
  blockedFiles = /$^/;

  constructor(page) {
    this.page = page;
    this.points = page.locator("[part=point]");
    page.on("console", (message) => message.type() === "error" && this.consoleErrors.push(message.text()));
  }

  handleRequest({ url }, response) {
    this.requestedUrls.push(url);
    const file = url.match(/^\/assets\/ozet\/([\w-]+\.js)/)?.[1];
    if (file && existsSync(`pkg/${file}`) && !this.blockedFiles.test(file)) {
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(readFileSync(`pkg/${file}`));
    } else if (url === "/news/") response.writeHead(200, this.headers).end(this.html);
    else response.writeHead(404).end();
  }

  async openPage(
    body,
    { script = '<script src="/assets/ozet/ozet-widget.js" defer></script>', csp, lang = "en" } = {},
  ) {
    this.headers = { "Content-Type": "text/html; charset=utf-8", ...(csp && { "Content-Security-Policy": csp }) };
    this.html = `<!doctype html><html lang="${lang}"><title>News</title><link rel="icon" href="data:,">${script}<body>${body}`;
    await this.page.goto(`http://127.0.0.1:${this.port}/news/`);
  }

  getHighlightedTexts(name = "ozet") {
    const getRangeTexts = (name) =>
      [...(CSS.highlights.get(name) ?? [])].map((range) => String(range).replace(/\s+/g, " "));
    return this.page.evaluate(getRangeTexts, name);
  }
}

export const test = base.extend({
  site: async ({ page }, use) => {
    const site = new Site(page);
    const pageErrors = [];
    // Firefox reports CSP violations as page errors.
    page.on("pageerror", ({ message }) => message.includes("settings blocked") || pageErrors.push(message));
    const server = createServer((request, response) => site.handleRequest(request, response));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    site.port = server.address().port;
    await use(site);
    server.closeAllConnections();
    server.close();
    base.expect(pageErrors).toEqual([]);
  },
});
