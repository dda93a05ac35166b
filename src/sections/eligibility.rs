//! Finds the sentences that may represent a section: not front matter, back matter, boilerplate or fragments.

use crate::methods::ranker::find_penalty_flags;
use crate::text::{BlockKind, Document, OutlineEntry, find_body_sentences};

/// A paragraph's sentence with fewer words is a fragment.
const MIN_WORDS: usize = 3;

/// Returns a flag for each sentence. At least one is true.
pub fn find_eligible_sentences(document: &Document, outline: &[OutlineEntry]) -> Vec<bool> {
    let (flags, is_body) = (find_penalty_flags(document), find_body_sentences(document, outline));
    let is_prose = |sentence: usize| is_body[sentence] && !flags[sentence].is_boilerplate;
    let is_complete = |sentence: usize| {
        let is_list_item = document.blocks[document.sentences[sentence].block].kind == BlockKind::ListItem;
        is_prose(sentence) && (is_list_item || !document.has_fewer_words(sentence, MIN_WORDS))
    };
    let mut is_eligible = Vec::with_capacity(flags.len());
    for (heading_count, end) in outline.iter().map(|entry| entry.start).chain([flags.len()]).enumerate() {
        // Under a heading with only fragments, such as the clause "No pets.", those are the content.
        let sentences = is_eligible.len()..end;
        let accepts_fragments = heading_count > 0 && !sentences.clone().any(is_complete);
        is_eligible
            .extend(sentences.map(|sentence| is_complete(sentence) || (accepts_fragments && is_prose(sentence))));
    }
    if is_eligible.contains(&true) { is_eligible } else { vec![true; flags.len()] }
}
