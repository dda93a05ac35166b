//! Opens and reads input files. The path `-` denotes standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use ozet::{Input, Syntax};

use crate::error::CommandError;
use crate::warnings::print_warning;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn open_input(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// If `syntax` is `None`, it is detected from the extension of `path`, or else from the content.
pub fn read_document(path: &Path, syntax: Option<Syntax>) -> Result<Input, CommandError> {
    parse_document(&ozet::read_bytes(open_input(path)?)?, path, syntax)
}

/// Prints the reader's warnings to standard error.
pub fn parse_document(bytes: &[u8], path: &Path, syntax: Option<Syntax>) -> Result<Input, CommandError> {
    let extraction = ozet::extract_document(bytes, Some(&path.to_string_lossy()), syntax)?;
    for warning in &extraction.warnings {
        print_warning(path, warning);
    }
    Ok(extraction.input)
}
