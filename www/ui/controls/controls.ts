/** The slider groups, built from the engine's catalogue. */
import { html, type TemplateResult } from "lit/html.js";
import type { Catalogue, Feature, Parameter, Weighting } from "#bindings";
import type { ControlStrings } from "../../strings/en/controls.ts";
import { getMethodEntry, type Settings, usesParameter, withBudget, withParameter } from "./settings.ts";
import { createTicks, findTickIndex, renderSlider } from "./slider.ts";

export interface ControlProps<Strings extends ControlStrings = ControlStrings> {
  catalogue: Catalogue;
  strings: Strings;
  settings: Settings;
  sentenceCount: number;
  selectedCount: number;
  absentFeatures: Feature[];
  onChange(settings: Settings): void;
}

export function setParameter<Name extends Parameter>(props: ControlProps, name: Name, value: Settings[Name]): void {
  props.onChange(withParameter(props.catalogue, props.settings, name, value));
}

export function isParameterUnused({ catalogue, settings }: ControlProps, parameter: Parameter): boolean {
  return !usesParameter(catalogue, settings.method, parameter);
}

export function renderLengthSlider(props: ControlProps): TemplateResult {
  const { strings, settings, sentenceCount, selectedCount, onChange } = props;
  const ticks = createTicks(Math.max(sentenceCount, 1), 30);
  const length = Math.min(settings.sentences ?? selectedCount, sentenceCount);
  return renderSlider({
    id: "length",
    label: strings.length,
    tooltip: strings.lengthHint,
    min: 1,
    max: ticks.length,
    value: findTickIndex(ticks, length) + 1,
    valueText: strings.formatLength(length, sentenceCount),
    onChange: (position) => onChange(withBudget(settings, { sentences: ticks[position - 1] })),
  });
}

export function renderWeightSliders(props: ControlProps): TemplateResult[] {
  const { catalogue, strings, settings } = props;
  const getAbsenceNote = (name: Feature) =>
    name === "keywords" && !settings.keywords?.length ? strings.noKeywords : strings.absentFeature;
  return catalogue.features.map(({ name, weight }) => {
    const [label, description] = strings.features[name];
    return renderSlider({
      id: `weight-${name}`,
      label,
      tooltip: `${description} ${strings.formatPaperWeight(weight)}`,
      min: -catalogue.maxWeight,
      max: catalogue.maxWeight,
      value: settings.weights?.[name] ?? weight,
      defaultValue: weight,
      numberInputLabel: strings.formatWeightLabel(label),
      note: props.absentFeatures.includes(name) ? getAbsenceNote(name) : undefined,
      isInactive: isParameterUnused(props, "weights"),
      onChange: (value) => setParameter(props, "weights", { ...settings.weights, [name]: value }),
    });
  });
}

export function renderLsaSliders(props: ControlProps): TemplateResult {
  const weightingSliders = [renderWeightingSlider(props, 0), renderWeightingSlider(props, 1)];
  return html`${weightingSliders}${renderDimensionsSlider(props)}${renderMixSlider(props)}`;
}

/** A weighting is a two-letter code. `letterIndex` is 0 for the local weighting and 1 for the global one. */
function renderWeightingSlider(props: ControlProps, letterIndex: 0 | 1): TemplateResult {
  const { catalogue, strings, settings } = props;
  const defaultWeighting = getMethodEntry(catalogue, settings.method).weighting;
  const currentWeighting = settings.weighting ?? defaultWeighting;
  const choices: Weighting[] = catalogue.weightings.filter(
    (weighting) => weighting[1 - letterIndex] === currentWeighting[1 - letterIndex],
  );
  const { label, hint, names } = letterIndex === 0 ? strings.localWeighting : strings.globalWeighting;
  return renderSlider({
    id: letterIndex === 0 ? "local-weighting" : "global-weighting",
    label,
    tooltip: hint,
    min: 0,
    max: choices.length - 1,
    value: choices.indexOf(currentWeighting),
    defaultValue: choices.findIndex((weighting) => weighting[letterIndex] === defaultWeighting[letterIndex]),
    valueText: names[currentWeighting.charAt(letterIndex)] ?? "",
    isInactive: isParameterUnused(props, "weighting"),
    onChange: (index) => setParameter(props, "weighting", choices[index]),
  });
}

/** The position after the last tick unsets `dimensions`, which means full rank. */
function renderDimensionsSlider(props: ControlProps): TemplateResult {
  const { catalogue, strings, settings, sentenceCount } = props;
  const topicLimit = catalogue.topicLimits.findLast(([threshold]) => sentenceCount > threshold)?.[1];
  const ticks = createTicks(topicLimit ?? Math.max(sentenceCount - 1, 1), 4);
  const dimensions =
    settings.dimensions !== undefined && settings.dimensions < sentenceCount ? settings.dimensions : undefined;
  return renderSlider({
    id: "dimensions",
    label: strings.dimensions,
    tooltip: strings.dimensionsHint,
    min: 0,
    max: ticks.length,
    value: dimensions ? findTickIndex(ticks, dimensions) : ticks.length,
    defaultValue: ticks.length,
    valueText: dimensions ? String(dimensions) : strings.allDimensions,
    isInactive: isParameterUnused(props, "dimensions"),
    onChange: (index) => setParameter(props, "dimensions", ticks[index]),
  });
}

function renderMixSlider(props: ControlProps): TemplateResult {
  const { catalogue, strings, settings } = props;
  const percent = Math.round(100 * (settings.mix ?? catalogue.defaultMix));
  return renderSlider({
    id: "mix",
    label: strings.mix,
    tooltip: strings.mixHint,
    min: 0,
    max: 100,
    value: percent,
    defaultValue: 100 * catalogue.defaultMix,
    valueText: strings.formatLsaShare(percent),
    isInactive: isParameterUnused(props, "mix"),
    onChange: (value) => setParameter(props, "mix", value / 100),
  });
}
