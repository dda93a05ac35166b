/** The widget's entry script. It tracks host elements, and loads core.ts when the first one nears the viewport. */
import type { ScriptLoader } from "../engine/assets.ts";
import { createScriptLoader } from "../engine/script-loader.ts";
import { scheduleRetry } from "./retry.ts";
import type { Widget } from "./widget.ts";

declare global {
  /** Defined by core.ts. */
  var ozetMount: ((host: HTMLElement, loadScript: ScriptLoader) => Widget) | undefined;
}

const TAG_NAME = "ozet-summary";
const DATA_HOST_SELECTOR = "[data-ozet]";

function observeHosts(loadScript: ScriptLoader): void {
  /** Every connected host. The value is undefined until its widget is mounted. */
  const widgetsByHost = new Map<HTMLElement, Widget | undefined>();
  const viewportObserver = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) void mountWidget(target as HTMLElement);
    },
    { rootMargin: "400px" },
  );

  async function mountWidget(host: HTMLElement, retryCount = 0): Promise<void> {
    viewportObserver.unobserve(host);
    try {
      await loadScript("widget-core");
      if (!globalThis.ozetMount) throw new Error("ozet-widget-core.js did not define `ozetMount`");
      if (widgetsByHost.has(host) && !widgetsByHost.get(host))
        widgetsByHost.set(host, globalThis.ozetMount(host, loadScript));
    } catch (error) {
      if (retryCount === 0) console.error(`ozet: ${(error as Error).message}`);
      scheduleRetry(retryCount, () => widgetsByHost.has(host) && mountWidget(host, retryCount + 1));
    }
  }

  function syncHost(host: HTMLElement): void {
    const shouldTrack = host.isConnected && host.matches(`${TAG_NAME}, ${DATA_HOST_SELECTOR}`);
    if (shouldTrack === widgetsByHost.has(host)) return;
    if (shouldTrack) {
      widgetsByHost.set(host, undefined);
      viewportObserver.observe(host);
    } else {
      widgetsByHost.get(host)?.dispose();
      widgetsByHost.delete(host);
      viewportObserver.unobserve(host);
    }
  }

  function syncSubtree(root: Node): void {
    if (!(root instanceof HTMLElement)) return;
    for (const host of [root, ...root.querySelectorAll<HTMLElement>(DATA_HOST_SELECTOR)]) syncHost(host);
  }

  /** Searches only the changed subtrees, so that a mutation does not cost a search of the page. */
  function handleMutations(mutations: MutationRecord[]): void {
    for (const { type, target, addedNodes, removedNodes } of mutations)
      for (const node of type === "attributes" ? [target] : [...removedNodes, ...addedNodes]) syncSubtree(node);
  }

  class SummaryElement extends HTMLElement {
    connectedCallback(): void {
      syncHost(this);
    }

    disconnectedCallback(): void {
      syncHost(this);
    }
  }

  customElements.define(TAG_NAME, SummaryElement);
  new MutationObserver(handleMutations).observe(document, {
    childList: true,
    subtree: true,
    attributeFilter: ["data-ozet"],
  });
  syncSubtree(document.documentElement);
}

// The element is already defined if the page includes this script twice.
if (!customElements.get(TAG_NAME)) {
  if (document.currentScript) observeHosts(createScriptLoader(document.currentScript as HTMLScriptElement));
  else console.error('ozet: load ozet-widget.js as a classic <script src="…">, not as a module');
}
