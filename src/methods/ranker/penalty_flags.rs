//! Detects sentences that read badly in a summary. ROUGE does not measure these defects, so they are rules instead
//! of trained signals.

use crate::lang::WordList;
use crate::text::{BlockKind, Document, Token};
use crate::unicode::chars::{is_closer, is_end_mark, is_space, starts_uppercase};
use crate::unicode::scanner::find_chars;

/// A phrase such as "sign up" marks a notice only in a sentence of at most this many words.
const MAX_NOTICE_WORDS: usize = 40;
/// The length limit for a byline such as "By Ada Lane".
const MAX_BYLINE_WORDS: usize = 12;

/// How a sentence depends on the previous one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum BackReference {
    #[default]
    None,
    /// It starts with a word such as "But" or "Ayrıca", and is understandable alone.
    Connective,
    /// It has a word such as "He" or "Bu", whose referent is earlier.
    Pronoun,
}

#[derive(Clone, Copy, Default)]
pub struct PenaltyFlags {
    pub back_reference: BackReference,
    /// See `Document::is_too_short`.
    pub is_too_short: bool,
    /// The sentence starts or ends inside a quotation.
    pub is_partial_quotation: bool,
    /// The sentence starts in lowercase or has no end mark.
    pub is_fragment: bool,
    /// The sentence is a caption, byline, notice or bibliography entry.
    pub is_boilerplate: bool,
}

pub fn find_penalty_flags(document: &Document) -> Vec<PenaltyFlags> {
    let mut all_flags = Vec::with_capacity(document.sentences.len());
    let mut is_in_back_matter = false;
    for block in &document.blocks {
        let words = &document.tokens[block.tokens.clone()];
        // Also matches "References.", which is classified as a sentence instead of a heading.
        let words = &words[words.iter().take_while(|word| document.is_number(**word)).count()..];
        let starts_back_matter = !all_flags.is_empty()
            && document
                .match_phrase(words)
                .is_some_and(|(lists, length)| lists.has(WordList::BackMatter) && length == words.len());
        if starts_back_matter || block.kind.is_heading() {
            is_in_back_matter = starts_back_matter;
        }
        let mut is_open = false;
        let first = all_flags.len();
        for sentence in block.sentences.clone() {
            let (text, words) = (document.get_sentence_text(sentence), document.get_sentence_tokens(sentence));
            let (starts_inside, ends_inside) = find_quotation_state(text, is_open);
            is_open = ends_inside;
            all_flags.push(PenaltyFlags {
                back_reference: if sentence > 0 { find_back_reference(document, words) } else { BackReference::None },
                is_too_short: document.is_too_short(sentence),
                is_partial_quotation: starts_inside || ends_inside,
                is_fragment: is_fragment(text, block.kind),
                is_boilerplate: is_in_back_matter || is_boilerplate(document, text, words),
            });
        }
        // A caption or a bibliography entry spans several sentences, so the flag extends to its block.
        if let [first, others @ ..] = &mut all_flags[first..]
            && (first.is_boilerplate || is_reference(document, &document.text[block.range.clone()], words))
            && others.len() <= 4
            && document.blocks.len() > 2
            && (starts_with_label(document, words) || !first.is_boilerplate)
        {
            first.is_boilerplate = true;
            others.iter_mut().for_each(|flags| flags.is_boilerplate = true);
        }
    }
    all_flags
}

fn find_back_reference(document: &Document, words: &[Token]) -> BackReference {
    let match_list = |list: WordList, offset: usize| {
        document.match_phrase(&words[offset..]).filter(|(lists, _)| lists.has(list)).map(|(_, length)| length)
    };
    let connective_length = match_list(WordList::Connective, 0);
    let is_attribution = |offset: usize| {
        document.get_lists(words[offset]).starts_phrase() && match_list(WordList::UnnamedSpeaker, offset).is_some()
    };
    let start = connective_length.unwrap_or(0);
    // "This Agreement" and "Bu Kanun" name the document itself.
    let is_defined_term = matches!(words[start..], [first, second, ..]
        if ["this", "bu"].contains(&document.get_word(first)) && starts_uppercase(&document.text[second.range()]));
    if (match_list(WordList::Anaphor, start).is_some() && !is_defined_term) || (0..words.len()).any(is_attribution) {
        BackReference::Pronoun
    } else if connective_length.is_some() {
        BackReference::Connective
    } else {
        BackReference::None
    }
}

/// Whether `text` starts inside a quotation, and whether it ends inside one.
fn find_quotation_state(text: &str, starts_open: bool) -> (bool, bool) {
    let (mut is_open, mut starts_inside) = (starts_open, starts_open);
    let marks = find_chars(text, |window| window.is(b'"') | window.is_non_latin_lead());
    for (index, (offset, mark)) in
        marks.filter(|(_, c)| ['"', '“', '”', '„', '«', '»', '「', '」'].contains(c)).enumerate()
    {
        let space_before = offset == 0 || text[..offset].ends_with(|c| is_space(c) || c == '(' || c == '[');
        let space_after = !text[offset + mark.len_utf8()..].starts_with(|c| !is_space(c));
        is_open = match mark {
            '„' | '「' => true,
            '”' | '」' => false,
            // These marks open a quotation in some languages and close it in others.
            _ if space_before != space_after => space_before,
            _ => !is_open,
        };
        if index == 0 {
            starts_inside = !is_open;
        }
    }
    (starts_inside, is_open)
}

fn is_fragment(text: &str, kind: BlockKind) -> bool {
    let is_unterminated = !text.trim_end_matches(is_closer).ends_with(is_end_mark) && !text.ends_with(']');
    kind != BlockKind::ListItem
        && (is_unterminated || text.starts_with(|c: char| c.is_lowercase() || ",;)>".contains(c)))
}

/// "Photo:", "Figure 3." or "Tablo 2:", but not "Figure 3 shows".
fn starts_with_label(document: &Document, words: &[Token]) -> bool {
    let Some((_, length)) = document.match_phrase(words).filter(|(lists, _)| lists.has(WordList::Caption)) else {
        return false;
    };
    let is_numbered = words.get(length).is_some_and(|&next| document.is_number(next));
    let after = document.text[words[length - 1 + usize::from(is_numbered)].range().end..].trim_start_matches(is_space);
    after.starts_with([':', '|']) || (is_numbered && after.starts_with(['.', '-', '–', '—']))
}

fn is_boilerplate(document: &Document, text: &str, words: &[Token]) -> bool {
    let is_name = |word: &Token| document.get_initial(*word).is_uppercase();
    let is_byline = words.split_first().is_some_and(|(&first, rest)| {
        let iter_other_words = || rest.iter().filter(|word| !is_name(word) && !document.is_number(**word));
        document.get_word(first) == "by"
            && (2..MAX_BYLINE_WORDS).contains(&rest.len())
            && is_name(&rest[0])
            && 3 * iter_other_words().count() <= rest.len()
    });
    let is_notice_at = |offset: usize| {
        let lists = document.get_lists(words[offset]);
        let is_credit = lists.has(WordList::Caption) && document.text[..words[offset].range().start].ends_with('(');
        (is_credit && starts_with_label(document, &words[offset..]))
            || ((lists.starts_phrase() || lists.has(WordList::Notice))
                && document.match_phrase(&words[offset..]).is_some_and(|(lists, _)| lists.has(WordList::Notice)))
    };
    is_byline
        || starts_with_label(document, words)
        || (words.len() <= MAX_NOTICE_WORDS && (text.contains('©') || (0..words.len()).any(is_notice_at)))
}

/// "Lane, A. (2019). …" or "[3] A. Lane, …, 2019."
fn is_reference(document: &Document, text: &str, words: &[Token]) -> bool {
    let get_text = |word: &Token| &document.text[word.range()];
    let is_initial = |word: &Token| {
        get_text(word).len() <= 3
            && !get_text(word).contains(char::is_lowercase)
            && get_text(word).starts_with(char::is_uppercase)
            && document.text[word.range().end..].starts_with('.')
    };
    let is_year = |word: &Token| {
        get_text(word).len() == 4 && matches!(get_text(word).as_bytes()[..2], [b'1', b'9'] | [b'2', b'0'])
    };
    let starts_with_surname = matches!(words, [surname, initial, ..] if document.text[surname.range().end..].starts_with(',') && is_initial(initial));
    (starts_with_surname || (text.starts_with('[') && words.iter().take(2).any(is_initial)))
        && words.iter().any(is_year)
}
