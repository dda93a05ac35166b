/** Benchmarks the page, loaded from `file://`. */
import { BROWSER_NAMES, launchBrowser } from "./page-driver.ts";
import { measureLatencies } from "./page-latency.ts";
import { measureLongestTasks } from "./page-tasks.ts";
import { Table } from "./table.ts";
import { buildTextOfLength, CORPUS_PATHS } from "./texts.ts";

const LONG_TEXT_LENGTH = 5_000_000;
const corpusPath = CORPUS_PATHS.English;

(await measureLatencies(corpusPath)).print();

const taskTable = new Table("Longest task with a 5 MB text; ms");
for (const browserName of BROWSER_NAMES) {
  const browser = await launchBrowser(browserName);
  const durations = await measureLongestTasks(browser, buildTextOfLength(corpusPath, LONG_TEXT_LENGTH));
  for (const [action, duration] of durations) taskTable.set(action, browserName, duration);
  await browser.close();
}
taskTable.print();
