/** File selection, download and drag-and-drop. */
import { html, type TemplateResult } from "lit";

export function renderFileButton(label: string, accept: string, onSelect: (file: File) => void): TemplateResult {
  const openFileDialog = () => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.onchange = () => input.files?.[0] && onSelect(input.files[0]);
    input.click();
  };
  return html`<button @click=${openFileDialog}>${label}</button>`;
}

export function downloadFile(fileName: string, mimeType: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: mimeType }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

/** Calls `onDrop` with the first of the files dropped anywhere in the window, and prevents navigation to it. */
export function addFileDropListener(onDrop: (file: File, hasOtherFiles: boolean) => void): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const [file, ...otherFiles] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    onDrop(file, otherFiles.length > 0);
  });
}
