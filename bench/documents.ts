/** Writes a list of paragraphs as a minimal file of each format. */
import { strToU8, zipSync } from "fflate";

const PDF_LINES_PER_PAGE = 60;
const PARAGRAPHS_PER_CHAPTER = 100;

/** Keeps the characters that no format must escape. */
export const toPlainParagraphs = (text: string) =>
  text
    .split(/\n+/)
    .map((paragraph) => paragraph.replaceAll(/[^\w .,;:?!'-]/g, "").trim())
    .filter(Boolean);

const wrapLines = (paragraph: string) => paragraph.match(/\S.{0,78}(?= |$)|\S+/g) ?? [];
const wrapInTags = (paragraphs: string[], open: string, close: string) =>
  paragraphs.map((paragraph) => open + paragraph + close).join("\n");
const createZip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, strToU8(content)])));

function splitIntoChunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function writeSubtitles(paragraphs: string[], header: string, decimalMark: string): string {
  const formatTime = (seconds: number) =>
    new Date(1000 * seconds).toISOString().slice(11, 23).replace(".", decimalMark);
  const toCue = (line: string, index: number) =>
    `${index + 1}\n${formatTime(index)} --> ${formatTime(index + 1)}\n${line}\n\n`;
  return header + paragraphs.flatMap(wrapLines).map(toCue).join("");
}

function writePdf(paragraphs: string[]): string {
  const pages = splitIntoChunks(
    paragraphs.flatMap((paragraph) => [...wrapLines(paragraph), ""]),
    PDF_LINES_PER_PAGE,
  );
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...pages.flatMap((lines, index) => {
      const content = `BT/F 10 Tf 12 TL 72 790 Td\n${wrapInTags(lines, "(", ")'")}\nET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * index} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let [body, crossReferences] = ["%PDF-1.4\n", `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  for (const [index, object] of objects.entries()) {
    crossReferences += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${crossReferences}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
}

function writeEpub(paragraphs: string[]): Uint8Array {
  const chapters = splitIntoChunks(paragraphs, PARAGRAPHS_PER_CHAPTER);
  const listChapters = (toTag: (id: string) => string) => chapters.map((_, index) => toTag(`c${index}`)).join("");
  const manifest = listChapters((id) => `<item id="${id}" href="${id}.xhtml" media-type="application/xhtml+xml"/>`);
  const spine = listChapters((id) => `<itemref idref="${id}"/>`);
  const toXhtml = (chapter: string[]) =>
    `<html xmlns="http://www.w3.org/1999/xhtml"><body>${wrapInTags(chapter, "<p>", "</p>")}</body></html>`;
  return createZip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": `<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>`,
    "book.opf": `<package xmlns="http://www.idpf.org/2007/opf"><manifest>${manifest}</manifest><spine>${spine}</spine></package>`,
    ...Object.fromEntries(chapters.map((chapter, index) => [`c${index}.xhtml`, toXhtml(chapter)])),
  });
}

/** Keyed by file extension. */
export const DOCUMENT_WRITERS: Record<string, (paragraphs: string[]) => string | Uint8Array> = {
  txt: (paragraphs) => paragraphs.map((paragraph) => wrapLines(paragraph).join("\n")).join("\n\n"),
  md: (paragraphs) => paragraphs.join("\n\n"),
  html: (paragraphs) =>
    `<!doctype html><html><body><article>${wrapInTags(paragraphs, "<p>", "</p>")}</article></body></html>`,
  pdf: writePdf,
  docx: (paragraphs) =>
    createZip({
      "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${wrapInTags(paragraphs, "<w:p><w:r><w:t>", "</w:t></w:r></w:p>")}</w:body></w:document>`,
    }),
  odt: (paragraphs) =>
    createZip({
      mimetype: "application/vnd.oasis.opendocument.text",
      "content.xml": `<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:text>${wrapInTags(paragraphs, "<text:p>", "</text:p>")}</office:text></office:body></office:document-content>`,
    }),
  rtf: (paragraphs) => `{\\rtf1\\ansi\n${wrapInTags(paragraphs, "", "\\par")}}`,
  epub: writeEpub,
  srt: (paragraphs) => writeSubtitles(paragraphs, "", ","),
  vtt: (paragraphs) => writeSubtitles(paragraphs, "WEBVTT\n\n", "."),
  eml: (paragraphs) =>
    `From: a@example.com\nTo: b@example.com\nSubject: Notes\nMIME-Version: 1.0\n\n${paragraphs.join("\n\n")}`,
};
