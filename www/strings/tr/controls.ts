/** The Turkish strings of the sliders and the widget. */
import type { ControlStrings } from "../en/controls.ts";

export const formatCount = (value: number) => value.toLocaleString("tr");

export const controlStrings: ControlStrings = {
  code: "tr",
  keyPoints: "Öne çıkanlar",
  length: "Uzunluk",
  lengthHint: "Kaç cümlenin vurgulanacağı.",
  formatLength: (selectedCount, totalCount) => `${formatCount(selectedCount)} / ${formatCount(totalCount)}`,
  moreSettings: "Diğer ayarlar",
  reset: "Sıfırla",
  resetHint: "Ağırlıkları ve LSA ayarlarını varsayılan değerlerine döndürür.",

  weights: "Özellik ağırlıkları",
  paperMark: "bildirideki değer",
  formatPaperWeight: (weight) => `Bildirideki ağırlık: ${weight}.`,
  formatWeightLabel: (feature) => `${feature}, sayı olarak`,
  absentFeature: "bu metinde yok",
  noKeywords: "girilmedi",
  features: {
    title: ["Başlık", "Başlıkla ya da üstteki ara başlıkla ortak terimler."],
    "positive-cue": ["Olumlu ipuçları", "“Kısacası” gibi ifadeler."],
    "first-paragraph": ["İlk paragraf", "İlk paragrafta yer almak."],
    "proper-nouns": ["Özel adlar", "İlk sözcükten sonra büyük harfle başlayanlar."],
    "term-frequency": ["Terim sıklığı", "Metnin en sık terimlerinin geçme sayısı."],
    adverbs: ["Zarflar", "“Adeta” gibi vurgu zarfları."],
    "negative-cue": ["Olumsuz ipuçları", "“Çünkü” gibi ifadeler."],
    numbers: ["Sayılar", "Rakamla yazılmış sayılar."],
    "average-length": ["Ortalama uzunluk", "Ortalama cümle uzunluğuna yakınlık."],
    "day-month": ["Gün/ay", "Gün ve ay adları."],
    keywords: ["Anahtar sözcükler", "Girdiğiniz anahtar sözcükler."],
    "ending-mark": ["Bitiş işareti", "? ya da ! ile bitmek."],
    quotation: ["Alıntılar", "Tırnak işareti içermek."],
    "last-paragraph": ["Son paragraf", "Son paragrafta yer almak."],
  },

  lsa: "Gizil anlam analizi (LSA)",
  localWeighting: {
    label: "Yerel ağırlık",
    hint: "Bir terimin cümledeki sayısının nasıl tartıldığı.",
    names: { N: "Sayı", B: "İkili", A: "Artırılmış", L: "Log" },
  },
  globalWeighting: {
    label: "Genel ağırlık",
    hint: "Az cümlede geçen terimlerin daha ağır basıp basmadığı.",
    names: { N: "Yok", I: "IDF" },
  },
  dimensions: "Boyut",
  dimensionsHint: "En güçlüsünden başlayarak kaç konunun hesaba katılacağı.",
  allDimensions: "Tümü",
  mix: "Karışım",
  mixHint: "LSA'nın puandaki payı. Kalanı özellik ağırlıklarından gelir.",
  formatLsaShare: (percent) => `%${percent} LSA`,
};
