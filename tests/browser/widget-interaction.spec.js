import { expect } from "@playwright/test";
import { readSnippets } from "../snippets.js";
import { ARTICLE_HTML, test } from "./site.js";

const DARK_THEME = "<style>body { background: #1e1e1e; color: #ddd }</style>";

/** Returns the WCAG contrast ratio of the text of `locator` on `backgrounds`, which are painted in order. */
const getContrast = (locator, backgrounds) =>
  locator.evaluate((element, backgrounds) => {
    const context = document.createElement("canvas").getContext("2d");
    const getLuminance = (colors) => {
      for (const color of colors) {
        context.fillStyle = color;
        context.fillRect(0, 0, 1, 1);
      }
      const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map(
        (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const ratio = getLuminance(backgrounds) / getLuminance([getComputedStyle(element).color]);
    return Math.max(ratio, 1 / ratio);
  }, backgrounds);
const getBackground = (locator, pseudoElement) =>
  locator.evaluate((element, pseudoElement) => getComputedStyle(element, pseudoElement).backgroundColor, pseudoElement);

for (const theme of ["default", "documented"]) {
  test(`the ${theme} theme is legible on a dark site @chromium`, async ({ site, page }) => {
    const style = theme === "default" ? "" : `<style>${readSnippets("docs/widget.md", "css")[0]}</style>`;
    await site.openPage(
      `${DARK_THEME}${style}<article><ozet-summary highlight></ozet-summary>${ARTICLE_HTML}</article>`,
    );
    const link = site.points.getByRole("button").first();
    await link.click();
    expect(await getContrast(link, ["#1e1e1e", await getBackground(page.locator("[part=box]"))])).toBeGreaterThan(4.5);
    const paragraph = page.locator("article > p").first();
    const highlights = await Promise.all(
      ["ozet", "ozet-current"].map((name) => getBackground(paragraph, `::highlight(${name})`)),
    );
    expect(highlights).not.toContain("rgba(0, 0, 0, 0)");
    expect(await getContrast(paragraph, ["#1e1e1e", ...highlights])).toBeGreaterThan(4.5);
  });
}

test("the Length slider does not move during a drag, also at the end of a page", async ({ site, page }) => {
  await site.openPage(
    `<article><div style="height:100vh"></div>${ARTICLE_HTML}<ozet-summary sentences="4" controls></ozet-summary></article>`,
  );
  await page.evaluate(() => scrollTo(0, 1e5));
  await expect(site.points).toHaveCount(4);
  await page.evaluate(() => scrollTo(0, 1e5));
  const slider = page.getByRole("slider", { name: "Length", exact: true });
  const box = await slider.boundingBox();
  const moveTo = (fraction) => page.mouse.move(box.x + fraction * box.width, box.y + box.height / 2);
  await moveTo(0.2);
  await page.mouse.down();
  await moveTo(0);
  await expect(site.points).toHaveCount(1);
  expect(await slider.boundingBox()).toEqual(box);
  await moveTo(0.9);
  await expect.poll(() => site.points.count()).toBeGreaterThan(10);
  expect(await slider.boundingBox()).toEqual(box);
});

test("after a point is activated, Tab continues from its sentence", async ({ site, page }) => {
  await site.openPage(`<article><ozet-summary ratio="1"></ozet-summary>
    <p>Owls hunt in <a href="/a">barns</a> at night. Mice hide in <a href="/b">fields</a> all day.</p></article>`);
  await site.points.getByRole("button", { name: "Mice hide" }).press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "fields" })).toBeFocused();
});

test("a footnote mark does not join two sentences, and a highlight covers a superscript", async ({ site }) => {
  await site.openPage(`<article><ozet-summary ratio="1" highlight></ozet-summary>
    <p>Owls eat 10<sup>3</sup> mice.<sup><a href="#note">1</a></sup> Mice hide.<sup>2</sup> Voles dig.</p></article>`);
  await expect(site.points).toHaveText(["Owls eat 10³ mice.", /^Mice hide\.²?$/, "Voles dig."]);
  expect((await site.getHighlightedTexts())[0]).toBe("Owls eat 103 mice.");
});

test("a constantly changing page causes few reads and no new summary @chromium", async ({ site, page }) => {
  await page.clock.install();
  await site.openPage(
    `<p id="clock"></p><article><ozet-summary sentences="1"></ozet-summary><aside></aside>${ARTICLE_HTML}</article>`,
  );
  await expect(site.points).toHaveCount(1);
  await page.evaluate(() => {
    window.counts = { reads: 0, requests: 0 };
    const heading = document.querySelector("h1");
    const countCalls = (method, onCall) =>
      new Proxy(method, {
        apply(target, receiver, args) {
          onCall(...args);
          return Reflect.apply(target, receiver, args);
        },
      });
    window.getComputedStyle = countCalls(getComputedStyle, (element) => element === heading && counts.reads++);
    Worker.prototype.postMessage = countCalls(Worker.prototype.postMessage, () => counts.requests++);
    setInterval(() => {
      for (const element of document.querySelectorAll("#clock, aside")) element.textContent = Date.now();
      document.body.classList.toggle("scrolled");
    }, 200);
  });
  // 128 changes of each element.
  await page.clock.runFor(128 * 200);
  const { reads, requests } = await page.evaluate("counts");
  expect(requests).toBe(0);
  expect(reads).toBeLessThan(20);
  await page.locator("article").evaluate((article) => {
    for (const paragraph of article.querySelectorAll("p")) paragraph.textContent = "Owls hunt.";
  });
  await expect(site.points).toHaveText(["Owls hunt."]);
});
