//! Separates a sender's own text from quotations, and marks the lines that mail programs add.

use crate::read::plain_text::extract_text_blocks;
use crate::text::sentences::get_end_marks;
use crate::text::{Block, BlockKind};
use crate::unicode::chars::collapse_whitespace;

const MAX_ATTRIBUTION_BYTES: usize = 200;
const MAX_HEADER_BYTES: usize = 1000;
const MAX_FOOTER_LINES: usize = 6;
const MAX_SIGN_OFF_WORDS: usize = 5;
const MAX_SIGNATURE_LINE_WORDS: usize = 15;
/// The verb of "On Monday, Ann wrote:".
const ATTRIBUTION_VERBS: [&str; 7] = ["wrote", "writes", "yazdı", "schrieb", "écrit", "escribió", "scritto"];
/// The names of the sender and date fields above a message that Outlook quotes or Gmail forwards.
const HEADER_NAMES: [[&str; 2]; 6] = [
    ["From:", "Sent:"],
    ["From:", "Date:"],
    ["Kimden:", "Gönderildi:"],
    ["Gönderen:", "Date:"],
    ["Von:", "Gesendet:"],
    ["De :", "Envoyé :"],
];

/// Returns each block of a plain-text body, and whether it is quoted with ">".
pub fn split_plain_body(text: &str) -> Vec<(Block, bool)> {
    let lines: Vec<(usize, &str)> = text.lines().map(split_quote_prefix).collect();
    let mut blocks = Vec::new();
    for run in lines.chunk_by(|a, b| a.0 == b.0) {
        let is_quoted = run[0].0 > 0;
        let lines: Vec<&str> = run.iter().map(|line| line.1).collect();
        let mut start = 0;
        // The final iteration flushes the remaining lines.
        for index in 0..=lines.len() {
            let length = if index >= start { count_generated_lines(&lines[index..]) } else { 0 };
            if length > 0 || index == lines.len() {
                let generated = collapse_whitespace(&lines[index..index + length].join(" "));
                let metadata = (length > 0).then(|| Block::new(BlockKind::Metadata, generated));
                let text_blocks = extract_text_blocks(&lines[start..index].join("\n"));
                blocks.extend(text_blocks.into_iter().chain(metadata).map(|block| (block, is_quoted)));
                start = index + length;
            }
        }
    }
    blocks
}

/// Returns the quotation depth and the rest of `line`.
fn split_quote_prefix(line: &str) -> (usize, &str) {
    let prefix = line[..line.len() - line.trim_start_matches(['>', ' ']).len()].trim_end();
    let rest = &line[prefix.len()..];
    if prefix.is_empty() { (0, line) } else { (prefix.matches('>').count(), rest.strip_prefix(' ').unwrap_or(rest)) }
}

/// Returns the length of the list footer, attachment notice, embedded header or attribution that starts `lines`, or 0.
fn count_generated_lines(lines: &[&str]) -> usize {
    let paragraph = lines.iter().take(MAX_FOOTER_LINES + 2).take_while(|line| !line.trim().is_empty());
    let (length, Some(&first)) = (paragraph.clone().count(), lines.first()) else { return 0 };
    let contains = |pattern: &str| paragraph.clone().any(|line| line.contains(pattern));
    let is_footer = first.starts_with("__________") && (contains("mailing list") || contains("listinfo"));
    let is_notice = first.starts_with("--------") && first.contains(" next part ") && contains("scrubbed");
    let is_header = HEADER_NAMES.iter().any(|[from, date]| first.trim_start().starts_with(from) && contains(date));
    if is_footer || is_notice {
        length
    } else if is_header {
        paragraph.take_while(|line| line.split_once(':').is_some_and(|(name, _)| !name.trim().contains(' '))).count()
    } else if first.starts_with("--") && first.contains("-----") && first.trim_end().ends_with("--")
        || is_attribution(first)
    {
        1
    } else {
        // An attribution is often wrapped.
        2 * usize::from(length >= 2 && first.starts_with("On ") && is_attribution(&lines[..2].join(" ")))
    }
}

fn is_attribution(line: &str) -> bool {
    let Some(text) = line.trim_end().strip_suffix(':').filter(|_| line.len() <= MAX_ATTRIBUTION_BYTES) else {
        return false;
    };
    let has_address = text.contains('@') && text.contains('<');
    let has_verb = ATTRIBUTION_VERBS.iter().any(|verb| text.contains(verb));
    let ends_with_verb = ATTRIBUTION_VERBS.iter().any(|verb| text.trim_end().ends_with(verb));
    let has_date = text.contains(|c: char| c.is_ascii_digit());
    has_verb && has_address
        || has_address && has_date && text.ends_with('>')
        || ends_with_verb && (has_date || text.split(' ').count() <= 4)
}

/// Marks a signature that has no separator: the sender's name among the final short lines that are not sentences,
/// and the lines after it.
pub fn mark_sign_off(blocks: &mut [(Block, bool)], sender: &str) {
    let sender = sender.to_lowercase();
    let count_words = |block: &Block| block.text.split(' ').count();
    let is_name = |word: &str| word.len() > 2 && sender.split([' ', ',']).any(|name| name == word);
    let has_name = |block: &Block| {
        count_words(block) <= MAX_SIGN_OFF_WORDS && block.text.to_lowercase().split([' ', ',', '-']).any(is_name)
    };
    let own_blocks = blocks.iter_mut().rev().filter(|(block, is_quoted)| !is_quoted && block.kind.is_body());
    let is_signature_line =
        |block: &&mut Block| get_end_marks(&block.text).is_empty() && count_words(block) <= MAX_SIGNATURE_LINE_WORDS;
    let mut final_blocks: Vec<&mut Block> = own_blocks.map(|(block, _)| block).take_while(is_signature_line).collect();
    if let Some(index) = final_blocks.iter().rposition(|block| has_name(block)) {
        final_blocks[..=index].iter_mut().for_each(|block| block.kind = BlockKind::Metadata);
    }
}

/// Marks the text after an embedded header as quoted, since such a quotation has no ">". In HTML no quotation has
/// one, so the same holds after an attribution.
pub fn mark_embedded_messages(blocks: &mut [(Block, bool)]) {
    let has_quote_prefixes = blocks.iter().any(|&(_, is_quoted)| is_quoted);
    let mut is_embedded = false;
    for (block, is_quoted) in blocks {
        let text = &block.text;
        let is_header = text.len() <= MAX_HEADER_BYTES
            && HEADER_NAMES.iter().any(|[from, date]| text.starts_with(from) && text.contains(date));
        if !*is_quoted && (is_header || !has_quote_prefixes && is_attribution(text)) {
            block.kind = BlockKind::Metadata;
            is_embedded = true;
        }
        *is_quoted |= is_embedded;
    }
}
