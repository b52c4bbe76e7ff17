//! The part of a board that is in view, inside its walls.

use std::cell::Cell;

use ratatui_core::layout::Rect;

use crate::board::{Grid, Pos};
use crate::input::Direction;
use crate::ui::{Canvas, Target, Tile};

/// Columns and rows that the walls take.
pub(in crate::ui) const WALLS: (u16, u16) = (3, 2);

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

    /// Fills `area`, walls included, with cells around `focus`.
    pub(in crate::ui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        grid: Grid,
        focus: Pos,
        tile: impl Fn(Pos) -> Tile,
    ) {
        let columns = (area.width.saturating_sub(WALLS.0) / 2).min(grid.width());
        let rows = area.height.saturating_sub(WALLS.1).min(grid.height());
        if columns == 0 || rows == 0 {
            return;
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

        let cells = Rect::new(area.x + 2, area.y + 1, 2 * columns, rows);
        for y in 0..rows {
            for x in 0..columns {
                let Tile { glyph, mark, style } = tile(Pos::new(first.x + x, first.y + y));
                canvas.put(cells.x + 2 * x, cells.y + y, glyph, style);
                canvas.put(cells.x + 2 * x + 1, cells.y + y, mark, style);
            }
        }
        canvas.target(cells, Target::Cell(first));
        let more = [
            first.y > 0,
            first.x > 0,
            first.y + rows < grid.height(),
            first.x + columns < grid.width(),
        ];
        canvas.walls(
            Rect::new(area.x, area.y, cells.width + WALLS.0, rows + WALLS.1),
            more,
        );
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

impl Canvas<'_> {
    /// Draws the border of `area`. A side with `more` beyond it, in the order of
    /// [`Direction::ALL`], has arrows in place of a wall.
    pub fn walls(&mut self, area: Rect, more: [bool; 4]) {
        let glyph = |symbol: &str| symbol.chars().next().unwrap_or(' ');
        let (wall, gap) = (self.glyphs.wall, glyph(self.glyphs.wall_gap));
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for (side, more) in Direction::ALL.into_iter().zip(more) {
            let places: Vec<(u16, u16, char)> = match side {
                Direction::Up | Direction::Down => {
                    let row = if side == Direction::Up {
                        area.y
                    } else {
                        bottom
                    };
                    (area.x + 1..right)
                        .map(|x| {
                            (
                                x,
                                row,
                                if (x - area.x).is_multiple_of(2) {
                                    glyph(wall.horizontal_top)
                                } else {
                                    gap
                                },
                            )
                        })
                        .collect()
                }
                Direction::Left | Direction::Right => {
                    let column = if side == Direction::Left {
                        area.x
                    } else {
                        right
                    };
                    (area.y + 1..bottom)
                        .map(|y| (column, y, glyph(wall.vertical_left)))
                        .collect()
                }
            };
            let spacing = if side.delta().0 == 0 { 4 } else { 2 };
            for (index, (x, y, solid)) in places.into_iter().enumerate() {
                match (more, index % spacing == spacing / 4) {
                    (false, _) => self.put(x, y, solid, self.theme.wall),
                    (true, true) => self.put(x, y, self.glyphs.arrow(side), self.theme.accent),
                    (true, false) => {}
                }
            }
        }
        let corners = [
            (area.x, area.y, wall.top_left),
            (right, area.y, wall.top_right),
            (area.x, bottom, wall.bottom_left),
            (right, bottom, wall.bottom_right),
        ];
        for (x, y, corner) in corners {
            self.put(x, y, glyph(corner), self.theme.wall);
        }
    }
}
