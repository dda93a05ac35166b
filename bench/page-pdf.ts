/** Times a PDF from its drop to its highlights, in this page and in the page of an earlier commit. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Browser } from "@playwright/test";
import { type BrowserName, launchBrowser, PAGE_URL, prepareDrop } from "./page-driver.ts";
import { computeMedian } from "./timing.ts";

export const BASELINE_COMMIT = "9c828d2";
const ROUND_COUNT = 5;
/** The time between opening the page and dropping the file, in which the tab's startup work finishes. */
const IDLE_MS = 1500;

export interface PdfTimings {
  currentMs: number;
  baselineMs: number;
  /** How many times as fast the current page is. */
  ratio: number;
}

/** Each measurement is the first file of a new page, so it includes any loading of the PDF reader. */
async function measureDrop(browser: Browser, url: string, pdfPath: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForSelector("mark");
  const dropFile = await prepareDrop(page, basename(pdfPath), readFileSync(pdfPath));
  await delay(IDLE_MS);
  const duration = await dropFile();
  await page.close();
  return duration;
}

/** Returns the medians of interleaved rounds. */
export async function measurePdfSpeedup(pdfPath: string, browserName: BrowserName): Promise<PdfTimings> {
  const directory = mkdtempSync(join(tmpdir(), "ozet-bench-"));
  const browser = await launchBrowser(browserName);
  try {
    const archivePath = join(directory, "baseline.tar");
    const cwd = join(import.meta.dirname, "..");
    execFileSync("git", ["archive", "--output", archivePath, BASELINE_COMMIT, "index.html", "pkg"], { cwd });
    execFileSync("tar", ["-xf", archivePath, "-C", directory]);
    const current: number[] = [];
    const baseline: number[] = [];
    for (let round = 0; round < ROUND_COUNT; round++) {
      current.push(await measureDrop(browser, PAGE_URL, pdfPath));
      baseline.push(await measureDrop(browser, pathToFileURL(join(directory, "index.html")).href, pdfPath));
    }
    const [currentMs, baselineMs] = [computeMedian(current), computeMedian(baseline)];
    return { currentMs, baselineMs, ratio: baselineMs / currentMs };
  } finally {
    await browser.close();
    rmSync(directory, { recursive: true });
  }
}
