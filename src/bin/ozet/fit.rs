//! `ozet fit CORPUS -o PRESET`

use std::io::{self, Write};
use std::path::PathBuf;

use ozet::eval::{Example, fit};
use ozet::{Method, Options};

use crate::corpus::map_records;
use crate::error::CommandError;
use crate::option_args::OptionArgs;
use crate::output_file::{OutputFile, OutputKind};

#[derive(clap::Args)]
pub struct Args {
    /// JSON Lines, a JSON array or CSV of {text, sentences, extracts, ...}; - for standard input
    corpus: PathBuf,

    /// The preset to write; an existing file must be a preset or empty, and not an input
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    option_args: OptionArgs,
}

pub fn fit_weights(args: Args) -> Result<(), CommandError> {
    let input_paths = args.option_args.get_input_paths().chain([args.corpus.as_path()]);
    let output_file = OutputFile::create(&args.output, &OutputKind::PRESET, input_paths)?;
    let options = args.option_args.load_options()?.or(Options { method: Some(Method::Features), ..Options::default() });
    if options.method != Some(Method::Features) {
        let message = format!("`--method` is `{}`, but `ozet fit` supports only `features`", options.method());
        return Err(CommandError::invalid_usage(message));
    }
    options.check()?;
    let (examples, skip_log) = map_records(&args.corpus, |record| Example::new(record, &options))?;
    let result = fit(&examples)?;
    output_file.write_all(Options { weights: Some(result.weights.clone()), ..options }.to_preset().as_bytes())?;

    let mut report: String =
        result.weights.iter().map(|(feature, weight)| format!("{weight:>6.1}  {feature}\n")).collect();
    report += &format!("\nSentence F on {} documents\n{:>6.1}  before\n", examples.len(), result.before);
    if let Some(f_score) = result.cross_validated {
        report += &format!("{f_score:>6.1}  after, cross-validated\n");
    }
    report += &format!("{:>6.1}  after, on the training documents (an overestimate)\n", result.after);
    io::stdout().write_all(report.as_bytes())?;
    skip_log.into_result()
}
