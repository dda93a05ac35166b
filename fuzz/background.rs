//! Fuzzes parsing a background file and scoring with it.
#![no_main]

use ozet::{Background, Method, Options, TokenType};

const CHECKSUM_RANGE: std::ops::Range<usize> = 20..24;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Recompute the checksum, or the parser would reject almost every input before decoding it.
    let mut bytes = bytes.to_vec();
    if let Some(checksum) = bytes.get(CHECKSUM_RANGE.end..).map(crc32fast::hash) {
        bytes[CHECKSUM_RANGE].copy_from_slice(&checksum.to_le_bytes());
    }
    let Ok(background) = Background::from_bytes(bytes) else { return };
    let article = ozet::Article::new("The bee stung a wasp. Bees dance. An owl saw the bee.", Some("en"))
        .expect("the text is valid");
    for tokens in [TokenType::Word, TokenType::Stem, TokenType::Lemma, TokenType::Truncate] {
        for method in [Method::TfIdf, Method::TfRidf, Method::Mi, Method::Ig] {
            let background = Some(background.clone());
            let options = Options { method: Some(method), tokens: Some(tokens), background, ..Options::default() };
            if let Ok(summary) = article.summarize(&options) {
                assert!(summary.sentences.iter().all(|sentence| sentence.score.is_finite()), "{method:?}");
            }
        }
    }
});
