//! Generates `data/lemmas-en.txt` from WordNet 3.0's database files, such as Debian's `wordnet-base`:
//!
//!     cargo run --release --example english_lemmas /usr/share/wordnet > lemmas.txt

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::path::PathBuf;

/// The file name suffix, the output tag, and the synset type digits used in sense keys.
const PARTS_OF_SPEECH: [(&str, char, &str); 4] =
    [("noun", 'n', "1"), ("verb", 'v', "2"), ("adj", 'a', "35"), ("adv", 'r', "4")];

fn main() -> Result<(), Box<dyn Error>> {
    let directory = PathBuf::from(std::env::args().nth(1).ok_or("missing argument: the WordNet directory")?);
    let read_file = |name: &str| std::fs::read_to_string(directory.join(name));
    let is_lowercase_ascii = |word: &&str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let sense_counts = read_file("cntlist.rev")?;
    let mut analyses = BTreeMap::<String, String>::new();
    for (name, tag, synset_types) in PARTS_OF_SPEECH {
        let mut counts = HashMap::<&str, u32>::new();
        for (word, rest) in sense_counts.lines().filter_map(|line| line.split_once('%')) {
            if synset_types.contains(&rest[..1]) {
                *counts.entry(word).or_default() += rest.rsplit(' ').next().unwrap_or(rest).parse::<u32>()?;
            }
        }
        for word in read_file(&format!("index.{name}"))?
            .lines()
            .filter_map(|line| line.split(' ').next())
            .filter(is_lowercase_ascii)
        {
            let count = counts.get(word).map_or(String::new(), u32::to_string);
            *analyses.entry(word.into()).or_default() += &format!(" {tag}{count}");
        }
        for (form, lemmas) in read_file(&format!("{name}.exc"))?.lines().filter_map(|line| line.split_once(' ')) {
            for lemma in lemmas.split(' ').filter(|lemma| is_lowercase_ascii(&form) && is_lowercase_ascii(lemma)) {
                *analyses.entry(form.into()).or_default() += &format!(" {tag}={lemma}");
            }
        }
    }
    println!("# A word, then each reading: a part of speech with its count, or with = and the lemma.");
    println!("# Made by examples/english_lemmas.rs from WordNet 3.0, under this licence:\n#");
    for line in read_file("index.verb")?.lines().take_while(|line| line.starts_with(' ')) {
        println!("#{}", line.trim().trim_start_matches(char::is_numeric));
    }
    analyses.iter().for_each(|(word, analyses)| println!("{word}{analyses}"));
    Ok(())
}
