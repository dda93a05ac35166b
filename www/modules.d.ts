/** Modules and constants that esbuild supplies at build time. */
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.css";
declare module "*-text.js";
declare module "*-pdf.js";
declare module "*-office.js";
declare module "*-npm.js";
declare module "*-en.js";
declare module "*-tr.js";

/** The bundled source of the page's or the widget's worker.ts. */
declare const WORKER_SOURCE: string;
declare const READER_WORKER_SOURCE: string;
/** The `version` of package.json. */
declare const OZET_VERSION: string;
declare const WIDGET_STYLES: string;
