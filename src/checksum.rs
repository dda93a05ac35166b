//! CRC-32, as in gzip.

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc, Table};

/// The lookup table is built at run time, because as a constant it would add 16 KB to the gzipped widget.
pub static CRC32: LazyLock<Crc<u32, Table<16>>> =
    LazyLock::new(|| Crc::<u32, Table<16>>::new(std::hint::black_box(&CRC_32_ISO_HDLC)));
