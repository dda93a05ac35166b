//! Extracts the visible spans of one page.

use std::cell::OnceCell;

use pdfboss_core::{Document, Immediate, OcState, Page, Rect, StructureTree, block_on, page_content_with};
use pdfboss_text::{
    FontCache, ReadingOrder, SkipCause, SkippedTextKind, extract_spans_reporting_cached_with, placed_images_with,
};

use super::convert::{SpanGroup, convert_spans};
use super::limits::{Budget, LimitedSource};
use super::visibility::{is_background_white, remove_hidden_spans};
use crate::error::Error;

/// A page without text but with a longer content stream draws its text as outlines, or is an illustration.
const MAX_BLANK_CONTENT_BYTES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageStatus {
    Complete,
    /// The page has graphics and no text.
    Scanned,
    /// A font has no Unicode mapping.
    Undecodable,
    /// A content stream could not be decoded or parsed.
    Damaged,
}

pub struct PageSpans {
    /// The first has the main direction.
    pub groups: Vec<SpanGroup>,
    pub status: PageStatus,
    pub crop_box: Rect,
}

pub struct PageExtractor<'a> {
    document: &'a Document,
    source: LimitedSource<'a>,
    fonts: FontCache,
    layers: Option<OcState>,
    structure: OnceCell<Option<StructureTree>>,
}

impl<'a> PageExtractor<'a> {
    pub fn new(document: &'a Document, budget: &'a Budget) -> Self {
        let (source, layers) = (LimitedSource::new(document, budget), document.oc_state());
        Self { document, source, fonts: FontCache::default(), layers, structure: OnceCell::new() }
    }

    pub fn extract_page(&mut self, index: usize) -> Result<PageSpans, Error> {
        if self.source.take_font_overflow() {
            self.fonts = FontCache::default();
        }
        let mut spans = None;
        if let Ok(page) = self.document.page(index) {
            self.source.start_page(&page)?;
            spans = self.read_spans(&page).ok();
        }
        self.source.finish_page()?;
        let crop_box = Rect::new(0.0, 0.0, 0.0, 0.0);
        Ok(spans.unwrap_or(PageSpans { groups: Vec::new(), status: PageStatus::Damaged, crop_box }))
    }

    /// Whether the page paints anything other than black text and strokes.
    pub fn has_graphics(&self, index: usize) -> Result<bool, Error> {
        let has_graphics = self.document.page(index).is_ok_and(|page| !is_background_white(&self.read_content(&page)));
        self.source.finish_page().map(|()| has_graphics)
    }

    /// Whether the page has an image, or enough paths to be text that is drawn as outlines.
    pub fn has_image(&self, index: usize) -> Result<bool, Error> {
        let Ok(page) = self.document.page(index) else { return Ok(false) };
        let images = block_on(placed_images_with(Immediate(&self.source), &page, self.layers.as_ref()));
        self.source.finish_page()?;
        let has_image =
            images.is_ok_and(|images| !images.is_empty()) || self.read_content(&page).len() > MAX_BLANK_CONTENT_BYTES;
        self.source.finish_page().map(|()| has_image)
    }

    fn read_content(&self, page: &Page) -> Vec<u8> {
        block_on(page_content_with(Immediate(&self.source), page)).unwrap_or_default()
    }

    fn read_spans(&self, page: &Page) -> pdfboss_core::Result<PageSpans> {
        let (mut spans, report) = block_on(extract_spans_reporting_cached_with(
            Immediate(&self.source),
            page,
            &self.fonts,
            self.layers.as_ref(),
            self.structure.get_or_init(|| self.document.structure_tree()).as_ref(),
            ReadingOrder::StructureTree,
        ))?;
        // A plot can exceed the form limit with its markers, which have no text.
        let status = match report.skipped.iter().find(|skipped| skipped.cause != SkipCause::LimitExceeded) {
            None => PageStatus::Complete,
            Some(skipped) if skipped.kind == SkippedTextKind::FontEncoding => PageStatus::Undecodable,
            Some(_) => PageStatus::Damaged,
        };
        remove_hidden_spans(&mut spans, page.crop_box, || self.read_content(page));
        Ok(PageSpans { groups: convert_spans(spans, page.crop_box), status, crop_box: page.crop_box })
    }
}
