/** Ends the current task, so that the browser can handle input and paint between two long steps. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
