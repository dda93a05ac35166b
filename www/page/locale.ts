/** The interface locale: the stored preference, or else the first supported browser language. */
import { en, type Strings } from "../strings/en/page.ts";
import { tr } from "../strings/tr/page.ts";

const STORAGE_KEY = "ozet.language";

export const LOCALES: [strings: Strings, displayName: string][] = [
  [en, "English"],
  [tr, "Türkçe"],
];

export function getPreferredLocale(): Strings {
  const languageTags = [accessStorage((storage) => storage.getItem(STORAGE_KEY)), ...navigator.languages];
  const matches = languageTags.map((tag) => LOCALES.find(([strings]) => strings.code === tag?.split("-")[0]));
  return matches.find(Boolean)?.[0] ?? en;
}

export function storeLocale(strings: Strings): void {
  accessStorage((storage) => storage.setItem(STORAGE_KEY, strings.code));
}

/** Returns undefined if the browser blocks `localStorage`, in which case the locale is not persisted. */
function accessStorage<T>(callback: (storage: Storage) => T): T | undefined {
  try {
    return callback(localStorage);
  } catch {
    return undefined;
  }
}
