/** The object that `Summarizer.create` passes to its `monitor` callback. */
import type * as Api from "./ozet-summarizer.d.ts";

export class CreateMonitor extends EventTarget implements Api.CreateMonitor {
  ondownloadprogress: Api.CreateMonitor["ondownloadprogress"] = null;

  constructor() {
    super();
    this.addEventListener("downloadprogress", (event) => this.ondownloadprogress?.(event as Api.DownloadProgressEvent));
  }
}

/** `loaded` is a fraction from 0 to 1. Node has no `ProgressEvent`. */
export function createProgressEvent(loaded: number): Event {
  const progress = { loaded, total: 1, lengthComputable: true };
  return globalThis.ProgressEvent
    ? new ProgressEvent("downloadprogress", progress)
    : Object.assign(new Event("downloadprogress"), progress);
}
