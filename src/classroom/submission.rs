//! Encodes a student's submission as a short code; docs/stored-formats.md specifies the layout.

use serde::{Deserialize, Serialize};

use super::code::{Code, FIELD_BYTES, encode_code, encode_field};
use super::exercise::Exercise;
use crate::error::{DataFormat, Error};
use crate::stored::{check_field_length, check_field_range};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Submission {
    /// A random ID below 2²⁴, which distinguishes students with equal submissions.
    pub student: u32,
    pub picks: Vec<usize>,
    /// The index of the selected choice for each question.
    pub answers: Vec<usize>,
}

impl Submission {
    pub fn to_code(&self, exercise: &Exercise) -> Result<String, Error> {
        self.validate(exercise)?;
        let picks = (0..exercise.iter_sentences().count()).map(|sentence| self.picks.contains(&sentence));
        let bits: Vec<bool> =
            picks.chain(self.answers.iter().flat_map(|answer| [answer & 1 > 0, answer & 2 > 0])).collect();
        let mut bytes = [encode_field(exercise.compute_fingerprint()), encode_field(self.student)].concat();
        bytes.extend(bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit))));
        Ok(encode_code(bytes))
    }

    pub(super) fn from_code(code: &Code, exercise: &Exercise, fingerprint: u32) -> Result<Self, RejectionCause> {
        let body = match code {
            Code::Valid(body) => body,
            Code::Mistyped => return Err(RejectionCause::Mistyped),
            Code::LaterVersion => return Err(RejectionCause::OtherVersion),
        };
        let [a, b, c, bits @ ..] =
            body.strip_prefix(&encode_field(fingerprint)).ok_or(RejectionCause::OtherExercise)?
        else {
            return Err(RejectionCause::Mistyped);
        };
        let get_bit = |index: usize| bits.get(index / 8).map_or(0, |byte| usize::from(byte >> (index % 8) & 1));
        let sentence_count = exercise.iter_sentences().count();
        let submission = Self {
            student: u32::from_be_bytes([0, *a, *b, *c]),
            picks: (0..sentence_count).filter(|&sentence| get_bit(sentence) == 1).collect(),
            answers: (0..exercise.questions.len())
                .map(|n| get_bit(sentence_count + 2 * n) + 2 * get_bit(sentence_count + 2 * n + 1))
                .collect(),
        };
        submission.validate(exercise).map(|()| submission).map_err(|_| RejectionCause::OtherExercise)
    }

    fn validate(&self, exercise: &Exercise) -> Result<(), Error> {
        const FORMAT: DataFormat = DataFormat::Input;
        let pick_count =
            (0..exercise.iter_sentences().count()).filter(|sentence| self.picks.contains(sentence)).count();
        check_field_length(FORMAT, "picks", pick_count, exercise.picks..=exercise.picks)?;
        check_field_range(FORMAT, "student", self.student as usize, 0..=(1 << (8 * FIELD_BYTES)) - 1)?;
        let question_count = exercise.questions.len();
        check_field_length(FORMAT, "answers", self.answers.len(), question_count..=question_count)?;
        let mut answers = self.answers.iter().zip(&exercise.questions);
        answers.try_for_each(|(&answer, question)| {
            check_field_range(FORMAT, "answers", answer, 0..=question.choices.len() - 1)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RejectionCause {
    Mistyped,
    OtherExercise,
    OtherVersion,
    /// The same student sent a different code later.
    Replaced,
}
