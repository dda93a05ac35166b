"""Trains `auto` and writes its two files into data/. Run through `npm run train`."""

import argparse
import json
import subprocess
from collections import defaultdict
from pathlib import Path

import numpy as np

from documents import FACTS_CORPUS, Document, load_corpus, load_fact_documents
from examples import Examples, Sampler
from optimizer import Hyperparameters, fit_ranker
from ranker import Ranker

ROOT = Path(__file__).parent.parent
FOLD_COUNT = 4


def build_engine() -> Path:
    command = ["cargo", "build", "--locked", "--example", "ranker_signals", "--message-format=json"]
    output = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    return Path(next(filter(None, (json.loads(line).get("executable") for line in output.splitlines()))))


def cross_validate(documents: list[Document], examples: Examples, params: Hyperparameters) -> dict[str, float]:
    """Returns each corpus's held-out figure for the model alone, without the engine's selection rules."""
    metrics: dict[str, list[float]] = defaultdict(list)
    folds = np.array([document.record_index % FOLD_COUNT for document in documents])
    for fold in range(FOLD_COUNT):
        ranker = fit_ranker(examples, Sampler(examples, folds != fold, seed=0), params)
        held_out = [documents[index] for index in np.flatnonzero(folds == fold) if documents[index].is_original]
        for document, scores in zip(held_out, ranker.predict_scores(held_out), strict=True):
            metrics[document.corpus].append(document.scorer.evaluate_scores(scores))
    means = {corpus: float(np.mean(values)) for corpus, values in metrics.items()}
    return means | {"corpus mean": float(np.mean([mean for name, mean in means.items() if name != FACTS_CORPUS]))}


def verify_engine_scores(ranker: Ranker, facts_directory: Path) -> None:
    """Asserts that the engine, rebuilt with the new model files, reproduces the scores of `ranker`."""
    documents = load_fact_documents(facts_directory, build_engine())
    for document, scores in zip(documents, ranker.predict_scores(documents), strict=True):
        np.testing.assert_allclose(np.array(document.engine_scores, dtype=np.float64), scores, atol=1e-9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that contains corpora/train and documents/train")
    parser.add_argument("--cross-validate", action="store_true", help="evaluate the hyperparameters; write no files")
    arguments = parser.parse_args()
    corpora = sorted(arguments.data.glob("corpora/train/*.jsonl"))
    if not corpora:
        parser.error(f"{arguments.data} contains no corpora/train/*.jsonl file")

    engine_path, facts_directory = build_engine(), arguments.data / "documents/train"
    documents = load_fact_documents(facts_directory, engine_path)
    documents += [document for corpus in corpora for document in load_corpus(corpus, engine_path)]
    examples = Examples(documents)
    if arguments.cross_validate:
        for name, mean in cross_validate(documents, examples, Hyperparameters()).items():
            print(f"{mean:5.1f}  {name}")
    else:
        sampler = Sampler(examples, np.full(len(documents), True), seed=0)
        ranker = fit_ranker(examples, sampler, Hyperparameters())
        ranker.write_files(ROOT / "data", documents[0].signal_names)
        verify_engine_scores(ranker, facts_directory)


if __name__ == "__main__":
    main()
