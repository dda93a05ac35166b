/** The page's Length slider, which sets `perSection` while that is the budget, and otherwise `sentences`. */
import type { TemplateResult } from "lit";
import type { Strings } from "../../strings/en/page.ts";
import { type ControlProps, renderLengthSlider } from "../controls/controls.ts";
import { withBudget } from "../controls/settings.ts";
import { renderSlider } from "../controls/slider.ts";

const MAX_PER_SECTION = 10;

export function renderBudgetSlider(props: ControlProps<Strings>, pinCount: number): TemplateResult {
  const { strings, settings, onChange } = props;
  const { sentences, perSection } = settings;
  if (perSection === undefined) {
    // Pins are selected even if they exceed the budget.
    return renderLengthSlider({
      ...props,
      settings: { ...settings, sentences: sentences && Math.max(sentences, pinCount) },
    });
  }
  return renderSlider({
    id: "length",
    label: strings.length,
    tooltip: strings.perSectionHint,
    min: 1,
    max: Math.max(MAX_PER_SECTION, perSection),
    value: perSection,
    valueText: strings.formatPerSection(perSection),
    onChange: (value) => onChange(withBudget(settings, { perSection: value })),
  });
}
