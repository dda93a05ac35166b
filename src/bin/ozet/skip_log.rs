//! Counts and reports the documents that a command skips because of an error.

use std::path::Path;

use indicatif::ProgressBar;

use crate::error::CommandError;

/// Errors after this many are counted but not printed.
const MAX_PRINTED_ERRORS: usize = 10;

#[derive(Default)]
pub struct SkipLog {
    skipped_count: usize,
}

impl SkipLog {
    pub fn record_error(&mut self, path: &Path, message: &str, progress_bar: &ProgressBar) {
        self.skipped_count += 1;
        if self.skipped_count <= MAX_PRINTED_ERRORS {
            progress_bar.suspend(|| CommandError::invalid_input(message).with_path(path).print_message());
        }
    }

    /// Returns an error if any document was skipped.
    pub fn into_result(self) -> Result<(), CommandError> {
        match self.skipped_count {
            0 => Ok(()),
            count => Err(CommandError::invalid_input(format!("documents skipped because of errors: {count}"))),
        }
    }
}
