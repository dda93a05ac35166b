/** Decodes the columnar summary that src/wasm/columns.rs encodes. */
import type { Sentence, Summary, SummaryColumns } from "#bindings";

/** Start, end, score, rank, block index, page and time. NaN is an absent value. */
const FIELD_COUNT = 7;
const OPTIONAL_FIELDS = ["block", "page", "time"] as const;

export function toSummary({ summary, texts, numbers, reasons, speakers }: SummaryColumns): Summary {
  const sentences = texts.split("\n", numbers.length / FIELD_COUNT).map((text, index) => {
    const getField = (offset: number) => numbers[FIELD_COUNT * index + offset] ?? 0;
    const sentence: Sentence = {
      text,
      start: getField(0),
      end: getField(1),
      score: getField(2),
      rank: getField(3) || null,
    };
    OPTIONAL_FIELDS.forEach((name, offset) => {
      if (!Number.isNaN(getField(4 + offset))) sentence[name] = getField(4 + offset);
    });
    if (reasons.length) sentence.reasons = reasons[index];
    return sentence;
  });
  for (const [index, speaker] of speakers) Object.assign(sentences[index] ?? {}, { speaker });
  return { ...summary, sentences };
}
