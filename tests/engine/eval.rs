use ozet::eval::{Evaluation, Example, Grid, Record, Report, fit};
use ozet::{Feature, Options};
use serde_json::{Value, json};

use crate::assert_close;
use crate::reference::{Matrix, build_square_matrix, compute_dot_product, compute_idf, count_words, sum_values};

fn parse_record(json: &Value) -> Record {
    Record::parse(&json.to_string()).unwrap()
}

fn evaluate_rows(rows: &[Options], records: &[Value]) -> Report {
    let evaluation = Evaluation::new(rows, &[]).unwrap();
    evaluation.report(&records.iter().map(|json| evaluation.measure(parse_record(json)).unwrap()).collect::<Vec<_>>())
}

fn evaluate_method(method: &str, records: &[Value]) -> Report {
    evaluate_rows(&[Options::parse(json!({ "method": method })).unwrap()], records)
}

fn get_labels(report: &Report) -> Vec<&str> {
    report.rows.iter().map(|row| row.label.as_str()).collect()
}

#[track_caller]
fn assert_row_f(report: &Report, label: &str, expected: f64) {
    let actual = report.rows.iter().find(|row| row.label == label).unwrap().f.unwrap().mean;
    assert!((actual - expected).abs() < 1e-9, "row `{label}`: expected F {expected}, got {actual}");
}

/// Returns AᵀA under `weighting`, whose two letters name the local and the global weight.
fn compute_gram_matrix(counts: &Matrix, weighting: &str) -> Matrix {
    let compute_weight = |row: &[f64], word: usize| {
        let local_weight = match &weighting[..1] {
            _ if row[word] == 0.0 => 0.0,
            "N" => row[word],
            "B" => 1.0,
            "A" => 0.5 + 0.5 * row[word] / row.iter().copied().fold(0.0, f64::max),
            _ => row[word].ln_1p(),
        };
        local_weight * if weighting.ends_with('I') { compute_idf(counts, word) + 1.0 } else { 1.0 }
    };
    let vectors: Matrix =
        counts.iter().map(|row| (0..row.len()).map(|word| compute_weight(row, word)).collect()).collect();
    build_square_matrix(counts.len(), |a, b| compute_dot_product(&vectors[a], &vectors[b]))
}

/// Power iteration. The result is not normalized to unit length.
fn compute_principal_eigenvector(matrix: &Matrix) -> Vec<f64> {
    (0..1000).fold(vec![1.0; matrix.len()], |vector, _| {
        matrix.iter().map(|row| compute_dot_product(row, &vector) / sum_values(&vector)).collect()
    })
}

#[test]
fn f_is_averaged_over_annotators_and_then_documents() {
    let sentences = ["One.", "Two words.", "Three more words."];
    let records = [
        // `longest` selects sentences 1 and 2, so F is 2/3 and 1/2; for `lead`, F is 0 and 1.
        json!({ "sentences": sentences, "k": 2, "extracts": [[2], [1, 0]] }),
        json!({ "sentences": sentences, "k": 1, "extracts": [[2]] }),
    ];
    let Report { rows, human, .. } = evaluate_method("longest", &records);
    let (first_f, f, interval) = (100.0 * 7.0 / 12.0, rows[0].f.unwrap(), rows[0].versus_lead.unwrap());
    assert_close(&[rows[0].precision.unwrap().mean, rows[0].recall.unwrap().mean], &[75.0, 87.5]);
    assert_close(&[f.mean, f.sd], &[(first_f + 100.0) / 2.0, (100.0 - first_f) / 2f64.sqrt()]);
    assert_close(&[interval.low, interval.difference, interval.high], &[first_f - 50.0, (first_f + 50.0) / 2.0, 100.0]);
    assert_eq!(human.map(|human| (human.documents, human.f.unwrap().mean)), Some((1, 0.0)));
}

#[test]
fn rouge_tokenizes_unicode_words() {
    let records = [json!({ "lang": "tr", "text": "Göl ILIK, su su derin.", "abstracts": ["Derin gül ılık su"] })];
    let row = &evaluate_method("lead", &records).rows[0];
    let actual = [row.rouge1, row.rouge2, row.rouge_l].map(|statistics| statistics.unwrap().mean / 100.0);
    assert_close(&actual, &[2.0 * 3.0 / 9.0, 2.0 / 7.0, 2.0 * 2.0 / 9.0]);
    assert!(row.f.is_none());
}

#[test]
fn guran_grid_evaluates_both_lsa_methods_under_each_weighting() {
    let sentences = [
        "rain",
        "owl owl owl owl owl owl",
        "hen fox cow pig ram yak emu",
        "bee ant elk gnu cod",
        "bee ant elk gnu",
        "bee ant elk eel eel eel",
    ];
    // Sentence i is the extract of i annotators out of 15, so F identifies the selected sentence.
    let extracts: Vec<[usize; 1]> = (0..sentences.len()).flat_map(|index| vec![[index]; index]).collect();
    let json = json!({ "lang": "und", "sentences": sentences, "k": 1, "extracts": extracts });
    let report = evaluate_rows(&Grid::Guran.rows(), &[json]);

    let mut expected_labels = vec!["features".to_owned()];
    for method in ["gong-liu", "steinberger"] {
        for weighting in ["NN", "NI", "BN", "BI", "AN", "AI", "LN", "LI"] {
            let gram = compute_gram_matrix(&count_words(&sentences), weighting);
            let expected_scores = match method {
                "gong-liu" => compute_principal_eigenvector(&gram),
                _ => gram.iter().map(|row| compute_dot_product(row, row)).collect(),
            };
            let best_index = (0..sentences.len()).max_by(|&a, &b| expected_scores[a].total_cmp(&expected_scores[b]));
            let label = format!("{method} {weighting}");
            assert_row_f(&report, &label, 100.0 * best_index.unwrap() as f64 / 15.0);
            expected_labels.push(label);
        }
    }
    assert_eq!(get_labels(&report), expected_labels);
}

#[test]
fn orasan_grid_evaluates_each_ratio_method_stop_list_and_token_type() {
    // The `tf` score is the sum of the squared term counts. 15% of 7 sentences is 1, and 30% is 2.
    let sentences = [
        "Rain fell.",
        "The cat and the dog and the hen and the fox.", // 29, or 4 with the stop list
        "Owl owl owl.",                                 // 9
        "Connect connects connected connecting.",       // 4 as words, 16 as stems
        "Snow came.",
        "Wind rose.",
        "Ice formed.",
    ];
    let json = json!({ "lang": "en", "sentences": sentences, "extracts": [[1], [2], [2], [3], [3], [3], [3]] });
    let report = evaluate_rows(&Grid::Orasan.rows(), &[json]);
    // F is 1 or 2/3 for an annotator whose sentence is among the 1 or 2 selected, and otherwise 0.
    for (label, f_sum) in [
        ("lead 15%", 0.0),
        ("tf word no-stoplist 15%", 1.0),
        ("tf word stoplist 15%", 2.0),
        ("tf stem stoplist 15%", 4.0),
        ("tf truncate stoplist 15%", 4.0),
        ("lead 30%", 2.0 / 3.0),
        ("tf word no-stoplist 30%", 3.0 * 2.0 / 3.0),
        ("tf stem no-stoplist 30%", 5.0 * 2.0 / 3.0),
        ("tf stem stoplist 30%", 6.0 * 2.0 / 3.0),
    ] {
        assert_row_f(&report, label, 100.0 * f_sum / 7.0);
    }

    let mut expected_labels = Vec::new();
    for ratio in ["15%", "30%"] {
        expected_labels.push(format!("lead {ratio}"));
        for method in ["tf", "tf-idf", "tf-ridf", "mi", "ig"] {
            for stoplist in ["no-stoplist", "stoplist"] {
                let token_types = ["word", "truncate", "stem", "lemma"];
                expected_labels.extend(token_types.map(|tokens| format!("{method} {tokens} {stoplist} {ratio}")));
            }
        }
    }
    assert_eq!(get_labels(&report), expected_labels);
}

#[test]
fn auto_takes_a_slider_option_only_if_no_other_row_uses_it() {
    let variant = Options { mix: Some(0.5), ..Options::default() };
    for (other_method, expected_labels) in [("hybrid", ["auto", "hybrid mix=0.5"]), ("lead", ["auto mix=0.5", "lead"])]
    {
        let rows = ["auto", other_method].map(|method| Options::parse(json!({ "method": method })).unwrap());
        let report = Evaluation::new(&rows, std::slice::from_ref(&variant)).unwrap().report(&[]);
        assert_eq!(get_labels(&report), expected_labels);
    }
}

#[test]
fn out_of_range_extract_index_is_an_error() {
    let evaluation = Evaluation::new(&Grid::Guran.rows(), &[]).unwrap();
    let error = evaluation.measure(parse_record(&json!({ "sentences": ["One."], "extracts": [[1]] }))).err().unwrap();
    assert!(error.to_string().contains("`extracts` in the record must be a whole number from 0 to 0, not 1"));
}

#[test]
fn fit_gives_the_largest_weight_to_the_predictive_feature() {
    let create_example = |question_index: usize| {
        let create_sentence = |n: usize| format!("Then word{n} came{}", if n == question_index { '?' } else { '.' });
        let json = json!({ "sentences": (0..12).map(create_sentence).collect::<Vec<_>>(), "k": 1, "extracts": [[question_index]] });
        Example::new(parse_record(&json), &Options::default()).unwrap()
    };
    let fitted = fit(&(1..11).map(create_example).collect::<Vec<_>>()).unwrap();
    assert_eq!((fitted.before, fitted.after, fitted.cross_validated), (0.0, 100.0, Some(100.0)));
    let get_weight = |requested| fitted.weights.iter().find(|(feature, _)| *feature == requested).unwrap().1;
    assert!(fitted.weights.iter().all(|&(_, other)| other <= get_weight(Feature::EndingMark) && other.abs() <= 100.0));
    assert_eq!(fit(&[create_example(3)]).unwrap().cross_validated, None);
}
