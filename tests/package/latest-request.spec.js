import { setImmediate as flushMicrotasks } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { LatestRequest } from "../../www/engine/latest-request.ts";

/** Returns a scheduler whose first request is running, until the test settles `firstRequest`. */
async function startScheduler() {
  const events = [];
  const firstRequest = Promise.withResolvers();
  const becameSlow = Promise.withResolvers();
  const scheduler = new LatestRequest({
    onResult: (result, isLatest) => events.push({ result, isLatest }),
    onError: ({ code }) => events.push({ code }),
    onStatusChange: () => scheduler.isSlow && becameSlow.resolve(),
    cancelRunning: () => firstRequest.reject(new Error("cancelled")),
  });
  scheduler.submit(() => firstRequest.promise);
  await flushMicrotasks();
  return { scheduler, events, firstRequest, becameSlow: becameSlow.promise };
}

test("only the last queued request runs, and a superseded result is flagged", async () => {
  const { scheduler, events, firstRequest } = await startScheduler();
  for (const result of ["second", "third"]) scheduler.submit(async () => result, { cancelSlow: false });
  firstRequest.resolve("first");
  await flushMicrotasks();
  expect(events).toEqual([
    { result: "first", isLatest: false },
    { result: "third", isLatest: true },
  ]);
});

test("a new request cancels a slow one, and only the latest error is reported", async () => {
  const { scheduler, events, becameSlow } = await startScheduler();
  await becameSlow;
  scheduler.submit(() => Promise.reject({ code: "empty-text", details: { kind: "empty-text" } }));
  await flushMicrotasks();
  expect([events, scheduler.isSlow]).toEqual([[{ code: "empty-text" }], false]);
});

test("with `cancelSlow: false`, a slow request completes", async () => {
  const { scheduler, events, firstRequest, becameSlow } = await startScheduler();
  await becameSlow;
  scheduler.submit(async () => "second", { cancelSlow: false });
  firstRequest.resolve("first");
  await flushMicrotasks();
  expect(events.map(({ result }) => result)).toEqual(["first", "second"]);
});

test("no handler is called after dispose()", async () => {
  const { scheduler, events, firstRequest } = await startScheduler();
  scheduler.submit(async () => "second");
  scheduler.dispose();
  firstRequest.resolve("first");
  await flushMicrotasks();
  expect(events).toEqual([]);
});
