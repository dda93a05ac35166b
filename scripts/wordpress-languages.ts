/** Generates the plugin's .pot template, and compiles each .po file to the .mo and JSON formats. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { parse } from "node:path";

const SOURCE_DIRECTORY = "www/wordpress";
export const ADMIN_SCRIPT_NAMES = listFiles(`${SOURCE_DIRECTORY}/admin`).map((file) => parse(file).name);
const SCRIPT_HANDLES = ["key-points-editor-script", ...ADMIN_SCRIPT_NAMES].map((name) => `ozet-${name}`);
/** gettext's separator between `msgctxt` and `msgid`. */
const CONTEXT_SEPARATOR = "\u0004";

export function listFiles(directory: string): string[] {
  const names = readdirSync(directory, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  return names.filter((name) => statSync(`${directory}/${name}`).isFile() && !/(^|\/)\./.test(name)).sort();
}

/** Returns every translatable string, mapped to its translator comment. */
export function extractSourceStrings(): Map<string, string | undefined> {
  const texts = new Map<string, string | undefined>();
  for (const name of listFiles(SOURCE_DIRECTORY).filter((name) => /\.(php|tsx?)$/.test(name))) {
    const code = readFileSync(`${SOURCE_DIRECTORY}/${name}`, "utf8");
    const callPattern =
      /(?:(translators: .+?)(?: \*\/)?\n.*?)?\b(?:__|esc_html__|esc_html_e)\(\s*(["'])(.+?)\2,\s*\2ozet\2/g;
    for (const [, translatorComment, , text = ""] of code.matchAll(callPattern))
      texts.set(text, translatorComment ?? texts.get(text));
    for (const [, text = ""] of code.matchAll(/^ \* (?:Plugin Name|Description): +(.+)/gm)) texts.set(text, undefined);
  }
  const block = JSON.parse(readFileSync(`${SOURCE_DIRECTORY}/plugin/key-points/block.json`, "utf8"));
  for (const [field, values] of [
    ["title", [block.title]],
    ["description", [block.description]],
    ["keyword", block.keywords],
  ])
    for (const text of values) texts.set(`block ${field}${CONTEXT_SEPARATOR}${text}`, undefined);
  return texts;
}

/** Returns the translations by `msgid`; the header has the key "". Plural forms are not supported. */
export function readPo(path: string): Map<string, string> {
  const unwrappedText = readFileSync(path, "utf8").replaceAll('"\n"', "");
  const entries = unwrappedText.matchAll(/^(?:msgctxt (".*")\n)?msgid (".*")\nmsgstr (".+")$/gm);
  return new Map(
    [...entries].map(([, context, text = "", translation = ""]) => [
      (context ? JSON.parse(context) + CONTEXT_SEPARATOR : "") + JSON.parse(text),
      JSON.parse(translation),
    ]),
  );
}

function createPotTemplate(): string {
  const entries = [...extractSourceStrings()].map(([key, translatorComment]) => {
    const [text, context] = key.split(CONTEXT_SEPARATOR).reverse();
    const lines = [
      translatorComment && `#. ${translatorComment}`,
      context && `msgctxt "${context}"`,
      `msgid ${JSON.stringify(text)}`,
    ];
    return `${lines.filter(Boolean).join("\n")}\nmsgstr ""\n`;
  });
  return ['msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n', ...entries].join("\n");
}

/** The .mo format, for PHP: a header, length and offset tables for the sources and translations, and the strings. */
function encodeMo(translations: Map<string, string>): Buffer {
  const texts = [...translations.keys()].sort();
  const strings = [...texts, ...texts.map((text) => translations.get(text))].map((text) => Buffer.from(`${text}\0`));
  const headerBytes = 28;
  let offset = headerBytes + 8 * strings.length;
  const headerFields = [0x950412de, 0, texts.length, headerBytes, headerBytes + 8 * texts.length, 0, offset];
  for (const { length } of strings) {
    headerFields.push(length - 1, offset);
    offset += length;
  }
  return Buffer.concat([new Uint8Array(Uint32Array.from(headerFields).buffer), ...strings]);
}

/** The Jed JSON format, for `wp.i18n`. */
function encodeJed(translations: Map<string, string>, lang: string): string {
  const messages = Object.fromEntries([...translations].map(([text, translation]) => [text, [translation]]));
  return JSON.stringify({ locale_data: { messages: { ...messages, "": { domain: "messages", lang } } } });
}

export function buildTranslationFiles(): Record<string, string | Buffer> {
  const files: Record<string, string | Buffer> = { "languages/ozet.pot": createPotTemplate() };
  for (const file of listFiles(`${SOURCE_DIRECTORY}/languages`).filter((name) => name.endsWith(".po"))) {
    const { name } = parse(file);
    const translations = readPo(`${SOURCE_DIRECTORY}/languages/${file}`);
    files[`languages/${name}.mo`] = encodeMo(translations);
    const jed = encodeJed(translations, name.replace("ozet-", ""));
    for (const handle of SCRIPT_HANDLES) files[`languages/${name}-${handle}.json`] = jed;
  }
  return files;
}
