//! `--output` never overwrites an input, nor an existing file of another kind.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::corpora::CORPUS;
use crate::{CommandOutput, create_command};

const PRESET: &str = include_str!("../data/stored/preset-1.json");
const BACKGROUND: &[u8] = include_bytes!("../data/background-v1.bin");

/// A temporary working directory with a file of each kind.
struct Fixture(TempDir);

impl Fixture {
    fn new() -> Self {
        let fixture = Self(tempfile::tempdir().unwrap());
        fs::create_dir(fixture.resolve_path("texts")).unwrap();
        for (name, content) in [
            ("corpus.jsonl", CORPUS.as_bytes()),
            ("preset.json", PRESET.as_bytes()),
            ("background.bin", BACKGROUND),
            ("exercise.json", include_bytes!("../data/stored/exercise-1.json")),
            ("config.json", br#"{"version": 1, "options": {}, "owner": "Ada"}"#),
            ("empty", b""),
            ("texts/a.txt", b"The bee is in the hive."),
            ("texts/b.txt", b"The wasp is not."),
        ] {
            fs::write(fixture.resolve_path(name), content).unwrap();
        }
        fixture
    }

    fn resolve_path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read_all_files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = WalkDir::new(self.0.path()).into_iter().map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// `command_line` is space-separated arguments, optionally followed by `< FILE`.
    fn run_ozet(&self, command_line: &str) -> CommandOutput {
        let (arguments, stdin_name) = command_line.split_once(" < ").unwrap_or((command_line, "empty"));
        let stdin = File::open(self.resolve_path(stdin_name)).unwrap();
        create_command().current_dir(&self.0).args(arguments.split(' ')).stdin(stdin).output().unwrap().into()
    }

    /// Asserts exit status 2, a single error that names the output path and `reason`, and no change to any file.
    #[track_caller]
    fn assert_rejected(&self, command_line: &str, reason: &str) {
        let files_before = self.read_all_files();
        let output_path = command_line.split(' ').skip_while(|&argument| argument != "-o").nth(1).unwrap();
        let output = self.run_ozet(command_line);
        let expected_stderr = format!("ozet: cannot write `--output {output_path}`: {reason}\n");
        assert_eq!((output.status, &*output.stdout, output.stderr), (2, "", expected_stderr), "{command_line}");
        assert_eq!(self.read_all_files(), files_before, "{command_line}");
    }
}

#[test]
fn output_that_is_an_input_is_rejected() {
    let fixture = Fixture::new();
    for (command_line, input_path) in [
        ("fit corpus.jsonl -o corpus.jsonl", "corpus.jsonl"),
        ("fit corpus.jsonl -o texts/../corpus.jsonl", "corpus.jsonl"),
        ("fit corpus.jsonl --preset preset.json -o preset.json", "preset.json"),
        ("fit corpus.jsonl --background preset.json -o preset.json", "preset.json"),
        ("background texts/a.txt texts/b.txt -o texts/b.txt", "texts/b.txt"),
        ("background texts background.bin -o background.bin", "background.bin"),
        ("background texts/ -o texts/b.txt", "texts/b.txt"),
    ] {
        fixture.assert_rejected(command_line, &format!("it is the same file as the input {input_path}"));
    }
}

#[cfg(unix)]
#[test]
fn output_that_aliases_an_input_is_rejected() {
    let fixture = Fixture::new();
    std::os::unix::fs::symlink("preset.json", fixture.resolve_path("symlink")).unwrap();
    fs::hard_link(fixture.resolve_path("preset.json"), fixture.resolve_path("hard-link")).unwrap();
    std::os::unix::fs::symlink("../corpus.jsonl", fixture.resolve_path("texts/link.jsonl")).unwrap();
    for (command_line, input_name) in [
        ("fit corpus.jsonl --preset preset.json -o symlink", "the input preset.json"),
        ("fit corpus.jsonl --preset symlink -o preset.json", "the input symlink"),
        ("fit corpus.jsonl --preset preset.json -o hard-link", "the input preset.json"),
        ("fit corpus.jsonl --preset - -o preset.json < preset.json", "standard input"),
        ("fit - -o corpus.jsonl < corpus.jsonl", "standard input"),
        ("background - -o corpus.jsonl < corpus.jsonl", "standard input"),
        ("background texts -o corpus.jsonl", "the input texts/link.jsonl"),
    ] {
        fixture.assert_rejected(command_line, &format!("it is the same file as {input_name}"));
    }
}

#[test]
fn existing_output_of_another_kind_is_rejected() {
    let fixture = Fixture::new();
    // The shell's expansion of `ozet background -o texts/*.txt`.
    fixture.assert_rejected("background -o texts/a.txt texts/b.txt", "it exists and is not a background file");
    fixture.assert_rejected("background texts -o preset.json", "it exists and is not a background file");
    for name in ["texts/a.txt", "background.bin", "exercise.json", "config.json", "texts"] {
        fixture.assert_rejected(&format!("fit corpus.jsonl -o {name}"), "it exists and is not a preset");
    }
}

#[test]
fn output_is_checked_before_any_input_is_read() {
    Fixture::new().assert_rejected("fit missing --preset missing -o texts/a.txt", "it exists and is not a preset");
}

#[test]
fn existing_output_that_is_empty_or_of_the_same_kind_is_overwritten() {
    for (command, existing_name) in [("fit", "preset.json"), ("background", "background.bin")] {
        let fixture = Fixture::new();
        let [expected, from_empty, from_existing] = ["new", "empty", existing_name].map(|name| {
            assert_eq!(fixture.run_ozet(&format!("{command} corpus.jsonl -o {name}")).status, 0, "{command} {name}");
            fs::read(fixture.resolve_path(name)).unwrap()
        });
        assert_eq!([&from_empty, &from_existing], [&expected; 2]);
    }
}

#[test]
fn background_file_inside_a_source_directory_can_be_rebuilt() {
    let fixture = Fixture::new();
    let [first, second] = [(); 2].map(|()| {
        let output = fixture.run_ozet("background texts -o texts/x.bin");
        assert_eq!((output.status, &*output.stderr), (0, "ozet: texts/x.bin: 2 documents, language `en`\n"));
        fs::read(fixture.resolve_path("texts/x.bin")).unwrap()
    });
    assert_eq!(first, second);
}

#[test]
fn failed_command_leaves_the_existing_output_unchanged() {
    let fixture = Fixture::new();
    let files_before = fixture.read_all_files();
    for command_line in ["background - -o background.bin < texts/a.txt", "fit - -o preset.json < texts/a.txt"] {
        assert_eq!(fixture.run_ozet(command_line).status, 1);
        assert_eq!(fixture.read_all_files(), files_before);
    }
}
