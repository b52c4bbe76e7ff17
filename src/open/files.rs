//! Reads a file, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::OpenError;
use crate::formats::text::in_words;
use crate::formats::{self, Content, unread};

/// The largest board, spaced out and in UTF-16, takes an eighth of this.
const LARGEST_FILE: u64 = 32 << 20;
const EMPTY: &str = "the file is empty";
/// Names under which the system offers this process's own input, or files that never end.
const SYSTEM_PATHS: [&str; 3] = ["/dev/stdin", "/dev/fd", "/proc"];

/// Which files may be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Files {
    /// Only regular files are read, since the game cannot wait on a pipe or a device.
    Regular,
    /// Pipes and devices too, as a command is expected to.
    Any,
}

impl Files {
    pub fn open(self, path: &Path) -> Result<Content, OpenError> {
        let bytes = self
            .bytes(path)
            .map_err(|error| OpenError::about(path, error))?;
        formats::read(&bytes)
            .map_err(|error| OpenError::about(path, unread::by_extension(path).unwrap_or(error)))
    }

    /// The error is in words.
    pub fn bytes(self, path: &Path) -> Result<Vec<u8>, String> {
        self.read(path).map_err(|error| in_words(&error))
    }

    fn read(self, path: &Path) -> io::Result<Vec<u8>> {
        // This comes before the file is opened, since even that waits on a pipe.
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return Err(io::Error::other("this is a folder; give a file in it"));
        }
        if self == Self::Regular {
            if !metadata.is_file() || SYSTEM_PATHS.iter().any(|system| path.starts_with(system)) {
                return Err(io::Error::other(
                    "this is a pipe or a device; save its content to a file first",
                ));
            }
            // The system's endless files pass for regular ones of no length.
            if metadata.len() == 0 {
                return Err(io::Error::other(EMPTY));
            }
        }
        read_to_limit(File::open(path)?)
    }
}

pub fn read_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 {
        0 => Err(io::Error::other(EMPTY)),
        1..=LARGEST_FILE => Ok(bytes),
        _ => Err(io::Error::other(format!(
            "the file is over the limit of {} MB",
            LARGEST_FILE >> 20
        ))),
    }
}
