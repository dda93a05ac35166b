/** A slider for each feature in the engine's catalogue. */
import type { Catalogue, Feature } from "ozet";
import { __ } from "../common/i18n.ts";
import { type Attributes, readScoring } from "./format.tsx";

const { Button, PanelBody, RangeControl, ToggleControl } = wp.components;

/** WordPress logs a deprecation warning for controls without these props. */
export const CONTROL_STYLE_PROPS = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true };

const getFeatureLabels = (): Record<Feature, string> => ({
  title: __("Words of the title", "ozet"),
  "positive-cue": __("Phrases like “in short”", "ozet"),
  "first-paragraph": __("First paragraph", "ozet"),
  "proper-nouns": __("Proper nouns", "ozet"),
  "term-frequency": __("Frequent words", "ozet"),
  adverbs: __("Emphatic adverbs", "ozet"),
  "negative-cue": __("Phrases like “because”", "ozet"),
  numbers: __("Numbers", "ozet"),
  "average-length": __("Average length", "ozet"),
  "day-month": __("Days and months", "ozet"),
  keywords: __("Your keywords", "ozet"),
  "ending-mark": __("Questions and exclamations", "ozet"),
  quotation: __("Quotations", "ozet"),
  "last-paragraph": __("Last paragraph", "ozet"),
});

interface WeightsPanelProps {
  catalogue: Catalogue;
  attributes: Attributes;
  onChange(settings: Partial<Attributes>): void;
}

export function WeightsPanel({ catalogue: { features, maxWeight }, attributes, onChange }: WeightsPanelProps) {
  const { method, weights } = readScoring(attributes);
  const featureLabels = getFeatureLabels();
  const updateScoring = (changes: Partial<Attributes>) => onChange({ method, weighted: true, weights, ...changes });
  return (
    <PanelBody title={__("Weights", "ozet")}>
      <div className="ozet-stack">
        <ToggleControl
          __nextHasNoMarginBottom
          label={__("Use the hybrid method", "ozet")}
          help={
            method === "hybrid"
              ? __("Above zero favours such sentences; below zero avoids them.", "ozet")
              : __(
                  "The points are chosen automatically. Raise a weight to favour such sentences, or lower it to avoid them.",
                  "ozet",
                )
          }
          checked={method === "hybrid"}
          onChange={(checked) => updateScoring({ method: checked ? "hybrid" : "auto" })}
        />
        {features.map(({ name, weight }) => (
          <RangeControl
            key={name}
            {...CONTROL_STYLE_PROPS}
            label={featureLabels[name]}
            min={-maxWeight}
            max={maxWeight}
            value={weights?.[name] ?? weight}
            onChange={(value) => updateScoring({ weights: { ...weights, [name]: value ?? weight } })}
          />
        ))}
        <Button variant="secondary" onClick={() => updateScoring({ weights: undefined })}>
          {__("Reset the weights", "ozet")}
        </Button>
      </div>
    </PanelBody>
  );
}
