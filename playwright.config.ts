import { defineConfig } from "@playwright/test";
import { chromiumOptions, firefoxOptions } from "./scripts/browsers.ts";

export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  workers: 2,
  projects: [
    { name: "package", testDir: "tests/package" },
    { name: "chromium", testDir: "tests/browser", use: { browserName: "chromium", launchOptions: chromiumOptions } },
    {
      name: "firefox",
      testDir: "tests/browser",
      grepInvert: /@chromium/,
      use: { browserName: "firefox", launchOptions: firefoxOptions },
    },
  ],
});
