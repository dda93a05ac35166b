//! `ozet background SOURCE... -o FILE`

use std::io;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use ozet::{Article, BackgroundBuilder, ErrorCode, Input, Options};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::corpus::{CHUNK_BYTES, CorpusReader};
use crate::error::CommandError;
use crate::file_id::get_file_id;
use crate::input::read_document;
use crate::output_file::{OutputFile, OutputKind};
use crate::progress::create_progress_bar;
use crate::skip_log::SkipLog;

const CORPUS_EXTENSIONS: [&str; 5] = ["jsonl", "ndjson", "json", "csv", "tsv"];

#[derive(clap::Args)]
pub struct Args {
    /// Corpora in JSON Lines, JSON or CSV (- for standard input), documents, or directories of them
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,

    /// The file to write; an existing file must be a background file or empty, and not an input
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The language of every document (default: the most frequent in the first 4 MB; other languages are skipped)
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,

    /// Omit terms that occur in fewer than N documents
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u64).range(1..))]
    min_documents: u64,
}

struct SourceFile {
    path: PathBuf,
    is_corpus: bool,
}

struct Document<'a> {
    path: &'a Path,
    input: Input,
    lang: Option<String>,
}

/// Buffers documents, and counts their terms in parallel when the buffer reaches `CHUNK_BYTES`.
struct BufferedBuilder<'a> {
    /// `None` until the language is known.
    builder: Option<BackgroundBuilder>,
    has_explicit_language: bool,
    buffer: Vec<Document<'a>>,
    buffered_bytes: usize,
    document_count: usize,
    skip_log: SkipLog,
    progress_bar: ProgressBar,
}

pub fn build_background(args: Args) -> Result<(), CommandError> {
    let builder = args.lang.as_deref().map(BackgroundBuilder::new).transpose()?;
    let source_files = list_source_files(&args.sources, &args.output)?;
    let input_paths = source_files.iter().map(|file| file.path.as_path());
    let output_file = OutputFile::create(&args.output, &OutputKind::BACKGROUND, input_paths.clone())?;
    let mut buffered_builder = BufferedBuilder {
        has_explicit_language: builder.is_some(),
        builder,
        buffer: Vec::new(),
        buffered_bytes: 0,
        document_count: 0,
        skip_log: SkipLog::default(),
        progress_bar: create_progress_bar(input_paths),
    };
    for SourceFile { path, is_corpus } in &source_files {
        if *is_corpus {
            buffered_builder.add_corpus(path).map_err(|error| CommandError::from(error).with_path(path))?;
        } else {
            buffered_builder.add_file(path);
        }
    }
    buffered_builder.flush_buffer();
    let BufferedBuilder { builder, document_count, skip_log, progress_bar, .. } = buffered_builder;
    drop(progress_bar);
    let builder = builder
        .ok_or_else(|| CommandError::invalid_input("the sources have 0 valid documents, but at least 1 is required"))?;
    if builder.overflowed() {
        eprintln!("ozet: a token type reached the limit of 500000 distinct terms, so the rarest are undercounted");
    }
    let language = builder.language().to_owned();
    output_file.write_all(&builder.finish(args.min_documents)?)?;
    eprintln!("ozet: {}: {document_count} documents, language `{language}`", args.output.display());
    skip_log.into_result()
}

/// Expands the directories in `sources` recursively, skipping hidden files and the output of a previous run.
fn list_source_files(sources: &[PathBuf], output_path: &Path) -> Result<Vec<SourceFile>, CommandError> {
    let can_overwrite_output = OutputKind::BACKGROUND.can_overwrite(output_path).unwrap_or(false);
    let previous_output_id = get_file_id(output_path).filter(|_| can_overwrite_output);
    let mut files = Vec::new();
    for source in sources {
        if !source.is_dir() {
            let is_corpus = has_corpus_extension(source) || source.extension().is_none();
            files.push(SourceFile { path: source.clone(), is_corpus });
            continue;
        }
        let entries = WalkDir::new(source).follow_links(true).sort_by_file_name().min_depth(1).into_iter();
        for entry in entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
            let path = entry.map_err(CommandError::invalid_input)?.into_path();
            if path.is_file() && get_file_id(&path) != previous_output_id {
                files.push(SourceFile { is_corpus: has_corpus_extension(&path), path });
            }
        }
    }
    Ok(files)
}

fn has_corpus_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|actual| CORPUS_EXTENSIONS.iter().any(|expected| actual.eq_ignore_ascii_case(expected)))
}

impl<'a> BufferedBuilder<'a> {
    fn add_corpus(&mut self, path: &'a Path) -> io::Result<()> {
        let mut reader = CorpusReader::open(path, &self.progress_bar)?;
        while let Some(records) = reader.read_chunk()? {
            for source in records {
                let document = source.process_record(|mut record| {
                    Ok(Document { path, input: record.take_input(), lang: record.options(&Options::default()).lang })
                });
                self.buffer_document(path, document, source.len());
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &'a Path) {
        let input = read_document(path, None).map_err(CommandError::into_message);
        let byte_count = path.metadata().map_or(0, |metadata| metadata.len() as usize);
        self.progress_bar.inc(byte_count as u64);
        self.buffer_document(path, input.map(|input| Document { path, input, lang: None }), byte_count);
    }

    fn buffer_document(&mut self, path: &Path, document: Result<Document<'a>, String>, byte_count: usize) {
        self.buffer.extend(document.map_err(|message| self.skip_log.record_error(path, &message, &self.progress_bar)));
        self.buffered_bytes += byte_count;
        if self.buffered_bytes >= CHUNK_BYTES {
            self.flush_buffer();
        }
    }

    fn flush_buffer(&mut self) {
        self.buffered_bytes = 0;
        let documents = std::mem::take(&mut self.buffer);
        if self.builder.is_none() {
            self.builder = find_most_frequent_language(&documents).and_then(|lang| BackgroundBuilder::new(&lang).ok());
        }
        let Some(builder) = &mut self.builder else { return };
        let count_terms = |document: Document<'a>| {
            let lang = if self.has_explicit_language { Some(builder.language()) } else { document.lang.as_deref() };
            (document.path, builder.count(document.input, lang))
        };
        for (path, result) in documents.into_par_iter().map(count_terms).collect::<Vec<_>>() {
            match result {
                Ok(term_counts) => {
                    builder.add(term_counts);
                    self.document_count += 1;
                }
                // An empty document has no terms, so skipping it is not an error.
                Err(error) if error.code() == ErrorCode::EmptyText => {}
                Err(error) => self.skip_log.record_error(path, &error.to_string(), &self.progress_bar),
            }
        }
    }
}

fn find_most_frequent_language(documents: &[Document]) -> Option<String> {
    let detect_language = |document: &Document| {
        Some(Article::new(document.input.clone(), document.lang.as_deref()).ok()?.language().to_owned())
    };
    let mut languages: Vec<String> = documents.par_iter().filter_map(detect_language).collect();
    languages.sort();
    Some(languages.chunk_by(|a, b| a == b).max_by_key(|group| (group.len(), group[0] != "und"))?[0].clone())
}
