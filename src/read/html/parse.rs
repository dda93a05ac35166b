//! Parses HTML within size limits.

use std::cell::Cell;

use dom_query::{Document, NodeId};
use encoding_rs::Encoding;
use html5ever::TokenizerResult;
use html5ever::tendril::TendrilSink;
use html5ever::tree_builder::Tracer;

use crate::error::{Error, Quantity, check_limit};

/// Each element has a fixed memory cost.
const MAX_TAGS: usize = 1_000_000;
/// The limit that browsers use. Parsing is quadratic in the depth.
const MAX_DEPTH: usize = 512;
const CHUNK_BYTES: usize = 4096;
/// The standard requires the declaration within 1,024 bytes, but pages often have it later.
const MAX_DECLARATION_OFFSET: usize = 16 << 10;

/// Returns the encoding that a `<meta>` element declares.
pub fn find_declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let parser = html5ever::parse_document(Document::default(), Default::default());
    let prefix = String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_DECLARATION_OFFSET)]);
    parser.input_buffer.push_back(prefix.as_ref().into());
    loop {
        match parser.tokenizer.feed(&parser.input_buffer) {
            // A declaration that is readable as ASCII cannot be in UTF-16, which `output_encoding` maps to UTF-8.
            TokenizerResult::EncodingIndicator(label) => {
                return Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding);
            }
            TokenizerResult::Script(_) => {}
            TokenizerResult::Done => return None,
        }
    }
}

pub fn parse_html(html: &str) -> Result<Document, Error> {
    check_limit(Quantity::Tags, html.bytes().filter(|&byte| byte == b'<').count(), MAX_TAGS)?;
    let mut parser = html5ever::parse_document(Document::default(), Default::default());
    let mut rest = html;
    while !rest.is_empty() {
        let Some((chunk, after)) = (CHUNK_BYTES..).find_map(|offset| rest.split_at_checked(offset.min(rest.len())))
        else {
            break;
        };
        parser.process(chunk.into());
        rest = after;
        let open_elements = OpenElementCounter::default();
        parser.tokenizer.sink.trace_handles(&open_elements);
        check_limit(Quantity::NestingDepth, open_elements.0.get(), MAX_DEPTH)?;
    }
    Ok(parser.finish())
}

#[derive(Default)]
struct OpenElementCounter(Cell<usize>);

impl Tracer for OpenElementCounter {
    type Handle = NodeId;

    fn trace_handle(&self, _: &NodeId) {
        self.0.set(self.0.get() + 1);
    }
}
