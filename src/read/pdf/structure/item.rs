//! A paragraph with its classification, and the text predicates that the classifiers share.

use unicode_normalization::UnicodeNormalization;

use crate::read::pdf::layout::Paragraph;
use crate::read::pdf::line::{Line, is_terminated, starts_with_bullet};
use crate::read::pdf::span::{Role, Style};
use crate::read::structure::is_section_name;
use crate::text::BlockKind;
use crate::unicode::chars::{is_unspaced, starts_lowercase};

/// In the form that `normalize_text` returns.
const ABSTRACT_NAMES: &[&str] =
    &["abstract", "summary", "oz", "ozet", "resume", "resumen", "resumo", "zusammenfassung"];

pub struct Item {
    pub paragraph: Paragraph,
    /// The lines joined with spaces.
    pub text: String,
    pub kind: BlockKind,
    pub level: Option<u8>,
}

impl Item {
    pub fn new(paragraph: Paragraph) -> Self {
        let text = paragraph.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
        let is_list_item = starts_with_bullet(&text) || paragraph.first().tag.role == Role::ListItem;
        Self {
            paragraph,
            text,
            kind: if is_list_item { BlockKind::ListItem } else { BlockKind::Paragraph },
            level: None,
        }
    }

    pub fn style(&self) -> Style {
        self.paragraph.style
    }

    pub fn first(&self) -> &Line {
        self.paragraph.first()
    }

    pub fn last(&self) -> &Line {
        self.paragraph.last()
    }

    pub fn append(&mut self, other: Self) {
        self.text.push(' ');
        self.text.push_str(&other.text);
        self.paragraph.end_margin = other.paragraph.end_margin;
        self.paragraph.lines.extend(other.paragraph.lines);
    }

    /// Whether the text has sentences, as opposed to names, addresses or labels.
    pub fn is_prose(&self) -> bool {
        let (mut word_count, mut lowercase_count) = (0, 0);
        for word in self.text.split(' ').take(200) {
            word_count += 1;
            // A word in a script without case counts as lowercase.
            lowercase_count += usize::from(word.starts_with(|c: char| c.is_alphabetic() && !c.is_uppercase()));
        }
        let word_count = word_count.max(self.text.chars().take(200).filter(|&c| is_unspaced(c)).count() / 2);
        let is_lowercase = 2 * lowercase_count > word_count || (word_count > 8 && self.text.contains('。'));
        is_lowercase && (word_count >= 25 || (word_count >= 6 && is_terminated(&self.text)))
    }

    pub fn is_section_name(&self) -> bool {
        let name = || split_section_number(&self.text).1;
        // `is_abstract_name` also matches letter-spaced type.
        self.text.len() < 40 && !starts_lowercase(&self.text) && (is_section_name(name()) || is_abstract_name(name()))
    }
}

pub fn is_abstract_name(text: &str) -> bool {
    text.len() < 20 && ABSTRACT_NAMES.contains(&normalize_text(text).as_str())
}

/// Keeps only letters and digits, in lowercase and without accents.
pub fn normalize_text(text: &str) -> String {
    let characters = text.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    characters.map(|c| if c == 'ı' { 'i' } else { c }).collect()
}

/// Splits "2.1 Data" into the depth 2 and "Data". Roman numerals have depth 1, and letters have no depth (0).
pub fn split_section_number(text: &str) -> (Option<u8>, &str) {
    let length = text.find(|c: char| !c.is_ascii_digit() && c != '.').filter(|&length| length > 0);
    let Some((number, rest)) = length.map(|length| text.split_at(length)).or_else(|| text.split_once(' ')) else {
        return (None, text);
    };
    let has_delimiter = number.ends_with(['.', ')']);
    let parts = || number.trim_end_matches(['.', ')']).split('.');
    let depth = if parts().all(|part| part.len() <= 2 && part.parse::<u8>().is_ok()) {
        (has_delimiter || rest.starts_with([' ', ')', '-'])).then(|| parts().count().min(6) as u8)
    } else if has_delimiter && parts().all(|part| !part.is_empty() && part.bytes().all(|byte| b"IVX".contains(&byte))) {
        Some(1)
    } else {
        (has_delimiter && number.len() == 2 && number.starts_with(char::is_alphabetic)).then_some(0)
    };
    (depth, if depth.is_some() { rest.trim_start_matches([' ', ')', '-', '|']) } else { text })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_section_numbers() {
        let actual = ["2.1 Data", "3.GİRİŞ", "IV. Results", "B. Setup", "2019 in review", "3D printing"]
            .map(split_section_number);
        let expected = [
            (Some(2), "Data"),
            (Some(1), "GİRİŞ"),
            (Some(1), "Results"),
            (Some(0), "Setup"),
            (None, "2019 in review"),
            (None, "3D printing"),
        ];
        assert_eq!(actual, expected);
    }
}
