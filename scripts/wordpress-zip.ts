/** Writes the plugin's zip. Run through `npm run wordpress`. */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { catalogue } from "ozet";
import { BOOLEAN_ATTRIBUTES, VALUE_ATTRIBUTES } from "../www/widget/config.ts";
import { ADMIN_SCRIPT_NAMES, buildTranslationFiles, listFiles } from "./wordpress-languages.ts";

const ZIP_PATH = "dist/ozet-wordpress.zip";
const PLUGIN_DIRECTORY = "www/wordpress/plugin";
const ENGINE_FILES = ["ozet-engine.js", "ozet-tracking.js", "ozet-widget.js", "ozet-widget-core.js"];
const SCRIPT_DEPENDENCIES = [
  "wp-api-fetch",
  "wp-block-editor",
  "wp-blocks",
  "wp-components",
  "wp-data",
  "wp-dom-ready",
  "wp-element",
  "wp-i18n",
  "wp-notices",
  "wp-plugins",
  "wp-shortcode",
];

/** Not minified, because WordPress's string extraction parses it and the plugin directory requires readable code. */
async function bundleScript(entryPoint: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entryPoint],
    bundle: true,
    charset: "utf8",
    target: "es2022",
    alias: { ozet: "./pkg/ozet-wordpress.js" },
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

async function buildAdminFiles(): Promise<Record<string, string>> {
  const buildEntry = async (name: string) => [`admin/${name}.js`, await bundleScript(`www/wordpress/admin/${name}.ts`)];
  return Object.fromEntries(await Promise.all(ADMIN_SCRIPT_NAMES.map(buildEntry)));
}

async function buildEditorFiles(): Promise<Record<string, string>> {
  const script = await bundleScript("www/wordpress/editor/index.tsx");
  const hash = createHash("sha256").update(script).digest("hex").slice(0, 20);
  const dependencies = SCRIPT_DEPENDENCIES.map((handle) => `'${handle}'`).join(", ");
  return {
    "key-points/editor.js": script,
    "key-points/editor.asset.php": `<?php return array( 'dependencies' => array( ${dependencies} ), 'version' => '${hash}' );\n`,
  };
}

async function buildEngineFiles(): Promise<Record<string, string>> {
  const methods = (await catalogue()).methods.filter(({ parameters }) => !parameters.includes("background"));
  return {
    ...Object.fromEntries(ENGINE_FILES.map((name) => [`engine/${name}`, readFileSync(`pkg/${name}`, "utf8")])),
    // Read by includes/shortcode.php.
    "engine/shortcode.json": JSON.stringify({
      methods: methods.map(({ name }) => name),
      // The widget's engine rejects `per-section`, so the shortcode reports it to the author.
      valueAttributes: VALUE_ATTRIBUTES.filter((name) => name !== "per-section"),
      booleanAttributes: BOOLEAN_ATTRIBUTES,
    }),
  };
}

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const readWithVersion = (name: string) =>
  readFileSync(`${PLUGIN_DIRECTORY}/${name}`, "utf8").replaceAll("{{version}}", version);
const files: Record<string, string | Buffer> = {
  ...Object.fromEntries(listFiles(PLUGIN_DIRECTORY).map((name) => [name, readWithVersion(name)])),
  ...(await buildEditorFiles()),
  ...(await buildAdminFiles()),
  ...(await buildEngineFiles()),
  ...buildTranslationFiles(),
  LICENSE: readFileSync("LICENSE"),
};
const entries = Object.entries(files).map(([name, content]) => [`ozet/${name}`, Buffer.from(content)]);
// A fixed `mtime` makes the zip reproducible.
const zip = zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2000, 0, 1) });
mkdirSync("dist", { recursive: true });
writeFileSync(ZIP_PATH, zip);
console.log(`${ZIP_PATH}: ${Math.round(zip.length / 1000)} KB`);
