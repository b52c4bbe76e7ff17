//! What the binary formats share: a reader that knows its place, bitmaps and lists of mines.

use super::{FormatError, Place};
use crate::board::{Grid, Layout, PerCell, Pos};

pub struct Reader<'a> {
    bytes: &'a [u8],
    pub at: usize,
    is_section: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            at: 0,
            is_section: false,
        }
    }

    pub fn place(&self) -> Place {
        Place::Byte(self.at)
    }

    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    pub fn cut_short(&self) -> FormatError {
        Place::Byte(self.bytes.len()).error(if self.is_section {
            "a section ends here, before its content does; the file is damaged"
        } else {
            "the file is cut short"
        })
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], FormatError> {
        let taken = self.rest().get(..count).ok_or_else(|| self.cut_short())?;
        self.at += count;
        Ok(taken)
    }

    /// A reader of the next `length` bytes alone, which still counts places from the file's start.
    pub fn section(&mut self, length: usize) -> Result<Self, FormatError> {
        let at = self.at;
        self.take(length)?;
        Ok(Self {
            bytes: &self.bytes[..self.at],
            at,
            is_section: true,
        })
    }

    /// An unsigned big-endian number of `count` bytes.
    pub fn number(&mut self, count: usize) -> Result<u64, FormatError> {
        Ok(self
            .take(count)?
            .iter()
            .fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    pub fn byte(&mut self) -> Result<u8, FormatError> {
        Ok(self.number(1)? as u8)
    }

    pub fn short(&mut self) -> Result<u16, FormatError> {
        Ok(self.number(2)? as u16)
    }

    /// Text up to a zero byte.
    pub fn string(&mut self) -> Result<&'a [u8], FormatError> {
        let length = self
            .rest()
            .iter()
            .position(|&byte| byte == 0)
            .ok_or_else(|| self.cut_short())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// `count` mines of two bytes each, which `cell` turns into a cell.
    pub fn mines(
        &mut self,
        grid: Grid,
        count: u16,
        cell: fn(u16, u16) -> Pos,
    ) -> Result<Layout, FormatError> {
        let mut mines = PerCell::filled(grid, false);
        for _ in 0..count {
            let place = self.place();
            let pos = grid
                .require(cell(self.byte()?.into(), self.byte()?.into()))
                .map_err(|error| place.error(error))?;
            if std::mem::replace(&mut mines[pos], true) {
                return Err(place.error(format!("the mine at {pos} is listed twice")));
            }
        }
        Ok(Layout::new(grid, |pos| mines[pos]))
    }
}

/// A bit for each cell in reading order, the highest bit of a byte first.
pub fn to_bitmap(layout: &Layout) -> Vec<u8> {
    let mut bitmap = vec![0; layout.grid().area().div_ceil(8)];
    for (index, pos) in layout.grid().cells().enumerate() {
        bitmap[index / 8] |= u8::from(layout.is_mine(pos)) << (7 - index % 8);
    }
    bitmap
}

pub fn from_bitmap(grid: Grid, bitmap: &[u8]) -> Layout {
    Layout::new(grid, |pos| {
        bitmap
            .get(grid.index(pos) / 8)
            .is_some_and(|byte| byte & 0x80 >> (grid.index(pos) % 8) != 0)
    })
}

/// The width and height, for a format that has one byte for each.
pub fn small_sides(grid: Grid, format: &str) -> Result<(u8, u8), FormatError> {
    let sides = u8::try_from(grid.width())
        .ok()
        .zip(u8::try_from(grid.height()).ok());
    sides.ok_or_else(|| {
        Place::Whole.error(format!(
            "{format} holds boards of up to 255 cells a side; use text, json or code"
        ))
    })
}
