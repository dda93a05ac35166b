//! Finds sentences again after an edit, so that pins and exclusions stay on them. An ambiguous sentence is reported
//! as lost, because a pin on the wrong sentence would go unnoticed.

mod alignment;
mod similarity;
#[cfg(test)]
mod tests;

use alignment::Alignment;
use similarity::{Fingerprint, find_most_similar};

/// The minimum trigram similarity of an edited sentence at its previous position, and at an unknown position.
const MIN_SIMILARITY_IN_POSITION: f64 = 0.4;
const MIN_SIMILARITY_ANYWHERE: f64 = 0.6;

#[derive(Debug, PartialEq)]
pub struct Tracking {
    /// The current index of each tracked sentence, or `None` if it is lost. No index occurs twice.
    pub indexes: Vec<Option<usize>>,
    /// Whether `current` can be the `previous` of later calls. It cannot while a tracked sentence is lost, split or
    /// merged with other text, as it is when its full stop is being retyped.
    pub is_stable: bool,
}

/// Finds the sentences of `previous` at `tracked_indexes` in `current`. Both contain all sentences of a text.
pub fn track_sentences(previous: &[String], tracked_indexes: &[usize], current: &[String]) -> Tracking {
    let alignment = Alignment::new(previous, current);
    let (previous_fingerprints, current_fingerprints) =
        (Fingerprint::wrap_all(previous), Fingerprint::wrap_all(current));
    let changed: Vec<usize> = (0..previous.len()).filter(|&index| alignment.get_match(index).is_none()).collect();
    let mut tracking = Tracking { indexes: Vec::new(), is_stable: true };
    for &index in tracked_indexes {
        let mut found = alignment.get_match(index);
        let mut is_stable = found.is_some();
        if found.is_none() && index < previous.len() {
            let candidates = alignment.find_candidates(index);
            let rivals: Vec<_> =
                changed.iter().filter(|&&other| other != index).map(|&other| &previous_fingerprints[other]).collect();
            let target = &previous_fingerprints[index];
            found = find_containing(target, &rivals, &candidates, &current_fingerprints);
            if found.is_none() {
                found =
                    find_most_similar(target, &rivals, &candidates, &current_fingerprints, MIN_SIMILARITY_IN_POSITION);
                is_stable = candidates.len() == 1 && alignment.has_matched_neighbours(index);
            }
        }
        let found = found.filter(|_| !tracking.indexes.contains(&found));
        tracking.is_stable &= is_stable && found.is_some();
        tracking.indexes.push(found);
    }
    tracking
}

/// Finds each of the distinct sentences `targets` in `current`, when the rest of their text is unknown.
/// No index occurs twice.
pub fn locate_sentences(targets: &[String], current: &[String]) -> Vec<Option<usize>> {
    let mut indexes: Vec<_> = targets.iter().map(|target| current.iter().position(|text| text == target)).collect();
    let (target_fingerprints, current_fingerprints) = (Fingerprint::wrap_all(targets), Fingerprint::wrap_all(current));
    let changed: Vec<usize> = (0..targets.len()).filter(|&index| indexes[index].is_none()).collect();
    let candidates: Vec<usize> = (0..current.len()).filter(|&index| !targets.contains(&current[index])).collect();
    for &index in &changed {
        let rivals: Vec<_> =
            changed.iter().filter(|&&other| other != index).map(|&other| &target_fingerprints[other]).collect();
        let target = &target_fingerprints[index];
        indexes[index] =
            find_most_similar(target, &rivals, &candidates, &current_fingerprints, MIN_SIMILARITY_ANYWHERE);
    }
    indexes
}

/// Returns the only candidate that contains `target`, unless it could have that text from one of `rivals`.
fn find_containing(
    target: &Fingerprint,
    rivals: &[&Fingerprint],
    candidates: &[usize],
    current: &[Fingerprint],
) -> Option<usize> {
    let needle = target.text.trim_end_matches(|character: char| !character.is_alphanumeric());
    if needle.is_empty() || rivals.iter().any(|rival| rival.text.contains(needle)) {
        return None;
    }
    let mut containing = candidates.iter().copied().filter(|&index| current[index].text.contains(needle));
    containing.next().filter(|_| containing.next().is_none())
}
