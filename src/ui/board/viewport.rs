//! The part of a board that is in view, inside its walls.

use std::cell::Cell;

use ratatui_core::layout::Rect;

use super::Placement;
use super::layout::{ScreenPlan, inset};
use crate::board::{Grid, Pos};
use crate::input::Direction;
use crate::ui::Look;

#[derive(Clone, Debug, Default)]
pub struct Viewport {
    /// The cell at the top left. Only drawing knows how many fit, so drawing moves it.
    first: Cell<Pos>,
    /// Columns and rows of cells.
    shown: Cell<(u16, u16)>,
    /// The cell that the mouse chose. The board must not slide away under the pointer.
    pointed: Option<Pos>,
}

impl Viewport {
    pub fn hold_still_at(&mut self, pos: Pos) {
        self.pointed = Some(pos);
    }

    /// Moves the view, and returns the cell in view that is nearest to `focus`.
    pub fn slide(&mut self, direction: Direction, cells: u16, grid: Grid, focus: Pos) -> Pos {
        let ((dx, dy), first, (columns, rows)) =
            (direction.delta(), self.first.get(), self.shown.get());
        let slid = |first: u16, delta: i32, shown: u16, total: u16, focus: u16| {
            let shown = shown.clamp(1, total);
            let first = first
                .saturating_add_signed(delta as i16 * cells as i16)
                .min(total - shown);
            (first, focus.clamp(first, first + shown - 1))
        };
        let (left, x) = slid(first.x, dx, columns, grid.width(), focus.x);
        let (top, y) = slid(first.y, dy, rows, grid.height(), focus.y);
        self.first.set(Pos::new(left, top));
        self.hold_still_at(Pos::new(x, y));
        Pos::new(x, y)
    }

    /// Moves the view so that `focus` is in it. `None` if the frame has no room for a cell.
    pub(super) fn place(
        &self,
        layout: &ScreenPlan,
        look: &Look,
        grid: Grid,
        focus: Pos,
    ) -> Option<Placement> {
        let ScreenPlan { frame, size, .. } = *layout;
        let wall = u16::from(layout.has_walls);
        let left = wall * (1 + inset(size, look));
        let columns = (frame.width.saturating_sub(left + wall) / size.columns).min(grid.width());
        let rows = (frame.height.saturating_sub(2 * wall) / size.rows).min(grid.height());
        if columns == 0 || rows == 0 {
            return None;
        }
        let margin = u16::from(self.pointed != Some(focus));
        let is_first_draw = self.shown.get() == (0, 0);
        let first = if is_first_draw {
            Pos::new(
                focus.x.saturating_sub(columns / 2),
                focus.y.saturating_sub(rows / 2),
            )
        } else {
            self.first.get()
        };
        let first = Pos::new(
            follow(first.x, focus.x, columns, grid.width(), margin),
            follow(first.y, focus.y, rows, grid.height(), margin),
        );
        self.first.set(first);
        self.shown.set((columns, rows));

        let cells = Rect::new(
            frame.x + left,
            frame.y + wall,
            columns * size.columns,
            rows * size.rows,
        );
        Some(Placement {
            frame: Rect {
                height: cells.height + 2 * wall,
                ..frame
            },
            cells,
            size,
            first,
            grid,
        })
    }
}

/// Where the view starts along one side. It stays until `focus` comes within `margin` of its
/// edge, and then centres on it: one large repaint, after which moves are cheap again.
fn follow(first: u16, focus: u16, shown: u16, total: u16, margin: u16) -> u16 {
    let margin = if shown > 4 { margin } else { 0 };
    let first = first.min(total - shown);
    let in_view =
        first <= focus.saturating_sub(margin) && (focus + margin).min(total - 1) < first + shown;
    if in_view {
        first
    } else {
        focus.saturating_sub(shown / 2).min(total - shown)
    }
}
