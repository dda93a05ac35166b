//! `--format pdf`

use std::fs;

use crate::{create_command, create_temp_file, get_path, run_ozet};

const PDF_PATH: &str = "tests/data/files/en-ferry.pdf";

#[test]
fn writes_the_same_pdf_to_a_file_and_to_a_pipe() {
    let (output_file, arguments) = (create_temp_file(""), [PDF_PATH, "--format", "pdf", "--sentences", "2"]);
    assert!(create_command().args(arguments).args(["-o", get_path(&output_file)]).status().unwrap().success());
    let output = fs::read(output_file.path()).unwrap();
    let update = output.strip_prefix(&fs::read(PDF_PATH).unwrap()[..]).unwrap();
    assert_eq!(String::from_utf8_lossy(update).matches("/Highlight").count(), 2);
    assert_eq!(create_command().args(arguments).output().unwrap().stdout, output);
}

#[test]
fn invalid_calls_change_no_file() {
    let (pdf_bytes, text) = (fs::read(PDF_PATH).unwrap(), "The tide is in.");
    let (pdf_file, text_file) = (create_temp_file(&pdf_bytes), create_temp_file(text));
    let (pdf_path, text_path) = (get_path(&pdf_file), get_path(&text_file));
    for (arguments, expected_status, expected_message) in [
        (&[pdf_path, "--format", "pdf", "-o", pdf_path][..], 2, "same file as the input"),
        (&[pdf_path, "--format", "pdf", "-o", text_path], 2, "is not a PDF"),
        (&["--format", "pdf", "-o", pdf_path, PDF_PATH], 2, "is not a PDF highlighted by ozet"),
        (&[text_path, "--format", "pdf"], 1, "is not a PDF"),
        (&[text_path, "-o", pdf_path], 2, "requires `--format pdf`"),
        (&[pdf_path, pdf_path, "--format", "pdf"], 2, "at most 1 file"),
    ] {
        let output = run_ozet(arguments, "");
        assert!(output.status == expected_status && output.stderr.contains(expected_message), "{}", output.stderr);
    }
    assert_eq!((fs::read(pdf_path).unwrap(), fs::read_to_string(text_path).unwrap()), (pdf_bytes, text.to_owned()));
}

#[test]
fn earlier_output_is_replaced() {
    let output_file = create_temp_file("");
    let output_sizes = ["5", "1"].map(|count| {
        let output = run_ozet(&[PDF_PATH, "--sentences", count, "--format", "pdf", "-o", get_path(&output_file)], "");
        assert_eq!(output.status, 0, "{}", output.stderr);
        fs::read(get_path(&output_file)).unwrap().len()
    });
    assert!(output_sizes[1] < output_sizes[0]);
}
