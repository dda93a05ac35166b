//! Seeded random numbers.

/// Returns element `index` of the SplitMix64 sequence, scaled to 0..1. It is implemented here because a seed must
/// give the same summary in every version and on every platform.
pub fn sample_uniform(seed: u64, index: usize) -> f64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(index as u64 + 1));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((bits ^ (bits >> 31)) >> 11) as f64 / (1u64 << 53) as f64
}
