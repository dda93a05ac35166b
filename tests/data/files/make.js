/**
 * Generates the fixtures in this directory from the page's samples: `node tests/data/files/make.js`.
 * Requires LibreOffice Writer and its English hyphenation patterns.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { parse } from "node:path";

const tempDirectory = mkdtempSync(`${tmpdir()}/ozet-`);
const NAMESPACES = Object.entries({
  office: "office:1.0",
  style: "style:1.0",
  text: "text:1.0",
  table: "table:1.0",
  draw: "drawing:1.0",
  svg: "svg-compatible:1.0",
  fo: "xsl-fo-compatible:1.0",
}).map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}"`);

/** The page size is small, so that sentences span page breaks. */
function formatDocument(body, { lang = "en", columns = 1, paragraph = 'fo:margin-bottom="0.3cm"' }) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${NAMESPACES.join(" ")} office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles>
  <style:default-style style:family="paragraph"><style:text-properties fo:font-family="Liberation Serif" fo:font-size="11pt"
    fo:language="${lang}" fo:country="${lang === "en" ? "US" : "TR"}" fo:hyphenate="${columns > 1}"/></style:default-style>
  <style:style style:name="Body" style:family="paragraph"><style:paragraph-properties ${paragraph}/></style:style>
  <style:style style:name="Title" style:family="paragraph"><style:text-properties fo:font-size="17pt"/></style:style>
  <style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph"><style:text-properties fo:font-size="${columns > 1 ? 11 : 14}pt"/>
    <style:paragraph-properties fo:margin-top="0.3cm" fo:keep-with-next="always"/></style:style>
</office:styles>
<office:automatic-styles><style:page-layout style:name="small">
  <style:page-layout-properties fo:page-width="15cm" fo:page-height="11cm" fo:margin="1cm">
    <style:columns fo:column-count="${columns}" fo:column-gap="0.6cm"/></style:page-layout-properties>
  <style:header-style><style:header-footer-properties fo:margin-bottom="0.5cm"/></style:header-style>
  <style:footer-style><style:header-footer-properties fo:margin-top="0.5cm"/></style:footer-style>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="small">
  <style:header><text:p>The Running Head Gazette</text:p></style:header>
  <style:footer><text:p>Page <text:page-number/></text:p></style:footer>
</style:master-page></office:master-styles>
<office:body><office:text>${body}</office:text></office:body></office:document>`;
}

function formatArticle(sample, useStyles = true) {
  const getStyleName = (text, index) => (index === 0 ? "Title" : /[.?”"]$/.test(text) ? "Body" : "Heading_20_1");
  const paragraphs = readFileSync(`www/page/samples/${sample}.txt`, "utf8").trim().split("\n\n");
  return paragraphs
    .map(
      (text, index) => `<text:p text:style-name="${useStyles ? getStyleName(text, index) : "Body"}">${text}</text:p>`,
    )
    .join("");
}

function generateFile(name, body, layout = {}, filter = parse(name).ext.slice(1)) {
  const source = `${tempDirectory}/${parse(name).name}.fodt`;
  writeFileSync(source, formatDocument(body, layout));
  execFileSync("soffice", ["--headless", "--convert-to", filter, "--outdir", import.meta.dirname, source]);
}

const justifiedLayout = { columns: 2, paragraph: 'fo:text-align="justify" fo:text-indent="0.5cm"' };
const table =
  "<table:table><table:table-column/><table:table-column/><table:table-row><table:table-cell><text:p>Cost</text:p></table:table-cell><table:table-cell><text:p>The ferry costs a fortune.</text:p></table:table-cell></table:table-row></table:table>";
const drawing = '<text:p><draw:rect svg:width="9cm" svg:height="5cm"/></text:p>';
const encryptionOptions = {
  EncryptFile: { type: "boolean", value: "true" },
  DocumentOpenPassword: { type: "string", value: "ozet" },
};

generateFile("en-ferry.docx", formatArticle("en-ferry") + table);
generateFile("tr-sis.docx", formatArticle("tr-sis", false), { lang: "tr" });
generateFile("en-ferry.pdf", formatArticle("en-ferry"));
generateFile("tr-sis.pdf", formatArticle("tr-sis", false), { lang: "tr" });
generateFile("en-bees.pdf", formatArticle("en-bees"), justifiedLayout);
generateFile("tr-kutuphane.pdf", formatArticle("tr-kutuphane"), { ...justifiedLayout, lang: "tr" });
generateFile("scan.pdf", drawing);
generateFile(
  "locked.pdf",
  "<text:p>A secret.</text:p>",
  {},
  `pdf:writer_pdf_Export:${JSON.stringify(encryptionOptions)}`,
);
generateFile("old.doc", "<text:p>An old file.</text:p>");
