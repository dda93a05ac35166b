//! Decides whether a sentence is an edit of another.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

/// Two sentences that differ in more separate phrases, such as a name and a time, state different facts.
const MAX_REPLACED_PHRASES: usize = 1;

/// A sentence with its character trigrams, which are computed on first use.
pub struct Fingerprint<'a> {
    pub text: &'a str,
    trigrams: OnceCell<FxHashSet<[char; 3]>>,
}

impl<'a> Fingerprint<'a> {
    pub fn wrap_all(sentences: &'a [String]) -> Vec<Self> {
        sentences.iter().map(|text| Self { text, trigrams: OnceCell::new() }).collect()
    }

    fn get_trigrams(&self) -> &FxHashSet<[char; 3]> {
        self.trigrams.get_or_init(|| {
            let characters: Vec<char> = format!(" {} ", split_words(self.text).join(" ")).chars().collect();
            characters.array_windows().copied().collect()
        })
    }

    /// The Dice coefficient of the trigram sets.
    fn compute_similarity(&self, other: &Self) -> f64 {
        let (left, right) = (self.get_trigrams(), other.get_trigrams());
        2.0 * left.intersection(right).count() as f64 / (left.len() + right.len()).max(1) as f64
    }
}

/// Returns the candidate index of the sentence in `current` that is most similar to `target`, if it is more similar
/// to `target` than to any of `rivals`.
pub fn find_most_similar(
    target: &Fingerprint,
    rivals: &[&Fingerprint],
    candidates: &[usize],
    current: &[Fingerprint],
    min_similarity: f64,
) -> Option<usize> {
    let scored = candidates.iter().map(|&index| (index, target.compute_similarity(&current[index])));
    let (index, similarity) = scored.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
    let candidate = &current[index];
    let is_edit = similarity >= min_similarity
        && count_replaced_phrases(target.text, candidate.text) <= MAX_REPLACED_PHRASES
        && rivals.iter().all(|rival| rival.compute_similarity(candidate) < similarity);
    is_edit.then_some(index)
}

/// A replaced phrase is a run of words that only `before` has, paired with a run that only `after` has.
fn count_replaced_phrases(before: &str, after: &str) -> usize {
    let count_runs = |words: &[String], other_words: &[String]| {
        let other_words: FxHashSet<&String> = other_words.iter().collect();
        words.split(|word| other_words.contains(word)).filter(|run| !run.is_empty()).count()
    };
    let (before, after) = (split_words(before), split_words(after));
    count_runs(&before, &after).min(count_runs(&after, &before))
}

fn split_words(text: &str) -> Vec<String> {
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
