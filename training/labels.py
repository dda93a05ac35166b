"""Scores a summary against a document's references or key facts, and derives a label for each sentence."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.float64]

CONTEXT_SAMPLE_COUNT = 8
ALL_ROWS = slice(None)
UNSPACED_CHARACTERS = "\u3040-\u30ff\u3400-\u9fff"
TOKEN_PATTERN = re.compile(f"[{UNSPACED_CHARACTERS}]|[^\\W_{UNSPACED_CHARACTERS}]+")
FACT_WORD_BUDGET = 250
# The cost penalty of src/methods/auto.rs.
COST_PENALTY = -1.4
COST_OFFSET_WORDS = 8
MIN_COST_WORDS = 10


def tokenize_text(text: str, lang: str) -> list[str]:
    if lang == "tr":
        text = text.replace("I", "ı").replace("İ", "i")
    return TOKEN_PATTERN.findall(text.lower())


class RougeScorer:
    """Computes ROUGE-N F for one n-gram order."""

    def __init__(self, sentences: list[list[Any]], reference: list[Any]) -> None:
        reference_counts = Counter(reference)
        column_indexes = {ngram: column for column, ngram in enumerate(reference_counts)}
        self.reference_counts = np.array(list(reference_counts.values()))
        self.lengths = np.array([len(ngrams) for ngrams in sentences])
        self.ngram_counts = np.zeros((len(sentences), len(reference_counts)), dtype=np.int16)
        for row, ngrams in enumerate(sentences):
            for ngram in ngrams:
                if ngram in column_indexes:
                    self.ngram_counts[row, column_indexes[ngram]] += 1

    def score_with_context(self, context_indexes: NDArray[np.intp], rows: slice = ALL_ROWS) -> FloatArray:
        """Returns, for each sentence in `rows`, the F of that sentence combined with `context_indexes`."""
        summary_counts = self.ngram_counts[rows] + self.ngram_counts[context_indexes].sum(axis=0)
        match_counts = np.minimum(summary_counts, self.reference_counts).sum(axis=1)
        total_lengths = self.lengths[rows] + self.lengths[context_indexes].sum() + self.reference_counts.sum()
        scores: FloatArray = 2 * match_counts / np.maximum(1, total_lengths)
        return scores


class ReferenceScorer:
    def __init__(self, record: dict[str, Any], sentences: list[str]) -> None:
        self.sentence_count = len(sentences)
        self.k: int = min(record["k"], self.sentence_count)
        self.extracts: list[list[int]] = record.get("extracts") or []
        if not self.extracts:
            sentence_tokens = [tokenize_text(sentence, record["lang"]) for sentence in sentences]
            reference_tokens = tokenize_text(record["abstracts"][0], record["lang"])
            self.unigrams = RougeScorer(sentence_tokens, reference_tokens)
            self.bigrams = RougeScorer(
                [list(pairwise(tokens)) for tokens in sentence_tokens], list(pairwise(reference_tokens))
            )

    def evaluate_scores(self, scores: FloatArray) -> float:
        """Returns the sentence F of the top `k` sentences, or their ROUGE-1 if there are no extracts."""
        top_indexes = np.argsort(-scores, kind="stable")[: self.k]
        if self.extracts:
            f_scores = [
                200 * np.isin(top_indexes, extract).sum() / (self.k + len(extract)) for extract in self.extracts
            ]
            return float(np.mean(f_scores))
        return float(100 * self.unigrams.score_with_context(top_indexes[1:])[top_indexes[0]])

    def compute_labels(self, rng: np.random.Generator) -> FloatArray:
        """Returns each sentence's gain as a z-score within the document."""
        if self.extracts:
            gains = np.mean([np.isin(np.arange(self.sentence_count), extract) for extract in self.extracts], axis=0)
        else:
            gains = self._compute_contextual_gains(rng)
        z_scores: FloatArray = (gains - gains.mean()) / (gains.std() + 1e-9)
        return z_scores

    def _compute_contextual_gains(self, rng: np.random.Generator) -> FloatArray:
        """Scores each sentence with `k - 1` sampled high-scoring sentences, to account for redundancy."""

        def compute_rouge(context_indexes: NDArray[np.intp], rows: slice = ALL_ROWS) -> FloatArray:
            unigram_scores = self.unigrams.score_with_context(context_indexes, rows)
            return unigram_scores + 0.5 * self.bigrams.score_with_context(context_indexes, rows)

        individual_scores = compute_rouge(np.array([], dtype=np.intp))
        if self.k == 1:
            return individual_scores
        candidate_indexes = np.argsort(-individual_scores, kind="stable")[: 6 * self.k]
        score_sums = np.zeros(self.sentence_count)
        for _ in range(CONTEXT_SAMPLE_COUNT):
            sample = rng.choice(candidate_indexes, self.k, replace=False)
            scores = compute_rouge(sample[1:])
            # To score a sentence of the context itself, `sample[0]` replaces it in the context.
            for index in sample[1:]:
                scores[index] = compute_rouge(sample[sample != index], slice(index, index + 1))[0]
            score_sums += scores
        return score_sums


def normalize_text(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


class FactScorer:
    def __init__(self, label: dict[str, Any], rows: list[dict[str, Any]]) -> None:
        sentences = [normalize_text(row["text"]) for row in rows]

        def match_snippets(snippets: list[str]) -> NDArray[np.bool_]:
            normalized = [normalize_text(snippet) for snippet in snippets]
            return np.array([any(snippet in sentence for snippet in normalized) for sentence in sentences])

        self.word_counts = np.array([row["word_count"] for row in rows])
        self.is_evidence = np.array([match_snippets(fact["evidence"]) for fact in label["facts"]])
        self.is_excluded = match_snippets(label["excluded"])

    def evaluate_scores(self, scores: FloatArray) -> float:
        """Returns the percentage of facts within `FACT_WORD_BUDGET`, selecting with the cost penalty alone."""
        costs = np.maximum(self.word_counts, MIN_COST_WORDS) + COST_OFFSET_WORDS
        order = np.argsort(-scores - COST_PENALTY * np.log(costs), kind="stable")
        selected = order[np.cumsum(self.word_counts[order]) <= FACT_WORD_BUDGET]
        return float(100 * self.is_evidence[:, selected].any(axis=1).mean())

    def compute_labels(self) -> FloatArray:
        """Returns 1 for each sentence that states a fact, and 0 for the others."""
        return np.asarray(self.is_evidence.any(axis=0), dtype=np.float64)
