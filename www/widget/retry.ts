const INITIAL_DELAY_MS = 1000;
const MAX_TIMED_RETRY_COUNT = 6;

/** Calls `retry` once: after an exponential backoff, or when the browser goes online. `retryCount` starts at 0. */
export function scheduleRetry(retryCount: number, retry: () => void): void {
  const handleTrigger = () => {
    clearTimeout(timer);
    removeEventListener("online", handleTrigger);
    retry();
  };
  const timer =
    retryCount < MAX_TIMED_RETRY_COUNT ? setTimeout(handleTrigger, INITIAL_DELAY_MS << retryCount) : undefined;
  addEventListener("online", handleTrigger);
}
