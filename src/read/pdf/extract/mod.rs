//! Reads spans and metadata through pdfboss.

mod convert;
mod hints;
mod limits;
mod load;
mod memory;
mod page;
mod visibility;

pub use convert::create_user_space_transform;
pub use hints::{Hints, read_hints};
pub use limits::{Budget, check_object_streams};
pub use load::load_document;
pub use page::{PageExtractor, PageStatus};
