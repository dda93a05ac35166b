/** The block's script loads in every block editor, including those without a post. */
import { expect, logIn, test } from "./site.js";

const getBlockTitle = (page) => page.evaluate(() => wp.blocks.getBlockType("ozet/key-points").title);

test("the site editor still opens @minimum", async ({ page }) => {
  await logIn(page, "admin");
  await page.goto("/wp-admin/site-editor.php");
  await expect(page.frameLocator('[name="editor-canvas"]').locator(".wp-block-site-title").first()).toBeVisible();
  expect(await getBlockTitle(page)).toBe("Key points");
});

test("the Widgets screen still opens", async ({ page, classicTheme: _ }) => {
  await logIn(page, "admin");
  await page.goto("/wp-admin/widgets.php");
  await expect(page.locator(".wp-block-widget-area").first()).toBeAttached();
  expect(await getBlockTitle(page)).toBe("Key points");
});
