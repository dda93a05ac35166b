/** Extracts the relative imports of TypeScript, JavaScript and CSS files. */
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import type { Import } from "./import.ts";

/** Anchored to the line start, because `//` and `/*` also occur in strings and regular expressions. */
const COMMENT = /^[ \t]*(?:\/\/[^\n]*|\/\*.*?\*\/)/gms;
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'](?<specifier>\.\.?\/[^"']*)["']/g;

export function listWebImports(paths: string[]): Import[] {
  return paths.flatMap((source) => {
    const matches = readFileSync(source, "utf8").replace(COMMENT, "").matchAll(RELATIVE_IMPORT);
    return [...matches].map((match) => ({ source, target: resolveSpecifier(source, match.groups?.specifier ?? "") }));
  });
}

/** TypeScript also resolves `./a` and `./a.js` to `a.ts`. */
function resolveSpecifier(source: string, specifier: string): string {
  const path = posix.join(posix.dirname(source), specifier);
  const stem = path.replace(/\.js$/, "");
  return [`${stem}.ts`, `${stem}.tsx`, `${stem}.d.ts`, `${stem}/index.ts`].find(existsSync) ?? path;
}
