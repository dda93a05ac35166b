//! Writes the `--output` file atomically, and never over an input or a file of another kind.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use ozet::{Input, Syntax};
use serde_json::{Map, Value};
use tempfile::NamedTempFile;

use crate::error::CommandError;
use crate::file_id::{get_file_id, get_stdin_id};
use crate::input::is_stdin;

/// An existing file's kind is detected from this many bytes at each end. They must hold a complete preset.
const MAX_SAMPLE_BYTES: u64 = 1 << 20;

/// A file format that the command writes.
pub struct OutputKind {
    name: &'static str,
    matches_sample: fn(&[u8]) -> bool,
}

impl OutputKind {
    pub const BACKGROUND: Self = Self::new("background file", |sample| sample.starts_with(b"ozet-background\0"));
    pub const PDF: Self = Self::new("PDF highlighted by ozet", has_highlight_author);
    pub const PRESET: Self = Self::new("preset", is_preset);

    const fn new(name: &'static str, matches_sample: fn(&[u8]) -> bool) -> Self {
        Self { name, matches_sample }
    }

    /// Returns whether the existing `path` is a regular file that is empty or of this kind.
    pub fn can_overwrite(&self, path: &Path) -> io::Result<bool> {
        if !path.is_file() {
            return Ok(false);
        }
        let (mut file, mut sample) = (File::open(path)?, Vec::new());
        Read::by_ref(&mut file).take(MAX_SAMPLE_BYTES).read_to_end(&mut sample)?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MAX_SAMPLE_BYTES).max(sample.len() as u64)))?;
        file.read_to_end(&mut sample)?;
        Ok(sample.is_empty() || (self.matches_sample)(&sample))
    }
}

/// Any other PDF is a user's document: `ozet --format pdf -o *.pdf` must not replace the first match.
fn has_highlight_author(sample: &[u8]) -> bool {
    sample.starts_with(b"%PDF-") && sample.windows(b"/T (ozet)".len()).any(|window| window == b"/T (ozet)")
}

/// Requires exactly the keys `version` and `options`: `Options::from_preset` ignores other keys, whose values would be lost.
fn is_preset(bytes: &[u8]) -> bool {
    let Ok(Input::Text(text)) = ozet::read(bytes, Some(Syntax::Text)) else { return false };
    serde_json::from_str::<Map<String, Value>>(&text)
        .is_ok_and(|object| object.len() == 2 && object.contains_key("version") && object.contains_key("options"))
}

/// A temporary file that is renamed to `path` when complete, so that a failure leaves `path` unchanged.
pub struct OutputFile<'a> {
    path: &'a Path,
    temp_file: NamedTempFile,
}

impl<'a> OutputFile<'a> {
    /// Call this before reading any of `input_paths`, so that an invalid `path` fails immediately.
    pub fn create<'b>(
        path: &'a Path,
        kind: &OutputKind,
        input_paths: impl IntoIterator<Item = &'b Path>,
    ) -> Result<Self, CommandError> {
        check_overwrite(path, kind, input_paths)?;
        let directory = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let temp_file = tempfile::Builder::new()
            .prefix(".ozet")
            .make_in(directory, |temp_path| File::create_new(temp_path))
            .map_err(|error| CommandError::invalid_input(format_output_error(path, error.kind())))?;
        Ok(Self { path, temp_file })
    }

    pub fn write_all(mut self, content: &[u8]) -> Result<(), CommandError> {
        self.temp_file
            .write_all(content)
            .and_then(|()| self.temp_file.as_file().sync_all())
            .and_then(|()| Ok(self.temp_file.persist(self.path).map(drop)?))
            .map_err(|error| CommandError::invalid_input(format_output_error(self.path, error)))
    }
}

fn check_overwrite<'a>(
    path: &Path,
    kind: &OutputKind,
    input_paths: impl IntoIterator<Item = &'a Path>,
) -> Result<(), CommandError> {
    let output_id @ Some(_) = get_file_id(path) else { return Ok(()) };
    let get_input_id = |input_path| if is_stdin(input_path) { get_stdin_id() } else { get_file_id(input_path) };
    let reason = match input_paths.into_iter().find(|input_path| get_input_id(input_path) == output_id) {
        Some(input_path) if is_stdin(input_path) => "it is the same file as standard input".to_owned(),
        Some(input_path) => format!("it is the same file as the input {}", input_path.display()),
        None => match kind.can_overwrite(path) {
            Ok(true) => return Ok(()),
            Ok(false) => format!("it exists and is not a {}", kind.name),
            Err(error) => format!("it exists and cannot be read: {error}"),
        },
    };
    Err(CommandError::invalid_usage(format_output_error(path, reason)))
}

fn format_output_error(path: &Path, reason: impl std::fmt::Display) -> String {
    format!("cannot write `--output {}`: {reason}", path.display())
}
