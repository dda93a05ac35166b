/** Extracts the intra-crate imports of Rust files: `use` declarations, and inline `crate::` and `super::` paths. */
import { readFileSync } from "node:fs";
import type { Import } from "./import.ts";

const COMMENT_OR_LITERAL =
  /\/\/[^\n]*|\/\*.*?\*\/|\b[bc]?r(#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\u\{\w+\}|\\.|[^'\\])'/gsu;
const VISIBILITY = /\bpub\b(?:\s*\([^)]*\))?/g;
const MODULE = /(?<attributes>(?:#\[[^\]]*\]\s*)*)\bmod\s+(?<name>\w+)\s*(?<terminator>[{;])/;
const PATH = /\buse\s+(?<useTree>[\w\s:{},*]+);|\b(?<inlinePath>(?:crate|super)(?:::\w+)+)/;
const SYNTAX_ELEMENT = new RegExp(`${MODULE.source}|${PATH.source}|[{}]`, "g");

/** Path segments from the crate's directory, such as `["src", "text", "words"]`. */
type ModulePath = string[];

export function listRustImports(paths: string[]): Import[] {
  const filesByModule = new Map(paths.map((path) => [getModulePath(path).join("/"), path]));
  const files = paths.map((path) => ({ path, ...parseFile(path) }));
  const testModules = files.flatMap((file) => file.testModules.map((module) => `${module.join("/")}/`));
  const isTestFile = (path: string) =>
    path.endsWith("/tests.rs") || testModules.some((prefix) => `${getModulePath(path).join("/")}/`.startsWith(prefix));
  // The longest prefix that has a file. The remaining segments are items or inline modules.
  const findFile = (path: ModulePath) =>
    path.map((_, index) => filesByModule.get(path.slice(0, index + 1).join("/"))).findLast(Boolean);
  return files
    .filter(({ path }) => !isTestFile(path))
    .flatMap(({ path: source, importedPaths }) =>
      importedPaths.map((importedPath) => ({ source, target: findFile(importedPath) ?? source })),
    );
}

function getModulePath(filePath: string): ModulePath {
  return filePath.replace(/(?:\/(?:mod|lib|main))?\.rs$/, "").split("/");
}

function parseFile(filePath: string): { importedPaths: ModulePath[]; testModules: ModulePath[] } {
  const code = readFileSync(filePath, "utf8").replace(COMMENT_OR_LITERAL, " ").replace(VISIBILITY, "");
  const fileScope = { module: getModulePath(filePath), isTest: false };
  const crateRoot = fileScope.module.slice(0, filePath.startsWith("src/bin/") ? 3 : 1);
  // One entry per open brace, because an inline module changes what `super` refers to.
  const scopes: (typeof fileScope)[] = [];
  const importedPaths: ModulePath[] = [];
  const testModules: ModulePath[] = [];
  for (const match of code.matchAll(SYNTAX_ELEMENT)) {
    const { attributes, name, terminator, useTree, inlinePath } = match.groups ?? {};
    const scope = scopes.at(-1) ?? fileScope;
    if (name) {
      const isTest = scope.isTest || /cfg\((?:all\()?test\b/.test(attributes ?? "");
      const module = [...scope.module, name];
      if (isTest) testModules.push(module);
      if (terminator === "{") scopes.push({ module, isTest });
    } else if (match[0] === "{") {
      scopes.push(scope);
    } else if (match[0] === "}") {
      scopes.pop();
    } else if (!scope.isTest) {
      const paths = expandUseTree(useTree ?? inlinePath ?? "");
      importedPaths.push(...paths.map((path) => resolvePath(path, scope.module, crateRoot)));
    }
  }
  return { importedPaths, testModules };
}

/** Expands `a::{b, c::{d as e}}` to `[["a", "b"], ["a", "c", "d"]]`. */
function expandUseTree(useTree: string): string[][] {
  const paths: string[][] = [];
  const prefixes: string[][] = [];
  let segments: string[] = [];
  for (const token of `${useTree},`.replace(/\bas\s+\w+/g, "").match(/\w+|[{},*]/g) ?? []) {
    if (token === "{") prefixes.push(segments);
    else if (token !== "," && token !== "}") {
      segments.push(token);
      continue;
    } else if (segments.length > 0) paths.push([...prefixes.flat(), ...segments]);
    if (token === "}") prefixes.pop();
    segments = [];
  }
  return paths;
}

/** An external crate's path resolves below `module`, where no file matches it. */
function resolvePath(segments: string[], module: ModulePath, crateRoot: ModulePath): ModulePath {
  let path = module;
  for (const segment of segments) {
    if (segment === "crate") path = crateRoot;
    else if (segment === "super") path = path.slice(0, -1);
    else if (segment !== "self") path = [...path, segment];
  }
  return path;
}
