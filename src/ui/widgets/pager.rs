//! Lines that scroll when there are too many.

use std::cell::Cell;

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use super::scroll::Extent;
use crate::input::Direction;
use crate::ui::Canvas;

#[derive(Clone, Debug, Default)]
pub struct Pager {
    /// The first line in view.
    pub(super) top: Cell<usize>,
    pub(super) view: Cell<Extent>,
}

impl Pager {
    /// The last column of `area` is for the arrows.
    pub fn draw(&self, canvas: &mut Canvas<'_>, lines: Vec<Line<'_>>, area: Rect) {
        let last_top = lines.len().saturating_sub(area.height.into());
        let top = self.top.get().min(last_top);
        self.top.set(top);
        self.view.set(Extent {
            page: area.height.into(),
            last: last_top,
        });
        for (line, row) in lines.into_iter().skip(top).zip(area.rows()) {
            canvas.render(line, row);
        }
        canvas.scroll_arrows(area, top > 0, top < last_top);
    }
}

impl Canvas<'_> {
    /// Marks the right-hand corners of `area` where there is more beyond them.
    pub fn scroll_arrows(&mut self, area: Rect, above: bool, below: bool) {
        let ends = [
            (above, area.y, Direction::Up),
            (below, area.bottom().saturating_sub(1), Direction::Down),
        ];
        for (_, row, direction) in ends
            .into_iter()
            .filter(|&(more, ..)| more && !area.is_empty())
        {
            self.put(
                area.right() - 1,
                row,
                self.glyphs.arrow(direction),
                self.theme.accent,
            );
        }
    }
}
