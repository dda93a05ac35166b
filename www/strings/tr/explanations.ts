/** The Turkish description and formula of each method. */
import type { Method } from "#bindings";

export const explanations: Record<Method, [description: string, formula: string]> = {
  auto: [
    "İnsanların özetlerinden ve bir modelin etiketlediği ana bilgilerden öğrenilmiş küçük bir sinir ağı her cümleyi yerine, bölümüne, uzunluğuna, terimlerine ve söyleyişine göre değerlendirir. İşaretinden ayrılan kaydırıcı bu değeri değiştirir. Cümleler sonra birer birer alınır; özeti yineleyen ya da önceki cümleye dayanan puan kaybeder.",
    "puan = ağın çıktısı + sözcük ağırlıkları + kaydırıcıların etkisi − cezalar",
  ],
  hybrid: [
    "Özellik puanı ile LSA puanı metin içinde 0 ile 1 arasına ölçeklenip karıştırılır. Özellikler konumu ve başlığı, LSA ise metnin neden söz ettiğini bilir.",
    "puan = (1 − karışım) × özellikler + karışım × LSA",
  ],
  features: [
    "Her cümlede, başlıktaki sözcükler ya da ilk paragrafta bulunmak gibi on dört yüzeysel önem işareti sayılır. Her sayı ağırlığıyla çarpılır: ağırlığı 20 olan iki başlık sözcüğü 40 eder.",
    "puan = Σ ağırlık × değer",
  ],
  "gong-liu": [
    "Terim × cümle matrisi A konulara, yani birlikte geçen terim örüntülerine ayrılır. En güçlüsünden başlayarak her konu, kendisini en çok yansıtan cümleyi seçer.",
    "A = U S Vᵀ; k. konu, |Vᵀ[k, j]| değeri en büyük j cümlesini seçer",
  ],
  steinberger: [
    "Terim × cümle matrisi A konulara, yani birlikte geçen terim örüntülerine ayrılır. Cümle, tüm konulardaki ağırlığına göre puan alır; güçlü konular çok daha fazla sayılır.",
    "A = U S Vᵀ; puan(j) = √ Σₖ (σₖ² × Vᵀ[k, j])²",
  ],
  tf: [
    "Bir sözcüğün puanı, teriminin bu metinde geçme sayısıdır (f); cümlenin puanı sözcüklerinin toplamıdır. Etkisiz sözcükler atılmazsa “ve” kazanır.",
    "puan(t) = f",
  ],
  "tf-idf": [
    "Burada sık (f kez), başka yerde seyrek (arka plandaki D belgenin df tanesinde) geçen sözcük yüksek puan alır. Cümlenin puanı sözcüklerinin toplamıdır.",
    "puan(t) = (1 + ln f) × ln(D / df)",
  ],
  "tf-ridf": [
    "İçerik taşıyan sözcükler öbek öbek geçer: cf kez geçtikleri hâlde rastlantıyla beklenenden daha az belgede (D belgenin df tanesinde) bulunurlar. Artık IDF bu farkı ölçer ve buradaki sayıyla (f) çarpılır.",
    "puan(t) = (1 + ln f) × (ln(D / df) + ln(1 − exp(−cf / D)))",
  ],
  mi: [
    "Sözcük, geçtiği arka plan belgelerinde (d) derlemin geneline göre ne kadar daha olası olduğuna göre puan alır. Toplam belge sayısıyla büyüdüğünden yaygın sözcükleri kayırır.",
    "puan(t) = Σ P(d) × ln(P(t|d) / P(t))",
  ],
  ig: [
    "Sözcük, onu görmenin ya da görmemenin hangi arka plan belgesinde (d) olunduğu hakkında verdiği bilgiye göre puan alır. Karşılıklı bilgi gibi yaygın sözcükleri kayırır.",
    "puan(t) = P(t) Σ P(d|t) ln(P(d|t) / P(d)) + P(¬t) Σ P(d|¬t) ln(P(d|¬t) / P(d))",
  ],
  lexrank: [
    "Cümleler, TF-IDF vektörlerinin kosinüsüyle birbirine bağlanır. Her biri puanını bağları boyunca tekrar tekrar aktarır; birçok merkezî cümleye benzeyenler en üste çıkar.",
    "p(i) = 0,15 / N + 0,85 × Σⱼ p(j) × cos(i, j) / Σₖ cos(j, k)",
  ],
  textrank: [
    "Cümleler, uzunlukları gözetilerek ortak terimleriyle birbirine bağlanır. Puanlar durulana dek her biri puanını bağları boyunca aktarır.",
    "p(i) = 0,15 + 0,85 × Σⱼ p(j) × w(i, j) / Σₖ w(j, k); w = ortak terimler / (ln |i| + ln |j|)",
  ],
  luhn: [
    "En az iki kez geçen terimler önemlidir. Cümlenin puanı, bunların en iyi kümesinin puanıdır; art arda beş başka sözcük kümeyi bitirir.",
    "puan = (önemli sözcükler)² / kümenin uzunluğu",
  ],
  sumbasic: [
    "En olası terimi içeren cümlelerden, sözcükleri ortalamada en olası olanı seçer. Sonraki seçim yeni bir şey söylesin diye bu sözcüklerin olasılıklarının karesini alır.",
    "puan = P(t) ortalaması; her seçimden sonra P(t) ← P(t)²",
  ],
  kl: [
    "İyi bir özetin terim dağılımı (Q) metninkiyle (P) aynıdır. Her adımda ikisini en çok yaklaştıran cümle eklenir.",
    "puan = Σ P(t) × ln(P(t) / Q(t)) değerindeki düşüş",
  ],
  lead: [
    "N cümlenin ilklerini alır. Haberde ana nokta başa yazılır; bunu geçemeyen bir yöntem bir şey kanıtlamış olmaz.",
    "puan(j) = N + 1 − j",
  ],
  longest: [
    "En çok sözcüğü olan cümleleri alır. Sözcükler üzerinden toplayan yöntemler de bunları kayırır; başarılarının ne kadarının yalnızca uzunluk olduğunu gösterir.",
    "puan = sözcük sayısı",
  ],
  random: [
    "Cümleleri rastgele alır; aynı tohum aynı cümleleri verir. Cümlelerin %30'u seçildiğinde yalnızca şans bile 30 dolayında F verir.",
    "puan = 0 ile 1 arasında bir sayı",
  ],
};
