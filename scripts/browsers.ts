/** Launch options for the system browsers. If one is not installed, Playwright uses its bundled build. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

function findExecutable(...names: string[]): string | undefined {
  const directories = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

export const chromiumOptions: LaunchOptions = { executablePath: findExecutable("chromium") };

const firefoxPath = findExecutable("firefox-esr", "firefox");
/** A stock Firefox is driven over WebDriver BiDi, which this channel selects. */
export const firefoxOptions: LaunchOptions = {
  ...(firefoxPath && { channel: "moz-firefox", executablePath: firefoxPath }),
  // The download panel would take keyboard focus from the page.
  firefoxUserPrefs: { "browser.download.alwaysOpenPanel": false },
};
