//! The length of a summary.

/// The fraction of the sentences that `Budget::Default` selects, up to `MAX_DEFAULT_SENTENCES`.
pub const DEFAULT_RATIO: f64 = 0.3;
pub const MAX_DEFAULT_SENTENCES: usize = 7;

#[derive(Clone, Copy)]
pub enum Budget {
    Default,
    Sentences(usize),
    Ratio(f64),
    Words(usize),
    Chars(usize),
    PerSection(usize),
}
