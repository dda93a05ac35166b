//! The `ozet` command: argument parsing, file I/O and output formatting.

mod background;
mod batch;
mod corpus;
mod error;
mod eval;
mod file_id;
mod fit;
mod highlight;
mod input;
mod option_args;
mod output_file;
mod progress;
mod skip_log;
mod summarize;
mod warnings;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use error::CommandError;
use option_args::OptionArgs;

/// Reading a PDF makes many small allocations, which take a third of the time with the system allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// An extractive summarizer for Turkish and English
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true,
    allow_negative_numbers = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    summarize_args: summarize::Args,

    #[command(flatten)]
    option_args: OptionArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Summarize each record of a corpus, and print one JSON result per line
    #[command(allow_negative_numbers = true)]
    Batch {
        /// JSON Lines, a JSON array or CSV of {id, text, lang?, title?, sentences?, k?}; - for standard input
        corpus: PathBuf,

        #[command(flatten)]
        option_args: OptionArgs,
    },
    /// Evaluate methods against the reference summaries in a corpus
    #[command(allow_negative_numbers = true)]
    Eval(eval::Args),
    /// Compute the term statistics of a corpus, for --background
    Background(background::Args),
    /// Fit the 14 feature weights to the reference extracts in a corpus
    #[command(allow_negative_numbers = true)]
    Fit(fit::Args),
}

fn run_command(matches: &ArgMatches) -> Result<(), CommandError> {
    let cli = Cli::from_arg_matches(matches).map_err(CommandError::invalid_usage)?;
    match cli.command {
        None => summarize::summarize_files(&cli.summarize_args, &cli.option_args.load_validated_options()?),
        Some(Command::Batch { corpus, option_args }) => {
            batch::summarize_corpus(&corpus, &option_args.load_validated_options()?)
        }
        Some(Command::Eval(args)) => {
            eval::evaluate_corpus(args, matches.subcommand_matches("eval").expect("the subcommand is `eval`"))
        }
        Some(Command::Background(args)) => background::build_background(args),
        Some(Command::Fit(args)) => fit::fit_weights(args),
    }
}

fn main() -> ExitCode {
    match run_command(&Cli::command().get_matches()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.print_message().into_exit_code(),
    }
}
