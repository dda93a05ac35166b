import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/browsers.ts";

/** Run through `npm run test:wordpress`, which starts the site. */
export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  outputDir: "../../test-results/wordpress",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // The tests share one site, and some change its theme or plugins.
  workers: 1,
  use: {
    baseURL: process.env.OZET_SITE_URL,
    viewport: { width: 1280, height: 900 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // Blocks external hosts, from which WordPress would fetch emoji and other assets.
    launchOptions: { ...chromiumOptions, args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] },
  },
  projects: [
    { name: "install", testMatch: "install.setup.js" },
    { name: "current", testMatch: "*.spec.js", dependencies: ["install"] },
    { name: "minimum", testMatch: "*.spec.js", grep: /@minimum/, dependencies: ["install"] },
  ],
});
