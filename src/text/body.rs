//! Separates the body from front matter and back matter, by headings and licence notices.

use std::ops::Range;

use super::document::{Document, Token};
use super::outline::OutlineEntry;
use crate::unicode::word_map::WordKey;

// Each list is separated by `|` and is in the form that `join_words` returns. A final `*` matches any ending.

/// Headings whose own text is excluded. A reader often nests the body under one, so their subsections are kept.
const FRONT_HEADINGS: &str = "contents|table of contents|list of figures|list of tables|keywords|key words|dedication|\
    abbreviations|list of abbreviations|acronyms|copyright notice|status of this memo|imprint|colophon|attendees|\
    içindekiler|anahtar kelimeler|anahtar sözcükler|kisaltmalar|künye|inhaltsverzeichnis|impressum|sommaire";

/// Headings that are excluded with their subsections.
const BACK_HEADINGS: &str = "references|reference list|references cited|normative references|informative references|\
    bibliography|works cited|literature cited|further reading|see also|external links|footnotes|endnotes|\
    acknowledgment|acknowledgments|acknowledgement|acknowledgements|author contributions|authors contributions|\
    author information|authors addresses|author's address|about the author*|competing interest*|conflict of interest statement|\
    declaration of competing interest*|declaration of interest*|data availability*|availability of data*|\
    funding statement|supplementary material*|supplementary information|supporting information|publisher's note|\
    pre publication history|article notes|related articles|related posts|related stories|\
    gnu free documentation license|the gnu free documentation license|gnu general public license|\
    the gnu general public license|full copyright statement|kaynakça|dipnotlar|teşekkür|teşekkürler|yazar katki*|\
    yazarlarin katki*|çikar çatişmasi beyani|özgeçmiş|literaturverzeichnis|danksagung|références|bibliographie|\
    remerciements|referencias|bibliografía|agradecimientos|referências|agradecimentos|литература|список литературы";

/// Headings that also occur in a body, such as a contract's "License". They are back matter only at the end,
/// and without a number.
const TRAILING_HEADINGS: &str = "reference|sources|notes|links|index|glossary|funding|license|licence|copyright|disclaimer|\
    disclosure|disclosures|declarations|ethics*|conflict of interest|conflicts of interest|contact|contact us|contacts|\
    credits|thanks|authors|contributors|comments|subscribe|revision history|kaynaklar|notlar|dizin|lisans|iletişim|\
    finansman|çikar çatişmasi|literatur|quellen";

const APPENDIX_HEADINGS: &str = "appendix*|appendices|annex|annex *|annexes|ek|ekler|ek a*|ek b *|ek 1*|ek 2*|ek 3*|ek 4*|ek 5*|anhang*|annexe*|anexo*";

/// The text before one of these headings is a cover, if the heading is in the front margin.
const ABSTRACT_HEADINGS: &str = "abstract|öz|özet";

/// A paragraph in a margin that contains one of these sequences of folded words is a notice.
const NOTICE_PHRASES: &str = "creative commons|open access article|rights reserved|permission is granted to|\
    permission to make digital|may be reproduced|this work is licensed|this document is licensed|isbn|issn|eissn|\
    corresponding author|corresponding authors|hakları saklıdır|haklari saklidir|hakkı saklıdır|hakki saklidir|sorumlu yazar";

/// The maximum margin for notices, in sentences.
const MAX_NOTICE_MARGIN: usize = 40;
/// The fraction of the sentences, at each end of the text, that may be a cover or a notice.
const MARGIN_FRACTION: f64 = 0.15;
/// No label has more words.
const MAX_LABEL_WORDS: usize = 6;

fn get_margin(document: &Document) -> usize {
    (MARGIN_FRACTION * document.sentences.len() as f64).ceil() as usize
}

/// Returns, for each sentence, whether it is outside the front matter and the back matter.
pub fn find_body_sentences(document: &Document, outline: &[OutlineEntry]) -> Vec<bool> {
    let sentence_count = document.sentences.len();
    let mut is_body = vec![true; sentence_count];
    let headings = document.blocks.iter().filter(|block| block.level.is_some());
    let labels: Vec<String> =
        headings.map(|block| get_label(document, &document.tokens[block.tokens.clone()])).collect();
    // From `body_end` on, all is back matter. `ends[level]` is where a section of that level would end.
    let (mut body_end, mut ends, mut own_end) = (sentence_count, [sentence_count; 256], sentence_count);
    let mut appendices: Vec<Range<usize>> = Vec::new();
    for (entry, label) in outline.iter().zip(&labels).rev() {
        let section = entry.start..ends[usize::from(entry.level)];
        let is_appendix = matches_label(label, APPENDIX_HEADINGS);
        let excluded = if matches_label(label, FRONT_HEADINGS) {
            entry.start..own_end
        } else if is_appendix
            || matches_label(label, BACK_HEADINGS)
            || (section.end >= body_end
                && !entry.text.starts_with(char::is_numeric)
                && matches_label(label, TRAILING_HEADINGS))
        {
            section
        } else {
            0..0
        };
        // A section with most of the text is the body, whatever its heading.
        if 2 * excluded.len() <= sentence_count {
            if excluded.end >= body_end {
                body_end = body_end.min(excluded.start);
            }
            if is_appendix { appendices.push(excluded) } else { is_body[excluded].fill(false) }
        }
        ends[usize::from(entry.level)..].fill(entry.start);
        own_end = entry.start;
    }
    if 2 * appendices.iter().map(Range::len).sum::<usize>() <= sentence_count {
        appendices.into_iter().for_each(|appendix| is_body[appendix].fill(false));
    }
    let first_abstract = outline.iter().zip(&labels).find(|(_, label)| matches_label(label, ABSTRACT_HEADINGS));
    if let Some((entry, _)) = first_abstract.filter(|(entry, _)| entry.start <= get_margin(document)) {
        is_body[..entry.start].fill(false);
    }
    for block in &document.blocks {
        if starts_with_back_label(document, &document.tokens[block.tokens.clone()]) {
            is_body[block.sentences.clone()].fill(false);
        }
    }
    exclude_notices(document, &mut is_body);
    is_body
}

fn exclude_notices(document: &Document, is_body: &mut [bool]) {
    let margin = get_margin(document).min(MAX_NOTICE_MARGIN);
    let find_word_ids = |phrase: &str| phrase.split(' ').map(|word| document.words.find(WordKey::new(word))).collect();
    let phrases: Vec<Vec<u32>> = NOTICE_PHRASES.split('|').filter_map(find_word_ids).collect();
    for block in document.blocks.iter().filter(|block| block.sentences.len() <= margin.max(3)) {
        let tokens = &document.tokens[block.tokens.clone()];
        let contains_phrase = |phrase: &Vec<u32>| {
            tokens.windows(phrase.len()).any(|window| window.iter().map(|token| &token.word).eq(phrase))
        };
        let is_in_margin = block.sentences.start < margin || block.sentences.end + margin > is_body.len();
        if is_in_margin && phrases.iter().any(contains_phrase) {
            is_body[block.sentences.clone()].fill(false);
        }
    }
}

/// Whether a paragraph starts with its own heading of back matter: "Data availability: …".
fn starts_with_back_label(document: &Document, tokens: &[Token]) -> bool {
    let is_label_end = |token: &Token| document.text[token.range().end..].starts_with(':');
    let label_end = tokens.iter().take(MAX_LABEL_WORDS).position(is_label_end);
    label_end.is_some_and(|index| matches_label(&join_words(document, &tokens[..=index]), BACK_HEADINGS))
}

/// Returns the first words of a heading, without its number, such as "2.1", "IV" or "B".
fn get_label(document: &Document, tokens: &[Token]) -> String {
    let is_number = |token: &&Token| {
        let word = &document.text[token.range()];
        word.len() == 1 || word.starts_with(char::is_numeric) || word.chars().all(|c| "IVX".contains(c))
    };
    let words = &tokens[tokens.iter().take_while(is_number).count()..];
    join_words(document, &words[..words.len().min(MAX_LABEL_WORDS)])
}

/// Joins the folded words with spaces. The dotless i becomes `i`, since a heading may be in another language.
fn join_words(document: &Document, tokens: &[Token]) -> String {
    let mut words = String::new();
    for &token in tokens {
        words.extend(document.get_word(token).chars().map(|c| if c == 'ı' { 'i' } else { c }));
        words.push(' ');
    }
    words.pop();
    words
}

fn matches_label(label: &str, list: &str) -> bool {
    list.split('|').any(|entry| entry.strip_suffix('*').map_or(entry == label, |prefix| label.starts_with(prefix)))
}
