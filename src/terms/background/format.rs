//! The background file format, specified in docs/stored-formats.md.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::checksum::CRC32;
use crate::error::{DataFormat, Error, ErrorDetails};
use crate::terms::token_type::TokenType;

const MAGIC: &[u8] = b"ozet-background\0";
const VERSION: u32 = 1;
/// The magic, the version and a checksum of the rest.
const HEADER_BYTES: usize = MAGIC.len() + 8;

/// Longer terms are omitted.
pub const MAX_TERM_BYTES: usize = 64;
pub const MAX_TERMS: usize = 500_000;

/// `mi` and `ig` are stored as `QUANTIZATION_STEPS` × ln(1 + |value| / `QUANTIZATION_SCALE`), with the value's
/// sign.
const QUANTIZATION_SCALE: f64 = 1e-13;
const QUANTIZATION_STEPS: f64 = 1000.0;

/// A term's statistics in a collection.
#[derive(Clone, Copy)]
pub struct TermStatistics {
    pub documents: u64,
    pub occurrences: u64,
    pub mutual_information: f64,
    pub information_gain: f64,
}

#[derive(Serialize, Deserialize)]
pub struct BackgroundFile<'a> {
    pub language: &'a str,
    pub document_count: u64,
    pub word_count: u64,
    /// The encoded `Columns` of each token type, in the order of `TokenType`.
    #[serde(borrow)]
    pub tables: Vec<&'a [u8]>,
}

/// Terms in ascending order, stored by column for better compression.
#[derive(Default, Serialize, Deserialize)]
struct Columns {
    /// The length of each term's common prefix with the previous term.
    prefix_lengths: Vec<u8>,
    /// The remaining bytes of each term, terminated by a line feed.
    suffixes: Vec<u8>,
    documents: Vec<u64>,
    /// The occurrence count minus the document count.
    extra_occurrences: Vec<u64>,
    /// The high and low bytes of `mi`, then of `ig`.
    measures: [Vec<u8>; 4],
}

/// One token type's statistics.
pub struct StatisticsTable {
    /// The number of documents in the collection.
    pub document_count: u64,
    columns: Columns,
    /// All terms concatenated, delimited by `name_offsets`.
    names: Vec<u8>,
    name_offsets: Vec<u32>,
    rows: HashTable<u32>,
    /// The row of the rarest term, used for missing terms.
    fallback_row: usize,
}

fn create_damaged_error() -> Error {
    ErrorDetails::DamagedFile { format: DataFormat::Background }.into()
}

pub fn verify_header(bytes: &[u8]) -> Result<(), Error> {
    if !bytes.starts_with(MAGIC) {
        return Err(ErrorDetails::NotBackground.into());
    }
    let (header, body) = bytes.split_at_checked(HEADER_BYTES).ok_or_else(create_damaged_error)?;
    let read_u32 = |offset: usize| u32::from_le_bytes(std::array::from_fn(|byte| header[MAGIC.len() + offset + byte]));
    match read_u32(0) {
        VERSION if read_u32(4) == CRC32.checksum(body) => Ok(()),
        0..=VERSION => Err(create_damaged_error()),
        actual => Err(ErrorDetails::BackgroundVersion { actual, limit: VERSION }.into()),
    }
}

impl<'a> BackgroundFile<'a> {
    /// `bytes` must have been verified.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Error> {
        postcard::from_bytes(&bytes[HEADER_BYTES..]).map_err(|_| create_damaged_error())
    }

    pub fn decode_table(&self, tokens: TokenType) -> Result<StatisticsTable, Error> {
        let columns = self.tables.get(tokens as usize).and_then(|bytes| postcard::from_bytes(bytes).ok());
        columns.and_then(|columns| StatisticsTable::new(self.document_count, columns)).ok_or_else(create_damaged_error)
    }

    pub fn encode(&self) -> Vec<u8> {
        let body = postcard::to_vec(self).expect("serialization is infallible");
        [MAGIC, &VERSION.to_le_bytes(), &CRC32.checksum(&body).to_le_bytes(), &body].concat()
    }
}

/// `terms` must ascend.
pub fn encode_table<'a>(terms: impl Iterator<Item = (&'a str, TermStatistics)>) -> Vec<u8> {
    let quantize = |value: f64| {
        (libm::round(QUANTIZATION_STEPS * libm::log1p(value.abs() / QUANTIZATION_SCALE)).copysign(value) as i16)
            .to_be_bytes()
    };
    let (mut columns, mut previous) = (Columns::default(), "");
    for (term, statistics) in terms {
        let prefix_length = term.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
        columns.prefix_lengths.push(prefix_length as u8);
        columns.suffixes.extend(term.bytes().skip(prefix_length).chain(*b"\n"));
        columns.documents.push(statistics.documents);
        columns.extra_occurrences.push(statistics.occurrences - statistics.documents);
        let bytes = [statistics.mutual_information, statistics.information_gain].map(quantize);
        columns.measures.iter_mut().zip(bytes.as_flattened()).for_each(|(column, &byte)| column.push(byte));
        previous = term;
    }
    postcard::to_vec(&columns).expect("serialization is infallible")
}

fn get_name<'a>(names: &'a [u8], name_offsets: &[u32], row: u32) -> &'a [u8] {
    &names[name_offsets[row as usize] as usize..name_offsets[row as usize + 1] as usize]
}

impl StatisticsTable {
    /// Returns `None` if the columns are inconsistent.
    fn new(document_count: u64, mut columns: Columns) -> Option<Self> {
        let count = columns.prefix_lengths.len();
        let lengths = columns.measures.iter().chain([&columns.prefix_lengths]).map(Vec::len);
        let has_equal_lengths =
            lengths.chain([columns.documents.len(), columns.extra_occurrences.len()]).all(|length| length == count);
        if !has_equal_lengths
            || count > MAX_TERMS
            || columns.documents.iter().any(|entry| !(1..=document_count).contains(entry))
        {
            return None;
        }
        let suffixes = std::mem::take(&mut columns.suffixes);
        let mut suffixes = suffixes.split(|&byte| byte == b'\n');
        let (mut names, mut name_offsets, mut term) = (Vec::new(), vec![0], Vec::new());
        for &prefix_length in &columns.prefix_lengths {
            let previous = &names[names.len() - term.len()..];
            term.truncate(prefix_length.into());
            term.extend_from_slice(suffixes.next()?);
            if term.len() > MAX_TERM_BYTES || *term <= *previous {
                return None;
            }
            names.extend_from_slice(&term);
            name_offsets.push(names.len() as u32);
        }
        let mut rows = HashTable::with_capacity(count);
        let hash = |&row: &u32| FxBuildHasher.hash_one(get_name(&names, &name_offsets, row));
        for row in 0..count as u32 {
            rows.insert_unique(hash(&row), row, hash);
        }
        let fallback_row = (0..count).min_by_key(|&row| (columns.documents[row], columns.extra_occurrences[row]))?;
        Some(Self { document_count, columns, names, name_offsets, rows, fallback_row })
    }

    /// A missing term gets the statistics of the rarest term.
    pub fn get_statistics(&self, term: &str) -> TermStatistics {
        let is_match = |&row: &u32| get_name(&self.names, &self.name_offsets, row) == term.as_bytes();
        let entry = self.rows.find(FxBuildHasher.hash_one(term.as_bytes()), is_match);
        let (row, columns) = (entry.map_or(self.fallback_row, |&row| row as usize), &self.columns);
        let dequantize = |high: usize| {
            let steps = f64::from(i16::from_be_bytes([columns.measures[high][row], columns.measures[high + 1][row]]));
            (QUANTIZATION_SCALE * libm::expm1(steps.abs() / QUANTIZATION_STEPS)).copysign(steps)
        };
        TermStatistics {
            documents: columns.documents[row],
            occurrences: columns.documents[row].saturating_add(columns.extra_occurrences[row]),
            mutual_information: dequantize(0),
            information_gain: dequantize(2),
        }
    }
}
