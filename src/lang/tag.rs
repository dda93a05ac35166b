//! Maps language tags to profiles.

use super::english;
use super::generic;
use super::profile::Profile;
use super::turkish;
use crate::error::{Error, ErrorDetails};

/// Returns the primary language code: `tr` for "tr", "TR" or "tr-TR".
pub fn parse_language_tag(tag: &str) -> Result<String, Error> {
    let code = tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase();
    match code.as_str() {
        "eng" => Ok("en".into()),
        "tur" => Ok("tr".into()),
        _ if matches!(code.len(), 2..=3) && code.bytes().all(|byte| byte.is_ascii_lowercase()) => Ok(code),
        _ => Err(ErrorDetails::InvalidLanguageTag { option: "lang", value: tag.into() }.into()),
    }
}

/// Returns the profile for a primary language code.
pub fn get_profile(code: &str) -> &'static Profile {
    match code {
        "en" => &english::PROFILE,
        "tr" => &turkish::PROFILE,
        _ => &generic::PROFILE,
    }
}
