/** Turkish strings for editing, undo and lost pins. */
import type { historyStrings as englishStrings } from "../en/history.ts";
import { formatCount } from "./controls.ts";

export const historyStrings: typeof englishStrings = {
  redo: "Yinele",
  customBackground: "Sizin dosyanız",
  formatLostOverrides: (firstSentence, count) =>
    count === 1
      ? `Sabitlediğiniz ya da dışarıda bıraktığınız bir cümle artık metinde yok: “${firstSentence}”`
      : `Sabitlediğiniz ya da dışarıda bıraktığınız ${formatCount(count)} cümle artık metinde yok. Örneğin: “${firstSentence}”`,
  pastedUrl:
    "Bu bir web adresi; ozet internetten hiçbir şey indirmez. Sayfayı açıp metnini kopyalayın ya da sayfayı kaydedip dosyayı buraya bırakın.",
  textParts: {
    label: "Parça",
    formatHint: (count) => `Bu uzun metin ${formatCount(count)} parça hâlinde düzenlenir.`,
    previous: "Önceki parça",
    next: "Sonraki parça",
  },
};
