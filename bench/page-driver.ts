/** What the page's benchmarks share: the browsers, and a file drop. */
import { type Browser, chromium, firefox, type Page } from "@playwright/test";
import { chromiumOptions, firefoxOptions } from "../scripts/browsers.ts";

export const PAGE_URL = new URL("../index.html", import.meta.url).href;
export const BROWSER_NAMES = ["Chromium", "Firefox"] as const;
export type BrowserName = (typeof BROWSER_NAMES)[number];

export function launchBrowser(name: BrowserName): Promise<Browser> {
  return name === "Chromium" ? chromium.launch(chromiumOptions) : firefox.launch(firefoxOptions);
}

/**
 * Copies a file into `page`, and returns a function that drops it. That resolves to the milliseconds from the drop to
 * the end of the first frame with a highlight of the file.
 */
export async function prepareDrop(page: Page, fileName: string, content: Buffer): Promise<() => Promise<number>> {
  const file = await page.evaluateHandle(
    ({ fileName, base64 }) => new File([Uint8Array.fromBase64(base64)], fileName),
    { fileName, base64: content.toString("base64") },
  );
  return () =>
    page.evaluate(async (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      const previousMark = document.querySelector("mark");
      const startTime = performance.now();
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      await new Promise<void>((resolve) => {
        new MutationObserver((_, observer) => {
          if (!previousMark?.isConnected && document.querySelector("mark")) resolve(observer.disconnect());
        }).observe(document.body, { childList: true, subtree: true });
      });
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - startTime;
    }, file);
}
