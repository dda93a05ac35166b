const CARGO_NAMES = ["grain", "timber", "coal", "salt"];

/** A Markdown text with `chapterCount` chapters of 20 sentences, after a cover that is taller than a viewport. */
export function createReport(chapterCount) {
  const cover = "| Harbour | Authority |\n|---|---|\n| Annual | Edition |\n\n".repeat(25);
  const createParagraph = (chapter, firstNumber) =>
    Array.from(
      { length: 10 },
      (_, index) =>
        `Barge ${chapter}-${firstNumber + index} carried ${CARGO_NAMES[chapter % 4]} down the river to the old harbour.`,
    ).join(" ");
  const createChapter = (_, index) =>
    `## Chapter ${index + 1}\n\n${createParagraph(index + 1, 1)}\n\n### Details ${index + 1}\n\n${createParagraph(index + 1, 11)}`;
  return `# River trade\n\n${cover}${Array.from({ length: chapterCount }, createChapter).join("\n\n")}\n`;
}
