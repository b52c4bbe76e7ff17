//! Writes the difference between two frames.
//!
//! ratatui's own `Terminal` resets every attribute after each frame and names both colours at
//! each change, which alone is most of what a cursor move may cost. It also panics when dropped
//! on a dead terminal. So its buffers are painted here, with the pen kept from frame to frame.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::text::Line;
use unicode_width::UnicodeWidthStr;

/// A frame of more bytes than this could be seen half drawn.
const LARGE_FRAME: usize = 256;

/// With the codes that turn each on and off.
const MODIFIERS: [(Modifier, u8, u8); 3] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::REVERSED, 7, 27),
];
const INK: u8 = 30;
const PAPER: u8 = 40;

/// The style that the terminal writes in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pen {
    ink: Color,
    paper: Color,
    modifiers: Modifier,
}

impl Pen {
    /// Writes one sequence with what differs, if anything does.
    fn change_to(&mut self, style: Style, out: &mut Vec<u8>) -> io::Result<()> {
        let new = Self {
            ink: style.fg.unwrap_or_default(),
            paper: style.bg.unwrap_or_default(),
            modifiers: style.add_modifier,
        };
        let changed = MODIFIERS
            .into_iter()
            .filter(|(modifier, ..)| (self.modifiers ^ new.modifiers).contains(*modifier));
        let mut codes: Vec<String> = changed
            .map(|(modifier, on, off)| {
                if new.modifiers.contains(modifier) {
                    on
                } else {
                    off
                }
                .to_string()
            })
            .collect();
        codes.extend((new.ink != self.ink).then(|| colour_code(new.ink, INK)));
        codes.extend((new.paper != self.paper).then(|| colour_code(new.paper, PAPER)));
        *self = new;
        if codes.is_empty() {
            Ok(())
        } else {
            write!(out, "\x1b[{}m", codes.join(";"))
        }
    }
}

/// The sixteen named colours get their short codes, which crossterm never writes, and which
/// also work on terminals that have no others.
fn colour_code(colour: Color, layer: u8) -> String {
    use Color::*;
    const NORMAL: [Color; 8] = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    const BRIGHT: [Color; 8] = [
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    let mut named = (0..).zip(NORMAL).chain((60..).zip(BRIGHT));
    match colour {
        Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", layer + 8),
        Indexed(index) => format!("{};5;{index}", layer + 8),
        _ => (layer
            + named
                .find(|&(_, known)| known == colour)
                .map_or(9, |(code, _)| code))
        .to_string(),
    }
}

/// `line` with the escape sequences for its styles, for printing outside the game.
pub fn ansi_line(line: &Line<'_>) -> io::Result<Vec<u8>> {
    let (mut pen, mut out) = (Pen::default(), Vec::new());
    for span in &line.spans {
        pen.change_to(span.style, &mut out)?;
        out.extend(span.content.bytes());
    }
    pen.change_to(Style::new(), &mut out)?;
    Ok(out)
}

/// Quicker than `==`, which makes a library call for each symbol of a byte or three.
fn look_alike(a: &Cell, b: &Cell) -> bool {
    (a.fg, a.bg, a.modifier) == (b.fg, b.bg, b.modifier)
        && a.symbol().bytes().eq(b.symbol().bytes())
}

pub struct Painter {
    shown: Buffer,
    next: Buffer,
    /// `None` until the screen has been cleared.
    pen: Option<Pen>,
}

impl Painter {
    pub fn new(size: Size) -> Self {
        let blank = Buffer::empty(Rect::from(((0, 0).into(), size)));
        Self {
            shown: blank.clone(),
            next: blank,
            pen: None,
        }
    }

    /// Writes nothing if the frame is like the last.
    pub fn paint(
        &mut self,
        terminal: &mut impl Write,
        draw: impl FnOnce(&mut Buffer),
    ) -> io::Result<()> {
        draw(&mut self.next);
        let mut out = self.changes()?;
        std::mem::swap(&mut self.shown, &mut self.next);
        if out.len() > LARGE_FRAME {
            let mut framed = Vec::new();
            queue!(framed, BeginSynchronizedUpdate)?;
            queue!(out, EndSynchronizedUpdate)?;
            out.splice(..0, framed);
        }
        terminal.write_all(&out)?;
        terminal.flush()?;
        // Now rather than before the next frame, when a player is waiting.
        self.next.content.fill(Cell::EMPTY);
        Ok(())
    }

    fn changes(&mut self) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        if self.pen.is_none() {
            queue!(out, SetAttribute(Attribute::Reset), Clear(ClearType::All))?;
        }
        let pen = self.pen.get_or_insert_default();
        let width = usize::from(self.next.area.width).max(1);
        let rows = (0..).zip(
            self.shown
                .content
                .chunks(width)
                .zip(self.next.content.chunks(width)),
        );
        for (y, (old, new)) in rows.filter(|(_, (old, new))| {
            !std::iter::zip(*old, *new).all(|(old, new)| look_alike(old, new))
        }) {
            let (mut x, mut cursor, mut spoilt_until) = (0, None, 0);
            while let Some(cell) = new.get(x) {
                let columns = cell.symbol().width().max(1);
                if !look_alike(cell, &old[x]) || x < spoilt_until {
                    if cursor != Some(x) {
                        queue!(out, MoveTo(x as u16, y))?;
                    }
                    pen.change_to(cell.style(), &mut out)?;
                    out.extend(cell.symbol().bytes());
                    // Terminals disagree on wide characters, so the next cell is placed afresh.
                    cursor = Some(x + 1).filter(|_| cell.symbol().chars().nth(1).is_none());
                    // Half of a wide character that was written over must go too.
                    spoilt_until = (x..x + columns)
                        .filter_map(|x| Some(x + old.get(x)?.symbol().width()))
                        .fold(spoilt_until, usize::max);
                }
                x += columns;
            }
        }
        Ok(out)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const STYLES: [Style; 3] = [
        Style::new(),
        Style::new().fg(Color::LightRed).bold(),
        Style::new().bg(Color::Indexed(200)).reversed(),
    ];

    proptest! {
        #![proptest_config(seeded(300))]

        /// Painted over earlier frames, a frame looks as it does on a clean screen.
        #[test]
        fn changes_add_up_to_the_frame(frames in prop::collection::vec((0..6u16, "[ab 山田■]{0,5}", 0..3usize), 1..6)) {
            let (size, mut terminal) = (Size::new(12, 1), vt100::Parser::new(1, 12, 0));
            let mut painter = Painter::new(size);
            for (x, text, style) in frames {
                let (mut fresh, mut clean) = (Painter::new(size), vt100::Parser::new(1, 12, 0));
                for (painter, terminal) in [(&mut painter, &mut terminal), (&mut fresh, &mut clean)] {
                    painter.next.reset();
                    painter.next.set_string(x, 0, &text, STYLES[style]);
                    terminal.process(&painter.changes().unwrap());
                    std::mem::swap(&mut painter.shown, &mut painter.next);
                }
                for column in 0..12 {
                    let look = |terminal: &vt100::Parser| {
                        let cell = terminal.screen().cell(0, column).unwrap();
                        let style = (!cell.is_wide_continuation()).then(|| (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.inverse()));
                        (cell.contents().trim().to_owned(), style)
                    };
                    prop_assert_eq!(look(&terminal), look(&clean));
                }
                prop_assert!(terminal.screen().contents().contains(text.trim().chars().next().map_or(String::new(), String::from).as_str()));
            }
        }
    }
}
