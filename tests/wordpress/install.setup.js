import { readFileSync, statSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, logIn, test } from "./site.js";

const ZIP_PATH = "dist/ozet-wordpress.zip";

test("the zip fits PHP's default upload limit, has one engine, installs and activates", async ({ page }) => {
  const largeFiles = unzipSync(readFileSync(ZIP_PATH), { filter: ({ originalSize }) => originalSize > 200_000 });
  expect(Object.keys(largeFiles)).toEqual(["ozet/engine/ozet-engine.js"]);
  expect(statSync(ZIP_PATH).size).toBeLessThan(2 * 1024 * 1024);
  await logIn(page, "admin");
  await page.goto("/wp-admin/plugin-install.php?tab=upload");
  await page.getByLabel("Plugin zip file").setInputFiles(ZIP_PATH);
  await page.getByRole("button", { name: "Install Now" }).click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await expect(page.getByRole("link", { name: "Deactivate Ozet Key Points" })).toBeVisible();
});
