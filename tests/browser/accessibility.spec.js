import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { createReport } from "./report.js";

for (const [name, options] of Object.entries({
  "light theme, desktop viewport": { colorScheme: "light", viewport: { width: 1280, height: 720 } },
  "dark theme, mobile viewport": { colorScheme: "dark", viewport: { width: 320, height: 700 } },
})) {
  test.describe(name, { tag: "@chromium" }, () => {
    test.use(options);

    test("the reader view has no axe violations or horizontal overflow", async ({ app }) => {
      test.slow();
      const expectAccessible = async () => {
        expect((await new AxeBuilder({ page: app.page }).analyze()).violations).toEqual([]);
        expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
      };
      await app.loadUrl();
      await expectAccessible();
      const toggleSheet = async () => options.viewport.width < 1024 && app.getButton("Sliders").click();
      await app.openExportMenu();
      await expectAccessible();
      await app.getButton("Embed").click();
      await expectAccessible();
      await app.getButton("Close").click();
      await toggleSheet();
      await app.methodSelect.selectOption("random");
      await expectAccessible();
      await toggleSheet();
      await app.getButton("Edit").click();
      await app.getSentence("The new boat").click();
      await app.getButton("Exclude").click();
      await expectAccessible();
      await toggleSheet();
      await app.getSlider("Mix").press("End");
      await app.getButton("Türkçe").click();
      await expectAccessible();
      await app.getButton("Oku").click();
      await app.dropFile("report.md", createReport(4));
      await expect(app.page.locator(".scroll-map")).toBeVisible();
      await app.page.locator("#keywords").fill("zebra");
      await expect(app.page.locator(".unmatched")).toContainText("zebra");
      await expectAccessible();
    });
  });
}
