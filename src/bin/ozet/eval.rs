//! `ozet eval CORPUS`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches};
use ozet::eval::{Evaluation, Grid, Report};
use ozet::{ErrorCode, Method, Options};

use crate::corpus::map_records;
use crate::error::CommandError;
use crate::option_args::OptionArgs;

/// The flags that accept comma-separated lists in this subcommand.
const LIST_FLAGS: [&str; 7] = ["method", "weighting", "dimensions", "mix", "tokens", "sentences", "ratio"];

#[derive(clap::Args)]
#[command(
    mut_args(enable_list_values),
    after_help = "--method, --weighting, --dimensions, --mix, --tokens, --sentences and --ratio accept lists, \
                  such as --method lead,tf --ratio 0.15,0.3. Each combination is a row."
)]
pub struct Args {
    /// JSON Lines, a JSON array or CSV of {text, extracts or abstracts, ...}; - for standard input
    corpus: PathBuf,

    /// A predefined set of rows (default without --method: methods)
    #[arg(long, value_name = "NAME")]
    grid: Option<Grid>,

    /// The output format
    #[arg(long, default_value = "table")]
    format: OutputFormat,

    #[command(flatten)]
    option_args: OptionArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutputFormat {
    #[value(alias = "text")]
    Table,
    Markdown,
    Csv,
    Json,
}

fn enable_list_values(arg: Arg) -> Arg {
    if LIST_FLAGS.contains(&arg.get_id().as_str()) { arg.action(ArgAction::Append).value_delimiter(',') } else { arg }
}

/// `matches` holds every value of the `LIST_FLAGS`; `args` holds only the first.
pub fn evaluate_corpus(args: Args, matches: &ArgMatches) -> Result<(), CommandError> {
    let options = args.option_args.load_options()?;
    if options.explain.is_some() {
        return Err(CommandError::invalid_usage("`ozet eval` does not support the option `explain`"));
    }
    let mut variants = vec![options.clone()];
    expand_variants(&mut variants, matches, "sentences", |options| &mut options.sentences);
    expand_variants(&mut variants, matches, "ratio", |options| &mut options.ratio);
    expand_variants(&mut variants, matches, "weighting", |options| &mut options.weighting);
    expand_variants(&mut variants, matches, "dimensions", |options| &mut options.dimensions);
    expand_variants(&mut variants, matches, "mix", |options| &mut options.mix);
    expand_variants(&mut variants, matches, "tokens", |options| &mut options.tokens);
    let mut method_rows = vec![Options { method: options.method, ..Options::default() }];
    expand_variants(&mut method_rows, matches, "method", |options| &mut options.method);
    let (grid, method_rows) = match (args.grid, options.method()) {
        (grid, _) if options.method.is_some() => (grid, method_rows),
        (None, implied_method) if implied_method != Method::default() => {
            (None, vec![Options { method: Some(implied_method), ..Options::default() }])
        }
        (grid, _) => (grid.or(Some(Grid::Methods)), Vec::new()),
    };
    let rows: Vec<Options> = method_rows.into_iter().chain(grid.into_iter().flat_map(Grid::rows)).collect();
    let evaluation = Evaluation::new(&rows, &variants)?;

    let (measurements, skip_log) = map_records(&args.corpus, |record| evaluation.measure(record))?;
    let report = evaluation.report(&measurements);
    let output = match args.format {
        OutputFormat::Table => format_table(&report),
        OutputFormat::Markdown => format_markdown(&report),
        OutputFormat::Csv => report.to_csv(),
        OutputFormat::Json => serde_json::to_string(&report).expect("a report is serializable") + "\n",
    };
    io::stdout().write_all(output.as_bytes())?;
    print_row_errors(&report, grid.is_some()).and(skip_log.into_result())
}

/// Replaces `variants` with its Cartesian product with the values of the flag `flag_name`.
fn expand_variants<T: Copy + Send + Sync + 'static>(
    variants: &mut Vec<Options>,
    matches: &ArgMatches,
    flag_name: &str,
    get_field: fn(&mut Options) -> &mut Option<T>,
) {
    let Some(values) = matches.get_many::<T>(flag_name) else { return };
    for mut options in std::mem::take(variants) {
        for &value in values.clone() {
            *get_field(&mut options) = Some(value);
            variants.push(options.clone());
        }
    }
}

/// Prints each distinct row error once. With `uses_grid`, `UnsupportedLanguage` does not affect the exit status.
fn print_row_errors(report: &Report, uses_grid: bool) -> Result<(), CommandError> {
    let (mut result, mut printed_errors) = (Ok(()), Vec::new());
    for (row, error) in report.rows.iter().filter_map(|row| Some((row, row.error.as_ref()?))) {
        if !printed_errors.contains(&error) {
            printed_errors.push(error);
            let (label, total_count) = (&row.label, report.documents);
            let skipped_count = total_count - row.documents;
            let message = format!("rows such as `{label}` skip {skipped_count} of {total_count} documents: {error}");
            let command_error = CommandError::invalid_input(message).print_message();
            if !(uses_grid && error.code() == ErrorCode::UnsupportedLanguage) {
                result = Err(command_error);
            }
        }
    }
    result
}

/// Pads each column to a uniform width: labels are left-aligned and numbers right-aligned.
fn align_cells(report: &Report) -> Vec<Vec<String>> {
    let mut rows = report.cells();
    for column in 0..rows[0].len() {
        let width = rows.iter().map(|row| row[column].len()).fold(2, usize::max);
        for cell in rows.iter_mut().map(|row| &mut row[column]) {
            *cell = if column == 0 { format!("{cell:<width$}") } else { format!("{cell:>width$}") };
        }
    }
    rows
}

fn format_table(report: &Report) -> String {
    align_cells(report).iter().map(|row| row.join("  ").trim_end().to_owned() + "\n").collect()
}

fn format_markdown(report: &Report) -> String {
    let mut rows = align_cells(report);
    let format_delimiter =
        |(column, header): (usize, &String)| "-".repeat(header.len() - 1) + if column == 0 { "-" } else { ":" };
    rows.insert(1, rows[0].iter().enumerate().map(format_delimiter).collect());
    rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect()
}
