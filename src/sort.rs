//! Stable sorts that share one monomorphization of the standard sort; each adds kilobytes to the widget.

/// Sorts by ascending `get_key`.
pub fn sort_ascending<T>(items: &mut [T], get_key: impl FnMut(&T) -> i64) {
    items.sort_by_cached_key(get_key);
}

/// Sorts by descending `get_value`, which must not return NaN.
pub fn sort_descending<T>(items: &mut [T], get_value: impl Fn(&T) -> f64) {
    sort_ascending(items, |item| {
        let value = get_value(item);
        // The bit pattern of a positive float is monotonic in its value.
        let magnitude = value.abs().to_bits() as i64;
        if value < 0.0 { magnitude } else { -magnitude }
    });
}

pub fn sort_indexes(indexes: &mut [usize]) {
    sort_ascending(indexes, |&index| index as i64);
}
