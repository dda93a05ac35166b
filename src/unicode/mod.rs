//! Language-independent text primitives: character classes, word boundaries, offsets and the SIMD byte scanner.

pub mod chars;
pub mod offsets;
pub mod scanner;
pub mod word_map;
pub mod words;
