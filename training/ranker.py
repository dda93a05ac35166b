"""The model as the engine stores it: a network over the signals, plus a weight for each listed n-gram."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from documents import Document
from labels import FloatArray

IntArray = NDArray[np.int64]

# These must equal the constants in src/methods/ranker/.
UNIT_COUNT = 16
INPUT_SCALE = 2**15
OUTPUT_SCALE = 2**10
NGRAM_SCALE = 32


@dataclass
class Ranker:
    """The weights as integers: real values times the scales above."""

    input_weights: IntArray
    biases: IntArray
    output_weights: IntArray
    offset: int
    ngram_weights: dict[str, int]

    def predict_scores(self, documents: list[Document]) -> list[FloatArray]:
        signals = np.vstack([document.signals for document in documents]).astype(np.float64)
        activations = np.maximum(signals @ self.input_weights + self.biases, 0) / INPUT_SCALE
        ngram_matrix = build_ngram_matrix(documents, list(self.ngram_weights))
        scores = (activations @ self.output_weights + self.offset) / OUTPUT_SCALE
        scores += ngram_matrix @ np.array(list(self.ngram_weights.values())) / NGRAM_SCALE
        return np.split(scores, np.cumsum([len(document.signals) for document in documents])[:-1])

    def write_files(self, data_directory: Path, signal_names: list[str]) -> None:
        names = ["offset", "output", "bias", *signal_names]
        rows = [np.array([self.offset]), self.output_weights, self.biases, *self.input_weights]
        write_lines(
            data_directory / "ranker-network.txt",
            "Each line: a name, then a weight for each hidden unit.",
            [[name, *map(str, row)] for name, row in zip(names, rows, strict=True)],
        )
        write_lines(
            data_directory / "ranker-words.txt",
            "Each line: a weight, then the word prefixes and prefix bigrams that have it.",
            [
                [str(weight), *sorted(ngram for ngram, other in self.ngram_weights.items() if other == weight)]
                for weight in sorted(set(self.ngram_weights.values()))
            ],
        )


def write_lines(path: Path, comment: str, rows: list[list[str]]) -> None:
    lines = [f"# {comment} Written by training/train.py.", *map(" ".join, rows)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def build_ngram_matrix(documents: list[Document], vocabulary: list[str]) -> csr_matrix:
    """Returns a row per sentence with the count of each n-gram, times the sentence's length factor."""
    column_indexes = {ngram: column for column, ngram in enumerate(vocabulary)}
    rows = [
        [column_indexes[ngram] for ngram in ngrams if ngram in column_indexes]
        for document in documents
        for ngrams in document.ngrams
    ]
    lengths = [len(row) for row in rows]
    values = np.repeat(np.concatenate([document.length_factors for document in documents]), lengths)
    indexes = np.fromiter((column for row in rows for column in row), dtype=np.int32)
    matrix = csr_matrix((values, indexes, np.cumsum([0, *lengths])), shape=(len(rows), len(vocabulary)))
    matrix.sum_duplicates()
    return matrix
