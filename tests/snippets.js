import { readFileSync } from "node:fs";

/** Returns the fenced code blocks of `language` in the Markdown file at `path`. */
export function readSnippets(path, language) {
  const blocks = readFileSync(path, "utf8").matchAll(RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"));
  return [...blocks].map(([, code]) => code);
}
