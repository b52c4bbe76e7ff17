//! Reads what an argument names: a file, or `-` for standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::CliError;
use crate::board::Layout;
use crate::formats::{json, layout_text, text};

/// The largest board, spaced out and in UTF-16, takes an eighth of this.
const LARGEST_FILE: u64 = 32 << 20;

pub fn label(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, CliError> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
    let result = if path == Path::new("-") {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    match result {
        Err(error) => Err(CliError::about(label(path), error)),
        Ok(0) => Err(CliError::about(label(path), "the file is empty")),
        Ok(length) if length as u64 > LARGEST_FILE => Err(CliError::about(
            label(path),
            format!("the file is over the limit of {} MB", LARGEST_FILE >> 20),
        )),
        Ok(_) => Ok(bytes),
    }
}

pub fn board(path: &Path) -> Result<Layout, CliError> {
    let text = text::decode(&bytes(path)?);
    let layout = if text.trim_start().starts_with('{') {
        json::read_layout(&text)
    } else {
        layout_text::read(&text)
    };
    layout.map_err(|error| CliError::about(label(path), error))
}

/// Whether an argument that is no size was meant as a board, rather than mistyped.
pub fn could_be_board(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let like_a_size = text.starts_with(|first: char| first.is_ascii_digit()) && !text.contains('.');
    text == "-" || path.exists() || (text.contains(['.', '/', '\\']) && !like_a_size)
}
