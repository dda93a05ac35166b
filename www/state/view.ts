/** The interface between the page and its views. */
import type { TemplateResult } from "lit";
import type { LabClient } from "../engine/lab.ts";
import type { ReaderClient } from "../engine/reader-client.ts";
import type { Strings } from "../strings/en/page.ts";
import type { LocalizedMessage } from "../ui/errors.ts";
import type { PanelTarget } from "../ui/panel/panel.ts";
import type { EditorState } from "./editor-state.ts";
import type { HistoryStore } from "./history-store.ts";
import type { Session } from "./session.ts";

export const VIEW_NAMES = ["read", "compare", "inside", "annotate", "class", "corpus"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export interface ViewContext {
  session: Session;
  editor: EditorState;
  /** A view registers the state that must survive a reload here, in its constructor. */
  historyStore: HistoryStore;
  /** Shared by short requests. A cancellable request needs its own client, since cancelling terminates the worker. */
  engine: LabClient;
  readers: ReaderClient;
  requestRender(): void;
  /** Shows `message` until the user dismisses it. */
  showWarning(message: LocalizedMessage): void;
  /** Removes the message of `showWarning`, after a retry of the action that failed. */
  clearWarning(): void;
  navigateTo(viewName: ViewName): void;
  /** Reads `file` and replaces the open document with it. */
  openFile(file: File): void;
  /** Renders the settings panel for `target`, which defaults to the session's settings. */
  renderPanel(strings: Strings, target?: Partial<PanelTarget>): TemplateResult;
}

export interface View {
  render(strings: Strings): TemplateResult;
  renderSidebar?(strings: Strings): TemplateResult | undefined;
  /** Whether the view currently displays the open document, in which case a paste replaces it. */
  readonly showsDocument: boolean;
  /** Returns whether the view handled `file`. If not, the page opens it as a document. */
  handleDrop?(file: File): boolean;
}
