//! Superscripts in plain text.

/// Converts digits and signs to superscript characters, so that 10² does not become 102. Returns `None` if `text`
/// has any other character.
pub fn to_superscript(text: &str) -> Option<String> {
    let map_char =
        |c: char| "0123456789+-−".chars().zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻".chars()).find(|pair| pair.0 == c).map(|pair| pair.1);
    text.chars().map(map_char).collect()
}
