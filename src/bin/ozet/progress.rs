//! A progress bar on standard error, shown only on a terminal.

use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The bar's length is the total size of `paths` in bytes. If that is unknown, it is a spinner.
pub fn create_progress_bar<'a>(paths: impl IntoIterator<Item = &'a Path>) -> ProgressBar {
    let total_bytes: u64 =
        paths.into_iter().filter_map(|path| path.metadata().ok()).map(|metadata| metadata.len()).sum();
    let template =
        if total_bytes > 0 { "{wide_bar} {bytes} of {total_bytes}, {eta} remaining" } else { "{spinner} {bytes}" };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(total_bytes).with_style(style).with_finish(ProgressFinish::AndClear)
}
