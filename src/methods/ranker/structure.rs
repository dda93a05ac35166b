//! Each sentence's location in the outline and in the speaker turns.

use std::ops::Range;

use super::cues::Cue;
use super::ngrams::NgramMatcher;
use crate::text::{BlockKind, BlockSpan, Document, build_outline, find_body_sentences};

/// A longer heading is a statement, and a word such as "summary" in it does not name the section's role.
const MAX_ROLE_HEADING_WORDS: usize = 7;

/// The location of one block.
#[derive(Clone, Default)]
pub struct BlockLocation {
    /// The number of preceding blocks that have sentences.
    pub paragraph_index: usize,
    /// The number of preceding headings.
    pub heading_count: usize,
    /// The sentences between the preceding and the following heading.
    pub section: Range<usize>,
    /// The heading class of the section, or of the nearest enclosing section that has one.
    pub role: Option<Cue>,
}

pub struct Structure {
    pub locations: Vec<BlockLocation>,
    pub paragraph_count: usize,
    pub heading_count: usize,
    /// For each sentence, whether it is outside the front matter and the back matter.
    pub is_body: Vec<bool>,
    /// For each sentence, the sentences of its speaker turn. Empty if the sentence has no speaker.
    pub turns: Vec<Range<usize>>,
}

impl Structure {
    pub fn new(document: &Document, ngrams: &NgramMatcher) -> Self {
        let mut locations = Vec::with_capacity(document.blocks.len());
        let mut location = BlockLocation::default();
        // The levels and roles of the enclosing headings.
        let mut ancestors: Vec<(u8, Option<Cue>)> = Vec::new();
        for block in &document.blocks {
            let tokens = &document.tokens[block.tokens.clone()];
            if block.kind == BlockKind::Heading {
                let level = block.level.unwrap_or(1);
                while ancestors.pop_if(|ancestor| ancestor.0 >= level).is_some() {}
                let cue_counts = ngrams.match_tokens(document, tokens).cue_counts;
                let own_role = Cue::IN_HEADINGS.iter().copied().find(|&cue| cue_counts[cue as usize] > 0);
                let inherited_role = ancestors.last().and_then(|ancestor| ancestor.1);
                // "Methods" inside an abstract is still the abstract.
                let dominant_role = inherited_role.filter(|role| *role == Cue::SummaryHeading);
                location.role =
                    dominant_role.or(own_role.filter(|_| tokens.len() <= MAX_ROLE_HEADING_WORDS)).or(inherited_role);
                ancestors.push((level, location.role));
                location.heading_count += 1;
                location.section.start = block.sentences.start;
            }
            let role = find_run_in_role(document, ngrams, block).or(location.role);
            locations.push(BlockLocation { role, ..location.clone() });
            location.paragraph_index += usize::from(!block.sentences.is_empty());
        }
        let mut section_end = document.sentences.len();
        for (location, block) in locations.iter_mut().zip(&document.blocks).rev() {
            location.section.end = section_end;
            if block.kind == BlockKind::Heading {
                section_end = block.sentences.start;
            }
        }
        Self {
            locations,
            paragraph_count: location.paragraph_index,
            heading_count: location.heading_count,
            is_body: find_body_sentences(document, &build_outline(&document.text, &document.blocks)),
            turns: find_turns(document),
        }
    }

    /// Whether `sentence` is in a summary or a conclusion.
    pub fn is_in_summary(&self, document: &Document, sentence: usize) -> bool {
        matches!(self.get_location(document, sentence).role, Some(Cue::SummaryHeading | Cue::ConclusionHeading))
    }

    pub fn get_location(&self, document: &Document, sentence: usize) -> &BlockLocation {
        &self.locations[document.sentences[sentence].block]
    }
}

/// Returns the role of a paragraph that starts with its own heading: "Abstract—We show", "Sonuç: …".
fn find_run_in_role(document: &Document, ngrams: &NgramMatcher, block: &BlockSpan) -> Option<Cue> {
    let first_token = document.tokens[block.tokens.clone()].get(..1).filter(|_| !block.sentences.is_empty())?;
    if !document.text[first_token[0].range().end..].trim_start_matches(' ').starts_with([':', '.', '—', '–']) {
        return None;
    }
    let (_, cues) = ngrams.iter_matches(document, first_token).next()?;
    [Cue::SummaryHeading, Cue::ConclusionHeading].into_iter().find(|&cue| cues.has(cue))
}

fn find_turns(document: &Document) -> Vec<Range<usize>> {
    let get_speaker = |sentence: usize| document.find_anchor(sentence).and_then(|anchor| anchor.speaker.as_deref());
    let (sentence_count, mut turns) = (document.sentences.len(), Vec::new());
    while turns.len() < sentence_count {
        let (start, speaker) = (turns.len(), get_speaker(turns.len()));
        let end = (start..sentence_count).find(|&sentence| get_speaker(sentence) != speaker).unwrap_or(sentence_count);
        turns.resize(end, if speaker.is_some() { start..end } else { 0..0 });
    }
    turns
}
