/** Turkish error messages. A cause is one or more complete sentences. */
import type { DataFormat, Quantity, ReadWarning, ValueType } from "#bindings";
import type { errorStrings as englishStrings } from "../en/errors.ts";
import {
  type AnyErrorDetails,
  type Formatters,
  formatDetails,
  listItems,
  quoteNames,
  toMegabytes,
} from "../error-details.ts";
import { formatCount } from "./controls.ts";

const LATER_VERSION = "ozet'in daha yeni bir sürümünden geliyor.";
const DAMAGED = "Bozuk ya da başka türden";

const TYPE_NAMES: Record<ValueType, string> = {
  boolean: "true ya da false",
  integer: "0 ile 4.294.967.295 arasında bir tam sayı",
  number: "bir sayı",
  string: "bir metin",
  bytes: "ikili veri",
  array: "bir liste",
  object: "bir nesne",
  "block-sentences": "bir cümle listesi",
  "string-or-blocks": "bir metin ya da blok listesi",
};

const LIMIT_FORMATTERS: Record<Quantity, (limit: number) => string> = {
  "text-bytes": (limit) => `Bu metin ${toMegabytes(limit)} MB sınırını aşıyor.`,
  "file-bytes": (limit) => `Dosya ${toMegabytes(limit)} MB sınırını aşıyor.`,
  "decompressed-bytes": (limit) => `Dosyanın açılmış hâli ${toMegabytes(limit)} MB sınırını aşıyor.`,
  "page-bytes": (limit) => `Bir sayfanın açılmış hâli ${toMegabytes(limit)} MB sınırını aşıyor.`,
  "page-memory": (limit) => `Bir sayfa ${toMegabytes(limit)} MB bellek sınırını aşıyor.`,
  "page-text-bytes": (limit) => `Bir sayfanın metni ${formatCount(limit)} bayt sınırını aşıyor.`,
  "pdf-objects": (limit) => `PDF ${formatCount(limit)} nesne sınırını aşıyor.`,
  "markup-nodes": (limit) => `Dosya ${formatCount(limit)} biçimlendirme öğesi sınırını aşıyor.`,
  "archive-entries": (limit) => `Dosya ${formatCount(limit)} parça sınırını aşıyor.`,
  messages: (limit) => `Posta kutusu ${formatCount(limit)} ileti sınırını aşıyor.`,
  "record-bytes": (limit) => `Bir kayıt ${toMegabytes(limit)} MB sınırını aşıyor.`,
  "background-bytes": (limit) => `Dosya ${toMegabytes(limit)} MB sınırını aşıyor.`,
  "sentence-bytes": (limit) => `Bir cümle ${formatCount(limit)} bayt sınırını aşıyor.`,
  sentences: (limit) => `Bu metin ${formatCount(limit)} cümle sınırını aşıyor.`,
  lines: (limit) => `Bu metin ${formatCount(limit)} satır sınırını aşıyor.`,
  blocks: (limit) => `Bu metin ${formatCount(limit)} paragraf sınırını aşıyor.`,
  "distinct-words": (limit) => `Bu metin ${formatCount(limit)} farklı sözcük sınırını aşıyor.`,
  "kl-sentences": (limit) => `KL-Sum en çok ${formatCount(limit)} cümle alır. SumBasic'te sınır yoktur.`,
  "exercise-sentences": (limit) => `Bir alıştırma en çok ${limit} cümle alır. Daha kısa bir metin seçin.`,
  "abstract-words": (limit) => `Yazılı bir özet en çok ${formatCount(limit)} sözcük alır.`,
  students: (limit) => `Bir sınıfta en çok ${formatCount(limit)} öğrenci olabilir.`,
  tags: (limit) => `Bu sayfa ${formatCount(limit)} etiket sınırını aşıyor.`,
  "nesting-depth": (limit) => `Bu sayfada öğeler ${formatCount(limit)} düzeyden daha derin iç içe geçmiş.`,
};

function formatRange(min: number, max: number | null, isMinExclusive = false): string {
  if (max === null) return `en az ${min}`;
  return isMinExclusive ? `${min} değerinden büyük ve en çok ${max}` : `${min} ile ${max} arasında`;
}

/** An empty `field` is the root value. */
const formatField = (field: string) => (field ? `“${field}” alanı` : "içerik");

const formatMalformed = (format: DataFormat, defect: string) =>
  format === "record" || format === "input" ? `Biçimi hatalı (${defect}).` : `${DAMAGED} (${defect}).`;

const causes: Formatters<AnyErrorDetails> = {
  "unknown-option": ({ option }) => `“${option}” adında bir ayar yok.`,
  "duplicate-option": ({ option }) => `“${option}” ayarı iki kez verilmiş.`,
  "option-type": ({ option, expected }) => `“${option}” ayarı ${TYPE_NAMES[expected]} olmalı.`,
  "option-choice": ({ option, allowed }) => `“${option}” ayarı şunlardan biri olmalı: ${quoteNames(allowed)}.`,
  "option-range": ({ option, value, min, max, isMinExclusive }) =>
    `“${option}” ayarı ${formatRange(min, max, isMinExclusive)} olmalı; ${value} verilmiş.`,
  "unused-option": ({ option, methods }) => `${quoteNames(methods)} yöntemi “${option}” ayarını kullanmaz.`,
  "conflicting-budgets": ({ options }) => `Uzunluğu ${quoteNames(options)} ayarlarından yalnızca biri belirleyebilir.`,
  "pinned-and-excluded": ({ sentence }) => `${sentence + 1}. cümle hem sabitlenmiş hem dışarıda bırakılmış.`,
  "invalid-language-tag": ({ option, value }) =>
    `“${option}” ayarı en ya da tr gibi bir dil kodu olmalı; “${value}” verilmiş.`,
  "language-changed": ({ value, expected }) => `Metin “${value}” değil, “${expected}” dilinde çözümlendi.`,
  "invalid-background": ({ cause }) => `Bu arka plan dosyası kullanılamıyor. ${formatDetails(cause, causes)}`,
  "no-methods": () => "Hiçbir yöntem seçilmemiş.",

  "invalid-json": ({ format, line, column }) =>
    formatMalformed(format, `${line > 1 ? `${line}. satır, ` : ""}${column}. sütunda geçersiz JSON`),
  "corpus-encoding": () => "Geçerli UTF-8 değil. Derlemi UTF-8 olarak kaydedin.",
  "extra-cells": ({ actual, limit }) =>
    `${actual} hücresi var; oysa başlık satırında ${limit} hücre var. Ayırıcı içeren hücreleri tırnak içine alın.`,
  "unclosed-quote": () => "Kapatılmamış bir tırnak işareti var.",
  "sentence-not-found": () => "Seçilen bir cümle PDF'te bulunamadı.",
  "field-type": ({ format, field, expected }) =>
    formatMalformed(format, `${formatField(field)} ${TYPE_NAMES[expected]} olmalı`),
  "field-choice": ({ format, field, allowed }) =>
    formatMalformed(format, `${formatField(field)} şunlardan biri olmalı: ${quoteNames(allowed)}`),
  "field-range": ({ format, field, value, min, max }) =>
    formatMalformed(format, `${formatField(field)} tam sayı ve ${formatRange(min, max)} olmalı; ${value} verilmiş`),
  "field-length": ({ format, field, actual, min, max }) =>
    formatMalformed(format, `${formatField(field)} için öğe sayısı ${formatRange(min, max)} olmalı; ${actual} öğe var`),
  "missing-field": ({ format, field }) => formatMalformed(format, `“${field}” alanı yok`),
  "duplicate-field": ({ format, field }) => formatMalformed(format, `“${field}” alanı iki kez geçiyor`),
  "missing-references": () => "Ölçüm için gereken “extracts” ya da “abstracts” alanı yok.",
  "no-examples": () => "Uydurulacak bir seçim yok.",
  "damaged-file": () => "Bozuk ya da eksik.",
  "not-background": () => "Bir arka plan dosyası değil. Böyle bir dosyayı “ozet background” komutu oluşturur.",
  "background-version": ({ actual, limit }) => `Dosyanın sürümü ${actual}; bu ozet ${limit}. sürümü okur.`,
  io: () => "Dosya okunamadı.",
  "unsupported-format": ({ format }) =>
    format === "ole"
      ? "Eski bir Office biçiminde. Dosyayı .docx olarak kaydedin."
      : "Metin, Markdown, HTML, PDF, DOCX, ODT, RTF, EPUB, altyazı ya da e-posta değil.",
  "encrypted-file": () => "Parolayla ya da kopya korumasıyla kilitli. Kilitsiz bir kopyasını kaydedin.",
  "records-as-article": () =>
    "Bir yazı değil, tablo ya da kayıt listesi. Derlem bölümünde açın ya da “ozet batch” komutunu kullanın.",
  "undecodable-pdf": () => "Yazı tiplerinde harf bilgisi yok. Önce metin tanıma (OCR) uygulayın.",
  "not-pdf": () => "PDF değil.",
  "scanned-pdf": () => "Taranmış bir belge: sayfalar resim, metin yok. Önce metin tanıma (OCR) uygulayın.",
  "empty-text": () => "Özetlenecek metin yok.",
  "no-prose": () => "Tablolar ve kod dışında metni yok.",
  "no-frequent-terms": ({ minDocuments, documentCount }) =>
    `${formatCount(documentCount)} belge içinde en az ${formatCount(minDocuments)} belgede geçen bir sözcük yok.`,
  "limit-exceeded": ({ quantity, limit }) => LIMIT_FORMATTERS[quantity](limit),
  "too-many-topics": ({ sentenceThreshold, limit }) =>
    `${formatCount(sentenceThreshold)} cümleden uzun metinlerde en çok ${limit} LSA konusu hesaplanır. Boyutu ya da uzunluğu azaltın veya tüm boyutlarla Steinberger'ı kullanın.`,
  "lemma-language": () =>
    "Sözlük biçimleri yalnızca İngilizce içindir. Gövdeleri seçin ya da metnin dilini İngilizce yapın.",
  "background-language": () => "Arka planınızın dili bu metnin dilinden farklı.",
  "unknown-version": () => LATER_VERSION,

  "missing-asset": ({ asset }) => `ozet-${asset}.js dosyası yüklü değil.`,
  "asset-load": ({ asset }) => `ozet-${asset}.js dosyası yüklenemedi.`,
  crashed: () => "Belleğin tükenmesi gibi beklenmeyen bir hata oluştu.",
  dropped: () => "İşlem iptal edildi.",

  "link-corrupt": () => "Kesilmiş ya da değiştirilmiş.",
  "link-missing-version": () => `${DAMAGED} (sürüm bilgisi yok).`,
  "link-invalid-document": () => `${DAMAGED} (içindeki metnin biçimi hatalı).`,
  "link-too-large": ({ maxBytes }) => `İçeriği ${toMegabytes(maxBytes)} MB sınırını aşıyor.`,
  "link-unknown-version": () => LATER_VERSION,
  "link-unknown-view": ({ name }) => `“${name}” adında bir bölüm yok.`,
  "link-unknown-sample": ({ name }) => `“${name}” adında bir örnek yok.`,
  "link-unknown-parameter": ({ name }) => `“${name}” adında bir ayar yok.`,
  "file-without-text": () => "İçinde metin yok.",
};

const readWarnings: Formatters<ReadWarning> = {
  "damaged-pages": ({ pages }) => `Bozuk sayfalardaki metnin bir kısmı atlandı: ${listItems(pages)}.`,
  "undecodable-fonts": ({ pages }) =>
    `Şu sayfalarda okunamayan yazı tipleriyle yazılmış metin atlandı: ${listItems(pages)}.`,
  "mostly-code": () => "Dosyanın büyük bölümü kod; kod atlandı.",
  "unread-parts": ({ names }) => `Bozuk ya da desteklenmeyen parçalar atlandı: ${listItems(names)}.`,
  "unread-chapters": ({ count }) => `Eksik ya da bozuk bölümler atlandı: ${formatCount(count)}.`,
  "unread-attachments": ({ names }) => `Ekler atlandı: ${listItems(names)}.`,
  "pages-without-text": ({ pages }) => `Tarama gibi okunacak metni olmayan sayfalar atlandı: ${listItems(pages)}.`,
};

export const errorStrings: typeof englishStrings = {
  causes,
  readWarnings,
  openFailures: {
    link: "Bu bağlantı açılmadı.",
    preset: "Bu ayar dosyası yüklenmedi.",
    exercise: "Bu alıştırma açılmadı.",
  },
  formatReadFailure: (fileName) => `“${fileName}” açılmadı.`,
  formatCancelledRead: (fileName) => `“${fileName}” açılmadı, çünkü yerini daha yeni bir girdi aldı.`,
  formatMultipleFiles: (fileName) => `Aynı anda yalnızca bir dosya açılır; bu yüzden ilki alındı: “${fileName}”.`,
  formatSummaryFailure: (cause) => `Özet çıkarılamadı. ${cause} Metniniz olduğu gibi duruyor.`,
  formatStartupFailure: (cause) =>
    `ozet başlatılamadı. ${cause} Güncel bir tarayıcı ve index.html'in yanında pkg klasörü gerekir.`,
};
