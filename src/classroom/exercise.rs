//! The exercise file. It stores its segmentation and summaries, so that codes decode identically in every version
//! of ozet.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::article::Article;
use crate::checksum::CRC32;
use crate::error::{DataFormat, Error, ErrorDetails, Quantity, check_limit};
use crate::options::{DEFAULT_RATIO, Method, Options};
use crate::stored::{check_field_length, check_field_range, parse_versioned};
use crate::text::{BlockKind, strip_heading_marker};
use crate::unicode::chars::collapse_whitespace;

/// Version 2 made `Question::answer` optional.
const VERSION: u32 = 2;
/// Each sentence adds one bit to a submission code.
pub const MAX_EXERCISE_SENTENCES: usize = 200;
pub const MAX_QUESTIONS: usize = 5;
/// An answer is encoded in two bits.
pub const MAX_CHOICES: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Exercise {
    version: u32,
    title: Option<String>,
    lang: String,
    blocks: Vec<ExerciseBlock>,
    /// The number of sentences that a student selects.
    pub picks: usize,
    pub questions: Vec<Question>,
    /// The summaries of the reading test; each student is assigned one.
    pub summaries: Vec<AssignedSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ExerciseBlock {
    kind: BlockKind,
    /// The block's sentences, or a heading's text.
    parts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Question {
    pub prompt: String,
    pub choices: Vec<String>,
    /// The index of the correct choice. The students' copy omits it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AssignedSummary {
    pub method: Method,
    pub selected: Vec<usize>,
}

impl Exercise {
    /// Uses only `title` from `options`. If `questions` is not empty, each of `methods` produces a summary.
    pub fn new(
        article: &Article,
        options: &Options,
        questions: Vec<Question>,
        methods: &[Method],
    ) -> Result<Self, Error> {
        let document = &article.analysis.document;
        check_limit(Quantity::ExerciseSentences, document.sentences.len(), MAX_EXERCISE_SENTENCES)?;
        let summarize = |method| {
            let (title, ratio) = (options.title.clone(), Some(DEFAULT_RATIO));
            article.summarize(&Options { method: Some(method), title, ratio, ..Options::default() })
        };
        let build_summary = |&method| Ok(AssignedSummary { method, selected: summarize(method)?.selected });
        let summaries =
            methods.iter().filter(|_| !questions.is_empty()).map(build_summary).collect::<Result<_, Error>>()?;
        let blocks =
            document.blocks.iter().filter(|block| block.kind.is_body() || block.kind.is_heading()).map(|block| {
                let parts = match block.kind.is_body() {
                    true => block
                        .sentences
                        .clone()
                        .map(|sentence| collapse_whitespace(document.get_sentence_text(sentence)))
                        .collect(),
                    false => vec![collapse_whitespace(strip_heading_marker(&document.text[block.range.clone()]))],
                };
                ExerciseBlock { kind: block.kind, parts }
            });
        let lead = summarize(Method::Lead)?;
        let (title, lang, picks) = (lead.title, lead.language, lead.selected.len());
        Self { version: VERSION, title, lang, blocks: blocks.collect(), picks, questions, summaries }.validate()
    }

    /// Parses and validates an exercise file.
    pub fn parse(text: &str) -> Result<Self, Error> {
        parse_versioned::<Self>(text, DataFormat::Exercise, VERSION)?.validate()
    }

    /// Serializes the exercise as a file, with any correct answers that it has.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("an exercise has only string keys") + "\n"
    }

    /// Replaces each question's `answer` with the element of `answers` at its index, or removes it if there is none.
    /// Codes remain valid. An empty `answers` gives the students' copy.
    pub fn with_answers(mut self, answers: &[Option<usize>]) -> Result<Self, Error> {
        for (index, question) in self.questions.iter_mut().enumerate() {
            question.answer = answers.get(index).copied().flatten();
        }
        Self { version: VERSION, ..self }.validate()
    }

    fn validate(self) -> Result<Self, Error> {
        const FORMAT: DataFormat = DataFormat::Exercise;
        let sentence_count = self.iter_sentences().count();
        check_limit(Quantity::ExerciseSentences, sentence_count, MAX_EXERCISE_SENTENCES)?;
        check_field_range(FORMAT, "picks", self.picks, 1..=sentence_count)?;
        check_field_length(FORMAT, "questions", self.questions.len(), 0..=MAX_QUESTIONS)?;
        for (index, Question { choices, answer, .. }) in self.questions.iter().enumerate() {
            check_field_length(FORMAT, &format!("questions[{index}].choices"), choices.len(), 2..=MAX_CHOICES)?;
            if let Some(answer) = *answer {
                check_field_range(FORMAT, &format!("questions[{index}].answer"), answer, 0..=choices.len() - 1)?;
            }
        }
        if self.questions.is_empty() != self.summaries.is_empty() {
            let field = if self.questions.is_empty() { "questions" } else { "summaries" };
            return Err(ErrorDetails::MissingField { format: FORMAT, field: field.into() }.into());
        }
        for (index, summary) in self.summaries.iter().enumerate() {
            let field = format!("summaries[{index}].selected");
            summary
                .selected
                .iter()
                .try_for_each(|&sentence| check_field_range(FORMAT, &field, sentence, 0..=sentence_count - 1))?;
        }
        Ok(self)
    }

    pub(super) fn iter_sentences(&self) -> impl Iterator<Item = &String> {
        self.blocks.iter().filter(|block| block.kind.is_body()).flat_map(|block| &block.parts)
    }

    /// Returns the summary assigned to `student`, if there is a reading test.
    pub fn get_assigned_summary(&self, student: u32) -> Option<&AssignedSummary> {
        self.summaries.get((student as usize).checked_rem(self.summaries.len())?)
    }

    /// A checksum that identifies the exercise in a code. It covers the content that students see, and excludes
    /// `answer`, which the students' copy omits and the lecturer may correct later.
    pub(super) fn compute_fingerprint(&self) -> u32 {
        let mut hasher = CRC32.digest();
        let question_texts =
            self.questions.iter().flat_map(|question| [&question.prompt].into_iter().chain(&question.choices));
        for text in self.iter_sentences().chain(question_texts) {
            hasher.update(text.as_bytes());
            hasher.update(b"\n");
        }
        for summary in &self.summaries {
            summary.selected.iter().for_each(|&sentence| hasher.update(&[sentence as u8]));
            hasher.update(&[u8::MAX]);
        }
        hasher.finalize()
    }

    /// Serializes the text with `extracts` and `abstracts` as a corpus record.
    pub fn to_record(&self, extracts: &[Vec<usize>], abstracts: &[String]) -> String {
        let blocks: Vec<String> = self.blocks.iter().map(|block| block.parts.join(" ")).collect();
        let record = json!({
            "id": format!("exercise-{:08x}", self.compute_fingerprint()),
            "lang": self.lang,
            "title": self.title,
            "text": blocks.join("\n\n"),
            "sentences": self.iter_sentences().collect::<Vec<_>>(),
            "extracts": extracts,
            "abstracts": abstracts,
            "k": self.picks,
        });
        format!("{record}\n")
    }
}
