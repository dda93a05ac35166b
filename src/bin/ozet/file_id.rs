//! File identity, to detect that two paths refer to the same file.
//!
//! It uses metadata only, because opening an input that is a named pipe would block or lose data.

pub use platform::{get_file_id, get_stdin_id};

#[cfg(unix)]
mod platform {
    use std::fs::{File, Metadata};
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    use std::path::Path;

    #[derive(PartialEq, Eq)]
    pub struct FileId {
        device: u64,
        inode: u64,
    }

    impl From<Metadata> for FileId {
        fn from(metadata: Metadata) -> Self {
            Self { device: metadata.dev(), inode: metadata.ino() }
        }
    }

    /// Follows symlinks. Returns `None` if `path` does not exist.
    pub fn get_file_id(path: &Path) -> Option<FileId> {
        path.metadata().ok().map(FileId::from)
    }

    pub fn get_stdin_id() -> Option<FileId> {
        io::stdin().as_fd().try_clone_to_owned().and_then(|fd| File::from(fd).metadata()).ok().map(FileId::from)
    }
}

/// `std` has no stable file index outside Unix, so hard links and standard input are not identified.
#[cfg(not(unix))]
mod platform {
    use std::path::{Path, PathBuf};

    pub fn get_file_id(path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    pub fn get_stdin_id() -> Option<PathBuf> {
        None
    }
}
