"""The training sentences as matrices, and the sampling of minibatches from them."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from documents import Document
from labels import FactScorer
from ranker import build_ngram_matrix

IndexArray = NDArray[np.intp]

# The number of sentences that are sampled together from one corpus document and compared with each other.
GROUP_SIZE = 8
# A corpus's total weight is its record count raised to this exponent.
CORPUS_SIZE_EXPONENT = 0.15
# A corpus sentence's weight is scaled by `exp(TOP_EMPHASIS * label)`, because only the top ranks are selected.
TOP_EMPHASIS = 0.5
# The weight of a sentence that belongs in no summary, relative to another that states no fact.
EXCLUDED_WEIGHT = 6
# An n-gram must occur in this many corpus records or key-fact documents, which excludes most proper nouns.
MIN_CORPUS_FREQUENCY = 150
MIN_FACTS_FREQUENCY = 10


def build_vocabulary(documents: list[Document]) -> list[str]:
    corpus_frequencies: Counter[str] = Counter()
    facts_frequencies: Counter[str] = Counter()
    for document in {(document.corpus, document.record_index): document for document in documents}.values():
        frequencies = facts_frequencies if isinstance(document.scorer, FactScorer) else corpus_frequencies
        frequencies.update({ngram for ngrams in document.ngrams for ngram in ngrams})
    frequent = {ngram for ngram, frequency in corpus_frequencies.items() if frequency >= MIN_CORPUS_FREQUENCY}
    frequent |= {ngram for ngram, frequency in facts_frequencies.items() if frequency >= MIN_FACTS_FREQUENCY}
    return sorted(ngram for ngram in frequent if ngram.lstrip("^-").replace("_", "").isalpha())


class Examples:
    """One row per sentence."""

    def __init__(self, documents: list[Document]) -> None:
        rng = np.random.default_rng(0)
        variant_counts = Counter(document.corpus for document in documents)
        records = {(document.corpus, document.record_index) for document in documents}
        record_counts = Counter(corpus for corpus, _ in records)
        labels, weights = [], []
        for document in documents:
            if isinstance(document.scorer, FactScorer):
                labels.append(document.scorer.compute_labels())
                weights.append(np.where(document.scorer.is_excluded, EXCLUDED_WEIGHT, 1.0))
            else:
                labels.append(document.scorer.compute_labels(rng))
                weight = record_counts[document.corpus] ** CORPUS_SIZE_EXPONENT / variant_counts[document.corpus]
                weights.append(weight / len(labels[-1]) * np.exp(TOP_EMPHASIS * np.clip(labels[-1], -2, 2)))
        lengths = [len(document.signals) for document in documents]
        self.labels, self.weights = np.concatenate(labels), np.concatenate(weights)
        self.signals = np.vstack([document.signals for document in documents])
        self.vocabulary = build_vocabulary(documents)
        self.ngram_matrix = build_ngram_matrix(documents, self.vocabulary)
        self.document_indexes = np.repeat(np.arange(len(documents)), lengths)
        self.document_offsets = np.cumsum([0, *lengths])
        self.has_fact_label = np.repeat([isinstance(document.scorer, FactScorer) for document in documents], lengths)


class Sampler:
    """Samples rows in proportion to their weights, from the documents for which `is_included` is true."""

    def __init__(self, examples: Examples, is_included: NDArray[np.bool_], seed: int) -> None:
        self.examples, self.rng = examples, np.random.default_rng(seed)
        weights = examples.weights * is_included[examples.document_indexes]
        self.fact_totals = np.cumsum(np.r_[0, weights * examples.has_fact_label])
        self.corpus_totals = np.cumsum(np.r_[0, weights * ~examples.has_fact_label])

    def sample_fact_rows(self, count: int) -> IndexArray:
        return np.searchsorted(self.fact_totals, self.rng.uniform(0, self.fact_totals[-1], count)) - 1

    def sample_corpus_rows(self, count: int) -> IndexArray:
        """Each run of `GROUP_SIZE` rows is from one document."""
        totals, offsets = self.corpus_totals, self.examples.document_offsets
        rows = np.searchsorted(totals, self.rng.uniform(0, totals[-1], count // GROUP_SIZE)) - 1
        documents = np.repeat(self.examples.document_indexes[rows], GROUP_SIZE)
        values = self.rng.uniform(totals[offsets[documents]], totals[offsets[documents + 1]])
        return np.asarray(np.searchsorted(totals, values) - 1, dtype=np.intp)
