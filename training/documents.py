"""Loads the training data, with the signals that the engine computes for each sentence."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labels import FactScorer, FloatArray, ReferenceScorer

Record = dict[str, Any]

FACTS_CORPUS = "key-facts"
# Each record has one augmented variant, or more in a small corpus, for approximately this many in total.
MIN_AUGMENTED_DOCUMENTS = 200
# A corpus with this many records needs no copies, so its variants replace its records in training.
MIN_LARGE_CORPUS_RECORDS = 1000


@dataclass
class Document:
    corpus: str
    record_index: int
    """The record's index in the corpus, shared by its augmented variants."""
    is_original: bool
    signal_names: list[str]
    signals: NDArray[np.uint8]
    ngrams: list[list[str]]
    length_factors: FloatArray
    engine_scores: list[float | None]
    """The sentence scores from the model compiled into the engine, if it has the same signals."""
    scorer: ReferenceScorer | FactScorer


def augment_record(record: Record, rng: random.Random) -> Record:
    """Randomly removes the title, the language or the paragraph breaks, which real inputs may omit."""
    record = dict(record)
    if rng.random() < 0.4:
        record.pop("title", None)
    if rng.random() < 0.1:
        record["lang"] = "und"
    if rng.random() < 0.1:
        record["text"] = " ".join(record["text"].split())
    return record


def read_json_lines(path: Path) -> list[Record]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def run_engine(command: list[Path], records: list[Record]) -> Iterator[Record]:
    lines = "".join(json.dumps(record) + "\n" for record in records)
    output = subprocess.run(command, input=lines.encode(), stdout=subprocess.PIPE, check=True).stdout
    return map(json.loads, output.splitlines())


def list_ngrams(row: Record) -> list[str]:
    """`row["words"]` begins with the start key, which occurs only in a bigram."""
    bigrams = map("_".join, (*pairwise(row["words"]), row["suffix"]))
    return [sys.intern(ngram) for ngram in (*row["words"][1:], *bigrams)]


def build_document(
    exported: Record, corpus: str, record_index: int, is_original: bool, scorer: ReferenceScorer | FactScorer
) -> Document:
    rows = exported["rows"]
    return Document(
        corpus=corpus,
        record_index=record_index,
        is_original=is_original,
        signal_names=exported["signal_names"],
        signals=np.array([row["signals"] for row in rows], dtype=np.uint8),
        ngrams=[list_ngrams(row) for row in rows],
        length_factors=np.array([row["length_factor"] for row in rows]),
        engine_scores=[row["model_score"] for row in rows],
        scorer=scorer,
    )


def load_corpus(path: Path, engine_path: Path) -> list[Document]:
    """Returns the original records and their augmented variants."""
    records = read_json_lines(path)
    rng = random.Random(path.stem)
    copy_count = max(1, MIN_AUGMENTED_DOCUMENTS // len(records))
    variants = [(index, augment_record(record, rng)) for index, record in list(enumerate(records)) * copy_count]
    if len(records) < MIN_LARGE_CORPUS_RECORDS:
        variants += enumerate(records)
    documents = []
    exports = run_engine([engine_path], [record for _, record in variants])
    for (index, record), exported in zip(variants, exports, strict=True):
        scorer = ReferenceScorer(records[index], [row["text"] for row in exported["rows"]])
        is_original = record is records[index] or (len(variants) == len(records) and record == records[index])
        documents.append(build_document(exported, path.stem, index, is_original, scorer))
    return documents


def load_fact_documents(directory: Path, engine_path: Path) -> list[Document]:
    """Reads the files that `directory/labels.jsonl` lists, with the engine's readers."""
    labels = read_json_lines(directory / "labels.jsonl")
    exports = run_engine([engine_path, *(directory / "files" / label["file"] for label in labels)], [])
    return [
        build_document(exported, FACTS_CORPUS, index, True, FactScorer(label, exported["rows"]))
        for index, (label, exported) in enumerate(zip(labels, exports, strict=True))
    ]
