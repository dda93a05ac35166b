/** Renders the key points into the host's shadow root. */
import { html, nothing, render, type TemplateResult } from "lit/html.js";
import type { ControlStrings } from "../strings/en/controls.ts";
import {
  type ControlProps,
  renderLengthSlider,
  renderLsaSliders,
  renderWeightSliders,
} from "../ui/controls/controls.ts";
import { scrollToRange } from "./highlights.ts";

const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(WIDGET_STYLES);

export interface KeyPoint {
  text: string;
  range: Range;
}

interface WidgetControlProps extends ControlProps {
  /** Whether the weight and LSA sliders are shown. */
  isExpanded: boolean;
  onToggle(isExpanded: boolean): void;
  onReset(): void;
}

export interface ViewModel {
  strings: ControlStrings;
  heading: string;
  lang: string;
  points: KeyPoint[];
  controls: WidgetControlProps | undefined;
}

/** If `viewModel` is undefined, renders the host's light DOM as fallback content. */
export function renderWidget(host: HTMLElement, viewModel: ViewModel | undefined): void {
  if (!viewModel && !host.shadowRoot) return;
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = viewModel ? [styleSheet] : [];
  render(viewModel ? renderSummary(viewModel) : html`<slot></slot>`, root);
}

function renderSummary({ strings, heading, lang, points, controls }: ViewModel): TemplateResult {
  const renderPoint = ({ text, range }: KeyPoint) =>
    html`<li part="point" dir="auto"><button part="link" @click=${() => scrollToRange(range)}>${text}</button></li>`;
  return html`<div part="box" class="box" role="group" aria-label=${heading || strings.keyPoints}>
    ${heading ? html`<p part="heading" class="heading">${heading}</p>` : nothing}
    ${controls ? renderControls(controls) : nothing}
    <ul part="list" lang=${lang === "und" ? nothing : lang}>${points.map(renderPoint)}</ul>
  </div>`;
}

/** The controls precede the points, so that a slider does not move when the list changes its height. */
function renderControls(props: WidgetControlProps): TemplateResult {
  const { strings, isExpanded } = props;
  const handleToggle = (event: Event) => props.onToggle((event.target as HTMLDetailsElement).open);
  return html`<div part="controls" class="controls" lang=${strings.code} @pointerdown=${lockBoxHeight}>
    ${renderLengthSlider(props)}
    <details @toggle=${handleToggle}><summary>${strings.moreSettings}</summary>${isExpanded ? renderSliderGroups(props) : nothing}</details>
    <button class="reset" @click=${props.onReset}>${strings.reset}</button>
  </div>`;
}

function renderSliderGroups(props: WidgetControlProps): TemplateResult {
  const { strings } = props;
  const renderFieldset = (legend: string, sliders: unknown) =>
    html`<fieldset><legend>${legend}</legend>${sliders}</fieldset>`;
  return html`<div class="groups">${renderFieldset(strings.weights, renderWeightSliders(props))}${renderFieldset(strings.lsa, renderLsaSliders(props))}</div>`;
}

/** Keeps the box from shrinking during a drag. At the end of a page, that would scroll the slider away. */
function lockBoxHeight({ currentTarget }: Event): void {
  const box = (currentTarget as Element).parentElement as HTMLElement;
  box.style.minHeight = getComputedStyle(box).height;
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => box.style.removeProperty("min-height"), { once: true, capture: true });
}
