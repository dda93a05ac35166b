//! Token types, the term × sentence matrix, and corpus statistics.

mod background;
mod index;
mod matrix;
mod token_type;

pub use background::{Background, BackgroundBuilder, TermCounts, TermStatistics};
pub use index::TermIndex;
pub use matrix::SparseMatrix;
pub use token_type::TokenType;
