//! Warnings on standard error. They do not change the exit status.

use std::fmt::Display;
use std::path::Path;

use ozet::Method;

pub fn print_warning(path: &Path, message: impl Display) {
    eprintln!("ozet: {}: warning: {message}", path.display());
}

pub fn warn_unmatched_keywords(path: &Path, keywords: &[String], method: Method) {
    let hint = match method {
        Method::Auto => String::new(),
        _ => format!(" as a whole phrase, which `{method}` requires; `--method auto` also matches single words"),
    };
    for keyword in keywords {
        print_warning(path, format_args!("the keyword \"{keyword}\" matches nothing in the text{hint}"));
    }
}
