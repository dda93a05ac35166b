/** English strings for editing, undo and lost pins. */
import { formatCount } from "./controls.ts";

export const historyStrings = {
  redo: "Redo",
  customBackground: "Your file",
  formatLostOverrides: (firstSentence: string, count: number) =>
    count === 1
      ? `A pinned or excluded sentence is no longer in the text: “${firstSentence}”`
      : `${formatCount(count)} pinned or excluded sentences are no longer in the text, such as “${firstSentence}”`,
  pastedUrl:
    "That is a web address, and ozet fetches nothing from the internet. Open the page and copy its text, or save the page and drop the file here.",
  textParts: {
    label: "Part",
    formatHint: (count: number) => `This long text is edited in ${formatCount(count)} parts.`,
    previous: "Previous part",
    next: "Next part",
  },
};
