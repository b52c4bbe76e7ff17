//! What a screen draws on, and the record of what can be clicked there.

use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use ratatui_core::widgets::Widget;

use super::board::Placement;
use super::{Glyphs, Look, Note, Surface, Theme};
use crate::board::Pos;
use crate::input::{Action, Keymap, Point};
use crate::ui::FooterPlace;

/// Lines of text keep off the edges of `window`, and stay short however wide it is.
pub(super) fn text_width(window: Rect) -> u16 {
    window.width.saturating_sub(2).min(80)
}

/// What is under the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Key(Action),
    Item(usize),
    Tab(usize),
    Cell(Pos),
    /// How far across an area, from 0 to 1.
    Along(f64),
}

#[derive(Clone, Debug, Default)]
pub struct Targets {
    areas: Vec<(Rect, Target)>,
    pub(super) board: Option<Placement>,
    /// The part of the board that lies under notes.
    pub(super) covered: Rect,
}

impl Targets {
    pub fn at(&self, point: Point) -> Option<Target> {
        let position = Position::new(point.column, point.row);
        if let Some(pos) = self.board.and_then(|board| board.cell_at(point))
            && !self.covered.contains(position)
        {
            return Some(Target::Cell(pos));
        }
        let &(area, target) = self
            .areas
            .iter()
            .find(|(area, _)| area.contains(position))?;
        Some(match target {
            Target::Along(_) => {
                Target::Along(f64::from(point.column - area.x) / f64::from(area.width.max(2) - 1))
            }
            other => other,
        })
    }

    /// The board with its walls.
    #[cfg(test)]
    pub fn board_frame(&self) -> Option<Rect> {
        self.board.map(|board| board.frame)
    }
}

pub struct Canvas<'a> {
    pub(super) surface: &'a mut Surface,
    pub look: &'a Look,
    pub theme: &'a Theme,
    pub glyphs: &'a Glyphs,
    pub keymap: &'a Keymap,
    /// For whichever screen is up to show.
    pub(super) notices: Vec<Note>,
    pub(super) targets: Targets,
    pub footer: FooterPlace,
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

/// `area` without its first `rows` rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

impl<'a> Canvas<'a> {
    pub fn new(
        surface: &'a mut Surface,
        look: &'a Look,
        keymap: &'a Keymap,
        notices: Vec<Note>,
    ) -> Self {
        Self {
            surface,
            look,
            theme: &look.theme,
            glyphs: &look.glyphs,
            keymap,
            notices,
            targets: Targets::default(),
            footer: FooterPlace::default(),
        }
    }

    pub fn into_targets(self) -> Targets {
        self.targets
    }

    pub fn area(&self) -> Rect {
        self.surface.buffer().area
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.areas.push((area, target));
    }

    /// Leaves the terminal's cursor here, unless something that is drawn later takes it.
    pub fn rest_cursor(&mut self, column: u16, row: u16) {
        if self.area().contains(Position::new(column, row)) {
            self.surface.cursor = Position::new(column, row);
        }
    }

    pub fn put(&mut self, column: u16, row: u16, glyph: char, style: Style) {
        let buffer = self.surface.for_text(Rect::new(column, row, 1, 1));
        if let Some(cell) = buffer.cell_mut((column, row)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.surface.for_text(area).set_style(area, style);
    }

    /// Draws `line` from the left of the first row of `area`.
    pub fn render<'t>(&mut self, line: impl Into<Line<'t>>, area: Rect) {
        let (line, area) = (line.into(), area.intersection(self.area()));
        let buffer = self.surface.for_text(area);
        let is_plain =
            |span: &Span<'_>| span.content.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        if area.is_empty() || line.style != Style::new() || !line.iter().all(is_plain) {
            return line.render(area, buffer);
        }
        // Looking for graphemes in the text around a board would be a quarter of a frame's work.
        let styled = (line.iter()).flat_map(|span| span.content.chars().map(|it| (it, span.style)));
        for ((character, style), column) in styled.zip(area.left()..area.right()) {
            buffer[(column, area.y)]
                .set_char(character)
                .set_style(style);
        }
    }

    /// Draws `lines` from the top of `area`, each in the middle of its row.
    pub fn centre_lines(&mut self, lines: Vec<Line<'_>>, area: Rect) {
        for (line, row) in lines.into_iter().zip(area.rows()) {
            let width = line.width().min(row.width.into()) as u16;
            self.render(line, centred(row, width, 1));
        }
    }

    /// Draws `lines` down the left of `area`, and returns what is left below them.
    pub fn column(&mut self, lines: Vec<Line<'static>>, area: Rect) -> Rect {
        let lines = self.fitted(lines, area.height);
        let rest = below(area, lines.len() as u16);
        for (line, row) in lines.into_iter().zip(area.rows()) {
            let width = line.width().min(row.width.into()) as u16;
            self.render(line, Rect { width, ..row });
        }
        rest
    }

    /// Draws `notes` down the left of `area`, and returns what is left below them.
    pub fn text(&mut self, notes: &[Note], area: Rect) -> Rect {
        self.column(Note::all_lines(notes, area.width), area)
    }

    /// Draws `notes` centred at the top of `area`, as above and below a board, and returns what is left
    /// below them.
    pub(super) fn notes(&mut self, notes: &[Note], area: Rect) -> Rect {
        let width = area.width.min(text_width(self.area()));
        let lines = self.fitted(Note::all_lines(notes, width), area.height);
        let rest = below(area, lines.len() as u16);
        self.centre_lines(lines, area);
        rest
    }

    /// The first `rows` of `lines`. A sentence or a code that is cut must not look whole.
    pub(super) fn fitted(&self, mut lines: Vec<Line<'static>>, rows: u16) -> Vec<Line<'static>> {
        let rows = usize::from(rows);
        if lines.len() > rows && rows > 2 {
            lines[rows - 1] = Line::styled("... (enlarge for more)", self.theme.dim);
        }
        lines.truncate(rows);
        lines
    }
}
