import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

/** Runs the script on a temporary tree of `files`, and asserts its exit status and unindented error lines. */
function assertErrors(files: Record<string, string>, expectedErrors: string[]): string {
  using directory = mkdtempDisposableSync(join(tmpdir(), "ozet-imports-"));
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory.path, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  const script = join(import.meta.dirname, "check-imports.ts");
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd: directory.path, encoding: "utf8" });
  assert.deepEqual(stderr.match(/^\S.*/gm) ?? [], expectedErrors);
  assert.equal(status, expectedErrors.length > 0 ? 1 : 0);
  return stderr;
}

test("accepts imports that follow the layer order", () => {
  const files = {
    "src/lib.rs": "mod error; mod text; pub use error::Error;",
    "src/error.rs": "use std::fmt;",
    "src/text/mod.rs": "mod words; pub use words::Word;",
    "src/text/words.rs": "use crate::error::{self, Error};",
    "src/bin/ozet/main.rs": "use error::CommandError;",
    "src/bin/ozet/error.rs": "use ozet::Error;",
    "www/engine/a.ts": 'import { html } from "lit";',
    "www/page/b.ts": 'import { a } from "../engine/a.ts";',
  };
  assertErrors(files, []);
});

test("reports a Rust cycle through a nested use tree and inline paths", () => {
  const files = {
    "src/a.rs": "use crate::{b::{B as Alias, Other}, d::D};",
    "src/b.rs": "fn run<'a>(x: &'a str) { crate::c::run('\"'); }",
    "src/c.rs": "type C = super::a::A;",
    "src/d.rs": "",
  };
  assertErrors(files, ["import cycle: src/a.rs -> src/b.rs -> src/c.rs -> src/a.rs"]);
});

test("reports a cycle between directories whose files have no cycle", () => {
  const files = {
    "src/a/one.rs": "use crate::b::one::B;",
    "src/a/two.rs": "",
    "src/b/one.rs": "",
    "src/b/two.rs": "use crate::a::two::A;",
  };
  assert.match(assertErrors(files, ["import cycle: src/a -> src/b -> src/a"]), /b\/two.rs imports src\/a\/two.rs/);
});

test("reports a cycle between a parent module and its child", () => {
  for (const parent of ["src/a/mod.rs", "src/a.rs"]) {
    const stderr = assertErrors({ [parent]: "mod sub; pub use sub::Sub;", "src/a/sub.rs": "use super::Parent;" }, [
      "import cycle: src/a/mod.rs -> src/a/sub.rs -> src/a/mod.rs",
    ]);
    assert.ok(stderr.includes(`${parent} imports src/a/sub.rs`));
  }
});

test("resolves crate paths in a binary against its own root", () => {
  const files = { "src/bin/x/a.rs": "use crate::b::B;", "src/bin/x/b.rs": "use crate::a::A;" };
  assertErrors(files, ["import cycle: src/bin/x/a.rs -> src/bin/x/b.rs -> src/bin/x/a.rs"]);
});

test("ignores comments, literals, visibility paths and test modules, but not the code after them", () => {
  const ignoredCode = `/// [crate::a::A]
    /* use crate::a::A; */
    const TEXTS: [&str; 2] = ["crate::a::A", r#"" crate::a::A"#];
    pub(in crate::a) struct B;
    mod inner { use super::B; }
    #[cfg(test)] mod fixtures;
    #[cfg(test)]
    mod checks { const BRACE: char = '}'; fn run() {} use crate::a::A; }`;
  const files = {
    "src/lib.rs": "",
    "src/a.rs": "use crate::b::B;",
    "src/b/fixtures.rs": "use crate::a::A;",
    "src/b/tests.rs": "use crate::a::A;",
  };
  assertErrors({ ...files, "src/b/mod.rs": ignoredCode }, []);
  assertErrors({ ...files, "src/b/mod.rs": `${ignoredCode} use crate::a::A;` }, [
    "import cycle: src/a.rs -> src/b -> src/a.rs",
  ]);
});

test("reports an import through lib.rs", () => {
  const files = { "src/lib.rs": "pub use error::Error;", "src/error.rs": "", "src/a.rs": "use crate::Error;" };
  assertErrors(files, ["re-export: src/a.rs imports src/lib.rs; use the defining module's path"]);
});

test("reports a TypeScript cycle through type-only imports, re-exports and dynamic imports", () => {
  const files = {
    "www/a.ts": 'import type {\n  B,\n} from "./b.tsx";\n// import "./d.ts";',
    "www/b.tsx": 'export * from "./c.js";',
    "www/c.ts": 'await import("./a.ts");',
    "www/d.ts": 'import "./a.ts";',
  };
  assertErrors(files, ["import cycle: www/a.ts -> www/b.tsx -> www/c.ts -> www/a.ts"]);
});

test("reports imports from a later layer and from the same layer", () => {
  const files = {
    "src/error.rs": "use crate::text::MAX_BYTES;",
    "src/text/mod.rs": "",
    "www/reader/a.ts": 'import "../classroom/b.ts";',
    "www/ui/c.ts": 'import "../page/d.ts"; import "../strings/e.ts";',
  };
  assertErrors(files, [
    "layer order: src/error.rs imports src/text/mod.rs, but text is not below error",
    "layer order: www/reader/a.ts imports www/classroom/b.ts, but classroom is not below reader",
    "layer order: www/ui/c.ts imports www/page/d.ts, but page is not below ui",
  ]);
});
