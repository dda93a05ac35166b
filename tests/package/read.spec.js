import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { summarize } from "ozet";
import { read } from "ozet/read";

const CASES_DIRECTORY = "tests/data/cases";
const getResult = ({ title, outline, selected, sentences }) => ({
  title,
  outline,
  selected,
  sentences: sentences.map(({ text, page, time, speaker }) => ({ text, page, time, speaker })),
});

test("`read` and the command give the same result or the same error for every case file", async () => {
  const names = readdirSync(CASES_DIRECTORY).filter((name) => name !== "expected.jsonl");
  expect(names).toHaveLength(28);
  for (const name of names) {
    const path = `${CASES_DIRECTORY}/${name}`;
    const actual = await read(readFileSync(path), { name })
      .then(summarize)
      .then(getResult, ({ message }) => message);
    const { status, stdout, stderr } = spawnSync("target/debug/ozet", [path, "--format=json"], { encoding: "utf8" });
    const expected = status === 0 ? getResult(JSON.parse(stdout)) : stderr.replace(`ozet: ${path}: `, "").trim();
    expect(actual, name).toEqual(expected);
  }
});

test("`read` accepts a Blob and an ArrayBuffer, and takes the name of a File", async () => {
  const bytes = new Uint8Array(readFileSync("tests/data/files/en-ferry.pdf"));
  const expected = await read(bytes);
  expect(expected.blocks[0]).toMatchObject({ kind: "title" });
  expect(await read(new Blob([bytes]))).toEqual(expected);
  expect(await read(bytes.buffer)).toEqual(expected);
  expect((await read(new File(["The *moon* rises."], "a.md"))).blocks[0].text).toBe("The moon rises.");
  expect(await read(new Blob(["The *moon* rises."]))).toBe("The *moon* rises.");
});

test("`read` rejects with a code and details, and the next call works", async () => {
  for (const [data, code, details] of [
    [readFileSync("tests/data/files/scan.pdf"), "unsupported-format", { kind: "scanned-pdf" }],
    [readFileSync("tests/data/files/locked.pdf"), "unsupported-format", { kind: "encrypted-file", format: "pdf" }],
    ["paper.pdf", "invalid-input", { kind: "field-type", field: "bytes", expected: "bytes" }],
  ]) {
    await expect(read(data)).rejects.toMatchObject({ code, details });
  }
  expect((await read(readFileSync("tests/data/files/en-bees.pdf"))).blocks.length).toBeGreaterThan(3);
});

test("anchor offsets are UTF-16 units, and levels give the outline", async () => {
  const first = "Çığ düştü 😀 ve yol kapandı. ";
  const { sentences, outline } = await summarize({
    blocks: [
      { kind: "heading", text: "Kış", level: 2 },
      { kind: "caption", text: "Şekil 1: Yol." },
      { kind: "heading", text: "Ocak", level: 4 },
      {
        kind: "paragraph",
        text: `${first}Kar durdu.`,
        anchors: [
          { offset: 0, page: 1 },
          { offset: first.length, page: 2, time: 0, speaker: "Suna" },
          { offset: first.length + 1, page: 3 },
        ],
      },
    ],
  });
  expect(sentences.map(({ page, time, speaker }) => [page, time, speaker])).toEqual([
    [1, undefined, undefined],
    [2, 0, "Suna"],
  ]);
  expect(outline).toEqual([
    { text: "Kış", level: 1, start: 0 },
    { text: "Ocak", level: 2, start: 0 },
  ]);
});
