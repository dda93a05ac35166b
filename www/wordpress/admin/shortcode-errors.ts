/** Shows an invalid attribute value of a shortcode to a user who can edit it. Only the engine can validate one. */
import { summarize } from "ozet";
import { readBlocks } from "../../dom/read-blocks.ts";
import { parseAttributes } from "../../ui/controls/attributes.ts";
import { loadEngine } from "../common/engine.ts";
import { __, sprintf } from "../common/i18n.ts";

/** Returns the reason why the attributes of `host` are invalid, or undefined if they are valid. */
async function findError(host: HTMLElement): Promise<string | undefined> {
  const selector = host.dataset.for ?? "";
  const article = findElement(selector);
  // translators: %s: a CSS selector.
  if (!article) return sprintf(__("No element matches for=“%s”.", "ozet"), selector);
  await loadEngine();
  try {
    await summarize(
      { blocks: readBlocks(article) },
      parseAttributes((name) => host.getAttribute(`data-${name}`)),
    );
  } catch (error) {
    // translators: %s: the summarizer's error message, in English.
    return sprintf(__("The shortcode shows nothing: %s", "ozet"), (error as Error).message);
  }
}

/** Also returns null if `selector` has a syntax error. */
function findElement(selector: string): Element | null {
  try {
    return document.querySelector(selector);
  } catch {
    return null;
  }
}

async function showError(host: HTMLElement): Promise<void> {
  const message = await findError(host);
  if (!message) return;
  const paragraph = Object.assign(document.createElement("p"), { className: "ozet-mistake" });
  paragraph.toggleAttribute("data-ozet-ignore");
  paragraph.textContent = `ozet: ${message}`;
  host.before(paragraph);
}

for (const id of ozetConfig.widgetIds) {
  const host = document.getElementById(id);
  if (host) showError(host);
}
