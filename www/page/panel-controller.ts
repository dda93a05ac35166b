/** Binds the settings panel to the session, and saves and loads presets in the format of `--preset`. */
import type { TemplateResult } from "lit";
import type { ViewContext } from "../state/view.ts";
import type { Strings } from "../strings/en/page.ts";
import { type Settings, toOptions, toSettings } from "../ui/controls/settings.ts";
import { createOpenWarning, createRequestWarning } from "../ui/errors.ts";
import { downloadFile } from "../ui/files.ts";
import { type PanelTarget, SettingsPanel } from "../ui/panel/panel.ts";
import { renderScoreChart } from "../ui/panel/score-chart.ts";

export class PanelController {
  readonly #panel: SettingsPanel;

  constructor(private readonly context: ViewContext) {
    this.#panel = new SettingsPanel(context.requestRender);
  }

  /** `customTarget` overrides fields of the default target, which is the session's settings. */
  render(strings: Strings, customTarget: Partial<PanelTarget> = {}): TemplateResult {
    const { session } = this.context;
    const { catalogue, state, splitText, result } = session;
    const target: PanelTarget = {
      header: renderScoreChart(result, strings.scoreChart),
      settings: state.settings,
      onChange: (settings) => session.updateState({ settings }),
      ...customTarget,
    };
    return this.#panel.render({
      ...target,
      catalogue,
      strings,
      sentenceCount: splitText?.sentenceCount ?? 0,
      selectedCount: result?.selected.length ?? 0,
      absentFeatures: result?.absentFeatures ?? [],
      pinCount: [...session.overrides.values()].filter((override) => override === "pin").length,
      scoringTimeMs: customTarget.settings ? undefined : result?.milliseconds,
      language: {
        requested: state.lang,
        detected: splitText?.layout.language,
        onChange: (lang) => session.updateState({ lang }),
      },
      onSavePreset: () => this.#savePreset(target.settings),
      onLoadPreset: (file, applySettings) => this.#loadPreset(file, applySettings),
    });
  }

  async #savePreset(settings: Settings): Promise<void> {
    const { session, engine, showWarning } = this.context;
    const options = { ...toOptions(session.catalogue, settings), lang: session.state.lang };
    try {
      downloadFile("ozet-preset.json", "application/json", await engine.call("serializePreset", options));
    } catch (error) {
      showWarning(createRequestWarning(error));
    }
  }

  async #loadPreset(file: File, applySettings: (settings: Settings) => void): Promise<void> {
    const { session, engine, readers, showWarning } = this.context;
    try {
      const options = await engine.call("parsePreset", await readers.decodeText(file));
      applySettings(toSettings(options));
      session.applyDocumentOptions(options);
    } catch (error) {
      showWarning(createOpenWarning("preset", error));
    }
  }
}
