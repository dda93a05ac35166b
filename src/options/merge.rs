//! Combines options from several sources: flags, a preset, a record, a grid row.

use super::definition::Options;
#[cfg(feature = "lab")]
use super::parameter::Parameter;

impl Options {
    #[cfg(feature = "lab")]
    pub(crate) fn clear_parameters(mut self, parameters: impl Iterator<Item = Parameter>) -> Self {
        for parameter in parameters {
            match parameter {
                Parameter::Weights => self.weights = None,
                Parameter::Keywords => self.keywords = None,
                Parameter::Weighting => self.weighting = None,
                Parameter::Dimensions => self.dimensions = None,
                Parameter::Mix => self.mix = None,
                Parameter::Tokens => self.tokens = None,
                Parameter::Stoplist => self.stoplist = None,
                Parameter::Background => self.background = None,
                Parameter::Seed => self.seed = None,
            }
        }
        self
    }

    /// Fills unset options from `base`. A budget in `self` replaces any budget in `base`.
    pub fn or(self, mut base: Self) -> Self {
        if self.has_budget() {
            (base.sentences, base.ratio, base.words, base.chars, base.per_section) = (None, None, None, None, None);
        }
        Self {
            method: self.method.or(base.method),
            sentences: self.sentences.or(base.sentences),
            ratio: self.ratio.or(base.ratio),
            words: self.words.or(base.words),
            chars: self.chars.or(base.chars),
            per_section: self.per_section.or(base.per_section),
            lang: self.lang.or(base.lang),
            title: self.title.or(base.title),
            keywords: self.keywords.or(base.keywords),
            weights: base.weights.into_iter().chain(self.weights).reduce(|first, second| [first, second].concat()),
            weighting: self.weighting.or(base.weighting),
            dimensions: self.dimensions.or(base.dimensions),
            mix: self.mix.or(base.mix),
            tokens: self.tokens.or(base.tokens),
            stoplist: self.stoplist.or(base.stoplist),
            background: self.background.or(base.background),
            pin: self.pin.or(base.pin),
            exclude: self.exclude.or(base.exclude),
            seed: self.seed.or(base.seed),
            explain: self.explain.or(base.explain),
        }
    }
}
