//! Aggregates the submission codes in a pasted chat log.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::code::find_codes;
use super::exercise::Exercise;
use super::submission::{RejectionCause, Submission};
use crate::error::{Error, Quantity, check_limit};
use crate::eval::{Grid, Overlap, Report};
use crate::options::Method;
use crate::unicode::chars::truncate_chars;

/// The cost of `agreement` is quadratic in the student count.
const MAX_STUDENTS: usize = 2000;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub student_count: usize,
    /// For each sentence, the number of students who selected it.
    pub votes: Vec<usize>,
    /// The mean sentence F over all pairs of students.
    pub agreement: Option<f64>,
    /// Every method evaluated against the students' selections.
    pub ranking: Option<Report>,
    pub reading_results: Vec<ReadingResult>,
    pub rejected_codes: Vec<RejectedCode>,
    /// The students' selections as a corpus record.
    pub corpus: String,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ReadingResult {
    pub method: Method,
    pub student_count: usize,
    /// Counts only the answers to questions that have an `answer`.
    pub answer_count: usize,
    pub correct_count: usize,
    /// From 0 to 100.
    pub percent_correct: Option<f64>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RejectedCode {
    /// The 1-based line number.
    pub line: usize,
    /// The start of the line, which usually names the sender.
    pub text: String,
    pub cause: RejectionCause,
}

impl Tally {
    pub fn new(exercise: &Exercise, chat: &str) -> Result<Self, Error> {
        let (submissions, rejected_codes) = parse_codes(exercise, chat);
        check_limit(Quantity::Students, submissions.len(), MAX_STUDENTS)?;
        let extracts: Vec<Vec<usize>> = submissions.iter().map(|submission| submission.picks.clone()).collect();
        let mut votes = vec![0; exercise.iter_sentences().count()];
        extracts.iter().flatten().for_each(|&sentence| votes[sentence] += 1);
        let corpus = exercise.to_record(&extracts, &[]);
        let ranking = (!extracts.is_empty()).then(|| Grid::Methods.on_record(&corpus)).transpose()?;
        let reading_results = exercise.summaries.iter().map(|summary| {
            let readers =
                submissions.iter().filter(|item| exercise.get_assigned_summary(item.student) == Some(summary));
            let answers = readers.clone().flat_map(|item| item.answers.iter().zip(&exercise.questions));
            let answers = answers.filter_map(|(&answer, question)| Some((answer, question.answer?)));
            let correct_count = answers.clone().filter(|(answer, expected)| answer == expected).count();
            let answer_count = answers.count();
            let percent_correct = (answer_count > 0).then(|| 100.0 * correct_count as f64 / answer_count as f64);
            ReadingResult {
                method: summary.method,
                student_count: readers.count(),
                answer_count,
                correct_count,
                percent_correct,
            }
        });
        Ok(Self {
            student_count: extracts.len(),
            votes,
            agreement: Overlap::compute_agreement(&extracts).map(|overlap| overlap.f),
            ranking,
            reading_results: reading_results.collect(),
            rejected_codes,
            corpus,
        })
    }
}

fn parse_codes(exercise: &Exercise, chat: &str) -> (Vec<Submission>, Vec<RejectedCode>) {
    let fingerprint = exercise.compute_fingerprint();
    let mut submissions_by_student = IndexMap::<u32, Vec<(Submission, RejectedCode)>, FxBuildHasher>::default();
    let mut rejected_codes = Vec::new();
    for (text, line) in chat.lines().zip(1..) {
        for code in find_codes(text) {
            let reject = |cause| RejectedCode { line, text: truncate_chars(text.trim(), 120).to_owned(), cause };
            match Submission::from_code(&code, exercise, fingerprint) {
                Ok(submission) => {
                    let history = submissions_by_student.entry(submission.student).or_default();
                    let earlier_index = history.iter().position(|(earlier, _)| *earlier == submission);
                    let entry = match earlier_index {
                        // A reply that quotes a replaced code does not restore it.
                        Some(_) if text.trim_start().starts_with('>') => continue,
                        Some(index) => history.remove(index),
                        None => (submission, reject(RejectionCause::Replaced)),
                    };
                    history.push(entry);
                }
                Err(cause) => rejected_codes.push(reject(cause)),
            }
        }
    }
    let mut submissions = Vec::new();
    for mut history in submissions_by_student.into_values() {
        submissions.extend(history.pop().map(|(latest, _)| latest));
        rejected_codes.extend(history.into_iter().map(|(_, replaced)| replaced));
    }
    rejected_codes.sort_by_key(|item| item.line);
    (submissions, rejected_codes)
}
