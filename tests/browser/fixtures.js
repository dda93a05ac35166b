import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { test as baseTest, expect } from "@playwright/test";
import { summarize } from "ozet";

export { expect };

const LOAD_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 3000;
const MAX_LOAD_ATTEMPTS = 3;
const LOAD_OPTIONS = { waitUntil: "commit", timeout: LOAD_TIMEOUT_MS };

export const PAGE_URL = new URL("../../index.html", import.meta.url).href;

export const readSample = (name) => readFileSync(`www/page/samples/${name}.txt`, "utf8");

/** The sentences that the npm package selects, as the expected value for the page's highlights. */
export async function getSelectedTexts(text, options) {
  const { sentences, selected } = await summarize(text, options);
  return selected.map((index) => sentences[index].text);
}

/** An in-memory file for `App.chooseFile`. */
export const createJsonFile = (content) => ({
  name: "file.json",
  mimeType: "application/json",
  buffer: Buffer.from(content),
});

/** Whether the main thread of `page` executes a script within `PROBE_TIMEOUT_MS`. */
function isResponsive(page) {
  return Promise.race([page.evaluate("true").catch(() => true), delay(PROBE_TIMEOUT_MS, false)]);
}

const isFirefox = () => baseTest.info().project.name === "firefox";

/** Runs in the page. Makes it save its state, and returns the current history entry. */
function saveHistoryEntry() {
  dispatchEvent(new Event("beforeunload"));
  return { url: location.href, state: history.state };
}

/** Runs in the page. Replaces the current history entry, and keeps the page from overwriting it. */
function restoreHistoryEntry({ url, state }) {
  history.replaceState(state, "", url);
  history.replaceState = history.pushState = () => {};
}

/** The page object for index.html. Tests use `app.page`, not the `page` fixture, since `loadUrl` can replace it. */
class App {
  /** Uncaught exceptions and the URLs of network requests. */
  errors = [];

  constructor(page) {
    this.#attachPage(page);
  }

  #attachPage(page) {
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || this.errors.push(request.url()));
    this.page = page;
    this.marks = page.locator("mark");
    this.article = page.getByRole("article");
    this.alert = page.getByRole("alert");
    this.textarea = page.locator("textarea#text");
    this.methodSelect = page.locator("#method");
    this.inspector = page.getByRole("region", { name: "Why this score" });
  }

  /** Loads `url` as a new document and waits for `readySelector`. */
  loadUrl(url = PAGE_URL, readySelector = "mark") {
    return this.#loadWithRecovery(readySelector, async (page) => {
      await page.goto("about:blank");
      await page.goto(url, LOAD_OPTIONS);
    });
  }

  /** Opens `url`, which differs only in its fragment. Firefox's driver can miss such a navigation and wait forever. */
  async followLink(url) {
    await this.page.evaluate((url) => location.assign(url), url);
  }

  /** Reloads the page and waits for `readySelector`. A replacement tab gets the URL and state of the current entry. */
  async reloadPage(readySelector = "main[aria-busy=false]") {
    const originalPage = this.page;
    const entry = isFirefox() ? await originalPage.evaluate(saveHistoryEntry) : undefined;
    return this.#loadWithRecovery(readySelector, async (page) => {
      if (page !== originalPage) {
        await page.goto(PAGE_URL, LOAD_OPTIONS);
        await page.locator("mark").first().waitFor({ timeout: LOAD_TIMEOUT_MS });
        await page.evaluate(restoreHistoryEntry, entry);
      }
      await page.reload(LOAD_OPTIONS);
    });
  }

  /**
   * Under WebDriver BiDi, Firefox ESR intermittently freezes while it loads this page, so only a Firefox tab that has
   * stopped executing scripts is replaced, and `navigate` is retried in the new one.
   */
  async #loadWithRecovery(readySelector, navigate) {
    const testInfo = baseTest.info();
    for (let attempt = 1; ; attempt++) {
      const { page } = this;
      try {
        await navigate(page);
        return await page.locator(readySelector).first().waitFor({ timeout: LOAD_TIMEOUT_MS });
      } catch (error) {
        if (!isFirefox() || attempt === MAX_LOAD_ATTEMPTS || (await isResponsive(page))) throw error;
      }
      console.warn(`Firefox froze on load attempt ${attempt} of ${MAX_LOAD_ATTEMPTS}`);
      testInfo.setTimeout(testInfo.timeout + 2 * LOAD_TIMEOUT_MS + PROBE_TIMEOUT_MS);
      await page.close();
      this.#attachPage(await page.context().newPage());
    }
  }

  getButton(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Switches to the view named `name`. In the reader, the classroom views are in a menu. */
  async openView(name) {
    const navigation = this.page.getByRole("navigation");
    const button = navigation.getByRole("button", { name, exact: true });
    await navigation.waitFor();
    if (!(await button.isVisible())) await navigation.locator(".menu-button").click();
    await button.click();
  }

  /** Opens the reader's menu that holds Link, Embed and the Save as buttons. */
  openExportMenu() {
    return this.page.locator("[popovertarget=export-menu]").click();
  }

  getSlider(name) {
    return this.page.getByRole("slider", { name, exact: true });
  }

  getSentence(text) {
    return this.page.locator("[data-sentence]", { hasText: text });
  }

  getMethodNames() {
    return this.methodSelect.locator("option").evaluateAll((options) => options.map(({ value }) => value));
  }

  /** Pastes into the focused element with keyboard shortcuts and the system clipboard. */
  async pasteText(text, html) {
    await this.page.evaluate(
      ([text, html]) => {
        const handleCopy = (event) => {
          event.clipboardData.setData("text/plain", text);
          if (html) event.clipboardData.setData("text/html", html);
          event.preventDefault();
        };
        document.addEventListener("copy", handleCopy, { once: true });
      },
      [text, html],
    );
    await this.page.keyboard.press("ControlOrMeta+c");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async chooseFile(buttonName, file) {
    const fileChooser = this.page.waitForEvent("filechooser");
    await this.getButton(buttonName).click();
    await (await fileChooser).setFiles(file);
  }

  /** `content` is a string or a byte array. */
  dropFile(fileName, content) {
    return this.page.evaluate(
      ([fileName, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], fileName));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [fileName, Buffer.from(content).toString("base64")],
    );
  }

  /** Clicks the button `buttonName`, and returns the path of the file that it downloads. */
  async downloadFile(buttonName) {
    const testInfo = baseTest.info();
    if (isFirefox()) {
      return this.#captureBlob(buttonName, testInfo.outputPath(`${buttonName}.json`));
    }
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.getButton(buttonName).click()]);
    const path = testInfo.outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Firefox emits no `download` event, so this intercepts `URL.createObjectURL` and writes the blob to `path`. */
  async #captureBlob(buttonName, path) {
    await this.page.evaluate(() => {
      const { createObjectURL } = URL;
      globalThis.capturedText = new Promise((resolve) => {
        URL.createObjectURL = (blob) => {
          if (!blob.type.includes("script")) resolve(blob.text());
          return createObjectURL(blob);
        };
      });
    });
    await this.getButton(buttonName).click();
    writeFileSync(path, await this.page.evaluate("capturedText"));
    return path;
  }

  async enterText(text) {
    await this.getButton("Edit").click();
    await this.textarea.fill(text);
  }

  expectMarks(expectedTexts) {
    return expect(this.marks).toHaveText(expectedTexts);
  }
}

/** The `app` fixture also fails a test on an uncaught exception or a network request. */
export const test = baseTest.extend({
  app: async ({ page }, use) => {
    const app = new App(page);
    await use(app);
    expect(app.errors).toEqual([]);
  },
});
