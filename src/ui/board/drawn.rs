//! Draws the cells in view and their walls, and remembers them for the next frame.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Margin, Position, Rect, Size};
use ratatui_core::style::{Color, Style};

use super::characters::Drawing;
use super::{CellSize, Highlight, Tile};
use crate::board::{Grid, Pos};
use crate::input::{Direction, Point};
use crate::ui::{Canvas, Glyphs, Look};

/// Which cells of a board are where on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The board's area, with its walls if it has any.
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

    /// Where a cell is on the screen. One that is out of view is at the nearest edge.
    pub fn area_of(&self, pos: Pos) -> Rect {
        let (CellSize { columns, rows }, shown) = (self.size, self.shown());
        let x = pos.x.saturating_sub(self.first.x).min(shown.0 - 1);
        let y = pos.y.saturating_sub(self.first.y).min(shown.1 - 1);
        Rect::new(
            self.cells.x + x * columns,
            self.cells.y + y * rows,
            columns,
            rows,
        )
    }

    /// The cells come in reading order.
    fn cells_in_view(&self) -> impl Iterator<Item = Pos> + use<> {
        let (Pos { x, y }, (columns, rows)) = (self.first, self.shown());
        (y..y + rows).flat_map(move |y| (x..x + columns).map(move |x| Pos::new(x, y)))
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

/// A tile and its characters on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub area: Rect,
    pub tile: Tile,
}

pub struct DrawnBoard {
    placement: Placement,
    /// The tiles are in reading order.
    tiles: Vec<Placed>,
}

impl DrawnBoard {
    pub fn area(&self) -> Rect {
        self.placement.frame
    }

    pub fn tiles(&self) -> impl Iterator<Item = Placed> {
        self.tiles.iter().copied()
    }
}

impl Canvas<'_> {
    /// Places the tiles, and draws the characters of those that have changed. A frame has one board.
    pub(in crate::ui) fn board(&mut self, placement: Placement, tile_at: impl Fn(Pos) -> Tile) {
        let unmoved = self
            .surface
            .board
            .take_if(|drawn| drawn.placement == placement);
        let mut drawn = unmoved.unwrap_or_else(|| {
            self.surface.wipe_board();
            if placement.frame != placement.cells {
                draw_frame(
                    self.surface.for_board(placement.frame),
                    &placement,
                    self.look,
                );
            }
            DrawnBoard {
                placement,
                tiles: Vec::new(),
            }
        });
        for (index, pos) in placement.cells_in_view().enumerate() {
            let tile = tile_at(pos);
            if tile.light == Highlight::Selected {
                let (area, (column, row)) = (placement.area_of(pos), placement.size.middle());
                self.rest_cursor(area.x + column, area.y + row);
            }
            match drawn.tiles.get_mut(index) {
                Some(last) if last.tile == tile => continue,
                Some(last) => last.tile = tile,
                None => drawn.tiles.push(Placed {
                    area: placement.area_of(pos),
                    tile,
                }),
            }
            let (area, is_odd) = (drawn.tiles[index].area, (pos.x + pos.y) % 2 == 1);
            let buffer = self.surface.for_board(area);
            let drawing = Drawing::new(tile, placement.size, is_odd, self.look);
            for Position { x, y } in area.positions() {
                let (character, style) = drawing.at(x - area.x, y - area.y);
                put(buffer, x, y, character, style);
            }
        }
        (self.surface.board, self.surface.board_is_current) = (Some(drawn), true);
    }

    /// The size of one cell, and the columns and rows of cells, if as much of `grid` as fits is shown in `room`.
    fn fitting(&self, grid: Grid, room: Size) -> (CellSize, u16, u16) {
        let (width, height) = (room.width.saturating_sub(2), room.height.saturating_sub(2));
        let fits = |size: &CellSize| {
            size.suits(self.area(), self.look)
                && size.columns * grid.width() <= width
                && size.rows * grid.height() <= height
        };
        let size = CellSize::all(self.look)
            .into_iter()
            .find(fits)
            .unwrap_or(CellSize::SMALL);
        let size = if self.look.cell_steps < 0 {
            size.stepped(self.area(), self.look)
        } else {
            size
        };
        (
            size,
            grid.width().min(width / size.columns),
            grid.height().min(height / size.rows),
        )
    }

    /// What [`Self::board_around`] takes of `room`.
    pub fn board_size(&self, grid: Grid, room: Size) -> Size {
        let (size, columns, rows) = self.fitting(grid, room);
        Size::new(columns * size.columns + 2, rows * size.rows + 2)
    }

    /// Draws as much of `grid` as fits in `room`, with its walls and with `focus` in view.
    pub fn board_around(
        &mut self,
        grid: Grid,
        focus: Pos,
        room: Rect,
        tile_at: impl Fn(Pos) -> Tile,
    ) {
        let (size, columns, rows) = self.fitting(grid, room.as_size());
        if columns == 0 || rows == 0 {
            return;
        }
        let first =
            |focus: u16, shown: u16, side: u16| focus.saturating_sub(shown / 2).min(side - shown);
        let cells = Rect::new(
            room.x + 1,
            room.y + 1,
            columns * size.columns,
            rows * size.rows,
        );
        let placement = Placement {
            frame: Rect {
                width: cells.width + 2,
                height: cells.height + 2,
                ..room
            },
            cells,
            size,
            first: Pos::new(
                first(focus.x, columns, grid.width()),
                first(focus.y, rows, grid.height()),
            ),
            grid,
        };
        self.board(placement, tile_at);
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
    let (area, style) = (placement.frame, theme.base.fg(theme.board.wall));
    for position in area.positions() {
        put(buffer, position.x, position.y, ' ', style);
    }
    if placement.size.has_gaps() && theme.board.open[0] != Color::Reset {
        buffer.set_style(
            area.inner(Margin::new(1, 1)),
            Style::new().bg(theme.board.ground),
        );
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
