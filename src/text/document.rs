//! The segmented and tokenized text that all methods share.

use std::ops::Range;

use super::block_span::{BlockSpan, Segmentation};
use super::input::{Anchor, Block, BlockKind, Input};
use super::layout::{classify_with_turns, strip_heading_marker};
use super::limits::{MAX_DISTINCT_WORDS, MAX_LINES, MAX_SENTENCES, check_input_size};
use super::line_breaks::count_nonblank_lines;
use super::lines::group_lines;
use super::outline::normalize_heading_levels;
use super::presegmented::align_sentences;
use super::sentences::{get_end_marks, split_sentences};
use super::speakers::{count_tokens, find_colon, find_turns, get_turns_in, parse_speaker};
use super::vocabulary::Vocabulary;
use crate::error::{Error, ErrorDetails, Quantity, check_limit};
use crate::lang::{Profile, WordListSet, detect_profile, get_profile};
use crate::unicode::chars::{collapse_whitespace, trim_range};
use crate::unicode::word_map::WordKey;
use crate::unicode::words::{get_char_at, scan_words_in_range};

/// The maximum distance in blocks between two turns for the paragraphs between them to belong to the first.
const MAX_TURN_BLOCKS: usize = 20;
/// The minimum number of words other than numbers in a statement, with and without an end mark.
const MIN_STATEMENT_WORDS: usize = 5;
const MIN_UNTERMINATED_WORDS: usize = 7;

/// A text with its blocks, sentences and tokens.
pub struct Document {
    pub text: String,
    /// A primary language code, or `und`.
    pub language: String,
    pub profile: &'static Profile,
    pub blocks: Vec<BlockSpan>,
    /// Whether `blocks` corresponds one-to-one to the input's blocks.
    pub is_from_blocks: bool,
    /// The anchors of all blocks, in order, with offsets into `text`.
    pub anchors: Vec<Anchor>,
    /// The sentences of the body.
    pub sentences: Vec<Sentence>,
    /// All word occurrences, including those in headings.
    pub tokens: Vec<Token>,
    /// The distinct folded words. Each original spelling is an alias of its folded form.
    pub words: Vocabulary,
    /// For each word ID, the word lists that contain it.
    pub lists: Vec<WordListSet>,
}

pub struct Sentence {
    pub range: Range<usize>,
    pub tokens: Range<usize>,
    pub block: usize,
}

/// One word occurrence. The fields are `u32` to limit memory use.
#[derive(Clone, Copy)]
pub struct Token {
    start: u32,
    end: u32,
    /// An index into `Document::words`.
    pub word: u32,
}

impl Token {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Document {
    /// `language` is a primary code; it is detected when absent.
    pub fn new(input: Input, language: Option<String>) -> Result<Self, Error> {
        check_input_size(&input)?;
        let resolve_profile = |text: &str| language.as_deref().map_or_else(|| detect_profile(text), get_profile);
        let is_from_blocks = matches!(input, Input::Blocks(_));
        let (mut anchors, mut turns) = (Vec::new(), Vec::new());
        let (text, profile, (blocks, sentences)) = match input {
            Input::Text(text) => {
                if text.len() > MAX_LINES {
                    check_limit(Quantity::Lines, count_nonblank_lines(&text), MAX_LINES)?;
                }
                let profile = resolve_profile(&text);
                turns = find_turns(&text);
                let blocks = classify_with_turns(&text, &group_lines(&text, &turns, profile), &turns, profile);
                let blocks = blocks.into_iter().map(|(kind, range)| BlockSpan::new(kind, range, 0)).collect();
                let segmentation = segment_blocks(&text, blocks, &turns, profile)?;
                (text, profile, segmentation)
            }
            Input::Blocks(blocks) => {
                let (text, spans) = join_blocks(&blocks);
                for (block, span) in blocks.into_iter().zip(&spans) {
                    let in_range = block.anchors.into_iter().filter(|anchor| anchor.offset < span.range.len());
                    anchors
                        .extend(in_range.map(|anchor| Anchor { offset: span.range.start + anchor.offset, ..anchor }));
                }
                let profile = resolve_profile(&text);
                turns = find_turns(&text);
                let segmentation = segment_blocks(&text, spans, &turns, profile)?;
                (text, profile, segmentation)
            }
            Input::Sentences { text, sentences } => {
                let (text, segmentation) = align_sentences(text, &sentences)?;
                let profile = resolve_profile(&text);
                (text, profile, segmentation)
            }
        };
        if sentences.is_empty() {
            return Err(ErrorDetails::EmptyText.into());
        }
        let mut document = Self {
            tokens: Vec::with_capacity(text.len() / 6),
            language: language.unwrap_or_else(|| profile.code.to_owned()),
            sentences: Vec::with_capacity(sentences.len()),
            blocks: Vec::with_capacity(blocks.len()),
            words: Vocabulary::with_capacity((text.len() / 7).min(14_000)),
            lists: Vec::new(),
            text,
            profile,
            is_from_blocks,
            anchors,
        };
        document.tokenize_blocks(blocks, &sentences)?;
        normalize_heading_levels(&document.text, &mut document.blocks);
        document.lists = document.words.iter_keys().map(|word| profile.lexicon.get_lists(word)).collect();
        if !turns.is_empty() {
            document.anchors = document.build_speaker_anchors(&turns);
        }
        Ok(document)
    }

    /// Returns an anchor for each sentence: its current one, with the speaker of its turn if that has none.
    fn build_speaker_anchors(&self, turns: &[Range<usize>]) -> Vec<Anchor> {
        let (mut anchors, mut speaker) = (Vec::new(), None);
        for (index, block) in self.blocks.iter().enumerate() {
            // An unlabelled paragraph continues a turn only if another turn follows in the same section.
            let mut section =
                self.blocks[index..].iter().take(MAX_TURN_BLOCKS).take_while(|block| !block.kind.is_heading());
            let text = &self.text[block.range.clone()];
            let has_label = find_colon(text, 0).is_some_and(|colon| count_tokens(&text[..colon.start], |_| true) <= 2);
            if has_label || section.all(|block| get_turns_in(turns, &block.range).is_empty()) {
                speaker = None;
            }
            for sentence in block.sentences.clone() {
                let range = &self.sentences[sentence].range;
                if let Some(label) = get_turns_in(turns, range).first() {
                    speaker = parse_speaker(&self.text[label.clone()]);
                }
                let mut anchor = self.find_anchor(sentence).cloned().unwrap_or_default();
                anchor.offset = range.start;
                anchor.speaker = anchor.speaker.or_else(|| speaker.map(collapse_whitespace));
                anchors.push(anchor);
            }
        }
        anchors
    }

    fn tokenize_blocks(&mut self, blocks: Vec<BlockSpan>, sentences: &[Range<usize>]) -> Result<(), Error> {
        let mut folded = String::new();
        for mut block in blocks {
            let first_token = self.tokens.len();
            if block.kind.is_heading() {
                self.tokenize_range(block.range.clone(), &mut folded)?;
            }
            for range in &sentences[block.sentences.clone()] {
                let tokens = self.tokenize_range(range.clone(), &mut folded)?;
                self.sentences.push(Sentence { range: range.clone(), tokens, block: self.blocks.len() });
            }
            block.tokens = first_token..self.tokens.len();
            self.blocks.push(block);
        }
        Ok(())
    }

    fn tokenize_range(&mut self, range: Range<usize>, folded: &mut String) -> Result<Range<usize>, Error> {
        let first = self.tokens.len();
        scan_words_in_range(&self.text, range, |word_range| {
            let spelling = WordKey::load(&self.text, word_range.clone());
            let word = self.words.find(spelling).unwrap_or_else(|| {
                let word = self.profile.fold(spelling, folded);
                let id = self.words.add(word);
                if !std::ptr::eq(word.word, spelling.word) {
                    self.words.add_alias(spelling, id);
                }
                id
            });
            self.tokens.push(Token { start: word_range.start as u32, end: word_range.end as u32, word });
        });
        check_limit(Quantity::DistinctWords, self.words.len(), MAX_DISTINCT_WORDS)?;
        Ok(first..self.tokens.len())
    }

    pub fn get_sentence_text(&self, sentence: usize) -> &str {
        &self.text[self.sentences[sentence].range.clone()]
    }

    pub fn get_sentence_tokens(&self, sentence: usize) -> &[Token] {
        &self.tokens[self.sentences[sentence].tokens.clone()]
    }

    /// Whether `sentence` has too few words to state anything alone: "Why?", "(15)", "Prior agreements".
    pub fn is_too_short(&self, sentence: usize) -> bool {
        self.has_fewer_words(sentence, MIN_STATEMENT_WORDS)
    }

    /// Whether `sentence` has fewer than `min_word_count` words other than numbers or, if it has no end mark, fewer than
    /// `MIN_UNTERMINATED_WORDS`.
    pub fn has_fewer_words(&self, sentence: usize, min_word_count: usize) -> bool {
        let is_terminated = !get_end_marks(self.get_sentence_text(sentence)).is_empty();
        let min_word_count = if is_terminated { min_word_count } else { MIN_UNTERMINATED_WORDS };
        let is_word = |token: &&Token| !self.is_number(**token);
        self.get_sentence_tokens(sentence).iter().filter(is_word).nth(min_word_count - 1).is_none()
    }

    /// Returns the first character of `token`, as written.
    #[inline(always)]
    pub fn get_initial(&self, token: Token) -> char {
        get_char_at(&self.text, token.start as usize).unwrap_or_default()
    }

    #[inline]
    pub fn is_number(&self, token: Token) -> bool {
        self.get_initial(token).is_numeric()
    }

    /// Returns the folded word of `token`.
    pub fn get_word(&self, token: Token) -> &str {
        self.words.get(token.word as usize)
    }

    #[inline]
    pub fn get_lists(&self, token: Token) -> WordListSet {
        self.lists[token.word as usize]
    }

    /// Returns the lists and token count of the longest listed phrase at the start of `words`, or of its first
    /// word.
    #[inline]
    pub fn match_phrase(&self, words: &[Token]) -> Option<(WordListSet, usize)> {
        let lists = self.get_lists(*words.first()?);
        let is_phrase_candidate =
            lists.starts_phrase() && words.get(1).is_some_and(|&next| self.get_lists(next).is_second_in_phrase());
        let phrase = || self.profile.lexicon.find_longest_phrase(words.iter().map(|&token| self.get_word(token)));
        is_phrase_candidate.then(phrase).flatten().or(Some((lists, 1)))
    }

    /// Returns the anchor in effect at the start of `sentence`.
    pub fn find_anchor(&self, sentence: usize) -> Option<&Anchor> {
        let Sentence { range, block, .. } = &self.sentences[sentence];
        let preceding = &self.anchors[..self.anchors.partition_point(|anchor| anchor.offset <= range.start)];
        preceding.last().filter(|anchor| anchor.offset >= self.blocks[*block].range.start)
    }

    /// Returns the text of the first title block.
    pub fn get_title(&self) -> Option<&str> {
        let block = self.blocks.iter().find(|block| block.kind == BlockKind::Title)?;
        Some(strip_heading_marker(&self.text[block.range.clone()]))
    }
}

pub fn join_blocks(blocks: &[Block]) -> (String, Vec<BlockSpan>) {
    let mut text = String::new();
    let append_block = |block: &Block| {
        let start = text.len();
        text.push_str(&block.text);
        text.push_str("\n\n");
        BlockSpan { level: block.level, ..BlockSpan::new(block.kind, start..start + block.text.len(), 0) }
    };
    let blocks = blocks.iter().map(append_block).collect();
    (text, blocks)
}

fn segment_blocks(
    text: &str,
    mut blocks: Vec<BlockSpan>,
    turns: &[Range<usize>],
    profile: &Profile,
) -> Result<Segmentation, Error> {
    let has_body = blocks.iter().any(|block| block.kind.is_body() && !trim_range(text, block.range.clone()).is_empty());
    let mut sentences = Vec::new();
    for block in &mut blocks {
        if !has_body {
            block.kind = BlockKind::Paragraph;
        }
        let (first_sentence, mut start) = (sentences.len(), block.range.start);
        let mut block_turns = get_turns_in(turns, &block.range).iter();
        while block.kind.is_body() && start < block.range.end && sentences.len() <= MAX_SENTENCES {
            let end = block_turns.next().map_or(block.range.end, |turn| turn.start);
            split_sentences(text, start..end, profile, &mut sentences);
            start = end;
        }
        block.sentences = first_sentence..sentences.len();
    }
    check_limit(Quantity::Sentences, sentences.len(), MAX_SENTENCES)?;
    Ok((blocks, sentences))
}
