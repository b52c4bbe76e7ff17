//! Results on standard output; notices on standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use ratatui_core::text::{Line, Span};
use serde::Serialize;

use super::CliError;
use crate::board::{Grid, Layout, Pos};
use crate::formats::text::printable;
use crate::store::{Store, StoreError};
use crate::terminal::ansi_line;
use crate::ui::{Glyphs, Look, Theme, Tile};

/// Unlike `eprintln!`, this does not panic when standard error is gone.
pub fn notice(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Reads from the player's store, and passes its notices on.
pub fn stored<T>(read: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> Result<T, CliError> {
    let mut store = Store::of_player();
    let result = read(&mut store);
    for text in store.take_notices().iter() {
        notice(text);
    }
    Ok(result?)
}

pub fn no_color() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

pub fn locale_is_utf8() -> bool {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    // Windows has no such variables, and its terminals all take Unicode.
    locale.map_or(cfg!(windows), |locale| {
        locale
            .to_ascii_lowercase()
            .replace('-', "")
            .contains("utf8")
    })
}

pub struct Output {
    out: BufWriter<StdoutLock<'static>>,
    pub is_terminal: bool,
    /// Plain in a pipe.
    pub look: Look,
    coloured: bool,
}

impl Output {
    pub fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let look = Look {
            theme: Theme::terminal(),
            glyphs: Glyphs::ASCII,
        };
        Self {
            out: BufWriter::new(io::stdout().lock()),
            is_terminal,
            look,
            coloured: is_terminal && !no_color(),
        }
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }

    /// Draws a board, two columns to a cell.
    pub fn board(&mut self, grid: Grid, tile: impl Fn(Pos) -> Tile) -> io::Result<()> {
        for y in 0..grid.height() {
            let span = |Tile { glyph, mark, style }| Span::styled(format!("{glyph}{mark}"), style);
            let line: Line<'_> = grid.row(y).map(&tile).map(span).collect();
            let bytes = if self.coloured {
                ansi_line(&line)?
            } else {
                line.to_string().trim_end().into()
            };
            self.write_all(&bytes)?;
            writeln!(self)?;
        }
        Ok(())
    }

    /// Layout text with room between the cells, which reads back like any other.
    pub fn layout(&mut self, layout: &Layout) -> io::Result<()> {
        let theme = self.look.theme;
        self.board(layout.grid(), |pos| {
            match (layout.is_mine(pos), layout.is_start(pos)) {
                (true, _) => Tile::new('*', theme.bad),
                (false, true) => Tile::new('S', theme.good),
                (false, false) => Tile::new('.', theme.dim),
            }
        })
    }

    /// A write that fails only shows here.
    pub fn finish(mut self) -> Result<(), CliError> {
        Ok(self.flush()?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
