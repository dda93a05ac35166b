//! A document and its lazily computed caches. They let a slider move skip segmentation and indexing.

use std::sync::{Arc, Mutex, OnceLock};

use strum::{EnumCount, VariantArray};

use super::feature_table::FeatureTable;
use super::keywords::find_unmatched_keywords;
use super::lsa::Lsa;
use super::ranker::BaseScores;
use crate::error::Error;
use crate::options::{Feature, Method, Settings, Weighting};
use crate::terms::{TermIndex, TokenType};
use crate::text::Document;

pub struct Analysis {
    pub document: Document,
    /// Indexed by token type, then by `stoplist`.
    caches: [[OnceLock<Box<TermCache>>; 2]; TokenType::COUNT],
}

/// The results that depend on `tokens` and `stoplist`.
struct TermCache {
    terms: TermIndex,
    lsa: [OnceLock<Lsa>; Weighting::COUNT],
    query: Mutex<Option<QueryCache>>,
}

impl TermCache {
    fn get_lsa(&self, weighting: Weighting) -> &Lsa {
        self.lsa[weighting as usize].get_or_init(|| Lsa::new(&self.terms.counts, weighting))
    }
}

/// The results that also depend on `title` and `keywords`. Only the latest pair is cached.
struct QueryCache {
    title: Option<String>,
    keywords: Vec<String>,
    feature_table: Arc<FeatureTable>,
    base_scores: Option<Arc<BaseScores>>,
}

impl Analysis {
    pub fn new(document: Document) -> Self {
        Self { document, caches: Default::default() }
    }

    /// Builds the term index, which can fail. The methods below that take `Settings` require it.
    pub fn index_terms(&self, tokens: TokenType, stoplist: bool) -> Result<&TermIndex, Error> {
        let normalizer = tokens.get_normalizer(self.document.profile)?;
        let cache = self.caches[tokens as usize][usize::from(stoplist)].get_or_init(|| {
            let terms = TermIndex::new(&self.document, normalizer, stoplist);
            Box::new(TermCache { terms, lsa: Default::default(), query: Mutex::default() })
        });
        Ok(&cache.terms)
    }

    /// Clears all but the term indexes, so that the next method is timed without another method's results.
    #[cfg(feature = "lab")]
    pub fn clear_method_caches(&mut self) {
        for cache in self.caches.as_flattened_mut().iter_mut().filter_map(OnceLock::get_mut) {
            (cache.lsa, cache.query) = Default::default();
        }
    }

    pub fn get_terms(&self, settings: &Settings) -> &TermIndex {
        &self.get_cache(settings).terms
    }

    pub fn get_lsa(&self, settings: &Settings) -> &Lsa {
        self.get_cache(settings).get_lsa(settings.weighting)
    }

    /// Ignores `settings.weighting`.
    pub fn get_default_lsa(&self, settings: &Settings) -> &Lsa {
        self.get_cache(settings).get_lsa(Method::Auto.default_weighting())
    }

    pub fn get_feature_table(&self, settings: &Settings) -> Arc<FeatureTable> {
        self.with_query_cache(settings, |cache| cache.feature_table.clone())
    }

    pub fn get_base_scores(&self, settings: &Settings) -> Arc<BaseScores> {
        let terms = self.get_terms(settings);
        self.with_query_cache(settings, |cache| {
            let compute = || BaseScores::new(&self.document, terms, &cache.feature_table, &settings.keywords);
            cache.base_scores.get_or_insert_with(|| Arc::new(compute())).clone()
        })
    }

    /// Returns the features whose value is 0 in every sentence.
    pub fn find_absent_features(&self, settings: &Settings) -> Result<Vec<Feature>, Error> {
        self.index_terms(settings.tokens, settings.stoplist)?;
        let table = self.get_feature_table(settings);
        let is_absent = |&feature: &Feature| table.values.iter().all(|row| row[feature as usize] == 0.0);
        Ok(Feature::VARIANTS.iter().copied().filter(is_absent).collect())
    }

    pub fn find_unmatched_keywords(&self, settings: &Settings) -> Result<Vec<String>, Error> {
        if settings.keywords.is_empty() {
            return Ok(Vec::new());
        }
        let terms = self.index_terms(settings.tokens, settings.stoplist)?;
        Ok(find_unmatched_keywords(&self.document, terms, &self.get_feature_table(settings), settings))
    }

    fn get_cache(&self, settings: &Settings) -> &TermCache {
        self.caches[settings.tokens as usize][usize::from(settings.stoplist)].get().expect("`index_terms` was called")
    }

    fn with_query_cache<T>(&self, settings: &Settings, read: impl FnOnce(&mut QueryCache) -> T) -> T {
        let cache = self.get_cache(settings);
        let mut query = cache.query.lock().expect("the mutex is not poisoned");
        query.take_if(|query| query.title != settings.title || query.keywords != settings.keywords);
        read(query.get_or_insert_with(|| QueryCache {
            title: settings.title.clone(),
            keywords: settings.keywords.clone(),
            feature_table: Arc::new(FeatureTable::new(&self.document, &cache.terms, settings)),
            base_scores: None,
        }))
    }
}
