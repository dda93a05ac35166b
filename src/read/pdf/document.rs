//! Runs extraction, layout and structure detection over a document.

use pdfboss_core::{Document, Rect};

use super::extract::{Budget, PageExtractor, PageStatus, read_hints};
use super::layout::{build_paragraphs, build_rotated_paragraphs};
use super::line::{count_letters, is_terminated};
use super::pages::{MIN_LETTERS, read_pages};
use super::structure::{LocatedBlock, build_blocks};
use crate::error::{DataFormat, Error, ErrorDetails};
use crate::read::reader::ReadWarning;

/// A scan can have a header or a stamp in real text. If no page has more letters, the document has no body.
const MAX_STAMP_LETTERS: usize = 60;

pub struct Content {
    pub blocks: Vec<LocatedBlock>,
    pub warnings: Vec<ReadWarning>,
    /// One for each page.
    pub crop_boxes: Vec<Rect>,
}

pub fn read_content(document: &Document) -> Result<Content, Error> {
    let (pages, rotated_pages, mut statuses, crop_boxes): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = read_pages(document)?
        .into_iter()
        .map(|page| (page.lines, page.rotated_lines, page.status, page.crop_box))
        .collect();
    let paragraphs = build_paragraphs(pages);

    let mut letter_counts = vec![0; statuses.len()];
    let lines = || paragraphs.iter().flat_map(|paragraph| &paragraph.lines);
    for line in lines() {
        let count = &mut letter_counts[line.page as usize - 1];
        if *count < MAX_STAMP_LETTERS {
            *count += count_letters(&line.text);
        }
    }
    let has_only_stamps =
        letter_counts.iter().all(|&count| count < MAX_STAMP_LETTERS) && !lines().any(|line| is_terminated(&line.text));
    let budget = Budget::new(1);
    let extractor = PageExtractor::new(document, &budget);
    for (index, status) in statuses.iter_mut().enumerate().filter(|(_, status)| **status == PageStatus::Complete) {
        let is_scanned = match has_only_stamps {
            true => extractor.has_graphics(index)?,
            false => letter_counts[index] < MIN_LETTERS && extractor.has_image(index)?,
        };
        if is_scanned {
            *status = PageStatus::Scanned;
        }
    }
    if has_only_stamps {
        check_statuses(&statuses)?;
    }
    let blocks = build_blocks(paragraphs, build_rotated_paragraphs(rotated_pages), &read_hints(document));
    Ok(Content { blocks, warnings: collect_warnings(&statuses), crop_boxes })
}

/// Returns the cause of a document without text, unless its pages are blank.
fn check_statuses(statuses: &[PageStatus]) -> Result<(), ErrorDetails> {
    if statuses.contains(&PageStatus::Undecodable) {
        Err(ErrorDetails::UndecodablePdf)
    } else if statuses.is_empty() || statuses.contains(&PageStatus::Damaged) {
        Err(ErrorDetails::DamagedFile { format: DataFormat::Pdf })
    } else if statuses.contains(&PageStatus::Scanned) {
        Err(ErrorDetails::ScannedPdf)
    } else {
        Ok(())
    }
}

fn collect_warnings(statuses: &[PageStatus]) -> Vec<ReadWarning> {
    let find_pages = |expected: PageStatus| {
        let pages: Vec<u32> =
            (1..).zip(statuses).filter(|&(_, &status)| status == expected).map(|(page, _)| page).collect();
        (!pages.is_empty()).then_some(pages)
    };
    let warnings = [
        find_pages(PageStatus::Scanned).map(|pages| ReadWarning::PagesWithoutText { pages }),
        find_pages(PageStatus::Damaged).map(|pages| ReadWarning::DamagedPages { pages }),
        find_pages(PageStatus::Undecodable).map(|pages| ReadWarning::UndecodableFonts { pages }),
    ];
    warnings.into_iter().flatten().collect()
}
