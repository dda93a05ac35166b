//! Saved terminal output: escape sequences, and the overstrikes with which manual pages mark bold and underline.

use std::borrow::Cow;

use anstyle_parse::{DefaultCharAccumulator, Parser, Perform};

const ESCAPE: char = '\u{1b}';
const BACKSPACE: char = '\u{8}';

/// Returns the characters that a terminal would display for `text`.
pub fn strip_terminal_codes(text: &str) -> Cow<'_, str> {
    if !text.contains(ESCAPE) && !text.contains(BACKSPACE) {
        return text.into();
    }
    let mut output = VisibleText(String::with_capacity(text.len()));
    for line in text.lines() {
        // Each line has its own parser, so that an unterminated sequence does not consume the rest of the text.
        let mut parser = Parser::<DefaultCharAccumulator>::new();
        line.bytes().for_each(|byte| parser.advance(&mut output, byte));
        output.0.push('\n');
    }
    output.0.into()
}

struct VisibleText(String);

impl Perform for VisibleText {
    fn print(&mut self, c: char) {
        self.0.push(c);
    }

    fn execute(&mut self, byte: u8) {
        match char::from(byte) {
            BACKSPACE if !self.0.ends_with('\n') => _ = self.0.pop(),
            c if c.is_whitespace() => self.0.push(c),
            _ => {}
        }
    }
}
