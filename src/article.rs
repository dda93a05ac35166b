//! A text analysed once and summarized many times.

use std::sync::OnceLock;

use crate::error::{Error, ErrorDetails};
use crate::keyphrases::extract_keyphrases;
use crate::lang::parse_language_tag;
use crate::methods::{Analysis, run_method};
use crate::options::{Budget, Feature, Options, Settings};
use crate::render::{Format, render_summary};
use crate::sections::{SectionQuotas, Sections};
use crate::select::{DuplicateSentences, Selector};
use crate::summary::{Ranking, Summary};
use crate::terms::TokenType;
use crate::text::{Document, Input};
use crate::unicode::chars::collapse_whitespace;
use crate::unicode::offsets::OffsetUnit;

/// The widget's engine has a size limit, so it is built without sections and keyphrases.
const IS_WIDGET_BUILD: bool =
    cfg!(all(target_arch = "wasm32", feature = "engine-bindings", not(feature = "package-bindings")));

/// A segmented and indexed text. It caches each method's intermediate results, so summarizing it again with other
/// options is cheap.
///
/// ```
/// use ozet::{Article, Method, Options};
///
/// let article = Article::new("Bees dance. The dance shows other bees where the flowers are.", None)?;
/// let first = article.summarize(&Options { method: Some(Method::Lead), ..Options::default() })?;
/// let longest = article.summarize(&Options { method: Some(Method::Longest), ..Options::default() })?;
/// assert_eq!((first.selected, longest.selected), (vec![0], vec![1]));
/// # Ok::<(), ozet::Error>(())
/// ```
pub struct Article {
    pub(crate) analysis: Analysis,
    duplicates: DuplicateSentences,
    sections: OnceLock<Sections>,
    keyphrases: OnceLock<Vec<String>>,
}

impl Article {
    /// Analyses a text in the language `lang`, which is detected when absent.
    pub fn new(input: impl Into<Input>, lang: Option<&str>) -> Result<Self, Error> {
        let document = Document::new(input.into(), lang.map(parse_language_tag).transpose()?)?;
        Ok(Self {
            duplicates: DuplicateSentences::new(&document),
            analysis: Analysis::new(document),
            sections: OnceLock::new(),
            keyphrases: OnceLock::new(),
        })
    }

    /// The language code: `lang` if given, otherwise the detected `en`, `tr` or `und`.
    pub fn language(&self) -> &str {
        &self.analysis.document.language
    }

    /// Scores the sentences and selects the summary.
    pub fn summarize(&self, options: &Options) -> Result<Summary, Error> {
        self.summarize_with_unit(options, OffsetUnit::Bytes)
    }

    /// Renders the summary in `format`.
    pub fn render(&self, options: &Options, format: Format) -> Result<String, Error> {
        Ok(render_summary(&self.rank_sentences(&Settings::new(options)?)?, format))
    }

    /// Returns the features whose value is 0 in every sentence; their weights have no effect.
    pub fn absent_features(&self, options: &Options) -> Result<Vec<Feature>, Error> {
        self.analysis.find_absent_features(&Settings::new(options)?)
    }

    pub(crate) fn keyphrases(&self) -> &[String] {
        self.keyphrases.get_or_init(|| extract_keyphrases(&self.analysis.document))
    }

    /// Returns the `keywords` that match nothing in the text, as in `Summary::unmatched_keywords`.
    pub fn unmatched_keywords(&self, options: &Options) -> Result<Vec<String>, Error> {
        self.analysis.find_unmatched_keywords(&Settings::new(options)?)
    }

    /// Iterates over the term of every token, including stop words and headings.
    pub fn terms(&self, tokens: TokenType) -> Result<impl Iterator<Item = &str>, Error> {
        let terms = self.analysis.index_terms(tokens, true)?;
        Ok(self.analysis.document.tokens.iter().map(|&token| terms.get_name(terms.get_term(token))))
    }

    pub(crate) fn summarize_with_unit(&self, options: &Options, unit: OffsetUnit) -> Result<Summary, Error> {
        let settings = Settings::new(options)?;
        let ranking = self.rank_sentences(&settings)?;
        let (mut sections, mut keyphrases) = (None, Vec::new());
        if !IS_WIDGET_BUILD {
            sections = ranking.build_sections();
            keyphrases = self.keyphrases().to_vec();
        }
        let unmatched_keywords = self.analysis.find_unmatched_keywords(&settings)?;
        Ok(Summary { keyphrases, sections, unmatched_keywords, ..ranking.into_summary(settings.explain, unit) })
    }

    #[cfg(feature = "lab")]
    pub(crate) fn select_sentences(&self, settings: &Settings) -> Result<Vec<usize>, Error> {
        Ok(self.rank_sentences(settings)?.selection.selected)
    }

    pub(crate) fn rank_sentences(&self, settings: &Settings) -> Result<Ranking<'_>, Error> {
        let document = &self.analysis.document;
        if let Some(language) = settings.language.as_ref().filter(|&language| *language != document.language) {
            return Err(ErrorDetails::LanguageChanged {
                option: "lang",
                value: language.clone(),
                expected: document.language.clone(),
            }
            .into());
        }
        let mut selector =
            Selector::new(document, &self.duplicates, settings.budget, &settings.pin, &settings.exclude)?;
        let mut sections = None;
        if !IS_WIDGET_BUILD && let Budget::PerSection(count) = settings.budget {
            let sections = sections.insert(self.sections.get_or_init(|| Sections::new(&self.analysis)));
            selector.set_quotas(SectionQuotas::new(sections, count));
        }
        let mut scoring = run_method(&self.analysis, settings, selector.estimate_remaining_count())?;
        let selection = selector.select(scoring.as_mut());
        let title = settings.title.clone().or_else(|| document.get_title().map(collapse_whitespace));
        Ok(Ranking { document, method: settings.method, title, scoring, selection, sections })
    }
}

/// Summarizes a text.
pub fn summarize(input: impl Into<Input>, options: &Options) -> Result<Summary, Error> {
    options.check()?;
    Article::new(input, options.lang.as_deref())?.summarize(options)
}
