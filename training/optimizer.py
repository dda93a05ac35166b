"""Fits one score to both kinds of label with Adam: logistic loss on key facts, squared loss on the corpora."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from examples import GROUP_SIZE, Examples, Sampler
from labels import FloatArray
from ranker import INPUT_SCALE, NGRAM_SCALE, OUTPUT_SCALE, UNIT_COUNT, IntArray, Ranker

Parameters = dict[str, FloatArray]

# Added to each signal's standard deviation, in byte values, so that a rare signal is not amplified.
DEVIATION_FLOOR = 12
# Labels above this z-score are outliers of long documents.
MAX_LABEL = 4


@dataclass(frozen=True)
class Hyperparameters:
    step_count: int = 1500
    batch_size: int = 2048
    """The number of rows of each kind."""
    learning_rate: float = 0.01
    corpus_loss_weight: float = 0.15
    label_scale: float = 1.5
    """The log odds per standard deviation of a corpus label."""
    network_penalty: float = 7e-3
    linear_penalty: float = 1e-2
    ngram_penalty: float = 1e-3
    max_ngrams: int = 1500


def fit_ranker(examples: Examples, sampler: Sampler, params: Hyperparameters) -> Ranker:
    sample = examples.signals[np.r_[sampler.sample_fact_rows(20_000), sampler.sample_corpus_rows(20_000)]]
    means, deviations = sample.mean(axis=0), sample.std(axis=0) + DEVIATION_FLOOR
    signal_count, ngram_count = len(means), len(examples.vocabulary)
    weights = {
        "input": sampler.rng.normal(0, 0.05, (signal_count, UNIT_COUNT - 1)),
        "bias": np.zeros(UNIT_COUNT - 1),
        "output": sampler.rng.normal(0, 0.05, UNIT_COUNT - 1),
        "linear": np.zeros(signal_count),
        "ngram": np.zeros(ngram_count),
        "offset": np.array([-2.0]),
    }
    penalties = {"input": params.network_penalty, "output": params.network_penalty}
    penalties |= {"linear": params.linear_penalty, "ngram": params.ngram_penalty, "bias": 0, "offset": 0}
    momenta = {name: np.zeros_like(values) for name, values in weights.items()}
    squares = {name: np.zeros_like(values) for name, values in weights.items()}
    ngram_mask = np.ones(ngram_count)
    for step in range(1, params.step_count + 1):
        rows = np.r_[sampler.sample_fact_rows(params.batch_size), sampler.sample_corpus_rows(params.batch_size)]
        gradients = compute_gradients(weights, examples, rows, (examples.signals[rows] - means) / deviations, params)
        rate = params.learning_rate * min(1, step / 20) * (1.01 - step / params.step_count)
        for name, loss_gradient in gradients.items():
            gradient = loss_gradient + penalties[name] * weights[name]
            momenta[name] = 0.9 * momenta[name] + 0.1 * gradient
            squares[name] = 0.99 * squares[name] + 0.01 * gradient**2
            weights[name] -= rate * momenta[name] / (1 - 0.9**step) / (np.sqrt(squares[name] / (1 - 0.99**step)) + 1e-7)
        # Pruning before the end lets the remaining weights compensate.
        if step == params.step_count * 3 // 4:
            ngram_mask[np.argsort(-np.abs(weights["ngram"]), kind="stable")[params.max_ngrams :]] = 0
        weights["ngram"] *= ngram_mask
    return quantize_weights(weights, means, deviations, examples.vocabulary)


def compute_gradients(
    weights: Parameters, examples: Examples, rows: IntArray, inputs: FloatArray, params: Hyperparameters
) -> Parameters:
    """`rows` has `batch_size` rows with fact labels, then as many with corpus labels."""
    ngram_matrix = examples.ngram_matrix[rows]
    activations = np.maximum(inputs @ weights["input"] + weights["bias"], 0)
    scores = activations @ weights["output"] + inputs @ weights["linear"] + ngram_matrix @ weights["ngram"]
    fact_scores, corpus_scores = np.split(scores + weights["offset"], 2)
    fact_labels, corpus_labels = np.split(examples.labels[rows], 2)
    # Centring each group makes the squared loss ignore a document's offset.
    residuals = (corpus_scores - params.label_scale * np.minimum(corpus_labels, MAX_LABEL)).reshape(-1, GROUP_SIZE)
    corpus_errors = params.corpus_loss_weight * (residuals - residuals.mean(axis=1, keepdims=True)).ravel()
    errors = np.r_[expit(fact_scores) - fact_labels, corpus_errors] / params.batch_size
    unit_errors = np.outer(errors, weights["output"]) * (activations > 0)
    return {
        "input": inputs.T @ unit_errors,
        "bias": unit_errors.sum(axis=0),
        "output": activations.T @ errors,
        "linear": inputs.T @ errors,
        "ngram": ngram_matrix.T @ errors,
        "offset": errors.sum(keepdims=True),
    }


def quantize_weights(weights: Parameters, means: FloatArray, deviations: FloatArray, vocabulary: list[str]) -> Ranker:
    """Folds the standardization into the weights, and stores the linear term as a unit that is always active."""

    def round_values(values: FloatArray) -> IntArray:
        return np.round(values).astype(np.int64)

    input_weights = round_values(INPUT_SCALE * np.c_[weights["input"], weights["linear"]] / deviations[:, None])
    biases = round_values(INPUT_SCALE * np.r_[weights["bias"], 0] - means @ input_weights)
    linear_bias = -255 * np.minimum(input_weights[:, -1], 0).sum()
    offset = weights["offset"][0] + (biases[-1] - linear_bias) / INPUT_SCALE
    ngram_weights = np.clip(round_values(NGRAM_SCALE * weights["ngram"]), -127, 127)
    return Ranker(
        input_weights=input_weights,
        biases=np.r_[biases[:-1], linear_bias],
        output_weights=round_values(OUTPUT_SCALE * np.r_[weights["output"], 1]),
        offset=round(OUTPUT_SCALE * offset),
        ngram_weights={ngram: int(weight) for ngram, weight in zip(vocabulary, ngram_weights, strict=True) if weight},
    )
