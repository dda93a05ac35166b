//! Compares the sparse algorithms with nalgebra's dense SVD.

use nalgebra::DMatrix;
use strum::VariantArray;

use super::*;
use crate::random::sample_uniform;

/// Sentences of 3 to 14 terms, a few of them common and most rare.
fn generate_sentences(count: usize, seed: u64) -> Vec<Vec<usize>> {
    let mut draw_count = 0;
    let mut next_random = || {
        draw_count += 1;
        sample_uniform(seed, draw_count)
    };
    (0..count)
        .map(|_| {
            (0..3 + (12.0 * next_random()) as usize)
                .map(|_| (next_random().powi(3) * 3.0 * count as f64) as usize)
                .collect()
        })
        .collect()
}

fn build_lsa(sentences: &[Vec<usize>], weighting: Weighting) -> Lsa {
    let terms = sentences.iter().flatten().max().map_or(0, |last| last + 1);
    Lsa::new(&SparseMatrix::from_counts(terms, sentences.iter().map(|terms| terms.iter().copied())), weighting)
}

/// The singular values and Vᵀ.
fn compute_svd(matrix: &SparseMatrix) -> (Vec<f64>, DMatrix<f64>) {
    let mut dense = DMatrix::zeros(matrix.row_count(), matrix.column_count());
    for column in 0..matrix.column_count() {
        matrix.column(column).for_each(|(row, value)| dense[(row, column)] = value);
    }
    let compute_svd = dense.svd(false, true);
    (compute_svd.singular_values.iter().copied().collect(), compute_svd.v_t.unwrap())
}

fn assert_topics_match(lsa: &Lsa, requested_count: usize) -> Arc<Topics> {
    let (values, vectors) = compute_svd(&lsa.matrix);
    let topics = lsa.get_topics(requested_count);
    let rank = values.iter().filter(|&&value| value > 1e-6).count();
    let actual = topics.iter().last().unwrap().ranks.end;
    assert!(actual >= requested_count.min(rank) && actual <= rank, "{actual} topics for rank {rank}");
    for topic in topics.iter() {
        let equal_ranks: Vec<usize> =
            (0..rank).filter(|&index| (values[index] - topic.eigenvalue.sqrt()).abs() < 1e-8).collect();
        assert_eq!(equal_ranks, topic.ranks.clone().collect::<Vec<_>>());
        for sentence in 0..vectors.ncols() {
            let expected: f64 = equal_ranks.iter().map(|&index| vectors[(index, sentence)].powi(2)).sum();
            assert!(
                (topics.get_squared_entry(topic, sentence) - expected).abs() < 1e-9,
                "{} at {sentence}",
                topic.format_name()
            );
        }
    }
    topics
}

#[test]
fn full_rank_lengths_match_the_svd() {
    for &weighting in Weighting::VARIANTS {
        let lsa = build_lsa(&generate_sentences(40, 1), weighting);
        let (values, vectors) = compute_svd(&lsa.matrix);
        for sentence in 0..40 {
            let expected: f64 =
                values.iter().zip(vectors.column(sentence)).map(|(value, entry)| (value * value * entry).powi(2)).sum();
            let actual: f64 = lsa.get_term_contributions().column(sentence).map(|(_, share)| share).sum();
            assert!((actual - expected).abs() < 1e-11 * expected, "{weighting:?} at {sentence}");
        }
    }
}

#[test]
fn dense_and_lanczos_topics_match_the_svd() {
    for (seed, &weighting) in Weighting::VARIANTS.iter().enumerate() {
        assert_topics_match(&build_lsa(&generate_sentences(30, seed as u64), weighting), 30);
        let topics = assert_topics_match(&build_lsa(&generate_sentences(150, seed as u64), weighting), 12);
        assert!(!topics.covers(50), "expected the Lanczos path, which computes fewer than 50 topics");
    }
}

#[test]
fn lanczos_finds_every_copy_of_a_repeated_value() {
    // Three copies of a text with disjoint terms, so each singular value has multiplicity 3.
    let text = generate_sentences(40, 7);
    let copy = |offset: usize| text.iter().map(move |terms| terms.iter().map(|term| term + offset).collect());
    let tripled: Vec<Vec<usize>> = copy(0).chain(copy(200)).chain(copy(400)).collect();
    let topics = assert_topics_match(&build_lsa(&tripled, Weighting::LI), 4);
    assert_eq!(topics.iter().map(Topic::format_name).collect::<Vec<_>>(), ["topic:1-3", "topic:4-6"]);
}

#[test]
fn equivalent_duplicate_and_empty_sentences_match_the_svd() {
    let mut text = generate_sentences(90, 3);
    text.extend((0..30).map(|station| vec![0, 1, 2, 300 + station, 300 + station, 300 + station, 300 + station]));
    text.extend([vec![400], vec![401], vec![], text[0].clone(), text[0].clone()]);
    assert_topics_match(&build_lsa(&text, Weighting::NI), 10);
    assert_topics_match(&build_lsa(&text, Weighting::NI), text.len());
}

#[test]
fn lanczos_stops_at_a_low_rank() {
    let text: Vec<Vec<usize>> =
        (1..128usize).map(|bits| (0..7).filter(|term| bits >> term & 1 == 1).collect()).collect();
    assert!(assert_topics_match(&build_lsa(&text, Weighting::NN), 20).covers(127));
}

#[test]
fn weights_follow_the_formulas() {
    let ln = f64::ln;
    // Term 0 is twice in the first of three sentences and in no other; term 1 is once in two.
    let text = [vec![0, 0, 1], vec![1], vec![2]];
    let locals = [[2.0, 1.0], [1.0, 1.0], [1.0, 0.75], [ln(3.0), ln(2.0)]];
    let globals = [[1.0, 1.0], [ln(3.0) + 1.0, ln(1.5) + 1.0]];
    for (index, &weighting) in Weighting::VARIANTS.iter().enumerate() {
        let column: Vec<_> = build_lsa(&text, weighting).matrix.column(0).collect();
        assert_eq!(column.len(), 2);
        for (term, weight) in column {
            assert!((weight - locals[index / 2][term] * globals[index % 2][term]).abs() < 1e-12, "{weighting:?}");
        }
    }
}
