//! Splitting a corpus into records, and scoring records in Chinese and Japanese.

use ozet::eval::{Evaluation, Record, split_corpus};
use ozet::{DataFormat, ErrorDetails, Method, Options};
use serde_json::{Value, json};

/// Returns each record's line number, and its JSON or its error message.
fn split_records(corpus: impl AsRef<[u8]>) -> Vec<(usize, Value)> {
    let records = split_corpus(corpus.as_ref()).unwrap().map(Result::unwrap);
    records
        .map(|record| {
            (
                record.line,
                record.json.map_or_else(|error| error.to_string().into(), |json| serde_json::from_str(&json).unwrap()),
            )
        })
        .collect()
}

#[test]
fn every_format_gives_the_same_records() {
    let first = json!({ "id": 1, "text": "It rose; \"fast\",\nthen } fell.\\", "extracts": [[0]], "k": 1 });
    let second = json!({ "id": "007", "text": "12", "abstracts": ["It rose."] });
    let csv = "ID|text|extracts|abstracts|k|note\n1|\"It rose; \"\"fast\"\",\nthen } fell.\\\"|[[0]]||1|x\n|||||\n007|12||It rose.||";
    for (corpus, lines) in [
        (format!("{first}\n\n{second}"), [1, 3]),
        (format!("[{first},{second}]"), [1, 1]),
        (format!("\u{feff}[\r\n{first},\r\n{second}\r\n]\r\n"), [2, 3]),
        (format!("{first:#}\n{second:#}"), [1, 11]),
        (csv.replace('|', ","), [2, 5]),
        (
            format!("sep=;\r\n{}\r\n", csv.replace("|\n", "|\r\n").replace("note\n", "note\r\n").replace('|', ";")),
            [3, 6],
        ),
        (csv.replace('|', "\t"), [2, 5]),
    ] {
        assert_eq!(split_records(&corpus), [(lines[0], first.clone()), (lines[1], second.clone())], "{corpus}");
    }
}

#[test]
fn an_invalid_row_does_not_affect_the_others() {
    let records =
        split_records(b"id,text\n1,It rose, then fell.\n2,Su \xfdl\xfdk.\n3,It rose.\n4,\"It fell.\n5,It rose.\n");
    let expected = [
        (2, ErrorDetails::ExtraCells { actual: 3, limit: 2 }.to_string().into()),
        (3, ErrorDetails::CorpusEncoding { offset: 3 }.to_string().into()),
        (4, json!({ "id": 3, "text": "It rose." })),
        (5, ErrorDetails::UnclosedQuote.to_string().into()),
    ];
    assert_eq!(records, expected);
}

#[test]
fn a_missing_text_column_and_a_truncated_array_are_errors() {
    let error = split_corpus(&b"id,article\n1,It rose."[..]).err().unwrap();
    assert_eq!(error.details(), &ErrorDetails::MissingField { format: DataFormat::CsvHeader, field: "text".into() });
    let results: Vec<_> = split_corpus(&br#"[{"text": "It rose."},"#[..])
        .unwrap()
        .map(|record| record.map(|record| record.item))
        .collect();
    assert_eq!(results, [Ok(Some(1)), Err(ErrorDetails::DamagedFile { format: DataFormat::Json }.into())]);
}

#[test]
fn rouge_counts_each_han_or_kana_character_as_a_word() {
    let evaluation = Evaluation::new(&[Options { method: Some(Method::Lead), ..Options::default() }], &[]).unwrap();
    let record = Record::parse(r#"{"sentences": ["新しいGPS橋。"], "abstracts": ["古いGPS橋だ"]}"#).unwrap();
    let report = serde_json::to_value(evaluation.report(&[evaluation.measure(record).unwrap()])).unwrap();
    // Each side has 5 words, of which 3 are shared.
    crate::assert_close(&[report["rows"][0]["rouge1"]["mean"].as_f64().unwrap()], &[60.0]);
}
