//! An error is data: a code, and details from which each interface builds its message.

mod details;
mod fields;

use serde::Serialize;

pub use details::{ErrorCode, ErrorDetails};
pub use fields::{DataFormat, Quantity, ValueType};

/// The reason why a call failed. It serializes as `{ code, message, details }`.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error(transparent)]
#[serde(into = "ErrorInfo")]
pub struct Error(Box<ErrorDetails>);

impl Eq for Error {}

/// An error that is returned inside a result instead of thrown.
#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "lab"), derive(tsify::Tsify))]
pub struct ErrorInfo {
    code: ErrorCode,
    message: String,
    details: ErrorDetails,
}

impl Error {
    /// The error's category.
    pub fn code(&self) -> ErrorCode {
        self.0.code()
    }

    /// The values that the message is built from.
    pub fn details(&self) -> &ErrorDetails {
        &self.0
    }

    /// For callers that record an error and continue. `missing-asset` becomes the outer error, because the host
    /// must load the asset and repeat the call.
    #[cfg(feature = "lab")]
    pub(crate) fn propagate_missing_asset<T>(result: Result<T, Self>) -> Result<Result<T, Self>, Self> {
        match result {
            Err(error) if error.code() == ErrorCode::MissingAsset => Err(error),
            other => Ok(other),
        }
    }
}

impl From<ErrorDetails> for Error {
    fn from(details: ErrorDetails) -> Self {
        Self(Box::new(details))
    }
}

impl From<Error> for ErrorInfo {
    fn from(error: Error) -> Self {
        Self { code: error.code(), message: error.to_string(), details: *error.0 }
    }
}

/// Returns `too-large` if `actual` exceeds `limit`.
pub fn check_limit(quantity: Quantity, actual: usize, limit: usize) -> Result<(), Error> {
    if actual <= limit { Ok(()) } else { Err(ErrorDetails::LimitExceeded { quantity, limit, actual }.into()) }
}
