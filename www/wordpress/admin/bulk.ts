/** The bulk tool on the settings page. The server knows which posts remain, so a run can stop at any time. */
import { __, sprintf } from "../common/i18n.ts";
import { processSources, requestRoute, type Source } from "../common/records.ts";

interface Batch {
  sources: Source[];
  nextOffset: number;
  totalCount: number;
}

const findElement = <T extends HTMLElement>(selector: string) => document.querySelector(`#ozet-bulk ${selector}`) as T;
const button = findElement<HTMLButtonElement>("button");
const progressBar = findElement<HTMLProgressElement>("progress");
const statusText = findElement("[role=status]");
const errorText = findElement("[role=alert]");

/** Defined during a run. */
let controller: AbortController | undefined;

function showProgress(format: string, count: number, totalCount: number): void {
  progressBar.value = count / (totalCount || 1);
  statusText.textContent = sprintf(format, count, totalCount);
}

function showError(error: unknown): void {
  errorText.textContent = (error as Error).message;
  errorText.hidden = false;
}

async function showStatus(): Promise<void> {
  const { processedCount, totalCount } = await requestRoute<{ processedCount: number; totalCount: number }>("status");
  if (controller) return;
  // translators: 1: a number of posts, 2: the number of all posts.
  showProgress(__("Posts processed: %1$d of %2$d.", "ozet"), processedCount, totalCount);
  if (processedCount > 0 && processedCount < totalCount) button.textContent = __("Resume", "ozet");
}

async function processPosts(signal: AbortSignal): Promise<void> {
  for (let offset = 0; ;) {
    const { sources, nextOffset, totalCount } = await requestRoute<Batch>(`sources?offset=${offset}`, { signal });
    await processSources(sources, signal);
    if (nextOffset >= totalCount) return;
    offset = nextOffset;
    // translators: 1: a number of posts, 2: the number of all posts.
    showProgress(__("Processing… %1$d of %2$d", "ozet"), offset, totalCount);
  }
}

async function runBulkTool(): Promise<void> {
  controller = new AbortController();
  const { signal } = controller;
  button.textContent = __("Cancel", "ozet");
  statusText.textContent = __("Processing…", "ozet");
  progressBar.removeAttribute("value");
  errorText.hidden = true;
  await processPosts(signal).catch((error) => signal.aborted || showError(error));
  controller = undefined;
  button.textContent = __("Process posts", "ozet");
  progressBar.value = 0;
  statusText.textContent = "";
  await showStatus().catch(showError);
}

// The second click of a double click would cancel the run that the first one started.
button.onclick = ({ detail }) => {
  if (detail > 1) return;
  if (controller) controller.abort();
  else runBulkTool();
};
button.disabled = false;
// Leaving the page fails the pending request, which is no error to show after Back.
addEventListener("pagehide", () => controller?.abort());
if (ozetConfig.shouldStart) runBulkTool();
else showStatus().catch(showError);
