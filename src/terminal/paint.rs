//! Writes the difference between two frames.
//!
//! ratatui's own `Terminal` resets every attribute after each frame and names both colours at
//! each change, which alone is most of what a cursor move may cost. It also panics when dropped
//! on a dead terminal. So its buffers are painted here, with the pen kept from frame to frame.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{self, Attribute, SetAttribute, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;

/// A frame of more bytes than this could be seen half drawn.
const LARGE_FRAME: usize = 256;

const MODIFIERS: [(Modifier, Attribute, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold, Attribute::NormalIntensity),
    (
        Modifier::UNDERLINED,
        Attribute::Underlined,
        Attribute::NoUnderline,
    ),
    (Modifier::REVERSED, Attribute::Reverse, Attribute::NoReverse),
];

/// The style that the terminal writes in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pen {
    ink: Color,
    paper: Color,
    modifiers: Modifier,
}

impl Pen {
    fn change_to(&mut self, style: Style, out: &mut Vec<u8>) -> io::Result<()> {
        let new = Self {
            ink: style.fg.unwrap_or_default(),
            paper: style.bg.unwrap_or_default(),
            modifiers: style.add_modifier,
        };
        for (modifier, on, off) in MODIFIERS
            .into_iter()
            .filter(|(modifier, ..)| (self.modifiers ^ new.modifiers).contains(*modifier))
        {
            queue!(
                out,
                SetAttribute(if new.modifiers.contains(modifier) {
                    on
                } else {
                    off
                })
            )?;
        }
        if new.ink != self.ink {
            queue!(out, SetForegroundColor(colour(new.ink)))?;
        }
        if new.paper != self.paper {
            queue!(out, SetBackgroundColor(colour(new.paper)))?;
        }
        *self = new;
        Ok(())
    }
}

fn colour(colour: Color) -> style::Color {
    use Color::*;
    const NAMED: [Color; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    match colour {
        Rgb(r, g, b) => style::Color::Rgb { r, g, b },
        Indexed(index) => style::Color::AnsiValue(index),
        named => (0..)
            .zip(NAMED)
            .find(|&(_, known)| known == named)
            .map_or(style::Color::Reset, |(index, _)| {
                style::Color::AnsiValue(index)
            }),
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
    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        draw(&mut self.next);
        let mut out = self.changes()?;
        std::mem::swap(&mut self.shown, &mut self.next);
        if out.len() > LARGE_FRAME {
            let mut framed = Vec::new();
            queue!(framed, BeginSynchronizedUpdate)?;
            queue!(out, EndSynchronizedUpdate)?;
            out.splice(..0, framed);
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out)?;
        stdout.flush()
    }

    fn changes(&mut self) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        if self.pen.is_none() {
            queue!(out, SetAttribute(Attribute::Reset), Clear(ClearType::All))?;
        }
        let pen = self.pen.get_or_insert_default();
        let mut next_place = None;
        for (x, y, cell) in self.shown.diff(&self.next) {
            if next_place != Some((x, y)) {
                queue!(out, MoveTo(x, y))?;
            }
            next_place = Some((x + 1, y));
            pen.change_to(cell.style(), &mut out)?;
            out.extend(cell.symbol().bytes());
        }
        Ok(out)
    }
}
