/** Fails on an import cycle, an import against the layer order, or an import through `lib.rs`, in src/ and www/. */
import { existsSync, globSync } from "node:fs";
import type { Import } from "./imports/import.ts";
import { listRustImports } from "./imports/rust.ts";
import { listWebImports } from "./imports/web.ts";

/** A module may import only from earlier layers. Modules joined by `|` share a layer. Others have no layer. */
const LAYERS: Record<string, string> = {
  src: "error unicode lang text tracking|read terms options methods keyphrases|sections select summary render eval classroom wasm",
  www: "engine dom ui state reader|classroom page npm widget wordpress",
};

function listFiles(pattern: string): string[] {
  return globSync(pattern)
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

/** Treats `a.rs` beside a directory `a/` as `a/mod.rs`. */
function splitPath(path: string): string[] {
  const stem = path.replace(/\.rs$/, "");
  return (stem !== path && existsSync(stem) ? `${stem}/mod.rs` : path).split("/");
}

/** Returns the two children of the lowest common ancestor directory that contain `source` and `target`. */
function projectOntoSiblings({ source, target }: Import): [string, string] {
  const [sourceSegments, targetSegments] = [splitPath(source), splitPath(target)];
  const length = sourceSegments.findIndex((segment, index) => segment !== targetSegments[index]) + 1;
  return [sourceSegments.slice(0, length).join("/"), targetSegments.slice(0, length).join("/")];
}

function formatImport({ source, target }: Import): string {
  return `${source} imports ${target}`;
}

/** Returns one message per back edge of a depth-first search, with an example import for each edge of the cycle. */
function findCycles(imports: Import[]): string[] {
  const graph = new Map<string, Map<string, Import>>();
  for (const edge of imports) {
    const [source, target] = projectOntoSiblings(edge);
    graph.set(source, (graph.get(source) ?? new Map()).set(target, edge));
  }
  const messages: string[] = [];
  const visited = new Set<string>();
  function visitNode(node: string, stack: { node: string; edge: Import }[]): void {
    const startIndex = stack.findIndex((entry) => entry.node === node);
    if (startIndex >= 0) {
      const cycle = stack.slice(startIndex);
      const nodes = [...cycle.map((entry) => entry.node), node].join(" -> ");
      messages.push([`import cycle: ${nodes}`, ...cycle.map(({ edge }) => formatImport(edge))].join("\n  "));
    } else if (!visited.has(node)) {
      visited.add(node);
      for (const [target, edge] of graph.get(node) ?? []) visitNode(target, [...stack, { node, edge }]);
    }
  }
  for (const node of graph.keys()) visitNode(node, []);
  return messages;
}

/** Returns the top-level module of `path`, and its index in `LAYERS` or -1. */
function getLayer(path: string): { name: string; index: number } {
  const [root = "", name = ""] = path.split(/[/.]/);
  return { name, index: (LAYERS[root] ?? "").split(" ").findIndex((layer) => layer.split("|").includes(name)) };
}

function findLayerViolations(imports: Import[]): string[] {
  return imports.flatMap((edge) => {
    const [source, target] = [getLayer(edge.source), getLayer(edge.target)];
    const isViolation = source.name !== target.name && source.index >= 0 && target.index >= source.index;
    return isViolation ? [`layer order: ${formatImport(edge)}, but ${target.name} is not below ${source.name}`] : [];
  });
}

const imports = [
  ...listRustImports(listFiles("src/**/*.rs")),
  ...listWebImports(listFiles("www/**/*.{ts,tsx,js,css}")).filter(({ target }) => target.startsWith("www/")),
].filter(({ source, target }) => source !== target);
const isReexport = ({ target }: Import) => target === "src/lib.rs";
const errors = new Set([
  ...imports.filter(isReexport).map((edge) => `re-export: ${formatImport(edge)}; use the defining module's path`),
  ...findLayerViolations(imports),
  ...findCycles(imports.filter((edge) => !isReexport(edge))),
]);
for (const error of errors) console.error(error);
if (errors.size > 0) process.exitCode = 1;
