//! Everything that the model reads from a document. Training reads the same values through
//! `examples/ranker_signals.rs`, so any change here requires `npm run train`.

use super::cues::Cue;
use super::ngrams::{NgramMatcher, Wording};
use super::penalty_flags::{PenaltyFlags, find_penalty_flags};
use super::relevance::{Relevance, SentenceRelevance};
use super::signals::{FeatureGroup, Signals};
use super::structure::Structure;
use crate::methods::feature_table::FeatureTable;
use crate::options::Feature;
use crate::terms::TermIndex;
use crate::text::{BlockKind, BlockSpan, Document, Token};
use crate::unicode::chars::{is_invisible, is_space};
use crate::unicode::scanner::count_bytes;

/// The number of sentences on each side that count as nearby.
const CONTEXT_RADIUS: usize = 3;

pub struct RankerInputs {
    pub flags: Vec<PenaltyFlags>,
    pub relevance: Relevance,
    pub structure: Structure,
    pub ngrams: NgramMatcher,
    pub wordings: Vec<Wording>,
}

impl RankerInputs {
    pub fn new(document: &Document, terms: &TermIndex, table: &FeatureTable) -> Self {
        let ngrams = NgramMatcher::new(document);
        let structure = Structure::new(document, &ngrams);
        let match_sentence = |sentence| ngrams.match_tokens(document, document.get_sentence_tokens(sentence));
        Self {
            flags: find_penalty_flags(document),
            relevance: Relevance::new(document, terms, &structure, table.extractor.is_title_term.clone()),
            wordings: (0..document.sentences.len()).map(match_sentence).collect(),
            structure,
            ngrams,
        }
    }

    pub fn compute_signals(&self, document: &Document, table: &FeatureTable) -> Signals {
        let mut signals = Signals::new(document.sentences.len());
        self.add_position_signals(&mut signals, document);
        self.add_cue_signals(&mut signals);
        self.add_relevance_signals(&mut signals);
        self.add_form_signals(&mut signals, document, table);
        self.add_context_signals(&mut signals, document);
        signals
    }

    /// Adds means of other signals over the surrounding sentences and over the document.
    fn add_context_signals(&self, signals: &mut Signals, document: &Document) {
        use FeatureGroup::{Base, Neighbours};
        let count = signals.sentence_count;
        signals.push_mean("paragraph_density", Neighbours, "term_density", &|sentence| {
            document.blocks[document.sentences[sentence].block].sentences.clone()
        });
        let get_window =
            |sentence: usize| sentence.saturating_sub(CONTEXT_RADIUS)..count.min(sentence + CONTEXT_RADIUS + 1);
        for (name, source) in [
            ("nearby_proper_nouns", "proper_noun_ratio"),
            ("nearby_notice", "notice"),
            ("nearby_comparison", "comparison"),
        ] {
            signals.push_mean(name, Neighbours, source, &get_window);
        }
        for (name, source) in
            [("mean_word_count", "word_count"), ("mean_quotation", "quotation"), ("mean_numbers", "numbers")]
        {
            signals.push_mean(name, Base, source, &|_| 0..count);
        }
    }

    fn add_position_signals(&self, signals: &mut Signals, document: &Document) {
        use FeatureGroup::{Base, Form, Position, Section};
        let (structure, count) = (&self.structure, signals.sentence_count as f64);
        let get_block = |sentence: usize| -> &BlockSpan { &document.blocks[document.sentences[sentence].block] };
        let get_location = |sentence: usize| structure.get_location(document, sentence);
        signals.push_count("sentence_index", Position, 8.0, &|sentence| sentence as f64);
        signals.push_count("sentences_to_end", Position, 8.0, &|sentence| count - 1.0 - sentence as f64);
        signals.push_ratio("relative_position", Position, &|sentence| sentence as f64 / count);
        signals.push_count("paragraph_index", Position, 4.0, &|sentence| get_location(sentence).paragraph_index as f64);
        signals.push_count("paragraphs_to_end", Position, 4.0, &|sentence| {
            (structure.paragraph_count - 1 - get_location(sentence).paragraph_index) as f64
        });
        signals.push_count("index_in_paragraph", Position, 4.0, &|sentence| {
            (sentence - get_block(sentence).sentences.start) as f64
        });
        signals.push_count("to_paragraph_end", Position, 4.0, &|sentence| {
            (get_block(sentence).sentences.end - 1 - sentence) as f64
        });
        signals.push_count("heading_index", Position, 4.0, &|sentence| get_location(sentence).heading_count as f64);
        signals.push_count("index_in_section", Position, 4.0, &|sentence| {
            (sentence - get_location(sentence).section.start) as f64
        });
        signals.push_count("to_section_end", Position, 4.0, &|sentence| {
            (get_location(sentence).section.end - 1 - sentence) as f64
        });
        signals.push_count("section_length", Position, 15.0, &|sentence| get_location(sentence).section.len() as f64);
        signals.push_ratio("is_first", Position, &|sentence| f64::from(sentence == 0));
        signals.push_ratio("starts_paragraph", Position, &|sentence| {
            f64::from(sentence == get_block(sentence).sentences.start)
        });
        signals.push_ratio("starts_section", Position, &|sentence| {
            f64::from(sentence == get_location(sentence).section.start)
        });
        signals.push_ratio("precedes_headings", Position, &|sentence| {
            f64::from(get_location(sentence).heading_count == 0 && structure.heading_count > 0)
        });
        signals.push_count("turn_length", Position, 8.0, &|sentence| structure.turns[sentence].len() as f64);
        for &role in Cue::IN_HEADINGS {
            signals.push_ratio(role.into(), Section, &|sentence| f64::from(get_location(sentence).role == Some(role)));
        }
        signals
            .push_ratio("is_list_item", Form, &|sentence| f64::from(get_block(sentence).kind == BlockKind::ListItem));
        let compute_ratio = |is_counted: &dyn Fn(usize) -> bool| {
            (0..document.sentences.len()).filter(|&sentence| is_counted(sentence)).count() as f64 / count
        };
        let summary_ratio = compute_ratio(&|sentence| get_location(sentence).role == Some(Cue::SummaryHeading));
        let speech_ratio = compute_ratio(&|sentence| !structure.turns[sentence].is_empty());
        signals.push_count("summary_ratio", Base, 0.02, &|_| summary_ratio);
        signals.push_ratio("speech_ratio", Base, &|_| speech_ratio);
        signals.push_count("sentence_count", Base, 60.0, &|_| count);
        signals.push_count("sentences_per_paragraph", Base, 4.0, &|_| count / structure.paragraph_count as f64);
        signals.push_count("headings_per_sentence", Base, 0.05, &|_| structure.heading_count as f64 / count);
    }

    fn add_cue_signals(&self, signals: &mut Signals) {
        for &cue in Cue::IN_SENTENCES {
            let group = if cue == Cue::Quantity { FeatureGroup::Specifics } else { FeatureGroup::Wording };
            signals.push_count(cue.into(), group, 1.0, &|sentence| {
                self.wordings[sentence].cue_counts[cue as usize].into()
            });
        }
    }

    fn add_relevance_signals(&self, signals: &mut Signals) {
        use FeatureGroup::{MainTerms, Neighbours, NewTerms, Title};
        let rows = &self.relevance.rows;
        let collect_column =
            |get_value: fn(&SentenceRelevance) -> f64| rows.iter().map(get_value).collect::<Vec<f64>>();
        signals.push_z_score("discounted_weight", NewTerms, &collect_column(|row| row.discounted_weight));
        signals.push_z_score("document_cosine_z", MainTerms, &collect_column(|row| row.document_cosine));
        signals.push_z_score("term_weight", MainTerms, &collect_column(|row| row.term_weight));
        signals.push_z_score("term_density", MainTerms, &collect_column(|row| row.term_weight / (row.length + 3.0)));
        signals.push_ratio("unique_term_ratio", MainTerms, &|sentence| rows[sentence].unique_term_ratio);
        signals.push_z_score("bigram_weight", MainTerms, &collect_column(|row| row.bigram_weight));
        signals.push_z_score("opening_cosine", MainTerms, &collect_column(|row| row.opening_cosine));
        signals.push_z_score("ending_cosine", MainTerms, &collect_column(|row| row.ending_cosine));
        signals.push_z_score("degree", MainTerms, &collect_column(|row| row.degree));
        signals.push_z_score("later_cosine", MainTerms, &collect_column(|row| row.later_cosine));
        signals.push_z_score("summary_cosine", MainTerms, &collect_column(|row| row.summary_cosine));
        signals.push_z_score(
            "bigram_density",
            MainTerms,
            &collect_column(|row| row.bigram_weight / (row.length + 3.0)),
        );
        signals.push_ratio("repeated_bigram_ratio", MainTerms, &|sentence| {
            rows[sentence].repeated_bigrams / (rows[sentence].length + 2.0)
        });
        signals.push_z_score("heading_weight", MainTerms, &collect_column(|row| row.heading_weight));
        signals.push_ratio("previous_cosine", Neighbours, &|sentence| rows[sentence].previous_cosine);
        signals.push_ratio("next_cosine", Neighbours, &|sentence| {
            rows.get(sentence + 1).map_or(0.0, |next| next.previous_cosine)
        });
        signals.push_z_score("following_cosine", Neighbours, &collect_column(|row| row.following_cosine));
        signals.push_ratio("title_coverage", Title, &|sentence| rows[sentence].title_coverage);
        signals.push_z_score("title_coverage_z", Title, &collect_column(|row| row.title_coverage));
    }

    fn add_form_signals(&self, signals: &mut Signals, document: &Document, table: &FeatureTable) {
        let (relevance, flags) = (&self.relevance, &self.flags);
        use FeatureGroup::{Form, Length, MainTerms, Neighbours, Specifics, Title, Wording};
        let get_text = |sentence: usize| document.get_sentence_text(sentence);
        let word_counts: Vec<f64> = document.sentences.iter().map(|sentence| sentence.tokens.len() as f64).collect();
        let get_feature = |feature: Feature| move |sentence: usize| table.values[sentence][feature as usize];
        let divide_by_length = |count: f64, sentence: usize| count / word_counts[sentence].max(1.0);
        let count_marks = |marks: [u8; 2]| {
            move |sentence| count_bytes(get_text(sentence), |window| window.is(marks[0]) | window.is(marks[1])).into()
        };
        signals.push_count("word_count", Length, 20.0, &|sentence| word_counts[sentence]);
        signals.push_count("content_word_count", Length, 12.0, &|sentence| relevance.rows[sentence].length);
        signals.push_z_score("word_count_z", Length, &word_counts);
        signals.push_count("title_terms", Title, 2.0, &|sentence| relevance.rows[sentence].title_term_count);
        signals.push_count("heading_terms", MainTerms, 2.0, &|sentence| {
            (get_feature(Feature::Title)(sentence) - relevance.rows[sentence].title_term_count).max(0.0)
        });
        signals.push_ratio("is_short", Length, &|sentence| (8.0 - word_counts[sentence]) / 6.0);
        signals.push_ratio("question", Form, &|sentence| f64::from(get_text(sentence).ends_with(['?', '？'])));
        signals.push_count("decimals", Specifics, 1.0, &|sentence| {
            let words =
                document.get_sentence_tokens(sentence).iter().map(|token| &document.text.as_bytes()[token.range()]);
            words.filter(|word| word[0].is_ascii_digit() && word.iter().any(|byte| b".,".contains(byte))).count() as f64
        });
        signals.push_ratio("proper_noun_ratio", Specifics, &|sentence| {
            divide_by_length(get_feature(Feature::ProperNouns)(sentence), sentence)
        });
        signals.push_count("numbers", Specifics, 2.0, &get_feature(Feature::Numbers));
        signals.push_count("day_month", Specifics, 1.0, &get_feature(Feature::DayMonth));
        signals.push_ratio("content_word_ratio", Specifics, &|sentence| {
            divide_by_length(relevance.rows[sentence].length, sentence)
        });
        signals.push_count("positive_cue", Wording, 1.0, &get_feature(Feature::PositiveCue));
        signals.push_ratio("ends_with_colon", Form, &|sentence| f64::from(get_text(sentence).ends_with(':')));
        signals.push_ratio("follows_colon", Neighbours, &|sentence| {
            f64::from(sentence > 0 && get_text(sentence - 1).ends_with(':'))
        });
        signals.push_count("percent_or_currency", Specifics, 1.0, &count_marks(*b"%$"));
        signals.push_count("slashes", Form, 1.0, &count_marks(*b"/@"));
        signals.push_count("bytes_per_word", Form, 6.0, &|sentence| {
            let tokens = document.get_sentence_tokens(sentence);
            divide_by_length(tokens.iter().map(|token| token.range().len()).sum::<usize>() as f64, sentence)
        });
        signals.push_ratio("ending_mark", Form, &get_feature(Feature::EndingMark));
        signals.push_ratio("quotation", Form, &get_feature(Feature::Quotation));
        signals.push_ratio("partial_quotation", Form, &|sentence| f64::from(flags[sentence].is_partial_quotation));
        signals.push_ratio("fragment", Form, &|sentence| f64::from(flags[sentence].is_fragment));
        signals.push_count("commas", Form, 2.0, &count_marks(*b",;"));
        signals.push_count("brackets", Form, 1.0, &count_marks(*b"(["));
        signals.push_count("colons", Form, 1.0, &count_marks(*b":="));
        signals.push_count("symbol_ratio", Form, 0.2, &|sentence| {
            divide_by_length(count_symbols(document, sentence) as f64, sentence)
        });
    }
}

/// Counts the non-whitespace characters between the words of `sentence`. Whitespace depends on the file format.
fn count_symbols(document: &Document, sentence: usize) -> usize {
    let count_in_gap = |pair: &[Token]| {
        let gap = pair[0].range().end..pair[1].range().start;
        if document.text.as_bytes().get(gap.clone()).is_none_or(|gap| gap == b" ") {
            return 0;
        }
        document.text[gap].chars().filter(|&c| !is_space(c) && !is_invisible(c)).count()
    };
    document.get_sentence_tokens(sentence).windows(2).map(count_in_gap).sum()
}
