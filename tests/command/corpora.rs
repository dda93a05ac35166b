//! `ozet eval`, `ozet fit` and `ozet background`.

use std::fs;

use serde_json::json;

use crate::{create_temp_file, get_path, run_ozet};

pub const CORPUS: &str = r#"{"sentences": ["The bee came.", "Is the old hive full?", "It is."], "k": 1, "extracts": [[1]]}
{"sentences": ["The owl left.", "It was late.", "Was the barn door shut?"], "k": 1, "extracts": [[2]]}
"#;

#[test]
fn eval_expands_list_flags_and_prints_each_format() {
    let arguments = ["eval", "-", "--method", "lead,steinberger", "--method", "longest", "--weighting", "NN,LI"];
    let run_with_format = |format: &str| run_ozet(&[&arguments[..], &["--format", format]].concat(), CORPUS);
    let report = &run_with_format("json").parse_json_lines()[0];
    let labels: Vec<_> = report["rows"].as_array().unwrap().iter().map(|row| row["label"].clone()).collect();
    assert_eq!(labels, ["lead", "steinberger NN", "steinberger LI", "longest"]);
    assert_eq!(report["rows"][3]["f"], json!({ "mean": 100.0, "sd": 0.0 }));
    assert!(run_with_format("csv").stdout.contains("\nlongest,2,100.0,0.0,100.0,0.0,100.0,0.0,100.0,100.0,100.0,"));
    assert!(run_with_format("markdown").stdout.lines().nth(1).unwrap().starts_with("| -------------- | --------: |"));
    let table = run_with_format("table").stdout;
    assert!(table.lines().count() == 5 && table.lines().all(|line| line.len() == table.find('\n').unwrap()));
}

#[test]
fn eval_reports_unused_options_and_invalid_records() {
    let unused_option = run_ozet(&["eval", "-", "--method", "lead,tf", "--mix", "0.5"], CORPUS);
    assert!(
        unused_option.status == 2 && unused_option.stderr.contains("`mix`") && unused_option.stderr.contains("`tf`")
    );
    let invalid_record =
        run_ozet(&["eval", "-", "--method", "lead"], format!("{CORPUS}{{\"text\": \"No extracts.\"}}"));
    assert!(
        invalid_record.status == 1
            && invalid_record.stderr.contains("line 3")
            && invalid_record.stdout.contains("lead")
    );
    let turkish = run_ozet(&["eval", "-", "--grid", "orasan", "--lang", "tr"], CORPUS);
    assert!(turkish.status == 0 && turkish.stderr.contains("English only") && turkish.stdout.lines().count() == 63);
}

#[test]
fn fit_writes_a_loadable_preset() {
    let preset = create_temp_file("");
    let output = run_ozet(&["fit", "-", "-o", get_path(&preset)], CORPUS.repeat(5));
    assert!(output.status == 0 && output.stdout.contains("100.0  after, cross-validated"), "{}", output.stdout);
    let summary = run_ozet(&["--preset", get_path(&preset)], "The fox ran. Did the hen hide? It did.");
    assert_eq!(summary.stdout, "Did the hen hide?\n");
}

#[test]
fn directory_and_corpus_produce_identical_backgrounds() {
    let (directory, directory_background, corpus_background) =
        (tempfile::tempdir().unwrap(), create_temp_file(""), create_temp_file(""));
    let texts = ["The bee is in the hive.", "The wasp is not."];
    fs::create_dir(directory.path().join("more")).unwrap();
    for (name, text) in [("a.txt", texts[0]), ("more/b", texts[1]), (".hidden", "The end."), ("empty.txt", "")] {
        fs::write(directory.path().join(name), text).unwrap();
    }
    assert_eq!(
        run_ozet(&["background", directory.path().to_str().unwrap(), "-o", get_path(&directory_background)], "").status,
        0
    );
    let turkish = "Bu yıl kar çok geç yağdı ve okullar kapanmadı.";
    let corpus = [texts[0], turkish, texts[1]].map(|text| json!({ "text": text }).to_string()).join("\n");
    let mixed_languages = run_ozet(&["background", "-", "-o", get_path(&corpus_background)], corpus);
    assert!(mixed_languages.status == 1 && mixed_languages.stderr.contains("`tr`"), "{}", mixed_languages.stderr);
    assert_eq!(fs::read(directory_background.path()).unwrap(), fs::read(corpus_background.path()).unwrap());

    let output = run_ozet(
        &["--method", "tf-idf", "--background", get_path(&directory_background), "--format", "json"],
        "It is the bee.",
    );
    assert_eq!(output.parse_json_lines()[0]["sentences"][0]["score"], 2f64.ln());
    let invalid_background =
        run_ozet(&["--method", "mi", "--background", get_path(&create_temp_file("text"))], "It is the bee.");
    assert!(invalid_background.status == 1 && invalid_background.stderr.contains("not a background file"));
}

#[test]
fn batch_reads_csv_and_json_arrays_and_names_the_failed_record() {
    let expected = run_ozet(&["batch", "-"], r#"{"id": 1, "text": "The bee came."}"#).parse_json_lines().remove(0);
    for (corpus, position) in [
        ("id;text;k\r\n1;The bee came.;\r\n2;It left.;0\r\n", "line 3: "),
        (r#"[{"id": 1, "text": "The bee came."}, {"id": 2}]"#, "item 2 (line 1): "),
    ] {
        let output = run_ozet(&["batch", "-"], corpus);
        let results = output.parse_json_lines();
        assert_eq!((output.status, &results[0], &results[1]["id"]), (1, &expected, &json!(2)));
        assert!(results[1]["error"].as_str().unwrap().starts_with(position), "{}", results[1]);
    }
}
