//! The classes of cue phrases in data/ranker-cues.txt.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    Finding,
    Contribution,
    Signpost,
    Obligation,
    Recommendation,
    Decision,
    Cause,
    Comparison,
    Quantity,
    Contrast,
    Conversation,
    FirstPerson,
    SecondPerson,
    Citation,
    Duration,
    Deixis,
    Notice,
    Aside,
    SummaryHeading,
    ConclusionHeading,
    IntroductionHeading,
    ResultsHeading,
    DetailHeading,
}

impl Cue {
    /// The classes that are counted in sentences, and those that classify headings.
    pub const IN_SENTENCES: &[Self] = Self::VARIANTS.split_at(Self::SummaryHeading as usize).0;
    pub const IN_HEADINGS: &[Self] = Self::VARIANTS.split_at(Self::SummaryHeading as usize).1;
}

/// A bitset of `Cue`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CueSet(u32);

impl CueSet {
    pub fn new(cue: Cue) -> Self {
        Self(1 << cue as u32)
    }

    pub fn has(self, cue: Cue) -> bool {
        self.0 & (1 << cue as u32) != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Iterates over the discriminants of the members.
    pub fn iter_indexes(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.0.lowest_one()?;
            self.0 &= self.0 - 1;
            Some(index as usize)
        })
    }
}
