/** Measures the load time of the page and the widget, and the latency of the sliders, in Chromium. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { launchBrowser, PAGE_URL } from "./page-driver.ts";
import { Table } from "./table.ts";
import { buildText } from "./texts.ts";
import { computeMedian } from "./timing.ts";

const WIDGET_URL = new URL("../pkg/ozet-widget.js", import.meta.url).href;

/** For each of `values`, the milliseconds from the input event until the frame with the new scores is painted. */
function measureSliderLatency(page: Page, id: string, values: number[]): Promise<number[]> {
  return page.evaluate(
    async ({ id, values }) => {
      const slider = document.getElementById(id) as HTMLInputElement;
      const chart = document.querySelector(".score-chart") as Element;
      const durations: number[] = [];
      for (const value of values) {
        // Browsers dispatch the input events of a drag at the start of a frame.
        await new Promise(requestAnimationFrame);
        const startTime = performance.now();
        await new Promise((resolve) => {
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(chart, {
            attributes: true,
            subtree: true,
          });
          slider.value = String(value);
          slider.dispatchEvent(new Event("input"));
        });
        // The idle time until the next animation frame is excluded from the measurement.
        const responseTime = performance.now();
        await new Promise(requestAnimationFrame);
        const frameStartTime = performance.now();
        await new Promise((resolve) => setTimeout(resolve));
        durations.push(responseTime - startTime + performance.now() - frameStartTime);
      }
      return durations;
    },
    { id, values },
  );
}

async function writeClipboard(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
}

async function measureInteractions(page: Page, text: string, method: string): Promise<Record<string, string>> {
  const row: Record<string, string> = {};
  const recordLatency = async (name: string, id: string, values: number[]) => {
    row[`median: ${name}`] = computeMedian(await measureSliderLatency(page, id, values)).toFixed(1);
  };
  await page.goto(PAGE_URL);
  await page.waitForSelector("mark");
  await page.selectOption("#method", method);
  await writeClipboard(page, text);
  await page.keyboard.press("ControlOrMeta+v");
  await page.waitForTimeout(600);
  const createAlternatingValues = (count: number) =>
    Array.from({ length: count }, (_, index) => (index % 2 ? 40 - index : index - 60));
  await recordLatency("weight slider", "weight-proper-nouns", createAlternatingValues(41));
  await recordLatency("mix slider", "mix", createAlternatingValues(41).map(Math.abs));
  await recordLatency("dimensions slider", "dimensions", [1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2]);
  await recordLatency("weighting slider, a new decomposition", "local-weighting", [0, 2, 3]);
  await page.locator("#dimensions").press("End");
  await page
    .locator("#length")
    .fill(String(Math.round(0.75 * Number(await page.locator("#length").getAttribute("max")))));
  await recordLatency("weight slider, long summary", "weight-proper-nouns", createAlternatingValues(41));
  return row;
}

/** The median milliseconds from navigation start to the first frame in which `readyExpression` is truthy. */
async function measureLoadTime(browser: Browser, url: string, readyExpression: string): Promise<number> {
  const durations = [];
  for (let run = 0; run < 7; run++) {
    const page = await browser.newPage();
    await page.addInitScript(`(function pollReady() {
      if (${readyExpression}) setTimeout(() => (globalThis.readyTime = performance.now()));
      else requestAnimationFrame(pollReady);
    })()`);
    // Waits for the new tab's startup work to finish.
    await page.waitForTimeout(500);
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForTimeout(1000);
    durations.push(Number(await (await page.waitForFunction("globalThis.readyTime")).jsonValue()));
    await page.close();
  }
  return computeMedian(durations);
}

function writeWidgetPage(tempDirectory: string, text: string): string {
  const body = text.replace(/[<&]/g, " ").replace(/\n+/g, "<p>");
  const head = `<!doctype html><meta charset="utf-8"><script src="${WIDGET_URL}" defer></script>`;
  writeFileSync(
    join(tempDirectory, "widget.html"),
    `${head}<ozet-summary sentences="5"></ozet-summary><article><p>${body}`,
  );
  return pathToFileURL(join(tempDirectory, "widget.html")).href;
}

export async function measureLatencies(corpusPath: string): Promise<Table> {
  const browser = await launchBrowser("Chromium");
  const tempDirectory = mkdtempSync(join(tmpdir(), "ozet-bench-"));
  const table = new Table("Sentences; ms");
  table.set(
    "opening: the page, with its sample",
    25,
    await measureLoadTime(browser, PAGE_URL, 'document.querySelector("mark")'),
  );
  for (const count of [25, 250, 2500]) {
    const text = await buildText(corpusPath, count);
    const widgetReadyExpression = 'document.querySelector("ozet-summary")?.shadowRoot?.querySelector("[part=point]")';
    table.set(
      "opening: an article with the widget",
      count,
      await measureLoadTime(browser, writeWidgetPage(tempDirectory, text), widgetReadyExpression),
    );
    for (const method of ["auto", "hybrid"]) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 800 }, permissions: ["clipboard-write"] });
      for (const [name, value] of Object.entries(await measureInteractions(page, text, method))) {
        table.set(`${method}, ${name}`, count, value);
      }
      await page.close();
    }
  }
  await browser.close();
  rmSync(tempDirectory, { recursive: true });
  return table;
}
