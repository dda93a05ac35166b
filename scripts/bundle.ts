/** Writes pkg/ from www/ and the built engines. Run through `npm run pkg`. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { computeSourceHash, HASH_FILE } from "./sources.ts";

/** The WASM builds that scripts/pkg.sh produces. */
type WasmBuild = "engine" | "npm" | "lab";

const READER_BUILDS = ["read-text", "read-pdf", "read-office"];
const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };

function bundleEntry(wasmBuild: WasmBuild, entryPoint: string, options: BuildOptions) {
  return build({
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["es2022", "chrome120", "firefox121", "safari17"],
    alias: {
      "#bindings": `./target/bindings/${wasmBuild}/ozet.js`,
      "#tracking": "./target/bindings/tracking/ozet.js",
      ...Object.fromEntries(READER_BUILDS.map((name) => [`#${name}`, `./target/bindings/${name}/ozet.js`])),
    },
    entryPoints: [entryPoint],
    ...options,
    define: { OZET_VERSION: JSON.stringify(version), ...options.define },
  });
}

/** Bundles `entryPoint` into a string literal, for embedding in another bundle. */
async function bundleToLiteral(wasmBuild: WasmBuild, entryPoint: string): Promise<string> {
  return JSON.stringify((await bundleEntry(wasmBuild, entryPoint, { write: false })).outputFiles?.[0]?.text);
}

/** Writes the script format that www/engine/assets.ts loads. */
function writeAsset(name: string, gzipped: Uint8Array): void {
  const encoded = Buffer.from(gzipped).toString("base64");
  writeFileSync(`pkg/ozet-${name}.js`, `(globalThis.ozetAssets ??= {})["${name}@${version}"] = "${encoded}";\n`);
}

async function buildAssets(): Promise<void> {
  const gzipFile = (path: string) => gzipSync(readFileSync(path), { level: 9 });
  // Zopfli is slow, so it compresses only the widget's engine, which every site visitor downloads.
  writeAsset("engine", await zopfli(readFileSync("target/bindings/engine/ozet.wasm"), {}));
  for (const name of ["npm", "lab", "tracking", ...READER_BUILDS])
    writeAsset(name, gzipFile(`target/bindings/${name}/ozet.wasm`));
  for (const file of ["background-en.bin", "background-tr.bin", "lemmas-en.txt"])
    writeAsset(parse(file).name, gzipFile(`data/${file}`));
}

async function buildPage(): Promise<void> {
  const define = {
    WORKER_SOURCE: await bundleToLiteral("lab", "www/page/worker.ts"),
    READER_WORKER_SOURCE: await bundleToLiteral("lab", "www/engine/reader-worker.ts"),
  };
  await bundleEntry("lab", "www/page/main.ts", { outfile: "pkg/ozet-page.js", define });
}

async function buildWidget(): Promise<void> {
  const define = {
    WORKER_SOURCE: await bundleToLiteral("engine", "www/widget/worker.ts"),
    WIDGET_STYLES: await bundleToLiteral("engine", "www/widget/widget.css"),
  };
  // ASCII output, because a browser decodes a classic script in the host page's encoding.
  await bundleEntry("engine", "www/widget/main.ts", { outfile: "pkg/ozet-widget.js", charset: "ascii" });
  await bundleEntry("engine", "www/widget/core.ts", { outfile: "pkg/ozet-widget-core.js", charset: "ascii", define });
}

async function buildPackage(): Promise<void> {
  await bundleEntry("engine", "www/npm/wordpress.ts", { outfile: "pkg/ozet-wordpress.js", format: "esm" });
  await bundleEntry("npm", "www/npm/index.ts", { outfile: "pkg/ozet.js", format: "esm", external: ["./ozet-*.js"] });
  const shareEngine: Plugin = {
    name: "share-engine",
    setup: ({ onResolve }) => onResolve({ filter: /^\.\/index\.ts$/ }, () => ({ path: "./ozet.js", external: true })),
  };
  for (const name of ["summarizer", "read"]) {
    const options = { outfile: `pkg/ozet-${name}.js`, external: ["./ozet-*.js"], plugins: [shareEngine] };
    await bundleEntry("npm", `www/npm/${name}.ts`, { ...options, format: "esm" });
  }
  for (const file of ["ozet.d.ts", "ozet-summarizer.d.ts", "ozet-read.d.ts"]) {
    writeFileSync(`pkg/${file}`, readFileSync(`www/npm/${file}`, "utf8").replaceAll("#bindings", "./ozet-types.js"));
  }
  // Publishes the generated types, and omits the class and function declarations that follow them.
  const declarations = readFileSync("target/bindings/npm/ozet.d.ts", "utf8");
  const firstClassIndex = declarations.lastIndexOf("/**", declarations.indexOf("export class "));
  writeFileSync("pkg/ozet-types.d.ts", declarations.slice(0, firstClassIndex));
}

rmSync("pkg", { recursive: true, force: true });
mkdirSync("pkg");
await Promise.all([buildAssets(), buildPage(), buildWidget(), buildPackage()]);
writeFileSync(HASH_FILE, computeSourceHash());
