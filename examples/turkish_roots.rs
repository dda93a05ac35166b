//! Learns `data/turkish-roots.txt` from plain Turkish text:
//!
//!     cargo run --release --example turkish_roots CORPUS.jsonl > roots.txt
//!
//! Greedy set cover: each step selects the root that covers the most uncovered words.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};
use std::error::Error;

use ozet::internals::{WordClass, visit_roots};
use ozet::{Article, TokenType};

/// Words with a lower count are often typos.
const MIN_WORD_COUNT: u32 = 2;
/// A root must cover this many uncovered words, unless it is a frequent independent noun.
const MIN_GAIN: usize = 3;
/// The minimum count of a frequent word.
const MIN_FREQUENT_COUNT: u32 = 60;

type WordCounts = HashMap<String, u32>;

fn main() -> Result<(), Box<dyn Error>> {
    let corpus_path = std::env::args().nth(1).ok_or("missing argument: the corpus path")?;
    let mut counts = WordCounts::new();
    for line in std::fs::read_to_string(corpus_path)?.lines() {
        let record: serde_json::Value = serde_json::from_str(line)?;
        let article = Article::new(record["text"].as_str().ok_or("a record has no string `text`")?, Some("tr"))?;
        // Words with an apostrophe are skipped, because it already delimits the root.
        for word in article.terms(TokenType::Word)?.filter(|word| word.chars().all(char::is_alphabetic)) {
            *counts.entry(word.to_owned()).or_default() += 1;
        }
    }
    counts.retain(|_, count| *count >= MIN_WORD_COUNT);

    println!("# Roots of Turkish words, verbs with a hyphen. Written by examples/turkish_roots.rs from the words");
    println!("# of 10,000 articles in the YTÜ Kemik group's collection of 42,000 news items.");
    let roots = select_roots(&counts);
    for line in roots.chunk_by(|a, b| a.chars().take(2).eq(b.chars().take(2))) {
        println!("{}", line.join(" "));
    }
    Ok(())
}

fn count_forms(counts: &WordCounts, root: &str, suffixes: &[&str]) -> u32 {
    suffixes.iter().filter_map(|suffix| counts.get(&format!("{root}{suffix}"))).sum()
}

/// Returns whether `counts` contains the inflections of `root` that every root of `class` has.
fn is_attested(counts: &WordCounts, root: &str, class: WordClass) -> bool {
    let count_suffixed = |suffixes: &[&str]| count_forms(counts, root, suffixes);
    match (class, root.chars().count()) {
        (_, 0..=1) => false,
        (WordClass::Noun, 2) => count_suffixed(&[""]) >= MIN_FREQUENT_COUNT && count_suffixed(&["ları", "leri"]) > 0,
        (WordClass::Noun, _) => count_suffixed(&[""]) > 0,
        (WordClass::Verb, _) => {
            count_suffixed(&["mak", "mek", "maya", "meye", "ması", "mesi"]) > 0
                && count_suffixed(&["mış", "miş", "muş", "müş", "dı", "di", "du", "dü", "tı", "ti", "tu", "tü"]) > 0
        }
    }
}

/// "bakan" (minister) parses as a participle, but "bakanlık" shows that it is a lexicalized noun.
fn is_lexicalized_noun(counts: &WordCounts, root: &str) -> bool {
    count_forms(counts, root, &["lık", "lik", "luk", "lük", "lığı", "liği", "luğu", "lüğü"]) >= 10
}

fn select_roots(counts: &WordCounts) -> Vec<String> {
    let mut words_by_root: BTreeMap<(String, WordClass), Vec<&str>> = BTreeMap::new();
    for word in counts.keys() {
        let create_root_filter = |prefix: &str| {
            let prefix = prefix.to_owned();
            Some(move |last_char: char, class| is_attested(counts, &format!("{prefix}{last_char}"), class))
        };
        let mut candidates = Vec::new();
        let _ = visit_roots(word, create_root_filter, |root, class| {
            candidates.push((root, class));
            std::ops::ControlFlow::<()>::Continue(())
        });
        for (root, class) in candidates {
            words_by_root.entry((root.into_owned(), class)).or_default().push(word);
        }
    }
    // Lazy greedy: gains only decrease, so a root whose cached gain is current is maximal. Ties prefer the shorter root.
    let mut queue: BinaryHeap<_> =
        words_by_root.iter().map(|(key, words)| (words.len(), Reverse((key.0.len(), key)))).collect();
    let mut covered_words: HashSet<&str> = HashSet::new();
    let mut roots = Vec::new();
    while let Some((cached_gain, tie_breaker @ Reverse((_, key @ (root, class))))) = queue.pop() {
        let gain = words_by_root[key].iter().filter(|word| !covered_words.contains(*word)).count();
        if gain < cached_gain {
            queue.push((gain, tie_breaker));
            continue;
        }
        let is_frequent = count_forms(counts, root, &[""]) >= MIN_FREQUENT_COUNT;
        let is_independent =
            is_frequent && (!covered_words.contains(root.as_str()) || is_lexicalized_noun(counts, root));
        if gain >= MIN_GAIN || (*class == WordClass::Noun && is_independent) {
            covered_words.extend(&words_by_root[key]);
            roots.push(if *class == WordClass::Verb { format!("{root}-") } else { root.clone() });
        }
    }
    roots.sort();
    roots
}
