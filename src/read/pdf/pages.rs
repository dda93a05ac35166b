//! Reads the lines of every page, on several threads where that is possible.

use std::sync::atomic::{AtomicUsize, Ordering};

use pdfboss_core::{Document, Rect};

use super::extract::{Budget, PageExtractor, PageStatus, check_object_streams};
use super::layout::build_lines;
use super::line::Line;
use crate::error::{Error, Quantity};
use crate::text::MAX_TEXT_BYTES;

/// A page with fewer letters has no text, apart from a page number.
pub const MIN_LETTERS: usize = 10;
/// Bounds the memory of the layout; the limit on text alone would allow 20 million lines.
const MAX_LINES: usize = 500_000;
/// The layout of a page takes about 50 bytes of memory per character.
const MAX_PAGE_TEXT_BYTES: usize = 2 << 20;

pub struct PageLines {
    pub index: usize,
    /// The lines in the page's main direction.
    pub lines: Vec<Line>,
    /// The lines in other directions.
    pub rotated_lines: Vec<Line>,
    pub status: PageStatus,
    pub crop_box: Rect,
}

/// Returns the pages in order. The result does not depend on the number of threads.
pub fn read_pages(document: &Document) -> Result<Vec<PageLines>, Error> {
    let object_memory = check_object_streams(document)?;
    // A page that exceeds one thread's share of a limit can still be within the whole limit.
    read_pages_in_parallel(document, object_memory)
        .map_or_else(|| read_queued_pages(document, &Budget::new(1), &AtomicUsize::new(0)), Ok)
}

/// Returns `None` if only one thread is useful or available, or if a thread exceeded its share of a limit.
fn read_pages_in_parallel(document: &Document, object_memory: usize) -> Option<Vec<PageLines>> {
    if !cfg!(feature = "parallel") {
        return None;
    }
    let budget = Budget::divide(document, object_memory, std::thread::available_parallelism().ok()?.get())?;
    let (seed, next_index) = (document.seed(), AtomicUsize::new(0));
    let read_share = |document: &Document| {
        let result = read_queued_pages(document, &budget, &next_index);
        // Empties the queue, so that the other threads stop.
        next_index.fetch_max(seed.page_count(), Ordering::Relaxed);
        result.ok()
    };
    std::thread::scope(|scope| {
        // A `Document` is not `Sync`. If a thread cannot start, the others read its pages.
        let spawn_thread =
            |_| std::thread::Builder::new().spawn_scoped(scope, || read_share(&Document::from_seed(seed.clone()))).ok();
        let threads: Vec<_> = (1..budget.thread_count).filter_map(spawn_thread).collect();
        let mut pages = read_share(document)?;
        for thread in threads {
            pages.extend(thread.join().unwrap_or_else(|payload| std::panic::resume_unwind(payload))?);
        }
        pages.sort_by_key(|page| page.index);
        Some(pages)
    })
}

/// Takes page indexes from `next_index` until none is left.
fn read_queued_pages(document: &Document, budget: &Budget, next_index: &AtomicUsize) -> Result<Vec<PageLines>, Error> {
    let mut extractor = PageExtractor::new(document, budget);
    let indexes = std::iter::repeat_with(|| next_index.fetch_add(1, Ordering::Relaxed));
    let (mut pages, mut byte_count, mut line_count) = (Vec::new(), 0, 0);
    for index in indexes.take_while(|&index| index < document.flattened_page_count()) {
        let page = extractor.extract_page(index)?;
        let page_byte_count = page.groups.iter().flat_map(|group| &group.spans).map(|span| span.text.len()).sum();
        budget.check_limit(Quantity::PageTextBytes, page_byte_count, MAX_PAGE_TEXT_BYTES)?;
        byte_count += page_byte_count;
        budget.check_limit(Quantity::TextBytes, byte_count, MAX_TEXT_BYTES)?;
        let mut groups = page.groups.into_iter().map(|group| {
            let mut lines = build_lines(group.spans, index as u32 + 1);
            lines.iter_mut().for_each(|line| line.rotation = group.rotation);
            lines
        });
        let mut lines = groups.next().unwrap_or_default();
        let mut rotated_lines: Vec<Line> = groups.flatten().collect();
        line_count += lines.len() + rotated_lines.len();
        budget.check_limit(Quantity::Lines, line_count, MAX_LINES)?;
        let undecodable_count = remove_undecodable_lines(&mut lines) + remove_undecodable_lines(&mut rotated_lines);
        let status = if undecodable_count >= MIN_LETTERS { PageStatus::Undecodable } else { page.status };
        pages.push(PageLines { index, lines, rotated_lines, status, crop_box: page.crop_box });
    }
    Ok(pages)
}

/// Removes lines that are mostly U+FFFD; in other lines it stays, to show that a character is missing. Returns the
/// count of U+FFFD in all lines.
fn remove_undecodable_lines(lines: &mut Vec<Line>) -> usize {
    let mut total_count = 0;
    lines.retain(|line| {
        let count = line.text.matches('\u{fffd}').count();
        total_count += count;
        count <= 1 || 3 * count <= line.text.chars().count()
    });
    total_count
}
