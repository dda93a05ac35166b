/** The English description and formula of each method. */
import type { Method } from "#bindings";

export const explanations: Record<Method, [description: string, formula: string]> = {
  auto: [
    "A small neural network, learnt from people's summaries and from model-labelled key facts, rates each sentence by its position, section, length, terms and wording. A slider that is off its mark shifts that rating. Sentences are then taken one at a time, with penalties for repeating the summary or needing the sentence before.",
    "score = network's output + word weights + shift from the sliders − penalties",
  ],
  hybrid: [
    "The feature score and the LSA score are each scaled from 0 to 1 over the text, and then mixed. Features know about position and titles; LSA knows what the text is about.",
    "score = (1 − mix) × features + mix × LSA",
  ],
  features: [
    "Fourteen surface signs of importance are counted in each sentence, such as words from the title or a place in the first paragraph. Each count is multiplied by its weight: two title words at 20 give 40.",
    "score = Σ weight × value",
  ],
  "gong-liu": [
    "The term × sentence matrix A is split into topics: patterns of terms that occur together. Each topic in turn, from the strongest, picks the sentence that expresses it most.",
    "A = U S Vᵀ; topic k picks the sentence j with the largest |Vᵀ[k, j]|",
  ],
  steinberger: [
    "The term × sentence matrix A is split into topics: patterns of terms that occur together. A sentence scores by its weight in all topics at once, where strong topics count for much more.",
    "A = U S Vᵀ; score(j) = √ Σₖ (σₖ² × Vᵀ[k, j])²",
  ],
  tf: [
    "A word scores as often as its term occurs in this text (f), and a sentence is the sum of its words. Without a stop list, “the” wins.",
    "score(t) = f",
  ],
  "tf-idf": [
    "A word scores high if it is frequent here (f times) and rare elsewhere (in df of a background's D documents). A sentence is the sum of its words.",
    "score(t) = (1 + ln f) × ln(D / df)",
  ],
  "tf-ridf": [
    "Words with content come in bursts: their cf occurrences fall in fewer documents (df of D) than chance would give. Residual IDF measures that gap, and is multiplied by the count here (f).",
    "score(t) = (1 + ln f) × (ln(D / df) + ln(1 − exp(−cf / D)))",
  ],
  mi: [
    "A word scores by how much likelier it is in the background documents (d) that hold it than in the collection as a whole. The sum grows with the number of documents, so it favours common words.",
    "score(t) = Σ P(d) × ln(P(t|d) / P(t))",
  ],
  ig: [
    "A word scores by how much seeing it, or not seeing it, tells about which background document (d) one is in. Like mutual information, it favours common words.",
    "score(t) = P(t) Σ P(d|t) ln(P(d|t) / P(d)) + P(¬t) Σ P(d|¬t) ln(P(d|¬t) / P(d))",
  ],
  lexrank: [
    "Sentences are linked by the cosine of their TF-IDF vectors. Each passes its score along its links, over and over, so those that resemble many central sentences end highest.",
    "p(i) = 0.15 / N + 0.85 × Σⱼ p(j) × cos(i, j) / Σₖ cos(j, k)",
  ],
  textrank: [
    "Sentences are linked by the terms that they share, allowing for their lengths. Each passes its score along its links, over and over, until the scores settle.",
    "p(i) = 0.15 + 0.85 × Σⱼ p(j) × w(i, j) / Σₖ w(j, k); w = shared terms / (ln |i| + ln |j|)",
  ],
  luhn: [
    "Terms that occur twice or more are significant. A sentence scores as its best cluster of them, where five other words in a row end a cluster.",
    "score = (significant words)² / length of the cluster",
  ],
  sumbasic: [
    "Of the sentences with the likeliest term, it picks the one whose words are likeliest on average. It then squares those words' probabilities, so that the next pick says something new.",
    "score = mean of P(t); after a pick, P(t) ← P(t)²",
  ],
  kl: [
    "A good summary has the same mix of terms (Q) as its text (P). Each step adds the sentence that brings the two closest.",
    "score = fall in Σ P(t) × ln(P(t) / Q(t))",
  ],
  lead: [
    "It takes the first of the N sentences. News is written with the main point first, so a method that does not beat this has shown nothing.",
    "score(j) = N + 1 − j",
  ],
  longest: [
    "It takes the sentences with the most words. Methods that sum over words favour these too, so it shows how much of their success is only length.",
    "score = number of words",
  ],
  random: [
    "It takes sentences by chance, the same ones for the same seed. Against picks of 30% of the sentences, chance alone has an F of about 30.",
    "score = a number from 0 to 1",
  ],
};
