//! Bindings for the classroom views. An exercise is passed as the text of its file.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{from_js, parse_options};
use super::convert::{JsFailure, to_js};
use super::engine::ArticleHandle;
use crate::classroom::{
    Comparison, Exercise, Inspection, Submission, Tally, compare_methods, contains_code, inspect_method,
};
use crate::options::Options;

#[wasm_bindgen]
impl ArticleHandle {
    /// Runs each of `columns` for comparison.
    pub fn compare(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Options[]")] columns: Vec<JsValue>,
    ) -> Result<Ts<Comparison>, JsFailure> {
        let columns = columns.into_iter().map(|column| parse_options(&Ts::new_unchecked(column)));
        to_js(&compare_methods(&mut self.0, &columns.collect::<Result<Vec<_>, _>>()?)?)
    }

    /// Returns one method's intermediate values.
    pub fn inspect(&self, options: Ts<Options>) -> Result<Ts<Inspection>, JsFailure> {
        to_js(&inspect_method(&self.0, &parse_options(&options)?)?)
    }

    /// Serializes an exercise on this text.
    #[wasm_bindgen(js_name = createExercise)]
    pub fn create_exercise(
        &self,
        options: Ts<Options>,
        #[wasm_bindgen(unchecked_param_type = "Question[]")] questions: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Method[]")] methods: JsValue,
    ) -> Result<String, JsFailure> {
        let methods: Vec<_> = from_js(methods)?;
        let exercise = Exercise::new(&self.0, &parse_options(&options)?, from_js(questions)?, &methods)?;
        Ok(exercise.to_json())
    }
}

/// Parses and validates an exercise file.
#[wasm_bindgen(js_name = parseExercise)]
pub fn parse_exercise(file: &str) -> Result<Ts<Exercise>, JsFailure> {
    to_js(&Exercise::parse(file)?)
}

/// Returns `file` with `answers` as its answer key. An empty `answers` gives the students' copy.
#[wasm_bindgen(js_name = replaceAnswers)]
pub fn replace_answers(
    file: &str,
    #[wasm_bindgen(unchecked_param_type = "(number | null)[]")] answers: JsValue,
) -> Result<String, JsFailure> {
    Ok(Exercise::parse(file)?.with_answers(&from_js::<Vec<_>>(answers)?)?.to_json())
}

/// Whether `chat` contains a submission code with a valid checksum, for any exercise.
#[wasm_bindgen(js_name = containsSubmissionCode)]
pub fn contains_submission_code(chat: &str) -> bool {
    contains_code(chat)
}

/// Returns the sentence indexes of the summary assigned to `student`.
#[wasm_bindgen(js_name = getAssignedSummary)]
pub fn get_assigned_summary(file: &str, student: u32) -> Result<Vec<usize>, JsFailure> {
    Ok(Exercise::parse(file)?.get_assigned_summary(student).map_or(Vec::new(), |summary| summary.selected.clone()))
}

/// Encodes `submission` as a code.
#[wasm_bindgen(js_name = encodeSubmission)]
pub fn encode_submission(file: &str, submission: Ts<Submission>) -> Result<String, JsFailure> {
    Ok(from_js::<Submission>(submission.js_value())?.to_code(&Exercise::parse(file)?)?)
}

/// Serializes the text with one student's `picks` and `abstracts` as a corpus record.
#[wasm_bindgen(js_name = createRecord)]
pub fn create_record(file: &str, picks: Vec<usize>, abstracts: Vec<String>) -> Result<String, JsFailure> {
    Ok(Exercise::parse(file)?.to_record(&[picks], &abstracts))
}

/// Aggregates the submission codes in `chat`.
#[wasm_bindgen(js_name = tallySubmissions)]
pub fn tally_submissions(file: &str, chat: &str) -> Result<Ts<Tally>, JsFailure> {
    to_js(&Tally::new(&Exercise::parse(file)?, chat)?)
}
