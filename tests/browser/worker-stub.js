/**
 * An init script that wraps `Worker`. `workerStub.mode` makes engine calls run normally, hang or crash, and
 * `workerStub.onCall` receives the method name of each call after it is posted.
 */
function installWorkerStub() {
  const stub = { workerCount: 0, mode: "normal", onCall: undefined };
  window.workerStub = stub;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      stub.workerCount++;
    }

    postMessage(request, ...rest) {
      const mode = request.method ? stub.mode : "normal";
      if (mode === "normal") super.postMessage(request, ...rest);
      if (mode === "crash") setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })));
      if (request.method) queueMicrotask(() => stub.onCall?.(request.method));
    }
  };
}

export const addWorkerStub = (context) => context.addInitScript(installWorkerStub);

export const setWorkerMode = (page, mode) =>
  page.evaluate((mode) => void Object.assign(window.workerStub, { mode }), mode);
