//! Exports the `auto` ranker's inputs for `training/`: one JSON line per document, with each sentence's signals and
//! words. The documents are the files named by the arguments or, with no argument, a corpus on standard input.

use std::error::Error;
use std::io::{BufWriter, Write, stdin, stdout};

use ozet::eval::Record;
use ozet::internals::build_training_document;
use ozet::{Article, Input, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(stdout());
    let mut export_document = |input: Input, options: &Options| -> Result<(), Box<dyn Error>> {
        let article = Article::new(input, options.lang.as_deref())?;
        serde_json::to_writer(&mut output, &build_training_document(&article, options)?)?;
        Ok(writeln!(output)?)
    };
    let paths: Vec<String> = std::env::args().skip(1).collect();
    for path in &paths {
        export_document(ozet::extract_document(&std::fs::read(path)?, Some(path), None)?.input, &Options::default())?;
    }
    if paths.is_empty() {
        for line in stdin().lines() {
            let mut record = Record::parse(&line?)?;
            let options = record.options(&Options::default());
            export_document(record.take_input(), &options)?;
        }
    }
    Ok(output.flush()?)
}
