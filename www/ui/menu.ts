/** A button that opens a popover of buttons below it. A click on one of them closes the popover. */
import { html, type TemplateResult } from "lit";

export function renderMenu(id: string, label: string, items: unknown): TemplateResult {
  return html`<button class="menu-button" popovertarget=${id}>${label}</button>
    <div id=${id} class="menu" popover @beforetoggle=${positionMenu} @click=${closeMenu}>${items}</div>`;
}

/** CSS anchor positioning is missing from the oldest supported browsers. */
function positionMenu({ currentTarget }: Event): void {
  const menu = currentTarget as HTMLElement;
  const { bottom = 0, left = 0, right = 0 } = menu.previousElementSibling?.getBoundingClientRect() ?? {};
  menu.style.cssText = `--anchor-bottom: ${bottom}px; --anchor-left: ${left}px; --anchor-right: ${right}px`;
}

function closeMenu({ target, currentTarget }: Event): void {
  const menu = currentTarget as HTMLElement;
  if ((target as Element).closest("button") && menu.matches(":popover-open")) menu.hidePopover();
}
