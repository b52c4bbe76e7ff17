//! Lays an image over each placed tile, by kitty's graphics protocol.
//!
//! Each look is sent once. A placement is known by its image and by its tile's place in the list.

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use ratatui_core::layout::{Position, Rect, Size};
use rustc_hash::FxHashMap;

use crate::ui::{BoardColours, Highlight, Placed, Surface, Tile, picture};

/// Takes every image away, and frees it. `q=2` keeps the terminal from answering.
pub const FORGET_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
const HIDE_ALL: &str = "\x1b_Ga=d,d=a,q=2\x1b\\";
/// The protocol's limit.
const LONGEST_PART: usize = 4096;
const COMPRESSION: u8 = 3;

/// The size of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelSize {
    width: u16,
    height: u16,
}

impl PixelSize {
    /// `None` for a size that no font has.
    pub fn new(width: u16, height: u16) -> Option<Self> {
        ((3..=128).contains(&width) && (6..=256).contains(&height))
            .then_some(Self { width, height })
    }

    /// Konsole counts a margin too, which rounding down takes off.
    pub fn of_character() -> Option<Self> {
        let window = crossterm::terminal::window_size().ok()?;
        Self::new(
            window.width.checked_div(window.columns)?,
            window.height.checked_div(window.rows)?,
        )
    }
}

pub struct Graphics {
    character: PixelSize,
    /// What the images were drawn for.
    style: Option<(BoardColours, Size)>,
    images: FxHashMap<Tile, usize>,
    /// What lies on the screen.
    shown: Vec<Option<Placed>>,
}

impl Graphics {
    pub fn new(character: PixelSize) -> Self {
        Self {
            character,
            style: None,
            images: FxHashMap::default(),
            shown: Vec::new(),
        }
    }

    /// Writes what makes the images on the screen those of the frame, if they are not.
    pub fn paint(&mut self, surface: &Surface, out: &mut Vec<u8>) -> io::Result<()> {
        let look = surface.look().filter(|look| look.has_pixels);
        let wanted = look.map(|_| surface.placed()).unwrap_or_default();
        let first = wanted.iter().flatten().next();
        let Some((look, first)) = look.zip(first) else {
            return self.hide_all(out);
        };
        let style = (look.theme.board, first.area.as_size());
        if self.style.replace(style).is_some_and(|last| last != style) {
            out.extend(FORGET_ALL.bytes());
            self.images.clear();
            self.shown.clear();
        }
        if self.shown.len() != wanted.len() {
            self.hide_all(out)?;
            self.shown = vec![None; wanted.len()];
        }
        let mut cursor = None;
        for (index, new) in wanted.into_iter().enumerate() {
            let (old, place) = (self.shown[index], index + 1);
            if old == new {
                continue;
            }
            if let Some(Placed { area, tile }) = new {
                let image = self.image(tile, &style, out)?;
                // The cursor may go to any tile, and must not wait for an image then.
                if tile.light == Highlight::Plain {
                    self.image(tile.lit(Highlight::Selected), &style, out)?;
                }
                put(image, place, area, &mut cursor, out)?;
            }
            // The new one is there first, so nothing flickers. One of the same image has replaced it.
            if let Some(old) = old.filter(|old| Some(old.tile) != new.map(|new| new.tile)) {
                let image = self.image(old.tile, &style, out)?;
                write!(out, "\x1b_Ga=d,d=i,i={image},p={place},q=2\x1b\\")?;
            }
            self.shown[index] = new;
        }
        Ok(())
    }

    fn hide_all(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        match std::mem::take(&mut self.shown).is_empty() {
            true => Ok(()),
            false => out.write_all(HIDE_ALL.as_bytes()),
        }
    }

    /// The number of a look's image, which is sent if it is new.
    fn image(
        &mut self,
        tile: Tile,
        (colours, cell): &(BoardColours, Size),
        out: &mut Vec<u8>,
    ) -> io::Result<usize> {
        if let Some(&image) = self.images.get(&tile) {
            return Ok(image);
        }
        let image = self.images.len() + 1;
        self.images.insert(tile, image);
        let (width, height) = (
            cell.width * self.character.width,
            cell.height * self.character.height,
        );
        let pixels = picture(tile, colours, width, height);
        let text = BASE64_STANDARD.encode(compressed(&pixels));
        let mut header = format!("a=t,i={image},f=24,o=z,s={width},v={height},");
        let mut parts = text.as_bytes().chunks(LONGEST_PART);
        while let Some(part) = parts.next() {
            let (header, has_more) = (std::mem::take(&mut header), u8::from(parts.len() > 0));
            write!(out, "\x1b_G{header}m={has_more},q=2;")?;
            out.extend(part);
            out.extend(b"\x1b\\");
        }
        Ok(image)
    }
}

fn compressed(pixels: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(pixels, COMPRESSION)
}

/// The columns and rows are named, so that a tile covers its own cell even if the size of a
/// character was told wrong. `C=1` leaves the cursor where it is.
fn put(
    image: usize,
    place: usize,
    area: Rect,
    cursor: &mut Option<Position>,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let Rect {
        x,
        y,
        width,
        height,
    } = area;
    match cursor.replace(area.as_position()) {
        Some(last) if last.y == y && last.x < x => queue!(out, MoveRight(x - last.x))?,
        _ => queue!(out, MoveTo(x, y))?,
    }
    write!(
        out,
        "\x1b_Ga=p,i={image},p={place},c={width},r={height},C=1,q=2\x1b\\"
    )
}

#[cfg(test)]
mod tests {
    use miniz_oxide::inflate::TINFLStatus;
    use miniz_oxide::inflate::core::inflate_flags::*;
    use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

    use super::*;
    use crate::ui::Symbol;

    /// The two bits that give the kind of each block of a zlib stream.
    fn kinds_of_block(zlib: &[u8]) -> Vec<u8> {
        let (mut reader, mut pixels, mut kinds) =
            (DecompressorOxide::new(), vec![0; 1 << 22], Vec::new());
        let (mut read, mut written, mut unread_bits) = (2, 0, 0);
        loop {
            let bit = |at: usize| zlib[at / 8] >> (at % 8) & 1;
            let header = 8 * read - unread_bits;
            kinds.push(bit(header + 1) + 2 * bit(header + 2));
            let flags =
                TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF | TINFL_FLAG_STOP_ON_BLOCK_BOUNDARY;
            let (status, more_read, more_written) =
                decompress(&mut reader, &zlib[read..], &mut pixels, written, flags);
            if status != TINFLStatus::BlockBoundary {
                assert_eq!(status, TINFLStatus::Done);
                return kinds;
            }
            (read, written) = (read + more_read, written + more_written);
            unread_bits = reader.block_boundary_state().unwrap().num_bits.into();
        }
    }

    /// Ghostty 1.3.1 crashes on a block with fixed Huffman codes that holds over 64 KiB.
    #[test]
    fn no_large_tile_is_compressed_with_fixed_codes() {
        const FIXED: u8 = 1;
        assert_eq!(
            kinds_of_block(&compressed(b"abcabcabcabcabcabcabcabc")),
            [FIXED]
        );
        for (width, height) in [(160, 160), (256, 264), (640, 640)] {
            for symbol in [
                Symbol::Hidden,
                Symbol::Number(0),
                Symbol::Number(8),
                Symbol::Exploded,
                Symbol::Odds(50),
            ] {
                for colours in [BoardColours::dark(), BoardColours::retro()] {
                    let pixels = picture(Tile::of(symbol), &colours, width, height);
                    assert!(pixels.len() > 1 << 16);
                    assert!(!kinds_of_block(&compressed(&pixels)).contains(&FIXED));
                }
            }
        }
    }
}
