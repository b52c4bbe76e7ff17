//! Writes the difference between two frames.
//!
//! ratatui's own `Terminal` resets every attribute after each frame and names both colours at
//! each change, which alone is most of what a cursor move may cost. It also panics when dropped
//! on a dead terminal. So its buffers are painted here, with the pen kept from frame to frame.

use std::io::{self, Write};
use std::ops::Range;

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Position, Size};
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::text::Line;
use unicode_width::UnicodeWidthStr;

use super::graphics::{FORGET_ALL, Graphics, PixelSize};
use crate::ui::Surface;

/// A frame of more bytes than this could be seen half drawn. A cursor move in the largest cells has fewer.
const LARGE_FRAME: usize = 512;

/// Each modifier comes with the codes that turn it on and off.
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
    fn of(style: Style) -> Self {
        Self {
            ink: style.fg.unwrap_or_default(),
            paper: style.bg.unwrap_or_default(),
            modifiers: style.add_modifier,
        }
    }

    /// The nearest pen to this one that draws `cell`. A plain space shows no ink.
    fn for_cell(self, cell: &Cell) -> Self {
        let wanted = Self::of(cell.style());
        if cell.symbol() == " " && Modifier::BOLD.contains(wanted.modifiers | self.modifiers) {
            Self {
                paper: wanted.paper,
                ..self
            }
        } else {
            wanted
        }
    }

    /// Writes one sequence with what differs, if anything does.
    fn change_to(&mut self, new: Self, out: &mut Vec<u8>) -> io::Result<()> {
        if *self == new {
            return Ok(());
        }
        let mut codes = Vec::new();
        for (modifier, on, off) in MODIFIERS {
            match (
                self.modifiers.contains(modifier),
                new.modifiers.contains(modifier),
            ) {
                (false, true) => codes.push(on.to_string()),
                (true, false) => codes.push(off.to_string()),
                _ => {}
            }
        }
        codes.extend((new.ink != self.ink).then(|| colour_code(new.ink, INK)));
        codes.extend((new.paper != self.paper).then(|| colour_code(new.paper, PAPER)));
        *self = new;
        write!(out, "\x1b[{}m", codes.join(";"))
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
        pen.change_to(Pen::of(span.style), &mut out)?;
        out.extend(span.content.bytes());
    }
    pen.change_to(Pen::default(), &mut out)?;
    Ok(out)
}

/// Quicker than `==`, which makes a library call for each symbol of a byte or three.
fn look_alike(a: &Cell, b: &Cell) -> bool {
    (a.fg, a.bg, a.modifier) == (b.fg, b.bg, b.modifier)
        && a.symbol().bytes().eq(b.symbol().bytes())
}

pub struct Painter {
    surface: Surface,
    /// What the terminal shows.
    shown: Buffer,
    /// `None` until the screen has been cleared.
    pen: Option<Pen>,
    cursor: Position,
    graphics: Option<Graphics>,
}

impl Painter {
    /// `character` is the size of one, if the terminal shows images.
    pub fn new(size: Size, character: Option<PixelSize>) -> Self {
        let surface = Surface::new(size);
        Self {
            shown: surface.buffer().clone(),
            surface,
            pen: None,
            cursor: Position::ORIGIN,
            graphics: character.map(Graphics::new),
        }
    }

    /// Writes nothing if the frame is like the last.
    pub fn paint(
        &mut self,
        terminal: &mut impl Write,
        draw: impl FnOnce(&mut Surface),
    ) -> io::Result<()> {
        draw(&mut self.surface);
        let mut out = Vec::new();
        if self.pen.is_none() {
            // Some terminals keep their images when the screen is cleared, and some free them.
            out.extend(self.graphics.iter().flat_map(|_| FORGET_ALL.bytes()));
            queue!(out, SetAttribute(Attribute::Reset), Clear(ClearType::All))?;
        }
        let (pen, touched) = (
            self.pen.get_or_insert_default(),
            self.surface.take_touched(),
        );
        let width = usize::from(self.shown.area.width).max(1);
        let rows = self
            .shown
            .content
            .chunks_mut(width)
            .zip(self.surface.buffer().content.chunks(width));
        for ((y, columns), (old, new)) in (0..).zip(touched).zip(rows) {
            paint_row(
                y,
                columns.start.into()..columns.end.into(),
                old,
                new,
                pen,
                &mut out,
            )?;
        }
        if let Some(graphics) = &mut self.graphics {
            graphics.paint(&self.surface, &mut out)?;
        }
        let cursor = self.surface.cursor;
        if std::mem::replace(&mut self.cursor, cursor) != cursor || !out.is_empty() {
            queue!(out, MoveTo(cursor.x, cursor.y))?;
        }
        if out.len() > LARGE_FRAME {
            queue!(terminal, BeginSynchronizedUpdate)?;
            queue!(out, EndSynchronizedUpdate)?;
        }
        terminal.write_all(&out)?;
        terminal.flush()
    }
}

/// Makes `old` like `new`, which differs only in `columns`, and writes what does that on the screen.
fn paint_row(
    y: u16,
    columns: Range<usize>,
    old: &mut [Cell],
    new: &[Cell],
    pen: &mut Pen,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let (mut x, mut cursor, mut spoilt_until) = (columns.start, None, 0);
    while let Some(cell) = new.get(x).filter(|_| x < columns.end.max(spoilt_until)) {
        let is_plain = cell.symbol().len() == 1;
        let end = (x + if is_plain {
            1
        } else {
            cell.symbol().width().max(1)
        })
        .min(new.len());
        if !look_alike(cell, &old[x]) || x < spoilt_until {
            match cursor {
                Some(column) if column == x => {}
                Some(column) => queue!(out, MoveRight((x - column) as u16))?,
                None => queue!(out, MoveTo(x as u16, y))?,
            }
            pen.change_to(pen.for_cell(cell), out)?;
            out.extend(cell.symbol().bytes());
            // Terminals disagree on wide and joined characters, so the next cell is placed afresh.
            cursor = (end == x + 1 && cell.symbol().chars().count() == 1).then_some(end);
            // Half of a wide character that was written over must go too.
            for (column, covered) in (x..).zip(&old[x..end]) {
                spoilt_until = spoilt_until.max(column + covered.symbol().width());
            }
            old[x..end].clone_from_slice(&new[x..end]);
        }
        x = end;
    }
    Ok(())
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
            let blank = || Buffer::empty(ratatui_core::layout::Rect::new(0, 0, 12, 1));
            let (mut shown, mut pen, mut terminal) = (blank(), Pen::default(), vt100::Parser::new(1, 12, 0));
            for (x, text, style) in frames {
                let (mut frame, mut clean) = (blank(), vt100::Parser::new(1, 12, 0));
                frame.set_string(x, 0, &text, STYLES[style]);
                for (old, pen, terminal) in [(&mut shown, &mut pen, &mut terminal), (&mut blank(), &mut Pen::default(), &mut clean)] {
                    let mut out = Vec::new();
                    paint_row(0, 0..12, &mut old.content, &frame.content, pen, &mut out).unwrap();
                    terminal.process(&out);
                }
                for column in 0..12 {
                    let look = |terminal: &vt100::Parser| {
                        let cell = terminal.screen().cell(0, column).unwrap();
                        let style = (!cell.is_wide_continuation()).then(|| {
                            let shows_ink = cell.inverse() || !cell.contents().trim().is_empty();
                            (shows_ink.then(|| (cell.fgcolor(), cell.bold())), cell.bgcolor(), cell.inverse())
                        });
                        (cell.contents().trim().to_owned(), style)
                    };
                    prop_assert_eq!(look(&terminal), look(&clean));
                }
                prop_assert!(terminal.screen().contents().contains(text.trim().chars().next().map_or(String::new(), String::from).as_str()));
            }
        }
    }
}
