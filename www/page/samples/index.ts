/** Sample articles about fictional events. Their reference extracts are model-labelled. */
import type { Sample } from "../../state/editor-state.ts";
import beesText from "./en-bees.txt";
import ferryText from "./en-ferry.txt";
import libraryText from "./tr-kutuphane.txt";
import fogText from "./tr-sis.txt";

export const SAMPLES: readonly Sample[] = [
  { name: "en-ferry", lang: "en", text: ferryText, extract: [0, 1, 2, 7, 12, 18, 22] },
  { name: "en-bees", lang: "en", text: beesText, extract: [0, 1, 5, 8, 13, 17, 20] },
  { name: "tr-kutuphane", lang: "tr", text: libraryText, extract: [0, 1, 6, 9, 16, 19, 22] },
  { name: "tr-sis", lang: "tr", text: fogText, extract: [0, 1, 3, 6, 9, 18, 22] },
];

export function getDefaultSampleText(lang: string): string {
  return SAMPLES.find((sample) => sample.lang === lang)?.text ?? ferryText;
}
