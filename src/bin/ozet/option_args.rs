//! The flags that set `Options`, including `--background` and `--preset`, which are paths.

use std::io::Read;
use std::path::{Path, PathBuf};

use ozet::{Background, Input, Options, Syntax};

use crate::error::CommandError;
use crate::input::{open_input, read_document};

#[derive(clap::Args)]
pub struct OptionArgs {
    #[command(flatten)]
    options: Options,

    /// A file of corpus statistics, written by `ozet background`
    #[arg(long, value_name = "FILE")]
    background: Option<PathBuf>,

    /// A JSON file of {"version": 1, "options": {...}}; flags override it
    #[arg(long, value_name = "FILE")]
    preset: Option<PathBuf>,
}

impl OptionArgs {
    /// Returns the paths that `load_options` reads.
    pub fn get_input_paths(&self) -> impl Iterator<Item = &Path> {
        self.background.as_deref().into_iter().chain(self.preset.as_deref())
    }

    /// Merges the flags over the preset. The result is not validated.
    pub fn load_options(self) -> Result<Options, CommandError> {
        let background = load_optional_file(self.background, load_background)?;
        let preset = load_optional_file(self.preset, load_preset)?;
        Ok(Options { background, ..self.options }.or(preset.unwrap_or_default()))
    }

    pub fn load_validated_options(self) -> Result<Options, CommandError> {
        let options = self.load_options()?;
        options.check()?;
        Ok(options)
    }
}

fn load_background(path: &Path) -> Result<Background, CommandError> {
    let mut bytes = Vec::new();
    open_input(path)?.take(Background::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Background::from_bytes(bytes)?)
}

fn load_preset(path: &Path) -> Result<Options, CommandError> {
    match read_document(path, Some(Syntax::Text))? {
        Input::Text(text) => Ok(Options::from_preset(&text)?),
        _ => unreachable!("`Syntax::Text` always yields `Input::Text`"),
    }
}

fn load_optional_file<T>(
    path: Option<PathBuf>,
    load_file: fn(&Path) -> Result<T, CommandError>,
) -> Result<Option<T>, CommandError> {
    path.map(|path| load_file(&path).map_err(|error| error.with_path(&path))).transpose()
}
