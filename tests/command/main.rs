//! End-to-end tests of the `ozet` executable.

mod corpora;
mod highlight;
mod output_file;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::NamedTempFile;

const TEXT: &str = "Çay vakti\n\nSu kaynadı. Çay şimdi demleniyor. Kediler ışıkta uyuyor.\n";

struct CommandOutput {
    status: i32,
    stdout: String,
    stderr: String,
}

impl CommandOutput {
    fn parse_json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl From<Output> for CommandOutput {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }
}

fn create_temp_file(content: impl AsRef<[u8]>) -> NamedTempFile {
    let mut temp_file = NamedTempFile::new().unwrap();
    temp_file.write_all(content.as_ref()).unwrap();
    temp_file
}

fn get_path(temp_file: &NamedTempFile) -> &str {
    temp_file.path().to_str().unwrap()
}

fn create_command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ozet"))
}

fn run_ozet(arguments: &[&str], stdin: impl AsRef<[u8]>) -> CommandOutput {
    create_command().args(arguments).stdin(create_temp_file(stdin).reopen().unwrap()).output().unwrap().into()
}

#[test]
fn prints_each_output_format() {
    let run_with_format = |format| run_ozet(&["--method", "lead", "--format", format], TEXT);
    assert_eq!(run_with_format("text").stdout, "Su kaynadı.\n");
    assert_eq!(run_with_format("markdown").stdout, "# Çay vakti\n\n- Su kaynadı.\n");
    assert!(run_with_format("html").stdout.contains("<mark>Su kaynadı.</mark>"));
    let result = run_with_format("json").parse_json_lines().remove(0);
    assert_eq!([&result["language"], &result["method"], &result["title"]], ["tr", "lead", "Çay vakti"]);
    assert_eq!(
        result["sentences"][0],
        json!({ "text": "Su kaynadı.", "start": 12, "end": 24, "score": 3.0, "rank": 1 })
    );
    assert_eq!(result["selected"], json!([0]));
}

#[test]
fn flags_map_to_options() {
    let flags = "--weight title=-30 --weight numbers=0 --keywords kedi,süt --weighting bi --dimensions 2 --mix 0.4 --tokens truncate \
                 --no-stoplist --pin 0 --exclude 1 --words 9 --lang tr --title Su --explain --format json";
    let options = json!({
        "weights": { "title": -30, "numbers": 0 }, "keywords": ["kedi", "süt"], "weighting": "BI", "dimensions": 2, "mix": 0.4,
        "tokens": "truncate", "stoplist": false, "pin": [0], "exclude": [1], "words": 9, "lang": "tr", "title": "Su", "explain": true,
    });
    let expected = ozet::summarize(TEXT, &ozet::Options::parse(options).unwrap()).unwrap();
    assert_eq!(
        run_ozet(&flags.split(' ').collect::<Vec<_>>(), TEXT).stdout.trim(),
        serde_json::to_string(&expected).unwrap()
    );
    assert!(run_ozet(&["--method", "features", "--explain"], TEXT).stdout.contains("+20.000  title"));
}

#[test]
fn reads_common_encodings() {
    let utf16: Vec<u8> = format!("\u{feff}{TEXT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1254 = encoding_rs::WINDOWS_1254.encode(TEXT).0.into_owned();
    for bytes in [format!("\u{feff}{TEXT}").into_bytes(), utf16, windows_1254] {
        assert_eq!(run_ozet(&["--format", "json"], bytes).stdout, run_ozet(&["--format", "json"], TEXT).stdout);
    }
}

#[test]
fn usage_errors_exit_with_2_and_input_errors_with_1() {
    for (arguments, input, expected_status, expected_message) in [
        (&["--ratio", "-1"][..], TEXT, 2, "ratio"),
        (&["--weight", "titel=1"], TEXT, 2, "titel"),
        (&["--method", "lead", "--mix", "0.5"], TEXT, 2, "mix"),
        (&["--colour"], TEXT, 2, "--colour"),
        (&["--explain", "--format", "html"], TEXT, 2, "explain"),
        (&["a.txt", "b.txt", "--format", "html"], "", 2, "at most 1 file, but 2"),
        (&["missing.txt"], "", 1, "missing.txt"),
        (&[], " ", 1, "no text"),
        (&[], "\u{1}\0\0", 1, "binary"),
        (&["tests/data/files/old.doc"], "", 1, "old Word"),
        (&["tests/data/files/scan.pdf"], "", 1, "OCR"),
        (&["--ratio", "NaN"], TEXT, 2, "ratio"),
    ] {
        let output = run_ozet(arguments, input);
        assert!(
            output.status == expected_status && output.stdout.is_empty() && output.stderr.contains(expected_message),
            "{arguments:?}: {}",
            output.stderr
        );
    }
}

#[test]
fn remaining_files_are_processed_after_an_error() {
    let valid_file = create_temp_file(TEXT);
    let output = run_ozet(&["missing.txt", get_path(&valid_file), "--format", "json"], "");
    assert_eq!((output.status, output.parse_json_lines()[0]["file"].as_str()), (1, Some(get_path(&valid_file))));
}

#[test]
fn flags_override_a_preset() {
    let preset = create_temp_file(
        r#"{"version": 1, "options": {"ratio": 1, "weights": {"title": -100, "first-paragraph": 0}}}"#,
    );
    assert_eq!(run_ozet(&["--preset", get_path(&preset)], TEXT).stdout.lines().count(), 3);
    let flags = ["--sentences", "1", "--weight", "first-paragraph=99", "--format", "json"];
    let overridden = run_ozet(&[&flags[..], &["--preset", get_path(&preset)]].concat(), TEXT);
    assert_eq!(overridden.stdout, run_ozet(&[&flags[..], &["--weight", "title=-100"]].concat(), TEXT).stdout);
    for (content, expected_message) in [
        (r#"{"version": 2, "options": {}}"#, "version 2"),
        (r#"{"version": 1, "options": {"mox": 1}}"#, "mox"),
        ("{", "the preset is not valid JSON"),
    ] {
        assert!(run_ozet(&["--preset", get_path(&create_temp_file(content))], TEXT).stderr.contains(expected_message));
    }
}

#[test]
fn batch_preserves_order_and_continues_after_invalid_records() {
    let records = [
        json!({ "id": "a", "text": TEXT, "k": 2 }).to_string(),
        json!({ "id": 7, "text": 5 }).to_string(),
        String::new(),
        "not JSON".into(),
        json!({ "id": "b", "text": "One. Two. Three.", "sentences": ["One. Two.", "Three."], "lang": "de", "title": "T" }).to_string(),
    ];
    let corpus = format!("\u{feff}{}", records.join("\r\n"));
    let output = run_ozet(&["batch", "-", "--method", "lead"], &corpus);
    let results = output.parse_json_lines();
    assert_eq!(
        (output.status, results.iter().map(|result| &result["id"]).collect::<Vec<_>>()),
        (1, vec![&json!("a"), &json!(7), &Value::Null, &json!("b")])
    );
    assert_eq!(results[0]["selected"], json!([0, 1]));
    assert!(results[1]["error"].as_str().unwrap().starts_with("line 2: `text` in the record must be a string, not 5"));
    assert!(results[2]["error"].as_str().unwrap().starts_with("line 4"));
    assert_eq!(
        [&results[3]["language"], &results[3]["title"], &results[3]["sentences"][0]["text"]],
        ["de", "T", "One. Two."]
    );
    assert_eq!(run_ozet(&["batch", "-", "--ratio", "1"], &corpus).parse_json_lines()[0]["selected"], json!([0, 1, 2]));
}

#[test]
fn broken_pipe_exits_silently_with_0() {
    let corpus = create_temp_file(format!("{}\n", json!({ "id": 1, "text": TEXT })).repeat(2000));
    let mut child = create_command()
        .args(["batch", get_path(&corpus)])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn reads_text_markdown_and_html_in_one_invocation() {
    let directory = tempfile::tempdir().unwrap();
    let contents = [("a.txt", "*Su* kaynadı."), ("b.MD", "*Su* kaynadı."), ("c.html", "<i>Su</i> kaynadı.")];
    let paths = contents.map(|(name, content)| {
        std::fs::write(directory.path().join(name), content).unwrap();
        directory.path().join(name).to_str().unwrap().to_owned()
    });
    let results = run_ozet(&[&paths[0], &paths[1], &paths[2], "--format", "json"], "").parse_json_lines();
    let texts: Vec<_> = results.iter().map(|result| &result["sentences"][0]["text"]).collect();
    assert_eq!(texts, ["*Su* kaynadı.", "Su kaynadı.", "Su kaynadı."]);
    assert_eq!(results[1]["blocks"], json!([{ "kind": "paragraph", "text": "Su kaynadı." }]));
    assert_eq!(run_ozet(&[&paths[1], "--from", "text"], "").stdout, "*Su* kaynadı.\n");
}

#[test]
fn per_section_works_as_a_flag_in_a_preset_and_in_a_batch() {
    let text = "# Port\n\n## Tides\n\nThe wall held firm. It rained all day.\n\n## Repairs\n\nThe quay needs stone.\n";
    let expected = "Tides\n  The wall held firm.\n\nRepairs\n  The quay needs stone.\n";
    assert_eq!(run_ozet(&["--method", "lead", "--per-section", "1"], text).stdout, expected);
    let preset = create_temp_file(r#"{ "version": 1, "options": { "method": "lead", "perSection": 1 } }"#);
    assert_eq!(run_ozet(&["--preset", get_path(&preset)], text).stdout, expected);
    assert_eq!(run_ozet(&["--preset", get_path(&preset), "--sentences", "1"], text).stdout, "The wall held firm.\n");
    let output = run_ozet(&["batch", "-", "--preset", get_path(&preset)], json!({ "text": text, "k": 1 }).to_string());
    assert_eq!(output.parse_json_lines()[0]["sections"][1], json!({ "heading": "Repairs", "start": 2, "end": 3 }));
    assert_eq!(run_ozet(&["--per-section", "1", "--words", "9"], text).status, 2);
}

#[test]
fn unmatched_keyword_prints_a_warning() {
    let output = run_ozet(&["--keywords", "kedi,zeplin"], TEXT);
    assert_eq!(output.status, 0);
    assert_eq!(output.stderr, "ozet: -: warning: the keyword \"zeplin\" matches nothing in the text\n");
    let corpus = format!("{}\n{}\n", json!({ "text": TEXT }), json!({ "text": "Zeplin indi.", "lang": "tr" }));
    let output = run_ozet(&["batch", "-", "--keywords", "zeplin"], corpus);
    assert_eq!(output.stderr, "ozet: -: warning: the keyword \"zeplin\" matches nothing in 1 of 2 records\n");
    assert_eq!(output.parse_json_lines()[0]["unmatchedKeywords"], json!(["zeplin"]));
}
