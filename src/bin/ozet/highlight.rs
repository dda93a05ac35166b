//! `ozet FILE.pdf --format pdf`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use ozet::{BlockSentence, Options, Syntax};

use crate::error::CommandError;
use crate::input::{open_input, parse_document};
use crate::output_file::{OutputFile, OutputKind};
use crate::warnings::warn_unmatched_keywords;

/// Writes to `output_path`, or else to standard output.
pub fn write_highlighted_pdf(
    path: &Path,
    syntax: Option<Syntax>,
    output_path: Option<&Path>,
    options: &Options,
) -> Result<(), CommandError> {
    if output_path.is_none() && io::stdout().is_terminal() {
        return Err(CommandError::invalid_usage("`--format pdf` cannot write to a terminal; add `--output FILE`"));
    }
    let output_file =
        output_path.map(|output_path| OutputFile::create(output_path, &OutputKind::PDF, [path])).transpose()?;
    let content = highlight_file(path, syntax, options).map_err(|error| error.with_path(path))?;
    match output_file {
        Some(output_file) => output_file.write_all(&content),
        None => Ok(io::stdout().write_all(&content)?),
    }
}

fn highlight_file(path: &Path, syntax: Option<Syntax>, options: &Options) -> Result<Vec<u8>, CommandError> {
    let bytes = ozet::read_bytes(open_input(path)?)?;
    let summary = ozet::summarize(parse_document(&bytes, path, syntax)?, options)?;
    warn_unmatched_keywords(path, &summary.unmatched_keywords, summary.method);
    let sentences: Vec<_> =
        summary.chosen().filter_map(|sentence| Some(BlockSentence::new(sentence.block?, &sentence.text))).collect();
    Ok(ozet::highlight_pdf(&bytes, &sentences)?)
}
