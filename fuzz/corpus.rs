//! Fuzzes the splitter of CSV and JSON corpora. Records must be in order, and the items of a valid JSON array must be
//! those that `serde_json` finds.
#![no_main]

use ozet::eval::RawRecord;
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(records) = ozet::eval::split_corpus(bytes) else { return };
    let records: Vec<_> = records.map_while(Result::ok).collect();
    assert!(records.is_sorted_by_key(|record| record.line));
    for record in &records {
        assert!((1..=bytes.len()).contains(&record.line));
        drop(record.parse());
    }
    if let Ok(expected) = serde_json::from_slice::<Vec<Value>>(bytes) {
        let parse_item = |record: &RawRecord| serde_json::from_str(record.json.as_ref().unwrap()).unwrap();
        assert_eq!(records.iter().map(parse_item).collect::<Vec<Value>>(), expected);
    }
});
