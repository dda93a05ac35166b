/** The Copy button, and the Export menu with the link, the widget snippet and the file formats. */
import { html, type TemplateResult } from "lit";
import type { Format } from "#bindings";
import type { ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { renderCopyButton } from "../ui/copy-button.ts";
import { createRequestWarning } from "../ui/errors.ts";
import { downloadFile } from "../ui/files.ts";
import { renderMenu } from "../ui/menu.ts";
import { renderEmbedDialog } from "./embed-dialog.ts";

type DownloadFormat = Format | "pdf";

const DOWNLOAD_FILES: Record<Format, [fileName: string, mimeType: string]> = {
  text: ["ozet.txt", "text/plain"],
  markdown: ["ozet.md", "text/markdown"],
  html: ["ozet.html", "text/html"],
};

export function renderExportControls(context: ViewContext, strings: Strings): TemplateResult {
  const { session } = context;
  const isDisabled = !session.result;
  const formats = [...Object.keys(DOWNLOAD_FILES), ...(session.state.sourcePdf ? ["pdf"] : [])] as DownloadFormat[];
  const renderDownloadButton = (format: DownloadFormat) =>
    html`<button ?disabled=${isDisabled} @click=${() => downloadSummary(context, format)}>${strings.saveAs[format]}</button>`;
  const menuItems = html`<button popovertarget="share">${strings.link}</button>
    <button popovertarget="embed">${strings.embed}</button>
    <hr />
    ${formats.map(renderDownloadButton)}`;
  return html`${renderCopyButton({ getText: () => session.renderSummary("text"), isDisabled }, strings)}
    ${renderMenu("export-menu", strings.exportMenu, menuItems)}${renderEmbedDialog(session, strings)}`;
}

async function downloadSummary({ session, readers, showWarning }: ViewContext, format: DownloadFormat): Promise<void> {
  const { sourcePdf } = session.state;
  try {
    if (format !== "pdf") downloadFile(...DOWNLOAD_FILES[format], await session.renderSummary(format));
    else if (sourcePdf) {
      const bytes = await readers.highlightPdf(new Blob([sourcePdf.bytes]), await session.getSelectedSentences());
      const fileName = `${sourcePdf.name.replace(/\.pdf$/i, "")}-ozet.pdf`;
      downloadFile(fileName, "application/pdf", bytes as Uint8Array<ArrayBuffer>);
    }
  } catch (error) {
    showWarning(createRequestWarning(error));
  }
}
