/** The page's entry point. */
import "./styles/index.css";
import { EngineClient } from "../engine/client.ts";
import type { LabEngine } from "../engine/lab.ts";
import { ReaderClient } from "../engine/reader-client.ts";
import { createScriptLoader } from "../engine/script-loader.ts";
import { createWorkerFactory } from "../engine/transport.ts";
import { HistoryStore } from "../state/history-store.ts";
import { formatCause } from "../ui/errors.ts";
import { getPreferredLocale } from "./locale.ts";
import { Page } from "./page.ts";

const PRELOAD_DELAY_MS = 500;

async function startPage(): Promise<void> {
  const strings = getPreferredLocale();
  const fallback = document.getElementById("fallback");
  try {
    const loadScript = createScriptLoader(document.currentScript as HTMLScriptElement);
    const engine = new EngineClient<LabEngine>(createWorkerFactory(WORKER_SOURCE), loadScript);
    const [catalogue, historyStore] = await Promise.all([engine.initialize("lab"), HistoryStore.open()]);
    const readers = new ReaderClient(READER_WORKER_SOURCE, loadScript, engine.clone(), catalogue);
    new Page(document.body, strings, engine, catalogue, readers, historyStore);
    fallback?.remove();
    // On a web server, the reader would be a 2 MB download that most visits do not need.
    if (location.protocol === "file:") setTimeout(() => void readers.preloadPdfReader(), PRELOAD_DELAY_MS);
  } catch (error) {
    console.error(error);
    fallback?.replaceChildren(strings.errors.formatStartupFailure(formatCause(error, strings)));
  }
}

void startPage();
