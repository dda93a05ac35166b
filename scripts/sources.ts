/** Hashes the build inputs of pkg/, to detect a stale build. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";

export const HASH_FILE = "pkg/sources.sha256";

const SOURCE_DIRECTORIES = ["src", "data", "www"];
const SOURCE_FILES = [
  "Cargo.toml",
  "Cargo.lock",
  "package-lock.json",
  "scripts/bundle.ts",
  "scripts/pkg.sh",
  "scripts/toolchain.sh",
];

export function computeSourceHash(): string {
  const directoryEntries = SOURCE_DIRECTORIES.flatMap((directory) =>
    readdirSync(directory, { recursive: true, encoding: "utf8" }).map(
      (name) => `${directory}/${name.replaceAll("\\", "/")}`,
    ),
  );
  const isSource = (path: string) =>
    statSync(path).isFile() && !/^(src\/bin|www\/wordpress)\//.test(path) && !path.includes("/.");
  const hash = createHash("sha256");
  for (const path of [...SOURCE_FILES, ...directoryEntries].filter(isSource).sort())
    hash.update(`${path}\0`).update(readFileSync(path));
  return `${hash.digest("hex")}\n`;
}
