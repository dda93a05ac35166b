//! Joins fragments of speech to paragraphs.

use super::speech::Fragment;
use crate::lang::{Profile, detect_profile};
use crate::read::structure::has_end_mark;
use crate::text::sentences::split_sentences;
use crate::text::{Anchor, Block, BlockKind};
use crate::unicode::chars::{is_unambiguous_end_mark, is_unspaced};
use crate::unicode::words::count_words;

/// A pause of this many seconds ends a paragraph.
const MIN_PARAGRAPH_PAUSE: f64 = 2.0;
/// Without a pause, a paragraph ends at the first sentence and cue boundary after this many words.
const PARAGRAPH_WORDS: usize = 100;
/// A longer run of words without an end mark is unpunctuated speech, not one sentence.
const MAX_SENTENCE_WORDS: usize = 100;
/// Unpunctuated speech is cut into segments of about this many words, each a paragraph of one sentence.
const SEGMENT_WORDS: std::ops::Range<usize> = 10..35;

pub fn build_paragraphs(mut fragments: Vec<Fragment>) -> Vec<Block> {
    let is_punctuated = fragments.iter().any(contains_end_mark);
    for run in fragments.chunk_by_mut(|previous, next| !contains_end_mark(previous) && !next.starts_paragraph) {
        if !is_punctuated || run.iter().map(|fragment| count_words(&fragment.text)).sum::<usize>() > MAX_SENTENCE_WORDS
        {
            split_at_pauses(run);
        }
    }
    let profile =
        detect_profile(&fragments.iter().map(|fragment| fragment.text.as_str()).collect::<Vec<_>>().join(" "));
    let (mut blocks, mut word_count, mut previous_text) = (Vec::<Block>::new(), 0, String::new());
    for Fragment { text, time, gap, speaker, starts_paragraph } in fragments {
        let is_break_due = gap >= MIN_PARAGRAPH_PAUSE || word_count >= PARAGRAPH_WORDS;
        if starts_paragraph || is_break_due && is_sentence_boundary(&previous_text, &text, profile) {
            blocks.push(Block::new(BlockKind::Paragraph, ""));
            word_count = 0;
        }
        let Some(block) = blocks.last_mut() else { continue };
        let needs_no_space = |c: char| is_unspaced(c) || matches!(c, '。' | '、' | '，' | '！' | '？');
        if !block.text.is_empty() && !(block.text.ends_with(needs_no_space) && text.starts_with(needs_no_space)) {
            block.text.push(' ');
        }
        if block.anchors.last().is_none_or(|anchor| anchor.time != Some(time)) {
            block.anchors.push(Anchor { offset: block.text.len(), page: None, time: Some(time), speaker });
        }
        block.text += &text;
        word_count += count_words(&text);
        previous_text = text;
    }
    blocks
}

fn contains_end_mark(fragment: &Fragment) -> bool {
    fragment.text.contains(is_unambiguous_end_mark) || fragment.text.split(' ').any(has_end_mark)
}

fn is_sentence_boundary(before: &str, after: &str, profile: &Profile) -> bool {
    let (text, mut sentences) = (format!("{before} {after}"), Vec::new());
    split_sentences(&text, 0..text.len(), profile, &mut sentences);
    sentences.iter().any(|sentence| sentence.end == before.len())
}

/// Cuts at the first long pause, or else at the longest pause within `SEGMENT_WORDS`, and repeats from there.
fn split_at_pauses(run: &mut [Fragment]) {
    let pauses = estimate_pauses(run);
    let mut word_offsets = vec![0];
    run.iter()
        .for_each(|fragment| word_offsets.push(word_offsets[word_offsets.len() - 1] + count_words(&fragment.text)));
    let mut start = 0;
    loop {
        let get_length = |end: usize| word_offsets[end] - word_offsets[start];
        let ends = (start + 1..run.len()).take_while(|&end| get_length(end - 1) < SEGMENT_WORDS.end);
        let long_pause = ends.clone().find(|&end| pauses[end] >= MIN_PARAGRAPH_PAUSE);
        let candidates =
            ends.filter(|&end| get_length(end) >= SEGMENT_WORDS.start && get_length(run.len()) > SEGMENT_WORDS.end);
        let Some(end) = long_pause.or_else(|| candidates.max_by(|&a, &b| pauses[a].total_cmp(&pauses[b]))) else {
            return;
        };
        run[end].starts_paragraph = true;
        start = end;
    }
}

/// Returns the seconds of silence before each fragment. Automatic captions leave no gaps, so silence is also the time
/// that the previous fragment takes beyond the run's median rate.
fn estimate_pauses(run: &[Fragment]) -> Vec<f64> {
    let cues: Vec<&[Fragment]> = run.chunk_by(|a, b| a.time == b.time).collect();
    let get_length = |cue: &[Fragment]| cue.iter().map(|fragment| fragment.text.len() + 1).sum::<usize>() as f64;
    let mut rates: Vec<f64> =
        cues.windows(2).map(|pair| (pair[1][0].time - pair[0][0].time) / get_length(pair[0])).collect();
    rates.sort_unstable_by(f64::total_cmp);
    let rate = rates.get(rates.len() / 2).copied().unwrap_or(0.0);
    let mut pauses = Vec::new();
    for (index, cue) in cues.iter().enumerate() {
        let previous = cues[index.saturating_sub(1)];
        pauses.push((cue[0].time - previous[0].time - rate * get_length(previous)).max(cue[0].gap));
        pauses.resize(pauses.len() + cue.len() - 1, f64::NEG_INFINITY);
    }
    pauses
}
