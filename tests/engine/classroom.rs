use ozet::classroom::{
    Exercise, Question, RejectionCause, Submission, Tally, compare_methods, contains_code, inspect_method,
};
use ozet::{Article, ErrorCode, Method, Options};
use serde_json::{Value, json};

use crate::lsa::THREE_TOPICS;
use crate::reference::{
    Matrix, assert_page_rank, compute_cosine_similarities, compute_overlap_similarities, create_word_options,
    load_sample, sum_values,
};
use crate::{FERRY, METHODS, assert_close, get_scores, summarize};

fn create_exercise(text: &str) -> Exercise {
    let question =
        Question { prompt: "Which?".into(), choices: vec!["a".into(), "b".into(), "c".into()], answer: Some(2) };
    Exercise::new(&Article::new(text, None).unwrap(), &Options::default(), vec![question], &[Method::Lead]).unwrap()
}

fn encode_submission(exercise: &Exercise, student: u32, first_index: usize) -> String {
    Submission { student, picks: (first_index..first_index + 7).collect(), answers: vec![2] }.to_code(exercise).unwrap()
}

#[test]
fn single_character_typo_in_a_code_is_detected_or_harmless() {
    let exercise = create_exercise(FERRY);
    let code = encode_submission(&exercise, 77, 3);
    let expected_votes = Tally::new(&exercise, &code).unwrap().votes;
    for index in 0..code.len() {
        let (prefix, suffix) = (&code[..index], &code[index + 1..]);
        for mutated_code in ["", "7", "K", "U", "22", " "].map(|typo| format!("{prefix}{typo}{suffix}")) {
            let tally = Tally::new(&exercise, &mutated_code).unwrap();
            assert!(
                tally.votes == expected_votes || (tally.student_count == 0 && !tally.rejected_codes.is_empty()),
                "{mutated_code}"
            );
        }
    }
}

#[test]
fn tally_counts_only_the_latest_code_of_each_student() {
    let (exercise, other_exercise) = (create_exercise(FERRY), create_exercise(&FERRY.replace("ferry", "boat")));
    let [first, second] = [0, 1].map(|index| encode_submission(&exercise, 5, index));
    let chat_log = format!(
        "Özil: {first}\n{second}\n> {first}\n{}\n{}",
        encode_submission(&exercise, 6, 1),
        encode_submission(&other_exercise, 7, 1)
    );
    let tally = Tally::new(&exercise, &chat_log).unwrap();
    assert_eq!(get_rejections(&tally), [(1, RejectionCause::Replaced), (5, RejectionCause::OtherExercise)]);
    assert_eq!((tally.student_count, tally.votes[0], tally.votes[7], tally.agreement), (2, 0, 2, Some(100.0)));
    let record = ozet::eval::Record::parse(&tally.corpus).unwrap();
    assert_eq!(record.extracts(23).unwrap(), [[1, 2, 3, 4, 5, 6, 7]; 2]);
}

fn get_rejections(tally: &Tally) -> Vec<(usize, RejectionCause)> {
    tally.rejected_codes.iter().map(|entry| (entry.line, entry.cause)).collect()
}

#[test]
fn latest_code_counts_when_it_equals_an_earlier_one() {
    let exercise = create_exercise(FERRY);
    let [first, second] = [0, 1].map(|index| encode_submission(&exercise, 5, index));
    let tally = Tally::new(&exercise, &format!("{first}\n{second}\n{first}\n{first}")).unwrap();
    assert_eq!((tally.student_count, tally.votes[0], tally.votes[7]), (1, 1, 0));
    assert_eq!(get_rejections(&tally), [(2, RejectionCause::Replaced)]);
}

#[test]
fn code_is_read_when_a_name_or_a_time_adjoins_it() {
    let (exercise, other_exercise) = (create_exercise(FERRY), create_exercise(&FERRY.replace("ferry", "boat")));
    let code = encode_submission(&exercise, 5, 2);
    let expected_votes = Tally::new(&exercise, &code).unwrap().votes;
    let affixes = ["", "10:02", "10:02AM", "Ayşe", "Özgür", "Ozil", "OZ", "ALI2024", "王伟"];
    for (prefix, suffix) in affixes.iter().flat_map(|prefix| affixes.map(|suffix| (prefix, suffix))) {
        let get_tally = |code: &str| Tally::new(&exercise, &format!("{prefix}{code}{suffix}")).unwrap();
        for tally in [get_tally(&code), get_tally(&code.to_lowercase())] {
            assert_eq!((&tally.votes, get_rejections(&tally)), (&expected_votes, vec![]), "{prefix} {suffix}");
        }
        assert_eq!(get_rejections(&get_tally(&code[..15])), [(1, RejectionCause::Mistyped)], "{prefix} {suffix}");
        let other_code = encode_submission(&other_exercise, 5, 2);
        assert_eq!(get_rejections(&get_tally(&other_code)), [(1, RejectionCause::OtherExercise)]);
    }
    let adjoining_codes = code + &encode_submission(&exercise, 6, 2);
    assert_eq!(Tally::new(&exercise, &adjoining_codes).unwrap().student_count, 2);
}

#[test]
fn link_is_not_a_mistyped_code() {
    let exercise = create_exercise(FERRY);
    let fragment = "#v=1&view=annotate&exercise=H4sI-Oz1abcDEF2ghiJKL3mno_OZ1AB12-AB12CD34EF56GH78";
    let links = format!("Hoca: https://example.org/{fragment}\nfile:///C:/My Files/index.html{fragment}");
    assert!(!contains_code(&links) && !contains_code(FERRY));
    let chat_log = format!("{links} Ali:{}", encode_submission(&exercise, 5, 2));
    let tally = Tally::new(&exercise, &chat_log).unwrap();
    assert_eq!((tally.student_count, get_rejections(&tally)), (1, vec![]));
    assert!(contains_code(&chat_log));
}

#[test]
fn stored_code_is_graded_only_by_an_exercise_with_answers() {
    let code = include_str!("../data/stored/code-1.txt");
    let get_counts = |exercise: &Exercise| {
        let tally = Tally::new(exercise, code).unwrap();
        (tally.student_count, tally.reading_results[0].answer_count, tally.reading_results[0].correct_count)
    };
    let version_1 = Exercise::parse(include_str!("../data/stored/exercise-1.json")).unwrap();
    let student_copy = Exercise::parse(include_str!("../data/stored/exercise-2.json")).unwrap();
    assert_eq!(version_1.clone().with_answers(&[]).unwrap(), student_copy);
    assert!(!student_copy.to_json().contains("answer"));
    assert_eq!(get_counts(&version_1), (1, 1, 1));
    assert_eq!(get_counts(&student_copy), (1, 0, 0));
    assert_eq!(get_counts(&student_copy.clone().with_answers(&[Some(0)]).unwrap()), (1, 1, 0));
    assert_eq!(student_copy.with_answers(&[Some(2)]).unwrap_err().code(), ErrorCode::InvalidInput);
}

#[test]
fn invalid_exercise_error_names_the_cause() {
    let file = include_str!("../data/stored/exercise-1.json");
    for (field, value, code, expected_message) in [
        ("version", json!(3), ErrorCode::UnknownVersion, "version 3"),
        ("picks", json!(4), ErrorCode::InvalidInput, "`picks`"),
        (
            "summaries",
            json!([{ "method": "lead", "selected": [3] }]),
            ErrorCode::InvalidInput,
            "`summaries[0].selected` in the exercise must be a whole number from 0 to 2, not 3",
        ),
        ("blocks", json!(7), ErrorCode::InvalidInput, "`blocks` in the exercise must be an array, not 7"),
    ] {
        let mut invalid_exercise: Value = serde_json::from_str(file).unwrap();
        invalid_exercise[field] = value;
        let error = Exercise::parse(&invalid_exercise.to_string()).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(expected_message), "{error}");
    }
}

#[test]
fn error_in_one_column_does_not_affect_the_others() {
    let columns = [json!({ "method": "lead" }), json!({ "method": "tf", "tokens": "lemma" })];
    let mut article = Article::new(FERRY, Some("tr")).unwrap();
    let comparison = compare_methods(&mut article, &columns.map(|column| Options::parse(column).unwrap())).unwrap();
    assert_eq!(comparison.agreement, [[Some(100.0), None], [None, None]]);
    assert_eq!(comparison.columns[1].error.as_ref().map(ozet::Error::code), Some(ErrorCode::UnsupportedLanguage));
}

fn inspect_as_json(text: &str, options: &Value) -> Value {
    let article = Article::new(text, options["lang"].as_str()).unwrap();
    json!(inspect_method(&article, &Options::parse(options).unwrap()).unwrap())
}

#[track_caller]
fn parse_value<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

#[track_caller]
fn assert_matrix_close<Row: AsRef<[f64]>>(actual: &Value, expected: &[Row]) {
    let rows: Matrix = parse_value(&actual["rows"]);
    assert_eq!(rows.len(), expected.len());
    rows.iter().zip(expected).for_each(|(row, expected_row)| assert_close(row, expected_row.as_ref()));
}

#[test]
fn inspection_has_the_scores_of_the_summary_and_contributions_that_sum_to_them() {
    for method in METHODS {
        let options = json!({ "method": method });
        let (inspection, summary) = (inspect_as_json(FERRY, &options), summarize(FERRY, options));
        assert_eq!(inspection["selected"], json!(summary.selected));
        assert_eq!(inspection["scores"], json!(get_scores(&summary)));
        let contributions: Matrix = match method {
            // These have no additive contributions; the next two tests cover them.
            "gong-liu" | "steinberger" => continue,
            // Their addends are one more iteration, so they sum to the score only within the convergence tolerance.
            "lexrank" | "textrank" => continue,
            "tf" | "tf-idf" | "tf-ridf" | "mi" | "ig" => {
                let words = &inspection["termScores"];
                let get_term_score =
                    |&[_, _, term_index]: &[usize; 3]| parse_value::<f64>(&words["terms"][term_index]["score"]);
                let sentences: Vec<Vec<[usize; 3]>> = parse_value(&words["sentences"]);
                sentences.iter().map(|tokens| tokens.iter().map(get_term_score).collect()).collect()
            }
            _ => parse_value::<Vec<Vec<Value>>>(&inspection["contributions"])
                .iter()
                .map(|row| row.iter().map(|item| parse_value(&item["value"])).collect())
                .collect(),
        };
        assert_close(&contributions.iter().map(|row| sum_values(row)).collect::<Vec<_>>(), &get_scores(&summary));
    }
}

#[test]
fn term_example_equals_the_score_when_the_sentences_are_the_background() {
    for method in ["mi", "ig"] {
        // German has no bundled background.
        let term_scores = &inspect_as_json(FERRY, &json!({ "method": method, "lang": "de" }))["termScores"];
        let example = &term_scores["example"];
        let term =
            term_scores["terms"].as_array().unwrap().iter().find(|term| term["name"] == example["term"]).unwrap();
        assert_close(&[parse_value(&example["score"])], &[parse_value(&term["score"])]);
    }
}

#[test]
fn lsa_inspection_matches_the_analytic_svd() {
    let unit = 0.2f64.sqrt();
    let (eigenvalues, vectors) =
        ([6.0f64, 3.0, 1.0], [[2.0 * unit, unit, 0.0], [0.0, 0.0, 1.0], [unit, 2.0 * unit, 0.0]]);
    // A sentence's length in S²Vᵀ is the square root of the sum of (σ² × v)² over the topics.
    let lengths = [0, 1, 2]
        .map(|index| sum_values(&[0, 1, 2].map(|topic| (eigenvalues[topic] * vectors[topic][index]).powi(2))).sqrt());
    // `gong-liu` scores sentences 0 and 1 by topic 0, and sentence 2 by topic 1.
    for (method, expected_scores) in [("steinberger", lengths), ("gong-liu", [2.0 * unit, unit, 1.0])] {
        let inspection = inspect_as_json(THREE_TOPICS, &json!({ "method": method, "weighting": "NN", "sentences": 2 }));
        assert_close(&parse_value::<Vec<f64>>(&inspection["scores"]), &expected_scores);
        let lsa = &inspection["lsa"];
        assert_eq!(lsa["terms"], json!(["owl", "hen", "fox", "cow", "pig", "ram"]));
        let counts = [[2, 1, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1], [0, 0, 1]];
        assert_matrix_close(&lsa["weights"], &counts.map(|row| row.map(f64::from)));
        let topics = lsa["topics"].as_array().unwrap();
        let singular_values: Vec<f64> = topics.iter().map(|topic| parse_value(&topic["singularValue"])).collect();
        assert_close(&singular_values, &eigenvalues.map(f64::sqrt));
        assert_eq!(topics.iter().map(|topic| topic["selected"].clone()).collect::<Value>(), json!([[0], [2], [1]]));
        assert_matrix_close(&lsa["entries"], &vectors);
        assert_matrix_close(&lsa["lengths"], &[lengths]);
        assert_eq!([&lsa["gongLiuSelected"], &lsa["steinbergerSelected"]], [&json!([0, 2]); 2]);
    }
}

#[test]
fn lsa_rows_and_remainder_give_the_steinberger_score() {
    for (dimensions, has_remainder) in [(None, true), (Some(3), false), (Some(8), false), (Some(12), true)] {
        let inspection = inspect_as_json(FERRY, &json!({ "method": "steinberger", "dimensions": dimensions }));
        let mut rows: Matrix = parse_value(&inspection["lsa"]["scaledEntries"]["rows"]);
        let remainders: Option<Vec<f64>> = parse_value(&inspection["lsa"]["remainders"]);
        assert_eq!(remainders.is_some(), has_remainder, "{dimensions:?}");
        rows.extend(remainders);
        let compute_length = |column: usize| rows.iter().map(|row| row[column].powi(2)).sum::<f64>().sqrt();
        let lengths: Vec<f64> = (0..rows[0].len()).map(compute_length).collect();
        assert_close(&lengths, &parse_value::<Vec<f64>>(&inspection["scores"]));
    }
}

#[test]
fn graph_inspection_has_the_edge_weights_whose_page_rank_is_the_scores() {
    let (text, counts) = load_sample();
    for (method, total, edge_weights) in [
        ("lexrank", 1.0, compute_cosine_similarities(&counts)),
        ("textrank", counts.len() as f64, compute_overlap_similarities(&counts)),
    ] {
        let inspection = inspect_as_json(&text, &create_word_options(method));
        assert_matrix_close(&inspection["similarities"]["matrix"], &edge_weights);
        assert_page_rank(&parse_value::<Vec<f64>>(&inspection["scores"]), total, &edge_weights);
    }
}
