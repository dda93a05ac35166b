/** The English strings of the sliders and the widget. They define the type for the other locales. */
import type { Feature } from "#bindings";

export type LabelAndDescription = readonly [string, string];

export const formatCount = (value: number) => value.toLocaleString("en");

export const controlStrings = {
  code: "en",
  keyPoints: "Key points",
  length: "Length",
  lengthHint: "How many sentences to highlight.",
  formatLength: (selectedCount: number, totalCount: number) =>
    `${formatCount(selectedCount)} of ${formatCount(totalCount)}`,
  moreSettings: "More settings",
  reset: "Reset",
  resetHint: "Put the weights and LSA settings back to their defaults.",

  weights: "Feature weights",
  paperMark: "the paper's value",
  formatPaperWeight: (weight: number) => `The paper's weight is ${weight}.`,
  formatWeightLabel: (feature: string) => `${feature}, as a number`,
  absentFeature: "none in this text",
  noKeywords: "none given",
  features: {
    title: ["Title", "Terms shared with the title or the heading above."],
    "positive-cue": ["Positive (cue) words", "Phrases such as “in short”."],
    "first-paragraph": ["First paragraph", "Being in the first paragraph."],
    "proper-nouns": ["Proper nouns", "Capitalised words after the first."],
    "term-frequency": ["Term frequency", "Occurrences of the text's most frequent terms."],
    adverbs: ["Adverbs", "Emphatic adverbs such as “clearly”."],
    "negative-cue": ["Negative (cue) words", "Phrases such as “because”."],
    numbers: ["Numeric literals", "Numbers written in digits."],
    "average-length": ["Average length", "Nearness to the average sentence length."],
    "day-month": ["Day/month", "Names of weekdays and months."],
    keywords: ["Keywords", "The keywords that you gave."],
    "ending-mark": ["Ending mark", "Ending in ? or !"],
    quotation: ["Quotations", "Holding quotation marks."],
    "last-paragraph": ["Last paragraph", "Being in the last paragraph."],
  } satisfies Record<Feature, LabelAndDescription> as Record<Feature, LabelAndDescription>,

  lsa: "Latent semantic analysis",
  localWeighting: {
    label: "Local weighting",
    hint: "How a term's count in a sentence is weighed.",
    names: { N: "Count", B: "Binary", A: "Augmented", L: "Log" } as Record<string, string>,
  },
  globalWeighting: {
    label: "Global weighting",
    hint: "Whether terms that few sentences have weigh more.",
    names: { N: "None", I: "IDF" } as Record<string, string>,
  },
  dimensions: "Dimensions",
  dimensionsHint: "How many topics count, from the strongest down.",
  allDimensions: "All",
  mix: "Mix",
  mixHint: "LSA's share of the score. The feature weights give the rest.",
  formatLsaShare: (percent: number) => `${percent}% LSA`,
};

export type ControlStrings = typeof controlStrings;
