//! A dense matrix for a heat map.

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Matrix {
    pub rows: Vec<Vec<f64>>,
    /// The maximum value, which scales the shading.
    pub max_value: f64,
}

impl Matrix {
    pub fn new(rows: impl Iterator<Item = Vec<f64>>) -> Self {
        let rows: Vec<Vec<f64>> = rows.collect();
        Self { max_value: rows.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max), rows }
    }
}
