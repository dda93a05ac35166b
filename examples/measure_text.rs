//! Measures sentence splitting, paragraph recovery, stems, lemmas and language detection:
//!
//!     cargo run --release --example measure_text SHARED
//!
//! SHARED contains `cases/text/` and `corpora/`; docs/sources.md names their sources.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;
use std::path::Path;

use frostem::{Algorithm, Stemmer};
use ozet::{Article, Method, Options, Summary, TokenType};
use serde::Deserialize;

#[derive(Deserialize)]
struct Record {
    lang: String,
    text: String,
    #[serde(default)]
    sentences: Vec<String>,
}

fn main() {
    let data_directory =
        std::env::args().nth(1).expect("missing argument: the directory that contains cases/ and corpora/");
    let cases_directory = Path::new(&data_directory).join("cases/text");
    evaluate_golden_rules(&read_records(&cases_directory.join("split-en-golden.jsonl")));
    for name in ["split-en-web", "split-tr-zemberek", "split-tr-columns"] {
        let records = read_records(&cases_directory.join(format!("{name}.jsonl")));
        println!(
            "{name}: {}; with end punctuation: {}",
            evaluate_boundaries(&records, false),
            evaluate_boundaries(&records, true)
        );
    }
    evaluate_hard_wrapping(&Path::new(&data_directory).join("corpora/train"));
    evaluate_turkish_stems(&read_file(&cases_directory.join("lemmas-tr.tsv")));
    evaluate_porter_stems(&read_file(&cases_directory.join("stems-porter.tsv")));
    evaluate_english_lemmas(&read_file(&cases_directory.join("lemmas-en.tsv")));
    evaluate_language_detection(&Path::new(&data_directory).join("corpora/dev"));
}

fn read_file(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn read_records(path: &Path) -> Vec<Record> {
    read_file(path).lines().map(|line| serde_json::from_str(line).expect("each line must be a JSON record")).collect()
}

fn split_sentences(text: &str, lang: Option<&str>) -> Summary {
    let options = Options { method: Some(Method::Lead), lang: lang.map(String::from), ..Options::default() };
    ozet::summarize(text, &options).expect("`text` must not be empty")
}

fn evaluate_golden_rules(rules: &[Record]) {
    let is_passing = |rule: &Record| {
        split_sentences(&rule.text, Some(&rule.lang))
            .sentences
            .iter()
            .map(|sentence| &sentence.text)
            .eq(&rule.sentences)
    };
    let failed: Vec<usize> = (1..=rules.len()).filter(|number| !is_passing(&rules[number - 1])).collect();
    println!("golden rules: {} of {}; failed: {failed:?}", rules.len() - failed.len(), rules.len());
}

fn format_metrics(correct_count: usize, predicted_count: usize, expected_count: usize) -> String {
    let [correct_count, predicted_count, expected_count] =
        [correct_count, predicted_count, expected_count].map(|count| count as f64);
    format!(
        "P {:.3} R {:.3} F {:.3}",
        correct_count / predicted_count,
        correct_count / expected_count,
        2.0 * correct_count / (predicted_count + expected_count)
    )
}

/// Micro-averaged P, R and F, excluding each text's last boundary and offsets outside the gold sentences.
fn evaluate_boundaries(records: &[Record], punctuated_only: bool) -> String {
    let (mut correct_count, mut predicted_count, mut expected_count) = (0, 0, 0);
    for Record { lang, text, sentences } in records {
        let mut gold = Vec::new();
        for sentence in sentences.iter().map(|sentence| sentence.trim()) {
            let start = gold.last().map_or(0, |&(_, end)| end);
            gold.extend(text[start..].find(sentence).map(|offset| (start + offset, start + offset + sentence.len())));
        }
        let last_end = gold.last().map_or(0, |&(_, end)| end);
        let is_evaluated = |&end: &usize| {
            let is_punctuated =
                text[..end].trim_end_matches(['"', '\'', '”', '’', ')', ']']).ends_with(['.', '!', '?', '…']);
            end < last_end
                && (is_punctuated || !punctuated_only)
                && gold.iter().any(|&(start, gold_end)| start < end && end <= gold_end)
        };
        let expected_ends: BTreeSet<usize> = gold.iter().map(|&(_, end)| end).filter(is_evaluated).collect();
        let predicted_ends: BTreeSet<usize> = split_sentences(text, Some(lang))
            .sentences
            .iter()
            .map(|sentence| sentence.end)
            .filter(is_evaluated)
            .collect();
        correct_count += predicted_ends.intersection(&expected_ends).count();
        predicted_count += predicted_ends.len();
        expected_count += expected_ends.len();
    }
    format_metrics(correct_count, predicted_count, expected_count)
}

/// Wraps each paragraph of `text` at `width` characters, and leaves no blank line between paragraphs.
fn wrap_paragraphs(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        for (index, word) in paragraph.split_ascii_whitespace().enumerate() {
            match lines.last_mut() {
                Some(line) if index > 0 && line.chars().count() + 1 + word.chars().count() <= width => {
                    *line = format!("{line} {word}")
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines.join("\n")
}

/// Counts the articles whose default summary changes when they are hard-wrapped.
fn evaluate_hard_wrapping(directory: &Path) {
    let select_sentences = |text: &str| -> Vec<String> {
        let summary = ozet::summarize(text, &Options::default()).expect("`text` must not be empty");
        summary.chosen().map(|sentence| sentence.text.clone()).collect()
    };
    let read_articles = |name: &str| read_records(&directory.join(name)).into_iter().take(300);
    let articles: Vec<Record> = ["en-cnn.jsonl", "tr-kemik.jsonl"].into_iter().flat_map(read_articles).collect();
    for width in [60, 72, 80, 100] {
        let is_changed = |article: &&Record| {
            select_sentences(&article.text) != select_sentences(&wrap_paragraphs(&article.text, width))
        };
        println!(
            "wrapped at {width}: {} of {} summaries change",
            articles.iter().filter(is_changed).count(),
            articles.len()
        );
    }
}

/// Pairwise P, R and F over distinct lowercase forms, each labelled with its most frequent lemma.
fn evaluate_turkish_stems(tsv: &str) {
    let extract_term = |word: &str, tokens| {
        Article::new(word, Some("tr"))
            .expect("`word` must not be empty")
            .terms(tokens)
            .expect("the language supports `tokens`")
            .collect::<String>()
    };
    let mut lemmas = BTreeMap::new();
    for row in tsv.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        if row[0].chars().all(char::is_alphabetic) {
            lemmas.entry(extract_term(row[0], TokenType::Word)).or_insert(extract_term(row[1], TokenType::Word));
        }
    }
    let print_metrics = |name: &str, stem: &dyn Fn(&str) -> String| {
        let stems: Vec<String> = lemmas.keys().map(|form| stem(form)).collect();
        let correct_count = count_equal_pairs(stems.iter().zip(lemmas.values()));
        println!(
            "{name}: {}",
            format_metrics(correct_count, count_equal_pairs(stems.iter()), count_equal_pairs(lemmas.values()))
        );
    };
    let stem_with_snowball = |form: &str| Stemmer::new(Algorithm::Turkish).stem(form).into_owned();
    let truncate_to_5 = |form: &str| form.chars().take(5).collect();
    println!("lemmas-tr, {} forms", lemmas.len());
    print_metrics("  ozet", &|form| extract_term(form, TokenType::Stem));
    print_metrics("  Snowball", &stem_with_snowball);
    print_metrics("  first five letters", &truncate_to_5);
    print_metrics("  Snowball cut to five letters", &|form| truncate_to_5(&stem_with_snowball(form)));
}

fn extract_english_term(word: &str, tokens: TokenType) -> String {
    Article::new(word, Some("en"))
        .expect("`word` must not be empty")
        .terms(tokens)
        .expect("the language supports `tokens`")
        .collect()
}

/// Returns the rows whose first column contains only ASCII letters.
fn parse_alphabetic_rows(tsv: &str) -> impl Iterator<Item = Vec<&str>> {
    tsv.lines()
        .map(|line| line.split('\t').collect::<Vec<_>>())
        .filter(|row| row[0].bytes().all(|byte| byte.is_ascii_alphabetic()))
}

fn evaluate_porter_stems(tsv: &str) {
    let mismatches: Vec<_> =
        parse_alphabetic_rows(tsv).filter(|row| extract_english_term(row[0], TokenType::Stem) != row[1]).collect();
    println!("stems-porter: {} alphabetic words; mismatches: {mismatches:?}", parse_alphabetic_rows(tsv).count());
}

/// Prints the case-insensitive lemma accuracy, weighted by token frequency.
fn evaluate_english_lemmas(tsv: &str) {
    for (name, tags) in [("all words", &[][..]), ("nouns, verbs, adjectives, adverbs", &["NOUN", "VERB", "ADJ", "ADV"])]
    {
        let iterate_rows =
            || parse_alphabetic_rows(tsv).skip(1).filter(|row| tags.is_empty() || tags.contains(&row[2]));
        let parse_count = |row: Vec<&str>| row[3].parse::<f64>().expect("column 4 must be a number");
        let total_count: f64 = iterate_rows().map(parse_count).sum();
        let compute_accuracy = |tokens| {
            iterate_rows()
                .filter(|row| extract_english_term(row[0], tokens) == row[1].to_lowercase())
                .map(parse_count)
                .sum::<f64>()
                / total_count
        };
        let (lemma, word) = (compute_accuracy(TokenType::Lemma), compute_accuracy(TokenType::Word));
        println!("lemmas-en, {name} ({total_count}): {lemma:.3}; without lemmatization: {word:.3}");
    }
}

fn count_equal_pairs<T: Hash + Eq>(items: impl Iterator<Item = T>) -> usize {
    let mut group_sizes = HashMap::<T, usize>::new();
    items.for_each(|item| *group_sizes.entry(item).or_default() += 1);
    group_sizes.values().map(|size| size * (size - 1) / 2).sum()
}

fn evaluate_language_detection(directory: &Path) {
    let mut counts_by_language = BTreeMap::<_, [usize; 3]>::new();
    for record in directory
        .read_dir()
        .expect("`directory` must be readable")
        .flat_map(|file| read_records(&file.expect("the directory entry must be readable").path()))
    {
        let expected_language = if ["en", "tr"].contains(&record.lang.as_str()) { &record.lang } else { "und" };
        let full_text = split_sentences(&record.text, None);
        let prefix = &record.text[..full_text.sentences[full_text.sentences.len().min(2) - 1].end];
        let counts = counts_by_language.entry(record.lang.clone()).or_default();
        counts[0] += 1;
        counts[1] += usize::from(full_text.language == expected_language);
        counts[2] += usize::from(split_sentences(prefix, None).language == expected_language);
    }
    for (lang, [text_count, full_text, prefix]) in counts_by_language {
        println!("language {lang}: {full_text} of {text_count} correct; from two sentences, {prefix}");
    }
}
