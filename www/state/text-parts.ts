/** Divides a long text into parts for editing, because a textarea lays out its entire value on every keystroke. */

/** The longest text that is edited as one part. */
export const MAX_PART_LENGTH = 50_000;
const TARGET_PART_LENGTH = 20_000;

/** Returns the start offset of each part. A part ends after a paragraph, a line or a word, if possible. */
export function findPartStarts(text: string): number[] {
  const starts = [0];
  if (text.length <= MAX_PART_LENGTH) return starts;
  for (let start = 0; text.length - start > 1.5 * TARGET_PART_LENGTH; starts.push(start)) {
    const searchStart = start + TARGET_PART_LENGTH / 2;
    const searchText = text.slice(searchStart, start + TARGET_PART_LENGTH);
    const separator = ["\n\n", "\n", ". ", " "].find((candidate) => searchText.includes(candidate));
    if (separator) start = searchStart + searchText.lastIndexOf(separator) + separator.length;
    // Does not split a surrogate pair.
    else start += TARGET_PART_LENGTH - (/[\ud800-\udbff]$/.test(searchText) ? 1 : 0);
  }
  return starts;
}
