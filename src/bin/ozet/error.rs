//! The command's error type: a message and an exit status.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

pub struct CommandError {
    /// Empty if the message was already printed, or if the exit is silent.
    message: String,
    exit_status: u8,
}

impl CommandError {
    pub fn invalid_input(message: impl Display) -> Self {
        Self { message: message.to_string(), exit_status: 1 }
    }

    pub fn invalid_usage(message: impl Display) -> Self {
        Self { message: message.to_string(), exit_status: 2 }
    }

    /// Prefixes the message with `path`, or with "standard input" if `path` is `-`.
    pub fn with_path(self, path: &Path) -> Self {
        let name = if path == Path::new("-") { Path::new("standard input") } else { path };
        Self { message: format!("{}: {}", name.display(), self.message), ..self }
    }

    /// Prints the message to standard error, and returns an error that holds only the exit status.
    pub fn print_message(self) -> Self {
        if !self.message.is_empty() {
            eprintln!("ozet: {}", self.message);
        }
        Self { message: String::new(), ..self }
    }

    pub fn into_message(self) -> String {
        self.message
    }

    pub fn into_exit_code(self) -> ExitCode {
        self.exit_status.into()
    }
}

impl From<ozet::Error> for CommandError {
    fn from(error: ozet::Error) -> Self {
        match error.code() {
            ozet::ErrorCode::InvalidOption => Self::invalid_usage(error),
            _ => Self::invalid_input(error),
        }
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        // A reader that closes the pipe early, as in `ozet ... | head`, is not an error.
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self { message: String::new(), exit_status: 0 }
        } else {
            Self::invalid_input(error)
        }
    }
}
