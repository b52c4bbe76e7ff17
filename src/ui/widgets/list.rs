//! A column of entries with one selected: every menu is one.

use std::cell::Cell;

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::input::{Action, Direction, Gesture};
use crate::ui::words::fit;
use crate::ui::{Canvas, Note, Target, centred};

#[derive(Clone, Debug, Default)]
pub struct Item {
    label: String,
    detail: String,
    style: Option<Style>,
}

impl Item {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            ..Self::default()
        }
    }

    /// Adds a second column.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }

    pub fn style(self, style: Style) -> Self {
        Self {
            style: Some(style),
            ..self
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub selected: usize,
    /// The first entry in view, which only drawing can know.
    top: Cell<usize>,
}

impl List {
    pub fn at(selected: usize) -> Self {
        Self {
            selected,
            ..Self::default()
        }
    }

    /// Moves the selection among `len` entries, if `action` is one that does.
    pub fn travel(&mut self, action: Action, len: usize) {
        let last = len.saturating_sub(1);
        self.selected = match action {
            Action::Step(Direction::Up) | Action::Previous => {
                self.selected.checked_sub(1).unwrap_or(last)
            }
            Action::Step(Direction::Down) | Action::Next => (self.selected + 1) % len.max(1),
            Action::Jump(Direction::Up) => self.selected.saturating_sub(5),
            Action::Jump(Direction::Down) => self.selected + 5,
            Action::Edge(Direction::Up | Direction::Left) => 0,
            Action::Edge(Direction::Down | Direction::Right) => last,
            _ => self.selected,
        }
        .min(last);
    }

    /// Follows the mouse, and returns the action that a click or the wheel stands for.
    pub fn point(&mut self, gesture: Gesture, target: Option<Target>) -> Option<Action> {
        match (gesture, target) {
            (Gesture::Scroll(direction), _) => Some(Action::Step(direction)),
            (Gesture::Hover | Gesture::Aim | Gesture::Click, Some(Target::Item(item))) => {
                self.selected = item;
                (gesture == Gesture::Click).then_some(Action::Dig)
            }
            _ => None,
        }
    }

    /// Draws the entries, and keeps the bottom of `area` for notes about the selected one.
    pub fn draw_with_notes(
        &self,
        canvas: &mut Canvas<'_>,
        items: &[Item],
        notes: &[Note],
        area: Rect,
    ) {
        // The same rows for most notes, or the list would jump as the selection moves.
        let kept = (Note::all_lines(notes, area.width).len().max(2) as u16
            + u16::from(area.height > 12))
        .min(area.height.saturating_sub(1));
        let rows = items.len().min((area.height - kept).into()) as u16;
        self.draw(
            canvas,
            items,
            Rect {
                height: rows,
                ..area
            },
        );
        let used = rows + u16::from(area.height > 12);
        canvas.notes(
            notes,
            Rect {
                y: area.y + used,
                height: area.height - used,
                ..area
            },
        );
    }

    /// Draws the entries at the top of `area`, and returns what is left below a blank row.
    pub fn draw(&self, canvas: &mut Canvas<'_>, items: &[Item], area: Rect) -> Rect {
        // The pointer on the left, and the arrow that says there is more on the right.
        const MARGINS: usize = 5;
        let room = usize::from(area.width).saturating_sub(MARGINS);
        let label_width = items
            .iter()
            .map(|item| item.label.width())
            .max()
            .unwrap_or(0)
            .min(room);
        let details = items.iter().filter(|item| !item.detail.is_empty());
        let detail_width = details
            .map(|item| item.detail.width() + 2)
            .max()
            .unwrap_or(0)
            .min(room - label_width);
        let rows = items.len().min(area.height.into());
        let top = self
            .top
            .get()
            .min(self.selected)
            .max((self.selected + 1).saturating_sub(rows))
            .min(items.len() - rows);
        self.top.set(top);

        let column = centred(
            area,
            (label_width + detail_width + MARGINS) as u16,
            area.height,
        );
        for ((index, item), row) in items.iter().enumerate().skip(top).zip(column.rows()) {
            let (theme, glyphs) = (canvas.theme, canvas.glyphs);
            let selected = index == self.selected;
            let style = |unselected: Style| {
                if selected {
                    theme.cursor
                } else {
                    item.style.unwrap_or(unselected)
                }
            };
            let pointer = if selected {
                glyphs.arrow(Direction::Right)
            } else {
                ' '
            };
            let label = format!(
                " {pointer} {}",
                fit(&item.label, label_width, glyphs.ellipsis)
            );
            let detail = fit(
                format!("  {}", item.detail).trim_end(),
                detail_width,
                glyphs.ellipsis,
            ) + " ";
            canvas.render(
                Line::from(vec![
                    Span::styled(label, style(Style::new())),
                    Span::styled(detail, style(theme.dim)),
                ]),
                row,
            );
            canvas.target(row, Target::Item(index));
        }
        let shown = Rect {
            height: rows as u16,
            ..column
        };
        canvas.scroll_arrows(shown, top > 0, top + rows < items.len());
        let used = (shown.height + 1).min(area.height);
        Rect {
            y: area.y + used,
            height: area.height - used,
            ..area
        }
    }
}
