/** The toolbar, and the title and text fields of edit mode. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Session } from "../state/session.ts";
import type { ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { getInputElement } from "../ui/controls/slider.ts";
import { renderFileButton } from "../ui/files.ts";
import { renderSampleSelect } from "../ui/sample-select.ts";

const PART_LABEL_LENGTH = 40;

export function renderToolbar(context: ViewContext, strings: Strings): TemplateResult {
  const { editor, openFile } = context;
  const renderModeButton = (isEditing: boolean, label: string) =>
    html`<button aria-pressed=${editor.isEditing === isEditing} @click=${() => setEditMode(context, isEditing)}>${label}</button>`;
  return html`<div class="toolbar">
    <div class="button-group" role="group" aria-label=${strings.mode}>
      ${renderModeButton(false, strings.readMode)}${renderModeButton(true, strings.editMode)}
    </div>
    ${renderFileButton(strings.openFile, "", openFile)}
    ${renderSampleSelect(editor, strings)}
  </div>`;
}

export function renderEditorFields(context: ViewContext, strings: Strings): TemplateResult {
  const { session, editor } = context;
  const { text, title } = session.state;
  const { start, end, count } = editor.currentPart;
  const handleInput = (event: Event) => {
    const { value, selectionEnd } = event.target as HTMLTextAreaElement;
    editor.editPart(value, selectionEnd);
  };
  // `spellcheck` is off because some browsers send the text to a remote spell checker.
  return html`<div class="editor">
    <label for="title">${strings.title}</label>
    <input id="title" type="text" dir="auto" autocomplete="off" spellcheck="false" placeholder=${strings.titlePlaceholder}
      .value=${live(title)} @input=${(event: Event) => session.updateState({ title: getInputElement(event).value })} />
    <label for="text">${strings.article}</label>
    ${count > 1 ? renderPartControls(context, strings) : nothing}
    <textarea id="text" dir="auto" autocomplete="off" spellcheck="false" placeholder=${strings.articlePlaceholder}
      .value=${live(text.slice(start, end))} @input=${handleInput}
      @blur=${() => session.flushDebounce()}></textarea>
    ${renderLostOverrides(session, strings)}
    <h2>${strings.preview}</h2>
  </div>`;
}

function renderPartControls({ editor, requestRender }: ViewContext, { textParts: labels }: Strings): TemplateResult {
  const { index, count } = editor.currentPart;
  const selectPart = (partIndex: number) => {
    editor.selectPart(partIndex);
    requestRender();
    document.querySelector("#text")?.scrollTo(0, 0);
  };
  const renderOption = (label: string, partIndex: number) =>
    html`<option .selected=${live(partIndex === index)}>${partIndex + 1}. ${label}…</option>`;
  return html`<div class="text-parts">
    <span class="hint">${labels.formatHint(count)}</span>
    <button aria-label=${labels.previous} ?disabled=${index === 0} @click=${() => selectPart(index - 1)}>‹</button>
    <select aria-label=${labels.label} @change=${(event: Event) => selectPart((event.target as HTMLSelectElement).selectedIndex)}>
      ${editor.getPartLabels(PART_LABEL_LENGTH).map(renderOption)}
    </select>
    <button aria-label=${labels.next} ?disabled=${index === count - 1} @click=${() => selectPart(index + 1)}>›</button>
  </div>`;
}

/** The element is rendered even when empty, since screen readers announce changes only in an existing live region. */
export function renderLostOverrides(session: Session, strings: Strings): TemplateResult {
  const { lostSentences } = session;
  const [sentence] = lostSentences;
  const notice = html`<p class="alert notice"><span>${strings.formatLostOverrides(sentence ?? "", lostSentences.length)}</span>
    <button @click=${() => session.discardLostOverrides()}>${strings.close}</button></p>`;
  return html`<div aria-live="polite">${sentence === undefined ? nothing : notice}</div>`;
}

function setEditMode({ editor, session, requestRender }: ViewContext, isEditing: boolean): void {
  const { splitText, state } = session;
  if (isEditing && state.explainedIndex !== undefined)
    editor.selectPartAt(splitText?.getStart(state.explainedIndex) ?? 0);
  editor.isEditing = isEditing;
  requestRender();
  // The textarea exists only after the render microtask has run.
  queueMicrotask(() => {
    const textarea = document.querySelector<HTMLTextAreaElement>("#text");
    // A sample's text is selected so that the first paste or keystroke replaces it.
    textarea?.setSelectionRange(0, editor.currentSample ? textarea.value.length : 0);
    textarea?.focus();
  });
}
