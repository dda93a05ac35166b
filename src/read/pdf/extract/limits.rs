//! Bounds the memory and time that the compressed streams and the fonts of a document can take.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Mutex;

use pdfboss_core::xref::XrefEntry;
use pdfboss_core::{Document, ObjRef, Object, ObjectSource, Page, Stream};

use super::memory::{
    estimate_cmap_memory, estimate_content_memory, estimate_dict_width_memory, estimate_mapped_text_memory,
    estimate_width_memory, find_longest_mapping,
};
use crate::error::{Error, Quantity, check_limit};

const MAX_DOCUMENT_BYTES: usize = 512 << 20;
/// The limit for the content streams, forms and newly loaded fonts of one page, and for all object streams.
const MAX_PAGE_BYTES: usize = 32 << 20;
/// The limit on the sum of the `memory` estimates for one page.
const MAX_PAGE_MEMORY: usize = 640 << 20;
/// The limit on the estimate for the fonts that stay cached between pages.
const MAX_FONT_MEMORY: usize = 64 << 20;
/// Each thread parses the fonts again, so more of them gain little.
const MAX_THREADS: usize = 4;
/// The limit on the objects that additional threads cache.
const MAX_OBJECT_COPY_BYTES: usize = 128 << 20;

/// Divides the limits equally among the threads that read one document.
pub struct Budget {
    pub thread_count: usize,
    /// The size of a stream is known only after it is decoded, so one thread decodes at a time.
    decode_lock: Mutex<()>,
}

impl Budget {
    pub fn new(thread_count: usize) -> Self {
        Self { thread_count, decode_lock: Mutex::new(()) }
    }

    /// Returns `None` unless two or more threads fit. Each caches its own copy of the objects, which take up to the
    /// size of the file and `object_memory`.
    pub fn divide(document: &Document, object_memory: usize, core_count: usize) -> Option<Self> {
        let copy_count = MAX_OBJECT_COPY_BYTES / (document.bytes().len() + object_memory).max(1);
        let thread_count = core_count.min(MAX_THREADS).min(document.flattened_page_count()).min(1 + copy_count);
        (thread_count > 1).then(|| Self::new(thread_count))
    }

    /// Checks one thread's `amount` against its share of `limit`.
    pub fn check_limit(&self, quantity: Quantity, amount: usize, limit: usize) -> Result<(), Error> {
        check_limit(quantity, amount, limit / self.thread_count)
    }
}

/// `Document` decodes and caches object streams without calling an `ObjectSource`, so they are measured before any
/// page is read. Returns their memory estimate.
pub fn check_object_streams(document: &Document) -> Result<usize, Error> {
    let stream_numbers = document.xref().iter().filter_map(|(_, entry)| match entry {
        XrefEntry::InStream { stream_num, .. } => Some(stream_num),
        _ => None,
    });
    let budget = Budget::new(1);
    let source = LimitedSource::new(document, &budget);
    for num in stream_numbers.collect::<BTreeSet<_>>() {
        if let Ok(Object::Stream(stream)) = document.get(ObjRef { num, r#gen: 0 }) {
            _ = source.stream_data(&stream);
        }
    }
    let memory = source.page_memory.get();
    source.finish_page().map(|()| memory)
}

pub fn count_decoded_bytes(result: &pdfboss_core::Result<Vec<u8>>) -> usize {
    match result {
        Ok(data) => data.len(),
        // pdfboss stops at 256 MiB, and has no error variant for that.
        Err(pdfboss_core::Error::Decode(message)) if message.contains("size limit") => 256 << 20,
        Err(_) => 0,
    }
}

/// Measures what pdfboss reads. pdfboss skips an object that fails to load, so the error is kept for `finish_page`.
pub struct LimitedSource<'a> {
    document: &'a Document,
    budget: &'a Budget,
    document_bytes: Cell<usize>,
    page_bytes: Cell<usize>,
    page_memory: Cell<usize>,
    font_memory: Cell<usize>,
    /// Over all fonts so far, since a cached font is not read again.
    longest_mapping: Cell<usize>,
    error: RefCell<Option<Error>>,
}

impl<'a> LimitedSource<'a> {
    pub fn new(document: &'a Document, budget: &'a Budget) -> Self {
        let [document_bytes, page_bytes, page_memory, font_memory, longest_mapping] = [0; 5].map(Cell::new);
        let error = RefCell::new(None);
        Self { document, budget, document_bytes, page_bytes, page_memory, font_memory, longest_mapping, error }
    }

    /// Counts the fonts that are direct objects in the resources of `page`, and so do not pass through `get`.
    pub fn start_page(&self, page: &Page) -> Result<(), Error> {
        self.add_font_memory(estimate_dict_width_memory(&page.resources, self.document))
    }

    /// Returns the error if a limit was exceeded, and resets the per-page counters.
    pub fn finish_page(&self) -> Result<(), Error> {
        self.page_bytes.set(0);
        self.page_memory.set(0);
        self.error.take().map_or(Ok(()), Err)
    }

    /// Whether the caller must clear its font cache. If so, the estimate for it is reset.
    pub fn take_font_overflow(&self) -> bool {
        let is_full = self.font_memory.get() > MAX_FONT_MEMORY / self.budget.thread_count;
        if is_full {
            self.font_memory.set(0);
        }
        is_full
    }

    fn add_page_memory(&self, amount: usize) -> Result<(), Error> {
        let text_memory = estimate_mapped_text_memory(self.page_bytes.get(), self.longest_mapping.get());
        let total = add_to_counter(&self.page_memory, amount).saturating_add(text_memory);
        self.budget.check_limit(Quantity::PageMemory, total, MAX_PAGE_MEMORY)
    }

    fn add_font_memory(&self, amount: usize) -> Result<(), Error> {
        add_to_counter(&self.font_memory, amount);
        self.add_page_memory(amount)
    }

    fn count_stream(&self, result: &pdfboss_core::Result<Vec<u8>>) -> Result<(), Error> {
        let (length, data) = (count_decoded_bytes(result), result.as_deref().unwrap_or_default());
        let (page_bytes, document_bytes) =
            (add_to_counter(&self.page_bytes, length), add_to_counter(&self.document_bytes, length));
        self.budget.check_limit(Quantity::PageBytes, page_bytes, MAX_PAGE_BYTES)?;
        self.budget.check_limit(Quantity::DecompressedBytes, document_bytes, MAX_DOCUMENT_BYTES)?;
        let cmap_memory = estimate_cmap_memory(data);
        if cmap_memory > 0 {
            add_to_counter(&self.font_memory, cmap_memory);
            self.longest_mapping.update(|length| length.max(find_longest_mapping(data)));
        }
        self.add_page_memory(estimate_content_memory(data).max(cmap_memory))
    }

    /// Returns the result of `load`, unless it or an earlier call on this page exceeded a limit.
    fn load_within_limits<T>(
        &self,
        load: impl FnOnce() -> Result<pdfboss_core::Result<T>, Error>,
    ) -> pdfboss_core::Result<T> {
        if self.error.borrow().is_none() {
            match load() {
                Ok(result) => return result,
                Err(error) => _ = self.error.replace(Some(error)),
            }
        }
        Err(pdfboss_core::Error::Decode(String::new()))
    }
}

/// pdfboss copies these entries of a structure element into each of its spans, and the layout uses none of them.
fn remove_structure_attributes(mut object: Object) -> Object {
    if let Object::Dict(dict) = &mut object
        && dict.get_name("S").is_some()
        && dict.get_ref("P").is_some()
    {
        for key in ["A", "C", "Alt", "E", "Lang"] {
            dict.remove(key);
        }
    }
    object
}

/// Returns the new total.
fn add_to_counter(counter: &Cell<usize>, amount: usize) -> usize {
    counter.update(|total| total.saturating_add(amount));
    counter.get()
}

impl ObjectSource for LimitedSource<'_> {
    fn get(&self, reference: ObjRef) -> pdfboss_core::Result<Object> {
        self.load_within_limits(|| {
            let result = self.document.get(reference).map(remove_structure_attributes);
            let memory = result.as_ref().map_or(0, |object| estimate_width_memory(object, self.document));
            self.add_font_memory(memory).map(|()| result)
        })
    }

    fn stream_data(&self, stream: &Stream) -> pdfboss_core::Result<Vec<u8>> {
        self.load_within_limits(|| {
            let _guard = self.budget.decode_lock.lock();
            let result = self.document.stream_data(stream);
            self.count_stream(&result).map(|()| result)
        })
    }
}
