/** Turkish strings of the classroom views. */
import type { classroomStrings as englishStrings } from "../en/classroom.ts";
import { formatCount } from "./controls.ts";
import { explanations } from "./explanations.ts";

const GRAPH_OPERANDS =
  "Her cümle şu kadarını aktarır: 0,85 × puanı × ikisinin benzerliği / yukarıdaki sütununun toplamı.";

export const classroomStrings: typeof englishStrings = {
  explanations,
  classroomEmptyTextHint: "Henüz metin yok. Yukarıdan bir örnek seçin, buraya bir dosya bırakın ya da okuyucuda yazın.",
  sentence: "Cümle",
  selectedLabel: "seçildi",
  humanBaseline: "İnsanlar, birbirine karşı",
  withStopWords: "etkisiz sözcüklerle",
  customWeights: "kendi ağırlıkları",
  metrics: {
    method: "Yöntem",
    ratio: "Uzunluk",
    documents: "Metin",
    precision: "Kesinlik",
    recall: "Duyarlılık",
    f: "F",
    rouge1: "ROUGE-1",
    rouge2: "ROUGE-2",
    rougeL: "ROUGE-L",
    milliseconds: "ms",
    versusLead: "İlk cümlelere göre",
  },
  metricsHelp:
    "Kesinlik, yöntemin seçtiklerinden sizin de seçtiklerinizin; duyarlılık, sizin seçtiklerinizden yöntemin bulduklarının payıdır. Seçim sayıları eşitse ikisi de F de eşittir.",

  compare: {
    heading: "Yöntemleri karşılaştırın",
    guran: "Güran'ın karşılaştırması",
    orasan: "Orăsan'ın karşılaştırması",
    addMethod: "Yöntem ekle",
    help: "✓ seçimi, çubuk puanı gösterir. Değiştirmek için yönteme tıklayın.",
    formatColumn: (letter) => `${letter} sütunu`,
    tableLabel: "Seçimler",
    formatTruncationNotice: (shownCount, totalCount) =>
      `Bu metin uzun: ${formatCount(totalCount)} cümleden yalnızca bir yöntemin seçtiği ilk ${shownCount} cümle gösteriliyor.`,
    agreement: "Uyum",
    agreementHelp: "İki yöntemin seçimleri arasındaki F: cümleler aynıysa 100, ortak cümle yoksa 0.",
  },

  inside: {
    source: "Kaynak",
    formatTruncationNotice: (shownCount, totalCount) =>
      `${formatCount(totalCount)} cümleden yalnızca en üstteki ${shownCount} cümle gösteriliyor. Sayılar metnin tümünden geliyor.`,
    focusHelp: "Bir cümleyi okumak için numarasına tıklayın.",
    formatMatrixHeading: (weighting) => `${weighting} ile ağırlıklandırılmış terim × cümle matrisi`,
    formatMatrixHelp: (shownCount, totalCount) =>
      `${formatCount(totalCount)} terimden en ağır ${shownCount} terim. Boş hücre 0 demektir.`,
    weight: "ağırlık",
    countDefinition: "f, terimin cümlede geçme sayısıdır.",
    maxCountDefinition: "max f, o cümledeki en yüksek sayıdır.",
    sentenceFrequencyDefinition: "n, terimi içeren cümlelerin sayısıdır.",
    topics: "En güçlü konuları",
    topicsHelp: "Bir konunun tekil değeri σ, matrisin ne kadarını açıkladığını söyler.",
    topic: "Konu",
    singularValue: "Tekil değer",
    topTerms: "Başlıca terimler",
    topicSentence: "Seçtiği cümle",
    byTopic: "II-A, Vᵀ matrisini satır satır okur",
    byTopicHelp: "Özet dolana dek her konu, henüz alınmamış cümlelerden değeri en büyük olanı alır (çerçeveli).",
    byLength: "II-B ise sütun sütun okur",
    byLengthHelp:
      "Yukarıdaki her değer, konusunun σ² değeriyle çarpılır. Sütunun uzunluğu, kareleri toplamının kareköküdür; en uzunlar alınır (çerçeveli).",
    otherTopics: "Diğer konular",
    columnLength: "Uzunluk",
    difference: "Neden farklılar",
    differenceHelp:
      "II-A zayıf bir konuya da güçlü bir konu gibi bir cümle verir; daha çok alanı kapsar ama bir yan konuyu da alabilir. II-B ana konudan birkaç cümle alabilir; birçok konuda ikinci olup hiçbirinde birinci olmayan bir cümleyi de seçebilir.",
    formatOnlyIn: (algorithm) => `Yalnızca ${algorithm}:`,
    termScores: "En yüksek puanlı terimler",
    formatCorpusSum: (documentFrequency, documentCount, occurrenceCount) =>
      `${formatCount(documentCount)} belge üzerinden Σ; ${formatCount(documentFrequency)} belgede ${formatCount(occurrenceCount)} kez geçiyor`,
    formatExampleIntroduction: (term, count, wordCount) =>
      `Bu toplamlar hazır alınır: arka plan, toplananları değil yalnızca sonucu saklar. Aşağıda aynı formül, bu metnin cümleleri belge sayılarak “${term}” için hesaplanıyor; W = ${formatCount(wordCount)} sözcükte cf = ${formatCount(count)}.`,
    wordSums: "Cümle, sözcüklerinin toplamıdır",
    wordSumsHelp: "Her sözcüğünün formülü için cümlenin numarasına tıklayın. ✓ seçimi gösterir.",
    contributions: "Her puanın bileşenleri",
    contributionsHelp:
      "Bileşenlerin toplamı sağdaki puandır. Tümünü işlemleriyle görmek için cümlenin numarasına tıklayın. ✓ seçimi gösterir.",
    stepHelp: "Seçilen cümlede seçildiği adımdaki, diğerlerinde ilk adımdan önceki puan gösterilir.",
    formatStep: (stepNumber) => `${stepNumber}. adım`,
    formatMainPart: (label) => `en büyük etken “${label}”`,
    sum: "Toplam",
    otherSentences: "Diğerleri",
    addends: {
      network: "Ağın çıktısı",
      "word-weights": "Sözcüklerinin öğrenilmiş ağırlıkları",
      "other-sentences": "Diğer cümleler",
    },
    operands: {
      auto: "Ağın çıktısı elle hesaplanamaz. Altındaki girintili satırların toplamı bu çıktıyı verir; bu satırlar, onu metnin ortalama cümlesinin çıktısından neyin uzaklaştırdığını tahmin eder.",
      features: "Her bileşen ağırlık × değerdir.",
      hybrid:
        "Her bileşen şöyledir: pay × (o yöntemin puanı − metindeki en düşük puanı) / (en yüksek − en düşük). Puanlarını görmek için o yöntemi seçin.",
      mi: "Terimi f kez içeren n sözcüklük bir cümle n / W × ln((f / n) / (cf / W)) ekler.",
      ig: "Terimi f kez içeren n sözcüklük bir cümle f / W × ln((f / n) / (cf / W)) ekler; aynısı diğer sözcükleri için de yapılır.",
      lexrank: GRAPH_OPERANDS,
      textrank: GRAPH_OPERANDS,
      luhn: "En iyi kümenin altı çizili, önemli sözcükleri gölgelidir.",
      sumbasic:
        "Her terim şunu ekler: cümledeki sayısı × P(t) / cümlenin sözcük sayısı. P(t), metindeki sayısı / metnin sözcük sayısıdır; terimi içeren her seçimden sonra karesi alınır. Etkisiz sözcükler sayılmaz.",
      kl: "Her terim şunu ekler: P(t) × ln(1 + cümledeki sayısı / (özetteki sayısı + 0,1)). Cümlenin uzunluğu için şu düşülür: ln(1 + sözcük sayısı / (özetin sözcük sayısı + 0,1 × metnin terim sayısı)). Etkisiz sözcükler sayılmaz.",
    },
    formatOtherAddends: (addendCount) => `Diğer bileşenler (${formatCount(addendCount)})`,
    pairExample: "En yakın iki cümlenin benzerliği",
    cosineHelp:
      "Her ortak terim şunu ekler: iki cümledeki sayıları × ln(N / terimi içeren cümle sayısı)² / iki TF-IDF vektörünün uzunlukları.",
    overlapHelp: "Her ortak terim 1 / (ln |i| + ln |j|) ekler; |i|, cümlenin etkisiz olmayan sözcüklerinin sayısıdır.",
    similarities: "Cümlelerin ikişer ikişer benzerliği",
    similaritiesHelp: "Her satır cümlenin son puanıyla başlar. ✓ seçimi gösterir.",
  },

  annotate: {
    heading: "Siz işaretleyin",
    readingTest: "Okuma testi",
    readingHelp:
      "Bu özeti okuyun ve yalnızca ona göre yanıtlayın. Özette yoksa tahmin edin. Ardından metnin tümü gelir.",
    submitAnswers: "Metne geç",
    formatInstruction: (requiredCount) => `Bu metni en iyi özetleyen ${requiredCount} cümleyi seçin`,
    formatSelectionCount: (selectedCount, requiredCount) =>
      `${selectedCount} / ${requiredCount} seçildi${selectedCount > requiredCount ? `: ${selectedCount - requiredCount} tanesini çıkarın` : ""}`,
    submitSelection: "Yöntemleri puanla",
    results: "Seçimlerinize göre yöntemler",
    code: "Kodunuz",
    codeHelp: "Bunu öğretmeninize gönderin. Seçimlerinizi ve yanıtlarınızı içerir, adınızı içermez.",
    abstract: "ROUGE için yazılı bir özet",
    fit: "Kaydırıcıları seçimlerime uydur",
    formatFitResult: (fBefore, fAfter) =>
      `F, makalenin ağırlıklarıyla ${fBefore}, bunlarla ${fAfter}. Tek metne uydurulan ağırlıklar olduğundan iyi görünür: başka bir metinde deneyin.`,
    showSliders: "Kaydırıcıları gör",
    editSelection: "Seçimlerimi değiştir",
    nextStudent: "Sıradaki öğrenci",
  },

  exercise: {
    open: "Alıştırma aç…",
    close: "Alıştırmayı kapat",
    help: "Öğrenciler bu metnin cümlelerinin %30'unu seçer. Soru eklerseniz önce bir yöntemin özetini okuyup soruları yanıtlarlar. Doğru yanıtları işaretleyin.",
    addQuestion: "Soru ekle",
    formatQuestion: (questionNumber) => `${questionNumber}. soru`,
    prompt: "Sorunun metni",
    formatChoice: (choiceNumber) => `${choiceNumber}. seçenek`,
    formatCorrectChoice: (choiceNumber) => `${choiceNumber}. seçenek doğru`,
    methods: "Her öğrenci bunlardan rastgele birini okur",
    create: "Alıştırmayı oluştur",
    formatCounts: (requiredCount, questionCount) => `${requiredCount} seçim, ${questionCount} soru`,
    save: "Alıştırma dosyasını kaydet",
    saveKey: "Yanıt anahtarını kaydet",
    answerKey: "Doğru yanıtlar",
    keyHelp:
      "Alıştırma dosyasında ve bağlantıda doğru yanıtlar yoktur. Yanıt anahtarını saklayın: alıştırmayı yanıtlarıyla açar.",
    missingKeyHelp:
      "Bu kopyada doğru yanıtlar eksik. Okuma testini puanlamak için yanıt anahtarınızı açın ya da aşağıda işaretleyin.",
    link: "Öğrenciler için bağlantı",
  },

  class: {
    heading: "Bütün sınıf",
    exerciseHeading: "Bir alıştırma dağıtın",
    codes: "Öğrencilerin kodlarını yapıştırın",
    codesPlaceholder:
      "Sohbetten çıktığı gibi: adların ve saatlerin zararı olmaz. Kaydedilmiş sohbeti de buraya bırakabilirsiniz.",
    formatStudentCount: (studentCount) => `${formatCount(studentCount)} öğrenci.`,
    formatAgreement: (fScore) => `Aralarındaki uyum F ${fScore}.`,
    formatSkippedLine: (lineNumber, cause) => `${formatCount(lineNumber)}. satır ${cause} sayılmadı.`,
    rejectionCauses: {
      mistyped: "kodu yanlış yazıldığı için",
      "other-exercise": "kodu başka bir metne ya da sorulara ait olduğu için",
      "other-version": "kodu daha yeni bir ozet sürümünden geldiği için",
      replaced: "o öğrenci daha yeni bir kod gönderdiği için",
    },
    export: "Seçimleri derlem olarak kaydet",
    votes: "Oylar",
    ranking: "Sınıfa göre yöntemler",
    students: "Öğrenci",
    correctAnswers: "Doğru yanıt",
    accuracy: "Oran",
    sampleSizeWarning: "Yöntem başına birkaç öğrenci varken yalnızca şans bile büyük farklar doğurur.",
  },

  corpus: {
    heading: "Bir makalenin deneyini yineleyin",
    open: "Derlem aç…",
    useSamples: "Örnekleri kullan",
    samplesNote:
      "Bunlar dört örnek yazı. Seçimleri insanlar değil bir model etiketledi; yalnızca işleyişi gösterirler. Gerçek sonuçlar için buraya JSON Lines, JSON ya da CSV biçiminde bir derlem bırakın.",
    grid: "Deney",
    grids: { guran: "Güran: özellikler ve LSA", orasan: "Orăsan: terim özgüllüğü", methods: "Tüm yöntemler" },
    run: "Yeniden çalıştır",
    cancel: "Vazgeç",
    progress: "İlerleme",
    cancelled: "Durduruldu.",
    formatDocumentCount: (documentCount) => `${formatCount(documentCount)} metin ölçüldü.`,
    export: "CSV olarak kaydet",
    table: "Sonuçlar",
    chartHelp:
      "Grafik, F'nin (yoksa ROUGE-1'in) ilk cümlelerinkinden farkını %95 aralığıyla gösterir. Aralık 0'ı içermiyorsa nokta doludur.",
    formatInterval: (low, high) => `%95 aralığı: ${low} ile ${high} arası`,
    formatSkippedLine: (lineNumber, cause) => `${formatCount(lineNumber)}. satır sayılmadı. ${cause}`,
    formatMoreSkippedLines: (lineCount) => `Sayılmayan başka satırlar: ${formatCount(lineCount)}.`,
    formatIncompleteRows: (cause) => `Bazı satırlarda metinler eksik. ${cause}`,
    lemmasUnsupported: "Sözlük biçimleri yalnızca İngilizce içindir.",
    formatFailure: (cause) => `Derlem ölçülemedi. ${cause}`,
  },
};
