/** A page object for the block editor. */
import { expect } from "@playwright/test";

export class Editor {
  constructor(page) {
    this.page = page;
    this.canvas = page.frameLocator('[name="editor-canvas"]');
    this.block = this.canvas.locator(".wp-block-ozet-key-points");
    this.points = this.block.locator(".ozet-point__text");
    this.staleNotice = this.block.getByText("The post has changed since");
    this.sidebar = page.getByRole("region", { name: "Editor settings" });
    this.topBar = page.getByRole("region", { name: "Editor top bar" });
  }

  /** Opens a new post if `id` is undefined. */
  async openPost(id) {
    await this.page.goto(id ? `/wp-admin/post.php?post=${id}&action=edit` : "/wp-admin/post-new.php");
    await this.canvas.getByRole("textbox", { name: "Add title" }).waitFor();
  }

  /** Inserts the block at the top of the post through the slash inserter. */
  async insertBlock(name = "Key points") {
    await this.canvas.getByRole("textbox", { name: "Add title" }).click();
    await this.page.keyboard.press("Control+End");
    await this.page.keyboard.press("Enter");
    await expect(this.canvas.locator("p.is-selected")).toBeFocused();
    await this.page.keyboard.type(`/${name}`);
    await this.page.getByRole("option", { name }).click();
  }

  async selectBlock() {
    await this.block.click({ position: { x: 8, y: 8 } });
  }

  async pasteHtml(html) {
    await this.canvas.locator(":focus").evaluate((target, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/html", html);
      clipboardData.setData("text/plain", html.replace(/<.*?>/gs, ""));
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, html);
  }

  /** Replaces `oldText` with `newText` in the paragraph that contains it. */
  async replaceText(oldText, newText) {
    const paragraph = this.canvas.locator("p.wp-block-paragraph", { hasText: oldText });
    await paragraph.focus();
    await paragraph.evaluate((element, oldText) => {
      const node = [...element.childNodes].find(({ data }) => data?.includes(oldText));
      const offset = node.data.indexOf(oldText);
      getSelection().setBaseAndExtent(node, offset, node, offset + oldText.length);
    }, oldText);
    await (newText ? this.page.keyboard.insertText(newText) : this.page.keyboard.press("Delete"));
  }

  async rewordPoint(index, text) {
    await this.points.nth(index).click();
    await this.points.nth(index).selectText();
    await this.page.keyboard.type(text);
  }

  getButton(name) {
    return this.block.getByRole("button", { name, exact: true });
  }

  setNumber(name, value) {
    return this.sidebar.getByRole("spinbutton", { name, exact: true }).fill(String(value));
  }

  async openPanel(name) {
    const toggle = this.sidebar.getByRole("button", { name, exact: true });
    if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  }

  getContent() {
    return this.page.evaluate(() => wp.data.select("core/editor").getEditedPostContent());
  }

  setContent(content) {
    return this.page.evaluate(
      (content) => wp.data.dispatch("core/editor").resetEditorBlocks(wp.blocks.parse(content)),
      content,
    );
  }

  isDirty() {
    return this.page.evaluate(() => wp.data.select("core/editor").isEditedPostDirty());
  }

  async savePost() {
    await this.topBar.getByRole("button", { name: /^(Save draft|Update|Save)$/ }).click();
    await expect.poll(() => this.isDirty()).toBe(false);
  }

  /** Returns the post id. */
  async publishPost() {
    await this.topBar.getByRole("button", { name: "Publish", exact: true }).click();
    const panel = this.page.getByRole("region", { name: "Editor publish" });
    await panel.getByRole("button", { name: "Publish", exact: true }).click();
    await expect(panel).toContainText("is now live");
    return this.page.evaluate(() => wp.data.select("core/editor").getCurrentPostId());
  }
}
