//! Limits the number of selected sentences in each section.

use super::division::Sections;

pub struct SectionQuotas<'a> {
    sections: &'a Sections,
    /// For each section, the number of sentences that may still be selected.
    remaining_counts: Vec<usize>,
}

impl<'a> SectionQuotas<'a> {
    pub fn new(sections: &'a Sections, count_per_section: usize) -> Self {
        Self {
            sections,
            remaining_counts: vec![count_per_section.min(sections.is_eligible.len()); sections.spans.len()],
        }
    }

    /// Removes the ineligible candidates, unless that would leave the summary empty, and counts the `pinned` sentences.
    pub fn restrict_candidates(&mut self, pinned: &[usize], is_candidate: &mut [bool]) {
        let is_eligible = &self.sections.is_eligible;
        if !pinned.is_empty() || is_candidate.iter().zip(is_eligible).any(|(&a, &b)| a && b) {
            is_candidate
                .iter_mut()
                .zip(is_eligible)
                .for_each(|(is_candidate, is_eligible)| *is_candidate &= is_eligible);
        }
        pinned.iter().for_each(|&sentence| self.record_selection(sentence, is_candidate));
    }

    /// Counts `sentence`, and removes the candidates of its section when that is full.
    pub fn record_selection(&mut self, sentence: usize, is_candidate: &mut [bool]) {
        let index = self.sections.spans.partition_point(|span| span.sentences.end <= sentence);
        if self.remaining_counts[index] == 1 {
            is_candidate[self.sections.spans[index].sentences.clone()].fill(false);
        }
        self.remaining_counts[index] = self.remaining_counts[index].saturating_sub(1);
    }

    /// An upper bound on the number of sentences that may still be selected.
    pub fn get_remaining_capacity(&self) -> usize {
        self.remaining_counts.iter().fold(0, |sum, &count| count.saturating_add(sum))
    }
}
