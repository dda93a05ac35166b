//! Parses feature weights: `title=30` as a flag, `{ "title": 30 }` in JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};

use super::feature::Feature;

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<(Feature, f64)>>, D::Error> {
    Ok(Option::<BTreeMap<Feature, f64>>::deserialize(deserializer)?.map(Vec::from_iter))
}

#[cfg(feature = "lab")]
pub fn serialize<S: serde::Serializer>(
    weights: &Option<Vec<(Feature, f64)>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&weights.clone().map(BTreeMap::from_iter), serializer)
}

#[cfg(feature = "cli")]
pub fn parse_weight_flag(flag: &str) -> Result<(Feature, f64), String> {
    use serde::de::value::{Error, StrDeserializer};
    let (name, weight) = flag.split_once('=').ok_or("expected FEATURE=N, such as title=30")?;
    let feature =
        Feature::deserialize(StrDeserializer::<Error>::new(name.trim())).map_err(|error| error.to_string())?;
    Ok((feature, weight.trim().parse().map_err(|_| format!("`{weight}` is not a number"))?))
}
