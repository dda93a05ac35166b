/** Installs the npm package and the crate outside the checkout. The npm installs run without cargo on PATH. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, expect, test } from "@playwright/test";
import { summarize } from "ozet";
import { read } from "ozet/read";
import { build, preview } from "vite";
import { chromiumOptions } from "../../scripts/browsers.ts";
import { readSnippets } from "../snippets.js";

test.describe.configure({ mode: "default", timeout: 1_500_000 });

const TEXT = readFileSync("www/page/samples/tr-sis.txt", "utf8");
const PDF = readFileSync("tests/data/files/tr-sis.pdf");
const PATH_WITHOUT_CARGO = process.env.PATH.split(delimiter)
  .filter((directory) => !existsSync(join(directory, "cargo")))
  .join(delimiter);

const runCommand = (cwd, command, args, options) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", ...options });

let [tempDirectory, repository, expected, pdfSummary] = [];

test.beforeAll(async () => {
  tempDirectory = mkdtempSync(join(tmpdir(), "ozet-"));
  // Copies the working tree, including uncommitted changes.
  repository = join(tempDirectory, "repository");
  const files = runCommand(".", "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const gitConfig = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...gitConfig, "commit", "-m", "All"]])
    runCommand(repository, "git", args);
  const { sentences, selected } = await summarize(TEXT, { sentences: 3 });
  expected = selected.map((index) => sentences[index].text);
  pdfSummary = await summarize(await read(PDF));
});

test.afterAll(() => rmSync(tempDirectory, { recursive: true, force: true }));

function installPackage(name, source) {
  const project = join(tempDirectory, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const env = { ...process.env, PATH: PATH_WITHOUT_CARGO };
  expect(spawnSync("cargo", { env }).error?.code).toBe("ENOENT");
  runCommand(project, "npm", ["install", "--no-audit", "--no-fund", source], { env });
  expect(readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".")).toEqual(["ozet"]);
  const [basicSnippet, summarizerSnippet, readSnippet] = readSnippets("docs/javascript.md", "js");
  const code = `const text = ${JSON.stringify(TEXT)};\nconst bytes = new Uint8Array([${PDF.join()}]);\n${basicSnippet}${summarizerSnippet}${readSnippet}console.log(JSON.stringify([points, bullets, title, (await summarize(input)).selected]));`;
  writeFileSync(join(project, "main.js"), code);
  return project;
}

const getExpectedOutput = () =>
  `${JSON.stringify([expected, expected.map((point) => `- ${point}`).join("\n"), TEXT.split("\n")[0], pdfSummary.selected])}\n`;

test("npm installs the package from a git URL", () => {
  expect(runCommand(installPackage("from-git", `git+${pathToFileURL(repository)}`), "node", ["main.js"])).toBe(
    getExpectedOutput(),
  );
});

test("the packed package works in Node, TypeScript, esbuild, Vite and a plain browser module", async () => {
  const project = installPackage(
    "packed",
    join(repository, runCommand(repository, "npm", ["pack", "--silent"]).trim()),
  );
  const runTool = (name, ...args) => runCommand(project, resolve("node_modules/.bin", name), args);
  expect(runCommand(project, "node", ["main.js"])).toBe(getExpectedOutput());

  const typeErrorCode = '// @ts-expect-error\nawait summarize(text, { method: "best" });';
  writeFileSync(join(project, "typed.ts"), `${readFileSync(join(project, "main.js"))}\n${typeErrorCode}`);
  runTool("tsc", "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts");

  const [importMap] = readSnippets("docs/javascript.md", "html");
  const createHtml = (head, script) =>
    `<!doctype html><meta charset="utf-8">${head}<script type="module" src="${script}"></script>`;
  writeFileSync(join(project, "index.html"), createHtml("", "./main.js"));
  await build({ root: project, logLevel: "error" });
  runTool("esbuild", "main.js", "--bundle", "--splitting", "--format=esm", "--outdir=dist/esbuild");
  writeFileSync(join(project, "dist/esbuild.html"), createHtml("", "esbuild/main.js"));
  for (const name of ["main.js", "node_modules/ozet"])
    cpSync(join(project, name), join(project, "dist", name), { recursive: true });
  writeFileSync(join(project, "dist/plain.html"), createHtml(importMap, "main.js"));

  const server = await preview({ root: project, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch(chromiumOptions);
  try {
    for (const name of ["index", "esbuild", "plain"]) {
      const page = await browser.newPage();
      const logMessage = page.waitForEvent("console", {
        predicate: (message) => message.type() === "log",
        timeout: 30_000,
      });
      await page.goto(`${server.resolvedUrls.local[0]}${name}.html`);
      expect(`${(await logMessage).text()}\n`, name).toBe(getExpectedOutput());
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});

test("cargo installs the binary from a git URL and from the packaged crate", () => {
  // A shared target directory compiles the dependencies once for both installs.
  const env = { ...process.env, CARGO_TARGET_DIR: resolve("target/install") };
  runCommand(repository, "cargo", ["package", "--no-verify", "--allow-dirty"], { env });
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  runCommand(tempDirectory, "tar", ["xf", `${env.CARGO_TARGET_DIR}/package/ozet-${version}.crate`]);
  for (const source of [
    ["--git", pathToFileURL(repository).href, "ozet"],
    ["--path", `ozet-${version}`],
  ]) {
    const root = join(tempDirectory, source[0].slice(2));
    runCommand(
      tempDirectory,
      "cargo",
      ["install", "--locked", "--debug", "--config", "profile.dev.opt-level=0", "--root", root, ...source],
      { env },
    );
    const runOzet = (args, input) => runCommand(tempDirectory, join(root, "bin/ozet"), args, { input });
    expect(runOzet(["--sentences", "3"], TEXT)).toBe(`${expected.join("\n")}\n`);
    expect(runOzet([], PDF)).toBe(pdfSummary.selected.map((index) => `${pdfSummary.sentences[index].text}\n`).join(""));
  }
});
