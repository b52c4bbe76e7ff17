//! Results on standard output; notices on standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use serde::Serialize;

use super::CliError;
use super::environment::no_color;
use crate::board::{Grid, Layout, Pos};
use crate::formats::text::printable;
use crate::store::Store;
use crate::terminal::ansi_line;
use crate::ui::Theme;

/// Unlike `eprintln!`, this does not panic when standard error is gone.
pub fn notice(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Works on the player's store, and passes its notices on.
pub fn stored<T, E>(work: impl FnOnce(&Store) -> Result<T, E>) -> Result<T, CliError>
where
    CliError: From<E>,
{
    let store = Store::of_player();
    let result = store.for_command(work);
    for text in store.take_notices() {
        notice(&text);
    }
    Ok(result?)
}

pub struct Output {
    out: BufWriter<StdoutLock<'static>>,
    pub is_terminal: bool,
    /// Plain in a pipe.
    pub theme: Theme,
    coloured: bool,
}

impl Output {
    pub fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        Self {
            out: BufWriter::new(io::stdout().lock()),
            is_terminal,
            theme: Theme::sixteen_colours(),
            coloured: is_terminal && !no_color(),
        }
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }

    /// Draws a board, two columns to a cell.
    pub fn board(&mut self, grid: Grid, tile: impl Fn(Pos) -> (char, Style)) -> io::Result<()> {
        for y in 0..grid.height() {
            let span = |(glyph, style)| Span::styled(format!("{glyph} "), style);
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
        let theme = self.theme;
        self.board(layout.grid(), |pos| {
            match (layout.is_mine(pos), layout.is_start(pos)) {
                (true, _) => ('*', theme.bad),
                (false, true) => ('S', theme.good),
                (false, false) => ('.', theme.dim),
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
