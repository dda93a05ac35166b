//! Recognises copyright and licence notices, and the statements that accompany a paper, such as acknowledgments.

use super::labels::{
    AMBIGUOUS_STATEMENT_LABELS, LICENCE_NAMES, RIGHTS_PHRASES, SELF_REFERENCES, STATEMENT_LABELS, fold_label, is_label,
    strip_label,
};
use crate::text::{Block, BlockKind};

const MAX_NOTICE_BYTES: usize = 700;
/// A longer section is part of the body, whatever its heading.
const MAX_STATEMENT_BYTES: usize = 2500;
/// Statements are at most this fraction of the body, and those with an ambiguous label are in that last fraction.
const MAX_STATEMENT_RATIO: f64 = 0.25;

pub fn mark_notices(blocks: &mut [Block]) {
    mark_statements(blocks);
    for block in blocks.iter_mut().filter(|block| block.kind.is_body() && is_notice(&block.text)) {
        block.kind = BlockKind::Metadata;
    }
}

fn mark_statements(blocks: &mut [Block]) {
    let has_references = blocks.iter().any(|block| block.kind == BlockKind::Reference);
    let mut remaining_bytes = count_body_bytes(blocks);
    let max_bytes = (MAX_STATEMENT_RATIO * remaining_bytes as f64) as usize;
    let is_statement_label = |text: &str, is_back_matter: bool| {
        is_label(text, STATEMENT_LABELS) || is_back_matter && is_label(text, AMBIGUOUS_STATEMENT_LABELS)
    };
    for section in blocks.chunk_by_mut(|_, next| !next.kind.is_heading()) {
        let is_statement = count_body_bytes(section) <= MAX_STATEMENT_BYTES.min(max_bytes)
            && section[0].kind == BlockKind::Heading
            && is_statement_label(&section[0].text, has_references && remaining_bytes <= max_bytes);
        for block in section.iter_mut().filter(|block| block.kind.is_body()) {
            // "Funding. This work was supported by"
            let has_run_in_label = block.text.len() <= MAX_STATEMENT_BYTES.min(max_bytes)
                && (block.text.split_once(['.', ':'])).is_some_and(|(label, _)| {
                    is_statement_label(label, has_references && remaining_bytes <= max_bytes)
                });
            remaining_bytes -= block.text.len();
            if is_statement || has_run_in_label {
                block.kind = BlockKind::Metadata;
            }
        }
    }
}

fn count_body_bytes(blocks: &[Block]) -> usize {
    blocks.iter().filter(|block| block.kind.is_body()).map(|block| block.text.len()).sum()
}

/// "© 2026 Tern Press", "All rights reserved." or "This article is distributed under a Creative Commons licence."
fn is_notice(text: &str) -> bool {
    let starts_with_year = |rest: &str| rest.starts_with(['©', '1', '2']) || rest.starts_with("(c)");
    let names_licence = || LICENCE_NAMES.split('|').any(|name| fold_label(text).contains(name));
    text.len() <= MAX_NOTICE_BYTES
        && (text.starts_with('©')
            || strip_label(text, "copyright").is_some_and(starts_with_year)
            || text.split(". ").any(|sentence| strip_label(sentence, RIGHTS_PHRASES).is_some())
            || strip_label(text, SELF_REFERENCES).is_some() && names_licence())
}
