//! The original Porter stemmer. The tests compare it with Snowball's generated implementation, which would take a
//! third of the time of a summary.

use std::borrow::Cow;

/// Pairs of a suffix and its replacement, longest suffix first.
type Rules = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
fn get_step_2_rules(last: u8) -> Rules {
    match last {
        b'i' => &[
            ("biliti", "ble"), ("aliti", "al"), ("iviti", "ive"), ("entli", "ent"), ("ousli", "ous"),
            ("enci", "ence"), ("anci", "ance"), ("abli", "able"), ("alli", "al"), ("eli", "e"),
        ],
        b'l' => &[("ational", "ate"), ("tional", "tion")],
        b'm' => &[("alism", "al")],
        b'n' => &[("ization", "ize"), ("ation", "ate")],
        b'r' => &[("izer", "ize"), ("ator", "ate")],
        b's' => &[("fulness", "ful"), ("ousness", "ous"), ("iveness", "ive")],
        _ => &[],
    }
}

fn get_step_3_rules(last: u8) -> Rules {
    match last {
        b'e' => &[("alize", "al"), ("icate", "ic"), ("ative", "")],
        b'i' => &[("iciti", "ic")],
        b'l' => &[("ical", "ic"), ("ful", "")],
        b's' => &[("ness", "")],
        _ => &[],
    }
}

fn get_step_4_rules(last: u8) -> Rules {
    match last {
        b'c' => &[("ic", "")],
        b'e' => &[("ance", ""), ("ence", ""), ("able", ""), ("ible", ""), ("ate", ""), ("ive", ""), ("ize", "")],
        b'i' => &[("iti", "")],
        b'l' => &[("al", "")],
        b'm' => &[("ism", "")],
        b'n' => &[("ion", "")],
        b'r' => &[("er", "")],
        b's' => &[("ous", "")],
        b't' => &[("ement", ""), ("ment", ""), ("ant", ""), ("ent", "")],
        b'u' => &[("ou", "")],
        _ => &[],
    }
}

/// `word` must be folded.
pub fn stem(word: &str) -> Cow<'_, str> {
    let mut word = Word(match word.as_bytes() {
        [.., b's', b's', b'e', b's'] | [.., b'i', b'e', b's'] => word[..word.len() - 2].into(),
        [.., b's', b's'] => word.into(),
        _ => word.strip_suffix('s').unwrap_or(word).into(),
    });
    word.strip_ed_or_ing();
    if word.0.ends_with('y') && iter_vowel_flags(word.strip_bytes(1)).any(|is_vowel| is_vowel) {
        word.replace_suffix(1, "i");
    }
    word.apply_step(get_step_2_rules, 1);
    word.apply_step(get_step_3_rules, 1);
    word.apply_step(get_step_4_rules, 2);
    if word.0.strip_suffix('e').is_some_and(|rest| compute_measure(rest) > usize::from(ends_with_cvc(rest))) {
        word.replace_suffix(1, "");
    }
    if word.0.ends_with("ll") && compute_measure(word.strip_bytes(1)) > 1 {
        word.replace_suffix(1, "");
    }
    word.0
}

struct Word<'a>(Cow<'a, str>);

impl Word<'_> {
    fn strip_bytes(&self, bytes: usize) -> &str {
        &self.0[..self.0.len() - bytes]
    }

    fn replace_suffix(&mut self, bytes: usize, replacement: &str) {
        let prefix_length = self.0.len() - bytes;
        self.0 = match self.0 {
            // Most replacements only shorten the suffix, as in "izer" to "ize".
            Cow::Borrowed(word) if word[prefix_length..].starts_with(replacement) => {
                word[..prefix_length + replacement.len()].into()
            }
            _ => [&self.0[..prefix_length], replacement].concat().into(),
        };
    }

    fn strip_ed_or_ing(&mut self) {
        let length = match self.0.as_bytes() {
            [.., b'e', b'e', b'd'] if compute_measure(self.strip_bytes(3)) > 0 => return self.replace_suffix(1, ""),
            [.., b'e', b'e', b'd'] => return,
            [.., b'e', b'd'] => 2,
            [.., b'i', b'n', b'g'] => 3,
            _ => return,
        };
        let rest = self.strip_bytes(length);
        match rest.as_bytes() {
            _ if !iter_vowel_flags(rest).any(|is_vowel| is_vowel) => {}
            [.., b'a', b't'] | [.., b'b', b'l'] | [.., b'i', b'z'] => self.replace_suffix(length, "e"),
            [.., a, b] if a == b && b"bdfgmnprt".contains(b) => self.replace_suffix(length + 1, ""),
            _ => self.replace_suffix(length, if compute_measure(rest) == 1 && ends_with_cvc(rest) { "e" } else { "" }),
        }
    }

    /// Applies the rule with the longest matching suffix, if the remaining stem has at least `min_measure`.
    #[inline(always)]
    fn apply_step(&mut self, get_rules: fn(u8) -> Rules, min_measure: usize) {
        let word = self.0.as_bytes();
        let has_suffix = |suffix: &str| {
            suffix.len() < word.len() && suffix.bytes().rev().zip(word.iter().rev()).all(|(a, &b)| a == b)
        };
        let Some(&(suffix, replacement)) =
            get_rules(word.last().copied().unwrap_or(0)).iter().find(|rule| has_suffix(rule.0))
        else {
            return;
        };
        let rest = self.strip_bytes(suffix.len());
        if compute_measure(rest) >= min_measure && (suffix != "ion" || rest.ends_with(['s', 't'])) {
            self.replace_suffix(suffix.len(), replacement);
        }
    }
}

/// For each byte, whether it is a vowel. A y is one after a consonant.
fn iter_vowel_flags(word: &str) -> impl Iterator<Item = bool> {
    word.bytes().scan(true, |is_vowel, letter| {
        *is_vowel = matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u') | ((letter == b'y') & !*is_vowel);
        Some(*is_vowel)
    })
}

/// Porter's measure m: the number of vowel-consonant transitions.
fn compute_measure(word: &str) -> usize {
    iter_vowel_flags(word)
        .fold((0, false), |(count, after_vowel), is_vowel| (count + usize::from(after_vowel & !is_vowel), is_vowel))
        .0
}

/// Whether it ends in a consonant, a vowel and a consonant other than w, x or y.
fn ends_with_cvc(word: &str) -> bool {
    let Some((offset, last)) = word.char_indices().next_back() else { return false };
    offset > 1
        && !matches!(last, 'w' | 'x' | 'y')
        && iter_vowel_flags(word).skip(offset - 2).take(3).eq([false, true, false])
}

#[cfg(test)]
mod tests {
    use frostem::{Algorithm, Stemmer};

    #[test]
    fn matches_snowball_stemmer() {
        let words = include_str!("../../data/lemmas-en.txt").split(|c: char| !c.is_ascii_lowercase());
        // Suffixes of the listed words serve as short test inputs.
        for word in words.flat_map(|word| (0..word.len()).map(move |start| &word[start..])) {
            for word in [word, &word.replace('p', "ş").replace('o', "y"), &format!("{word}ly")] {
                assert_eq!(super::stem(word), Stemmer::new(Algorithm::Porter).stem(word), "{word}");
            }
        }
    }
}
