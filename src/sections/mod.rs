//! Divides a text into sections for the `perSection` budget.

mod division;
mod eligibility;
mod quotas;
mod topics;

pub use division::{SectionLabel, SectionSpan, Sections};
pub use quotas::SectionQuotas;
