/** The view switcher. The reader shows the classroom views as one menu, and the classroom shows them as tabs. */
import { html, nothing, type TemplateResult } from "lit";
import { VIEW_NAMES, type ViewName } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { renderMenu } from "../ui/menu.ts";

const CLASSROOM_VIEW_NAMES = VIEW_NAMES.filter((viewName) => viewName !== "read");

export function renderNavigation(
  currentView: ViewName,
  strings: Strings,
  navigateTo: (viewName: ViewName) => void,
): TemplateResult {
  const handleClick = (viewName: ViewName) => {
    navigateTo(viewName);
    // The render microtask replaces a clicked menu item, which would lose the focus.
    queueMicrotask(() => document.querySelector<HTMLElement>("nav [aria-current]")?.focus());
  };
  const renderTab = (viewName: ViewName) =>
    html`<button aria-current=${viewName === currentView ? "page" : nothing}
      @click=${() => handleClick(viewName)}>${strings.views[viewName]}</button>`;
  const renderMenuItem = (viewName: (typeof CLASSROOM_VIEW_NAMES)[number]) =>
    html`<button aria-labelledby="${viewName}-name" aria-describedby="${viewName}-description" @click=${() => handleClick(viewName)}>
      <span id="${viewName}-name">${strings.views[viewName]}</span>
      <small id="${viewName}-description">${strings.viewDescriptions[viewName]}</small>
    </button>`;
  const classroomEntries =
    currentView === "read"
      ? renderMenu("classroom-menu", strings.classroomMenu, CLASSROOM_VIEW_NAMES.map(renderMenuItem))
      : CLASSROOM_VIEW_NAMES.map(renderTab);
  return html`<nav aria-label=${strings.viewsLabel}>${renderTab("read")}${classroomEntries}</nav>`;
}
