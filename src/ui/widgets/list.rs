//! A column of entries with one selected: every menu is one.

use std::cell::Cell;
use std::ops::Range;

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::input::Direction;
use crate::ui::words::fit;
use crate::ui::{Canvas, Target};

/// The pointer on the left, and the arrow that says there is more on the right.
const MARGINS: usize = 5;
const NARROWEST: usize = 22;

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
    /// How many entries are in view.
    pub(super) rows: Cell<usize>,
}

impl List {
    /// The columns before a label.
    pub const INDENT: u16 = 3;

    pub fn at(selected: usize) -> Self {
        Self {
            selected,
            ..Self::default()
        }
    }

    /// The columns that `items` need.
    pub fn width(items: &[Item]) -> u16 {
        let (labels, details) = column_widths(items);
        (labels + details + MARGINS).clamp(NARROWEST, 200) as u16
    }

    /// The rows that `len` entries take: with a blank row around each, if `room` allows.
    pub fn height(len: usize, room: u16) -> u16 {
        let len = len.min(1000) as u16;
        if 2 * len < room { 2 * len + 1 } else { len }
    }

    /// Draws the entries from the top of `area`, and across all of it.
    pub fn draw(&self, canvas: &mut Canvas<'_>, items: &[Item], area: Rect) {
        self.draw_some(canvas, items, 0, items.len(), area);
    }

    /// Draws `len` entries of one width, and makes only those that are in view.
    pub fn draw_long(
        &self,
        canvas: &mut Canvas<'_>,
        len: usize,
        item: impl Fn(usize) -> Item,
        area: Rect,
    ) {
        let view = self.scroll(len, area.height);
        self.draw_some(
            canvas,
            &Vec::from_iter(view.clone().map(item)),
            view.start,
            len,
            area,
        );
    }

    /// The entries in view among the first `len`, each with its row of `area`, for a screen that draws its own rows.
    pub fn rows_in_view(
        &self,
        len: usize,
        area: Rect,
    ) -> impl Iterator<Item = (usize, Rect)> + Clone + use<> {
        let row = move |nth: u16| Rect {
            y: area.y + nth,
            height: 1,
            ..area
        };
        self.scroll(len, area.height).zip((0..).map(row))
    }

    pub fn draw_row(&self, canvas: &mut Canvas<'_>, index: usize, item: Item, row: Rect) {
        self.draw_entry(
            canvas,
            index,
            &item,
            column_widths(std::slice::from_ref(&item)),
            row,
        );
    }

    /// The entries in view, which take in the selected one.
    fn scroll(&self, len: usize, rows: u16) -> Range<usize> {
        let shown = len.min(rows.into());
        // A selection beyond these entries leaves the view where it is.
        let (least, most) = if self.selected < len {
            (
                (self.selected + 1).saturating_sub(shown.max(1)),
                self.selected,
            )
        } else {
            (0, len)
        };
        let top = self.top.get().clamp(least, most).min(len - shown);
        self.top.set(top);
        self.rows.set(shown);
        top..top + shown
    }

    /// The widths are those of all labels and all details.
    fn draw_entry(
        &self,
        canvas: &mut Canvas<'_>,
        index: usize,
        item: &Item,
        (labels, details): (usize, usize),
        row: Rect,
    ) {
        let (theme, glyphs, is_selected) = (canvas.theme, canvas.glyphs, index == self.selected);
        let room = usize::from(row.width).saturating_sub(MARGINS);
        // A long detail is cut before its label is.
        let label_width = labels.min(room) + room.saturating_sub(labels + details).min(2);
        let detail_width = room - label_width;
        let style = |plain: Style| {
            if is_selected {
                theme.cursor
            } else {
                item.style.unwrap_or(plain)
            }
        };
        let pointer = if is_selected {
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
        let spans = vec![
            Span::styled(label, style(Style::new())),
            Span::styled(detail, style(theme.dim)),
        ];
        canvas.render(Line::from(spans), row);
        canvas.target(row, Target::Item(index));
        if is_selected {
            canvas.rest_cursor(row.x + Self::INDENT, row.y);
        }
    }

    /// `items` are those from the `first` of `len` on.
    fn draw_some(
        &self,
        canvas: &mut Canvas<'_>,
        items: &[Item],
        first: usize,
        len: usize,
        area: Rect,
    ) {
        let (theme, glyphs) = (canvas.theme, canvas.glyphs);
        let widths = column_widths(items);
        let view = self.scroll(len, area.height);
        let is_spaced = usize::from(Self::height(len, area.height)) > len;
        let rows = area
            .rows()
            .skip(is_spaced.into())
            .step_by(1 + usize::from(is_spaced));
        for ((index, item), row) in (first..).zip(items).skip(view.start - first).zip(rows) {
            let is_selected = index == self.selected;
            self.draw_entry(canvas, index, item, widths, row);
            if let Some(colour) = theme
                .cursor
                .bg
                .filter(|_| is_selected && is_spaced && glyphs.is_unicode)
            {
                for (y, half) in [(row.y - 1, "▄"), (row.y + 1, "▀")] {
                    let rim = half.repeat(usize::from(row.width).saturating_sub(1));
                    canvas.render(
                        Span::styled(rim, Style::new().fg(colour)),
                        Rect { y, ..row },
                    );
                }
            }
        }
        canvas.scroll_arrows(area, view.start > 0, view.end < len);
    }
}

/// The width of the labels, and that of the details with the gap before them.
fn column_widths(items: &[Item]) -> (usize, usize) {
    let details = items.iter().filter(|item| !item.detail.is_empty());
    (
        items
            .iter()
            .map(|item| item.label.width())
            .max()
            .unwrap_or(0),
        details
            .map(|item| item.detail.width() + 2)
            .max()
            .unwrap_or(0),
    )
}
