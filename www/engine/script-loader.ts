import type { ScriptLoader } from "./assets.ts";

/** Loads scripts from the directory of `baseScript`, with its CSP nonce and its query string (often a version). */
export function createScriptLoader(baseScript: HTMLScriptElement): ScriptLoader {
  const { src, nonce } = baseScript;
  const loadPromises = new Map<string, Promise<unknown>>();
  const injectScript = (name: string) => {
    const script = document.createElement("script");
    const loadPromise = new Promise((resolve, reject) => {
      Object.assign(script, { src: new URL(`ozet-${name}.js${new URL(src).search}`, src), nonce });
      script.referrerPolicy = "no-referrer";
      script.onload = resolve;
      script.onerror = () => {
        loadPromises.delete(name);
        reject(new Error(`${script.src} could not be loaded`));
      };
      document.head.append(script);
    }).finally(() => script.remove());
    loadPromises.set(name, loadPromise);
    return loadPromise;
  };
  return (name) => loadPromises.get(name) ?? injectScript(name);
}
