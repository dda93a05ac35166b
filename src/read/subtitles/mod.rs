//! SubRip and WebVTT subtitles. Cues are joined to running text, with their times and speakers as anchors.

mod cues;
mod markup;
mod paragraphs;
mod speech;

pub use cues::detect_subtitle_syntax;

use super::decode::decode_text;
use super::reader::{Extraction, Reader};
use crate::error::{DataFormat, Error, ErrorDetails};

pub struct SubtitleReader;

impl Reader for SubtitleReader {
    fn extract(&self, bytes: &[u8]) -> Result<Extraction, Error> {
        let text = decode_text(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
        let cues = cues::parse_cues(&text)?;
        if cues.is_empty() && !cues::has_webvtt_header(&text) {
            return Err(ErrorDetails::DamagedFile { format: DataFormat::Subtitles }.into());
        }
        Ok(paragraphs::build_paragraphs(speech::extract_fragments(cues)).into())
    }
}
