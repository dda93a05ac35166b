use super::{locate_sentences, track_sentences};
use crate::random::sample_uniform;
use crate::text::{Document, Input};

const NORTH: &str = "The north branch closes at 5 pm on weekdays.";
const SOUTH: &str = "The south branch closes at 9 pm on weekdays.";
const PINNED: &str = "Mice hide under the barn.";
const TEXT: &str = "Owls hunt at night. Mice hide under the barn. Dawn comes late in winter.";

fn split_sentences(text: &str) -> Vec<String> {
    let Ok(document) = Document::new(Input::Text(text.into()), Some("en".into())) else { return Vec::new() };
    (0..document.sentences.len()).map(|index| document.get_sentence_text(index).into()).collect()
}

/// Tracks one pin through keystrokes, as the page does.
struct Editor {
    text: String,
    baseline: Vec<String>,
    baseline_index: usize,
    /// The pinned sentence after each keystroke.
    pin_history: Vec<Option<String>>,
}

impl Editor {
    fn new(text: &str, pinned: &str) -> Self {
        let baseline = split_sentences(text);
        let baseline_index = baseline.iter().position(|sentence| sentence == pinned).unwrap();
        Self { text: text.into(), baseline, baseline_index, pin_history: vec![Some(pinned.into())] }
    }

    fn track_pin(&mut self) {
        let current = split_sentences(&self.text);
        let tracking = track_sentences(&self.baseline, &[self.baseline_index], &current);
        self.pin_history.push(tracking.indexes[0].map(|index| current[index].clone()));
        if tracking.is_stable {
            (self.baseline, self.baseline_index) = (current, tracking.indexes[0].unwrap());
        }
    }

    fn type_text(&mut self, offset: usize, text: &str) {
        for (index, character) in text.char_indices() {
            self.text.insert(offset + index, character);
            self.track_pin();
        }
    }

    /// Deletes `length` bytes at `offset`, with Backspace or with Delete.
    fn delete_text(&mut self, offset: usize, length: usize, is_backspace: bool) {
        for index in (0..length).rev() {
            self.text.remove(if is_backspace { offset + index } else { offset });
            self.track_pin();
        }
    }

    fn retype_text(&mut self, old: &str, new: &str) {
        let offset = self.text.find(old).unwrap();
        self.delete_text(offset, old.len(), true);
        self.type_text(offset, new);
    }

    fn get_pinned(&self) -> Option<&str> {
        self.pin_history.last().unwrap().as_deref()
    }

    fn assert_always_pinned(&self) {
        let contains_pinned = |text: &String| text.contains(PINNED.trim_end_matches('.'));
        assert!(self.pin_history.iter().all(|pin| pin.as_ref().is_some_and(contains_pinned)), "{:?}", self.pin_history);
        assert_eq!(self.get_pinned(), Some(PINNED));
    }
}

#[test]
fn pin_stays_while_a_full_stop_is_retyped() {
    for (offset, _) in TEXT.match_indices('.') {
        let mut editor = Editor::new(TEXT, PINNED);
        editor.delete_text(offset, 1, true);
        editor.type_text(offset, ".");
        editor.assert_always_pinned();
    }
}

#[test]
fn pin_stays_while_a_longer_sentence_is_typed_beside_it() {
    let start = TEXT.find(PINNED).unwrap();
    for (offset, typed) in [
        (start, "Foxes walk along the hedge and look for mice under the barn. "),
        (start + PINNED.len(), " Foxes walk along the hedge and look for mice under the barn."),
    ] {
        let mut editor = Editor::new(TEXT, PINNED);
        editor.type_text(offset, typed);
        editor.assert_always_pinned();
    }
}

#[test]
fn pin_stays_while_several_words_are_retyped() {
    let mut editor = Editor::new(&format!("Doors open early. {NORTH} Parking is free."), NORTH);
    editor.retype_text("5", "6");
    editor.retype_text("north", "main");
    editor.retype_text("weekdays", "Fridays");
    assert!(editor.pin_history.iter().all(Option::is_some));
    assert_eq!(editor.get_pinned(), Some("The main branch closes at 6 pm on Fridays."));
}

#[test]
fn deleted_pin_does_not_move_to_a_similar_sentence() {
    for text in [format!("Doors open. {NORTH} {SOUTH} Bye now."), format!("Doors open. {SOUTH} {NORTH} Bye now.")] {
        for is_backspace in [true, false] {
            let mut editor = Editor::new(&text, NORTH);
            editor.delete_text(text.find(NORTH).unwrap(), NORTH.len() + 1, is_backspace);
            assert_eq!(editor.get_pinned(), None);
            editor.retype_text("9", "5");
            assert_eq!(editor.get_pinned(), None);
        }
    }
    assert_eq!(track_sentences(&[NORTH.into()], &[0], &[SOUTH.into()]).indexes, [None]);
}

#[test]
fn pin_stays_on_its_copy_of_a_repeated_sentence() {
    let previous = split_sentences("Is it late? It is. Is it cold? It is. Go home.");
    let current = split_sentences("Is it late? Is it cold? It is. Go home.");
    assert_eq!(track_sentences(&previous, &[1, 3, 99], &current).indexes, [None, Some(2), None]);
}

#[test]
fn locates_unchanged_and_edited_sentences_but_not_similar_ones() {
    let targets = [NORTH, PINNED, "Owls hunt at night."].map(String::from);
    let current = ["Owls hunt at night.", SOUTH, "Mice hide under the old barn."].map(String::from);
    assert_eq!(locate_sentences(&targets, &current), [None, Some(2), Some(0)]);
}

/// The sentences differ only in a branch name and an hour. Edits never change the name, which identifies a sentence.
#[test]
fn pin_is_on_its_sentence_or_lost_after_random_edits() {
    const NAMES: [&str; 6] = ["north", "south", "east", "west", "harbour", "airport"];
    for seed in 0..200 {
        let mut draw_count = 0;
        let mut draw_index = |length: usize| {
            draw_count += 1;
            (sample_uniform(seed, draw_count) * length as f64) as usize
        };
        let mut sentences: Vec<String> =
            NAMES.iter().zip(4..).map(|(name, hour)| format!("The {name} branch closes at {hour} pm. ")).collect();
        let pinned_index = draw_index(NAMES.len());
        let name = NAMES[pinned_index];
        let mut editor = Editor::new(&sentences.concat(), sentences[pinned_index].trim_end());
        // A sentence that is both edited and moved may be lost.
        let mut is_reordered = false;
        for _ in 0..4 {
            let index = draw_index(sentences.len());
            let offset = sentences[..index].concat().len();
            let length = sentences[index].len();
            match draw_index(5) {
                0 => editor.delete_text(offset, sentences.remove(index).len(), draw_index(2) == 0),
                1 => {
                    sentences.insert(index, "Parking is free. ".into());
                    editor.type_text(offset, &sentences[index]);
                }
                2 => {
                    editor.delete_text(offset + length - 2, 1, true);
                    editor.type_text(offset + length - 2, ".");
                }
                3 => {
                    sentences[index].insert_str(length - 2, " today");
                    editor.type_text(offset + length - 2, " today");
                }
                _ => {
                    let other_index = draw_index(sentences.len());
                    sentences.swap(index, other_index);
                    editor.text = sentences.concat();
                    editor.track_pin();
                    is_reordered = true;
                }
            }
            let expected = sentences.iter().find(|sentence| sentence.contains(name)).map(|text| text.trim_end());
            let actual = editor.get_pinned();
            assert!(actual == expected || (is_reordered && actual.is_none()), "seed {seed}: {:#?}", editor.pin_history);
        }
        // In the middle of an edit, the pinned sentence can be partly deleted or merged with a neighbour.
        for pinned in editor.pin_history.iter().flatten() {
            let is_other = !pinned.contains(name) && NAMES.iter().any(|other| pinned.contains(other));
            assert!(!is_other && pinned != "Parking is free.", "seed {seed}: {:#?}", editor.pin_history);
        }
    }
}
