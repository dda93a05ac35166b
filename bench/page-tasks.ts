/** Measures the longest main-thread task of each action in the reader. */
import { setTimeout as delay } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { PAGE_URL, prepareDrop } from "./page-driver.ts";

/** An action is complete after this long without a DOM change. It exceeds the delay before a 5 MB text is saved. */
const QUIET_MS = 4000;
const POLL_INTERVAL_MS = 500;
const SLIDER_IDS = ["weight-proper-nouns", "mix", "dimensions", "local-weighting", "global-weighting"];

declare global {
  var taskMonitor: { longestMs: number; lastChangeTime: number };
}

/** Firefox has no `longtask` entries, so the interval between timer callbacks is used. It is an upper bound. */
function installTaskMonitor(): void {
  globalThis.taskMonitor = { longestMs: 0, lastChangeTime: 0 };
  let lastTime = performance.now();
  setInterval(() => {
    taskMonitor.longestMs = Math.max(taskMonitor.longestMs, performance.now() - lastTime);
    lastTime = performance.now();
  });
  new MutationObserver(() => {
    taskMonitor.lastChangeTime = performance.now();
  }).observe(document, { childList: true, subtree: true });
}

async function waitUntilQuiet(page: Page): Promise<void> {
  const isQuiet = (quietMs: number) =>
    performance.now() - taskMonitor.lastChangeTime > quietMs && !document.querySelector(".busy-status")?.textContent;
  do await delay(POLL_INTERVAL_MS);
  while (!(await page.evaluate(isQuiet, QUIET_MS)));
}

/** Playwright's locators would traverse the whole DOM on the measured thread, so the actions use `querySelector`. */
function clickElement(page: Page, selector: string): Promise<void> {
  return page.evaluate((selector) => (document.querySelector(selector) as HTMLElement).click(), selector);
}

async function pressKey(page: Page, selector: string, key: string): Promise<void> {
  await page.evaluate((selector) => (document.querySelector(selector) as HTMLElement).focus(), selector);
  await page.keyboard.press(key);
}

function copyText(page: Page, text: string): Promise<void> {
  const setClipboardOnCopy = (text: string) => {
    const handleCopy = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", handleCopy, { once: true });
  };
  return page.evaluate(setClipboardOnCopy, text).then(() => page.keyboard.press("ControlOrMeta+c"));
}

/** Returns milliseconds by action. Each includes the rendering and the save to the history that follow the action. */
export async function measureLongestTasks(browser: Browser, text: string): Promise<Map<string, number>> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  const durations = new Map<string, number>();
  const measureAction = async (name: string, performAction: () => Promise<unknown>) => {
    await page.evaluate(() => void Object.assign(taskMonitor, { longestMs: 0, lastChangeTime: performance.now() }));
    await performAction();
    await waitUntilQuiet(page);
    durations.set(name, await page.evaluate(() => taskMonitor.longestMs));
  };
  await page.addInitScript(installTaskMonitor);
  await page.goto(PAGE_URL);
  await page.waitForSelector("mark");
  await copyText(page, text);
  await measureAction("paste", () => page.keyboard.press("ControlOrMeta+v"));
  for (const id of SLIDER_IDS) {
    await measureAction(`slider ${id}`, () => pressKey(page, `#${id}`, id === "dimensions" ? "Home" : "End"));
  }
  await measureAction("Length to its maximum", () => pressKey(page, "#length", "End"));
  await measureAction("a weight, with a long summary", async () => {
    await pressKey(page, "#length", "PageDown");
    await pressKey(page, "#weight-proper-nouns", "Home");
  });
  await measureAction("Length to its minimum", () => pressKey(page, "#length", "Home"));
  await measureAction("pin", async () => {
    await clickElement(page, "[data-sentence='3']");
    await page.keyboard.press("p");
  });
  await measureAction("enter Edit", () => clickElement(page, ".toolbar [aria-pressed=false]"));
  await measureAction("keystrokes, and the preview", async () => {
    await page.keyboard.type("Some words. ", { delay: 100 });
    await page.keyboard.press("Tab");
  });
  await measureAction("leave Edit", () => clickElement(page, ".toolbar [aria-pressed=false]"));
  await measureAction("export as HTML", () => clickElement(page, "#export-menu > button:last-of-type"));
  await measureAction("reload", () => page.reload({ waitUntil: "commit" }));
  const drop = await prepareDrop(page, "long.md", Buffer.from(`# A long text\n\n${text}`));
  await measureAction("open a second text", drop);
  await measureAction("Undo", () => clickElement(page, ".toolbar .link"));
  await page.close();
  return durations;
}
