//! `ozet [FILE...]`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use ozet::{Article, Block, Format, Input, Options, Summary, Syntax};
use rayon::prelude::*;
use serde::Serialize;

use crate::error::CommandError;
use crate::highlight::write_highlighted_pdf;
use crate::input::read_document;
use crate::warnings::warn_unmatched_keywords;

const FILES_PER_BATCH: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum OutputFormat {
    /// The selected sentences, one per line
    Text,
    /// Every sentence with its offsets and score, one line per file
    Json,
    /// The title, and the selected sentences as a list
    Markdown,
    /// The full text as an HTML page, with the selected sentences highlighted
    Html,
    /// The input PDF, with highlight annotations over the selected sentences
    Pdf,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Text, Markdown, HTML, PDF, DOCX, ODT, RTF, EPUB, subtitle or e-mail files; - for standard input, which is the default
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,

    /// The input format (default: detected from the file extension, or else from the content)
    #[arg(long, value_name = "SYNTAX")]
    from: Option<Syntax>,

    /// The output format
    #[arg(long, default_value = "text")]
    format: OutputFormat,

    /// The file to write for `--format pdf`; an existing file must be empty or highlighted by ozet, and not the input
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
struct FileSummary<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    summary: Summary,
    /// For Markdown and HTML input, the blocks that sentence offsets are relative to.
    #[serde(skip_serializing_if = "Option::is_none")]
    blocks: Option<Vec<Block>>,
}

/// An error in one file is printed, and the remaining files are still processed.
pub fn summarize_files(args: &Args, options: &Options) -> Result<(), CommandError> {
    check_format(args, options).map_err(CommandError::invalid_usage)?;
    if args.format == OutputFormat::Pdf {
        return write_highlighted_pdf(&args.files[0], args.from, args.output.as_deref(), options);
    }
    let mut exit_result = Ok(());
    let process_file = |path: &PathBuf| summarize_file(path, args, options).map_err(|error| error.with_path(path));
    for paths in args.files.chunks(FILES_PER_BATCH) {
        // Starting the thread pool takes longer than summarizing one article.
        let results =
            if let [path] = paths { vec![process_file(path)] } else { paths.par_iter().map(process_file).collect() };
        for result in results {
            match result {
                Ok(output) => io::stdout().write_all(output.as_bytes())?,
                Err(error) => exit_result = Err(error.print_message()),
            }
        }
    }
    exit_result
}

fn check_format(args: &Args, options: &Options) -> Result<(), String> {
    let value = args.format.to_possible_value().expect("no format is skipped");
    let (format, file_count) = (value.get_name(), args.files.len());
    if file_count > 1 && matches!(args.format, OutputFormat::Html | OutputFormat::Pdf) {
        Err(format!("`--format {format}` accepts at most 1 file, but {file_count} were given"))
    } else if options.explain == Some(true) && !matches!(args.format, OutputFormat::Text | OutputFormat::Json) {
        Err(format!("`--format` is `{format}`, but the option `explain` requires `text` or `json`"))
    } else if args.output.is_some() && args.format != OutputFormat::Pdf {
        Err(format!(
            "`--output` requires `--format pdf`, but the format is `{format}`; other formats go to standard output"
        ))
    } else {
        Ok(())
    }
}

fn summarize_file(path: &Path, args: &Args, options: &Options) -> Result<String, CommandError> {
    let file_name = (args.files.len() > 1).then(|| path.to_string_lossy());
    let input = read_document(path, args.from)?;
    let blocks = match &input {
        Input::Blocks(blocks) if args.format == OutputFormat::Json => Some(blocks.clone()),
        _ => None,
    };
    let article = Article::new(input, options.lang.as_deref())?;
    let output = match args.format {
        OutputFormat::Json => {
            let file_summary = FileSummary { file: file_name.as_deref(), summary: article.summarize(options)?, blocks };
            serde_json::to_string(&file_summary).map_err(CommandError::invalid_input)? + "\n"
        }
        OutputFormat::Text if options.explain == Some(true) => format_explanation(&article.summarize(options)?),
        OutputFormat::Text => article.render(options, Format::Text)?,
        OutputFormat::Markdown => article.render(options, Format::Markdown)?,
        OutputFormat::Html => article.render(options, Format::Html)?,
        OutputFormat::Pdf => unreachable!("`summarize_files` writes the PDF"),
    };
    warn_unmatched_keywords(path, &article.unmatched_keywords(options)?, options.method());
    Ok(match file_name.filter(|_| args.format != OutputFormat::Json) {
        Some(file_name) => format!("==> {file_name} <==\n{output}\n"),
        None => output,
    })
}

fn format_explanation(summary: &Summary) -> String {
    let mut output = String::new();
    for sentence in summary.chosen() {
        output += &format!("{}\n{:>10.3}  score\n", sentence.text, sentence.score);
        for reason in sentence.reasons.iter().flatten() {
            output += &format!("{:>+10.3}  {}\n", reason.contribution, reason.name);
        }
    }
    output
}
