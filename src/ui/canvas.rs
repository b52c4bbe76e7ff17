//! What a screen draws on, and the record of what can be clicked there.

use std::fmt::Display;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Style};
use ratatui_core::text::Line;
use ratatui_core::widgets::Widget;

use super::{Glyphs, KeyHint, Look, Note, Theme};
use crate::board::Pos;
use crate::input::{Action, Keymap, Point};

/// Lines of text are no longer than this, however wide the terminal.
pub(super) const TEXT_WIDTH: u16 = 80;

/// Something under the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Key(Action),
    Item(usize),
    Tab(usize),
    /// A cell of a board. For an area, this is the cell at its top left.
    Cell(Pos),
    /// How far across an area, from 0 to 1.
    Along(f64),
}

#[derive(Clone, Debug, Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub fn at(&self, point: Point) -> Option<Target> {
        let &(area, target) = self
            .0
            .iter()
            .find(|(area, _)| area.contains(Position::new(point.column, point.row)))?;
        Some(match target {
            Target::Cell(first) => Target::Cell(Pos::new(
                first.x + (point.column - area.x) / 2,
                first.y + point.row - area.y,
            )),
            Target::Along(_) => {
                Target::Along(f64::from(point.column - area.x) / f64::from(area.width.max(2) - 1))
            }
            other => other,
        })
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: &'a Look,
    pub theme: &'a Theme,
    pub glyphs: &'a Glyphs,
    pub keymap: &'a Keymap,
    /// For whichever screen is up to show.
    pub(super) notices: Vec<Note>,
    targets: Targets,
}

/// A rectangle of up to this size in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

impl<'a> Canvas<'a> {
    /// `buffer` is blank.
    pub fn new(
        buffer: &'a mut Buffer,
        look: &'a Look,
        keymap: &'a Keymap,
        notices: impl Iterator<Item = &'a str>,
    ) -> Self {
        if look
            .theme
            .base
            .bg
            .is_some_and(|paper| paper != Color::Reset)
        {
            buffer.set_style(buffer.area, look.theme.base);
        }
        let notices = notices
            .map(|notice| Note::styled(notice, look.theme.notice))
            .collect();
        Self {
            buffer,
            look,
            theme: &look.theme,
            glyphs: &look.glyphs,
            keymap,
            notices,
            targets: Targets::default(),
        }
    }

    pub fn into_targets(self) -> Targets {
        self.targets
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.0.push((area, target));
    }

    pub fn put(&mut self, column: u16, row: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((column, row)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Draws `lines` from the top of `area`, each in the middle of its row.
    pub fn centre_lines(&mut self, lines: Vec<Line<'_>>, area: Rect) {
        for (line, row) in lines.into_iter().zip(area.rows()) {
            let width = line.width().min(row.width.into()) as u16;
            self.render(line, centred(row, width, 1));
        }
    }

    /// Draws `notes` centred at the top of `area`, and returns what is left below them.
    pub fn notes(&mut self, notes: &[Note], area: Rect) -> Rect {
        self.place_notes(notes, area, |row, width| centred(row, width, 1))
    }

    /// What another thread has read. Until it has, or if it could not, `area` says so.
    pub fn when_read<'t, T>(
        &mut self,
        read: Option<&'t Result<T, impl Display>>,
        area: Rect,
    ) -> Option<&'t T> {
        let note = match read {
            Some(Ok(content)) => return Some(content),
            Some(Err(error)) => Note::styled(format!("Not loaded: {error}."), self.theme.notice),
            None => Note::styled("Reading...", self.theme.dim),
        };
        self.notes(&[note], area);
        None
    }

    /// `place` picks where in its row a line of some width goes.
    pub(super) fn place_notes(
        &mut self,
        notes: &[Note],
        mut area: Rect,
        place: fn(Rect, u16) -> Rect,
    ) -> Rect {
        let width = area.width.min(TEXT_WIDTH);
        let mut lines: Vec<(Line<'_>, bool)> = notes
            .iter()
            .flat_map(|note| {
                note.lines(width)
                    .into_iter()
                    .map(move |line| (line, matches!(note, Note::Timeline(_))))
            })
            .collect();
        // A sentence or a code that is cut must not look whole.
        if lines.len() > area.height.into() && area.height > 2 {
            lines[usize::from(area.height) - 1] = (
                Line::styled("... (enlarge for more)", self.theme.dim),
                false,
            );
        }
        for (line, is_timeline) in lines.into_iter().take(area.height.into()) {
            let row = place(
                Rect { height: 1, ..area },
                line.width().min(area.width.into()) as u16,
            );
            self.render(line, row);
            if is_timeline {
                self.target(row, Target::Along(0.0));
            }
            (area.y, area.height) = (area.y + 1, area.height - 1);
        }
        area
    }

    /// Draws the key line and any notices, and returns the area above them.
    pub fn footer(&mut self, keys: &[KeyHint]) -> Rect {
        let mut area = self.key_line(keys);
        let notices = Note::all_lines(&self.notices, area.width.min(TEXT_WIDTH));
        let height = notices.len().min(area.height.saturating_sub(3).into()) as u16;
        area.height -= height;
        self.centre_lines(
            notices,
            Rect {
                y: area.bottom(),
                height,
                ..area
            },
        );
        area
    }

    /// Draws the footer and a heading, and returns the area for a body of up to `rows` rows.
    pub fn page(&mut self, heading: &str, rows: usize, keys: &[KeyHint]) -> Rect {
        let area = self.footer(keys);
        let rows = rows.min(area.height.into()) as u16;
        let gap = u16::from(area.height >= rows + 2 || area.height >= 16);
        let area = centred(area, TEXT_WIDTH, rows + 1 + gap);
        let body = self.notes(&[Note::styled(heading, self.theme.accent)], area);
        Rect {
            y: body.y + gap,
            height: body.height.saturating_sub(gap),
            ..body
        }
    }
}
