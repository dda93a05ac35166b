//! Builds the rows of an evaluation table: the two papers' grids, and cross products of options.

use serde::Deserialize;
use strum::VariantArray;

use crate::error::{Error, ErrorDetails};
use crate::options::{Method, Options, Parameter, Settings, Weighting};
use crate::terms::TokenType;

/// A named set of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Grid {
    /// Algorithm I, then II-A and II-B under 8 weightings
    Guran,
    /// Lead, then 5 methods × stop list × 4 token types, at 15% and 30%
    Orasan,
    /// Every method, with its defaults
    Methods,
}

impl Grid {
    /// Returns the grid's rows, in the paper's order.
    pub fn rows(self) -> Vec<Options> {
        let from_method = |method| Options { method: Some(method), ..Options::default() };
        let mut rows = Vec::new();
        match self {
            Self::Guran => {
                rows.push(from_method(Method::Features));
                for method in [Method::GongLiu, Method::Steinberger] {
                    let build_row = |&weighting| Options { weighting: Some(weighting), ..from_method(method) };
                    rows.extend(Weighting::VARIANTS.iter().map(build_row));
                }
            }
            Self::Orasan => {
                for ratio in [Some(0.15), Some(0.3)] {
                    rows.push(Options { ratio, ..from_method(Method::Lead) });
                    for method in [Method::Tf, Method::TfIdf, Method::TfRidf, Method::Mi, Method::Ig] {
                        for stoplist in [Some(false), Some(true)] {
                            let build_row =
                                |&tokens| Options { ratio, stoplist, tokens: Some(tokens), ..from_method(method) };
                            rows.extend(TokenType::VARIANTS.iter().map(build_row));
                        }
                    }
                }
            }
            Self::Methods => rows.extend(Method::VARIANTS.iter().copied().map(from_method)),
        }
        rows
    }
}

pub fn combine_rows(rows: &[Options], variants: &[Options]) -> Result<Vec<Options>, Error> {
    let defaults = [Options::default()];
    let variants = if variants.is_empty() { &defaults } else { variants };
    let mut combined: Vec<Options> = Vec::new();
    // `auto` is the baseline of a comparison, so it is steered only by the options that no other row uses.
    let is_withheld_from_auto = |parameter: &Parameter| {
        let uses_parameter = |method: Method| method != Method::Auto && method.parameters().contains(parameter);
        *parameter != Parameter::Keywords && rows.iter().map(Options::method).any(uses_parameter)
    };
    for row in rows {
        let method = Settings::new(row)?.method;
        for variant in variants {
            let withheld = method.parameters().iter().copied().filter(is_withheld_from_auto);
            let cleared = method.iter_unused_parameters().chain(withheld.filter(|_| method == Method::Auto));
            let row = Options { method: Some(method), ..variant.clone().clear_parameters(cleared) }.or(row.clone());
            row.check()?;
            if !combined.contains(&row) {
                combined.push(row);
            }
        }
    }
    let is_set_in =
        |parameter: Parameter, rows: &[Options]| rows.iter().any(|options| options.has_parameter(parameter));
    match Parameter::VARIANTS
        .iter()
        .find(|&&parameter| is_set_in(parameter, variants) && !is_set_in(parameter, &combined))
    {
        _ if combined.is_empty() => Err(ErrorDetails::NoMethods.into()),
        Some(parameter) => {
            let mut methods: Vec<String> = combined.iter().filter_map(|row| Some(row.method?.to_string())).collect();
            methods.dedup();
            Err(ErrorDetails::UnusedOption { option: parameter.to_string(), methods }.into())
        }
        None => Ok(combined),
    }
}

/// Formats a label such as `tf-ridf stem no-stoplist 30%`. It contains no user-supplied text.
pub fn format_label(row: &Options) -> String {
    let parts = [
        row.method.map(|method| method.to_string()),
        row.weighting.map(|weighting| weighting.to_string()),
        row.dimensions.map(|dimensions| format!("r={dimensions}")),
        row.mix.map(|mix| format!("mix={mix}")),
        row.tokens.map(|tokens| tokens.to_string()),
        row.stoplist.map(|stoplist| if stoplist { "stoplist" } else { "no-stoplist" }.into()),
        row.ratio.map(|ratio| format!("{}%", (ratio * 1e4).round() / 100.0)),
        row.sentences.map(|sentences| format!("k={sentences}")),
        row.words.map(|words| format!("words={words}")),
        row.chars.map(|chars| format!("chars={chars}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
