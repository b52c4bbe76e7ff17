//! Draws the cells in view and their walls, and remembers them for the next frame.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::{CellSize, Tile};
use crate::board::{Grid, Pos};
use crate::input::{Direction, Point};
use crate::ui::{Canvas, Glyphs, Look};

/// Which cells of a board are where on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// With the walls.
    pub frame: Rect,
    pub cells: Rect,
    pub size: CellSize,
    /// The cell at the top left.
    pub first: Pos,
    pub grid: Grid,
}

impl Placement {
    pub fn cell_at(&self, Point { column, row }: Point) -> Option<Pos> {
        self.cells.contains((column, row).into()).then(|| {
            Pos::new(
                self.first.x + (column - self.cells.x) / self.size.columns,
                self.first.y + (row - self.cells.y) / self.size.rows,
            )
        })
    }

    /// Columns and rows of cells.
    fn shown(&self) -> (u16, u16) {
        (
            self.cells.width / self.size.columns,
            self.cells.height / self.size.rows,
        )
    }

    fn has_more(&self, side: Direction) -> bool {
        match side {
            Direction::Up => self.first.y > 0,
            Direction::Left => self.first.x > 0,
            Direction::Down => self.first.y + self.shown().1 < self.grid.height(),
            Direction::Right => self.first.x + self.shown().0 < self.grid.width(),
        }
    }
}

pub struct DrawnBoard {
    placement: Placement,
    /// In reading order; `None` until it has been drawn.
    tiles: Vec<Option<Tile>>,
}

impl DrawnBoard {
    pub fn area(&self) -> Rect {
        self.placement.frame
    }
}

impl Canvas<'_> {
    /// It comes before any text of its frame, since it wipes the last board if that lay elsewhere.
    pub(super) fn board(&mut self, placement: Placement, tile_at: impl Fn(Pos) -> Tile) {
        let (
            Placement {
                frame,
                cells,
                size,
                first,
                ..
            },
            look,
        ) = (placement, self.look);
        let (columns, rows) = placement.shown();
        let unmoved = self
            .surface
            .board
            .take_if(|drawn| drawn.placement == placement);
        let mut drawn = unmoved.unwrap_or_else(|| {
            self.surface.wipe_board();
            draw_frame(self.surface.for_board(frame), &placement, look);
            DrawnBoard {
                placement,
                tiles: vec![None; usize::from(columns) * usize::from(rows)],
            }
        });
        let places = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        for ((x, y), last) in places.zip(&mut drawn.tiles) {
            let pos = Pos::new(first.x + x, first.y + y);
            let tile = tile_at(pos);
            if *last == Some(tile) {
                continue;
            }
            *last = Some(tile);
            let area = Rect::new(
                cells.x + x * size.columns,
                cells.y + y * size.rows,
                size.columns,
                size.rows,
            );
            let buffer = self.surface.for_board(area);
            size.draw(
                tile,
                (pos.x + pos.y) % 2 == 1,
                look,
                |column, row, character, style| {
                    put(buffer, area.x + column, area.y + row, character, style);
                },
            );
        }
        (self.surface.board, self.surface.board_is_current) = (Some(drawn), true);
        self.targets.board = Some(placement);
    }

    /// Draws the border of `area`, for a game with no board.
    pub fn walls(&mut self, area: Rect) {
        for (column, row, character) in walls(area, self.glyphs) {
            self.put(column, row, character, self.theme.dim);
        }
    }
}

/// A side with more of the board beyond it has arrows in place of a wall.
fn draw_frame(buffer: &mut Buffer, placement: &Placement, Look { theme, glyphs, .. }: &Look) {
    let (area, style) = (
        placement.frame,
        Style::new().fg(theme.board.wall).bg(theme.board.ground),
    );
    for position in area.positions() {
        put(buffer, position.x, position.y, ' ', style);
    }
    for (column, row, wall) in walls(area, glyphs) {
        let (x, y) = (column - area.x, row - area.y);
        let (side, has_arrow) = match (
            x == 0 || column + 1 == area.right(),
            y == 0 || row + 1 == area.bottom(),
        ) {
            (true, true) => (None, false),
            (true, false) => (
                Some(if x == 0 {
                    Direction::Left
                } else {
                    Direction::Right
                }),
                y % 2 == 1,
            ),
            (false, _) => (
                Some(if y == 0 {
                    Direction::Up
                } else {
                    Direction::Down
                }),
                x % 4 == 2,
            ),
        };
        match side.filter(|&side| placement.has_more(side)) {
            Some(side) if has_arrow => put(buffer, column, row, glyphs.arrow(side), style.bold()),
            Some(_) => {}
            None => put(buffer, column, row, wall, style),
        }
    }
}

/// The column, the row and the character of each part of the border of `area`.
fn walls(area: Rect, glyphs: &Glyphs) -> Vec<(u16, u16, char)> {
    let (right, bottom) = (
        area.right().saturating_sub(1),
        area.bottom().saturating_sub(1),
    );
    let [top_left, top_right, bottom_left, bottom_right] = glyphs.corners;
    let mut parts = vec![
        (area.x, area.y, top_left),
        (right, area.y, top_right),
        (area.x, bottom, bottom_left),
        (right, bottom, bottom_right),
    ];
    for column in area.x + 1..right {
        let wall = glyphs.level_wall[usize::from((column - area.x) % 2)];
        parts.extend([(column, area.y, wall), (column, bottom, wall)]);
    }
    for row in area.y + 1..bottom {
        parts.extend([
            (area.x, row, glyphs.upright_wall),
            (right, row, glyphs.upright_wall),
        ]);
    }
    parts
}

fn put(buffer: &mut Buffer, column: u16, row: u16, character: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((column, row)) {
        cell.reset();
        cell.set_char(character).set_style(style);
    }
}
