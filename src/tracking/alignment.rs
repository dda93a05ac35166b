//! Matches the identical sentences of two versions of a text, after Heckel (1978), which also detects moves.

use rustc_hash::FxHashMap;

pub struct Alignment {
    /// The current index of each previous sentence.
    matches: Vec<Option<usize>>,
    /// Whether each current sentence is in `matches`.
    is_matched: Vec<bool>,
}

impl Alignment {
    pub fn new(previous: &[String], current: &[String]) -> Self {
        let mut alignment = Self { matches: vec![None; previous.len()], is_matched: vec![false; current.len()] };
        let mut occurrences: FxHashMap<&str, [Vec<usize>; 2]> = FxHashMap::default();
        for (version, sentences) in [previous, current].into_iter().enumerate() {
            for (index, text) in sentences.iter().enumerate() {
                occurrences.entry(text).or_default()[version].push(index);
            }
        }
        for [previous_indexes, current_indexes] in occurrences.values() {
            if previous_indexes.len() == current_indexes.len() {
                previous_indexes.iter().zip(current_indexes).for_each(|(&from, &to)| alignment.add_match(from, to));
            }
        }
        // If the number of copies of a sentence has changed, a matched neighbour identifies each copy.
        let extend_match = |alignment: &mut Self, from: usize, to: Option<usize>| {
            if let Some(to) = to
                && alignment.matches[from].is_none()
                && current.get(to) == Some(&previous[from])
                && !alignment.is_matched[to]
            {
                alignment.add_match(from, to);
            }
        };
        for index in 0..previous.len() {
            let to = if index == 0 { Some(0) } else { alignment.matches[index - 1].map(|to| to + 1) };
            extend_match(&mut alignment, index, to);
        }
        for index in (0..previous.len()).rev() {
            let next = alignment.matches.get(index + 1).copied().unwrap_or(Some(current.len()));
            extend_match(&mut alignment, index, next.and_then(|to| to.checked_sub(1)));
        }
        alignment
    }

    fn add_match(&mut self, previous_index: usize, current_index: usize) {
        self.matches[previous_index] = Some(current_index);
        self.is_matched[current_index] = true;
    }

    pub fn get_match(&self, previous_index: usize) -> Option<usize> {
        self.matches.get(previous_index).copied().flatten()
    }

    pub fn has_matched_neighbours(&self, previous_index: usize) -> bool {
        self.matches[..previous_index].last().is_none_or(Option::is_some)
            && self.matches.get(previous_index + 1).is_none_or(Option::is_some)
    }

    /// Returns the unmatched current sentences that adjoin the nearest match on either side of `previous_index`.
    pub fn find_candidates(&self, previous_index: usize) -> Vec<usize> {
        let count = self.is_matched.len();
        let start = self.matches[..previous_index].iter().rev().flatten().next().map_or(0, |index| index + 1);
        let end = self.matches[previous_index..].iter().flatten().next().copied().unwrap_or(count);
        let is_unmatched = |index: &usize| !self.is_matched[*index];
        let mut candidates: Vec<usize> = (start..count).take_while(is_unmatched).collect();
        if start + candidates.len() != end {
            candidates.extend((0..end).rev().take_while(is_unmatched));
        }
        candidates
    }
}
