/** The layout of the settings panel. */
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Method } from "#bindings";
import type { Strings } from "../../strings/en/page.ts";
import { type ControlProps, isParameterUnused, renderLsaSliders } from "../controls/controls.ts";
import type { Settings } from "../controls/settings.ts";
import { renderFileButton } from "../files.ts";
import { BackgroundField } from "./background-field.ts";
import { renderKeywordsField } from "./keywords-field.ts";
import { renderBudgetSlider } from "./length-slider.ts";
import { renderMethodFields } from "./method-fields.ts";
import { type LanguageProps, renderLanguageField, renderTokenFields } from "./text-fields.ts";
import { renderScaledWeightSliders } from "./weight-sliders.ts";

/** The settings that the panel edits: the session's, or those of a Compare column. */
export interface PanelTarget {
  header: TemplateResult;
  /** Whether a narrow viewport shows the panel as a bottom sheet, instead of after the view. */
  isSheet?: boolean;
  /** If set, the sheet is always open, and Escape calls this. */
  onCloseSheet?(): void;
  /** The elements that opening the sheet keeps in view. The default is `mark`. */
  highlightSelector?: string;
  settings: Settings;
  onChange(settings: Settings): void;
}

export interface PanelProps extends ControlProps<Strings>, PanelTarget {
  language: LanguageProps;
  pinCount: number;
  scoringTimeMs: number | undefined;
  onSavePreset(): void;
  onLoadPreset(file: File, applySettings: (settings: Settings) => void): void;
}

export class SettingsPanel {
  /** Set when a change to an unused parameter switched the method; cleared when the user sets the method. */
  #fallbackMethod: Method | undefined;
  readonly #backgroundField = new BackgroundField();
  #isSheetOpen = false;

  constructor(private readonly requestRender: () => void) {}

  render(props: PanelProps): TemplateResult {
    const { strings, settings } = props;
    const replaceSettings = (newSettings: Settings) => {
      this.#fallbackMethod = undefined;
      props.onChange(newSettings);
    };
    const controls: ControlProps<Strings> = {
      ...props,
      onChange: (newSettings) => {
        if (newSettings.method !== settings.method) this.#fallbackMethod = newSettings.method;
        props.onChange(newSettings);
      },
    };
    const scoringTime = props.scoringTimeMs?.toLocaleString(strings.code, { maximumFractionDigits: 1 });
    const toggleSheet = props.onCloseSheet ?? (() => this.#toggleSheet(props.highlightSelector ?? "mark"));
    const isOpen = this.#isSheetOpen || props.onCloseSheet !== undefined;
    return html`<aside class=${classMap({ panel: true, sheet: props.isSheet ?? false, open: isOpen })} aria-label=${strings.panelLabel}
      @keydown=${(event: KeyboardEvent) => event.key === "Escape" && isOpen && toggleSheet()}>
      <div class="panel-header">
        ${props.header}
        <div class="length-row">
          ${renderBudgetSlider(controls, props.pinCount)}
          ${props.onCloseSheet ? nothing : html`<button class="sheet-toggle" aria-expanded=${isOpen} @click=${toggleSheet}>${strings.sliders}</button>`}
        </div>
        ${renderMethodFields(controls, this.#fallbackMethod === settings.method, replaceSettings)}
      </div>
      ${renderKeywordsField(controls)}
      <section role="group" aria-labelledby="weights-heading">
        <div class="heading"><h2 id="weights-heading">${strings.weights}</h2><small class="legend">${strings.paperMark}</small></div>
        ${renderScaledWeightSliders(controls)}
      </section>
      <section role="group" aria-labelledby="lsa-heading">
        <div class="heading"><h2 id="lsa-heading">${strings.lsa}</h2></div>
        ${renderLsaSliders(controls)}
      </section>
      <section role="group" aria-labelledby="words-heading">
        <div class="heading"><h2 id="words-heading">${strings.wordsHeading}</h2></div>
        ${renderLanguageField(props.language, strings)}${renderTokenFields(controls)}
        ${isParameterUnused(controls, "background") ? nothing : this.#backgroundField.render(controls)}
      </section>
      <div class="row presets">
        <button @click=${props.onSavePreset}>${strings.savePreset}</button>
        ${renderFileButton(strings.loadPreset, ".json", (file) => props.onLoadPreset(file, replaceSettings))}
      </div>
      <p class="timing">${scoringTime ? strings.formatScoringTime(scoringTime) : nothing}</p>
    </aside>`;
  }

  #toggleSheet(highlightSelector: string): void {
    this.#isSheetOpen = !this.#isSheetOpen;
    this.requestRender();
    document.querySelector<HTMLElement>(".sheet-toggle")?.focus();
    if (this.#isSheetOpen) queueMicrotask(() => revealHighlight(highlightSelector));
  }
}

/** Scrolls the nearest highlight into the part of the viewport that the sheet does not cover. */
function revealHighlight(selector: string): void {
  const marks = [...document.querySelectorAll(selector)];
  const mark = marks.find((element) => element.getBoundingClientRect().top >= 0) ?? marks.at(-1);
  mark?.scrollIntoView({ block: "center" });
}
