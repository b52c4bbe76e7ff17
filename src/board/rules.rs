//! The `Board` of `Cell`s, and what each `Move` does to it.

use serde::{Deserialize, Serialize};

use super::{Grid, Layout, PerCell, Pos, Position};

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Hidden, with no flag.
    Normal,
    /// Open, with the number of mines that touch it.
    Dug(u8),
    /// Hidden, and marked as a mine by the player.
    Flagged,
    /// A mine that was dug.
    Exploded,
    /// The border, and all beyond it.
    Wall,
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Move {
    /// Opens a hidden cell that has no flag.
    Dig(Pos),
    /// Puts a flag on a hidden cell, or takes it off.
    Flag(Pos),
    /// Digs around a number that has as many flags as it shows.
    Chord(Pos),
    /// Flags around a number that has as many hidden neighbours as it shows.
    FlagAround(Pos),
}

impl Move {
    /// The cell that the move is made on.
    pub fn pos(self) -> Pos {
        match self {
            Self::Dig(pos) | Self::Flag(pos) | Self::Chord(pos) | Self::FlagAround(pos) => pos,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Every safe cell is dug.
    Won,
    /// A mine was dug.
    Lost,
}

/// A layout in play.
#[derive(Clone, Debug)]
pub struct Board {
    layout: Layout,
    cells: PerCell<Cell>,
    dug: u32,
    flags: u32,
    exploded: bool,
}

impl Board {
    /// A board with the layout's start cells dug, and all else hidden.
    pub fn new(layout: Layout) -> Self {
        let mut board = Self::hidden(layout);
        for start in board.layout.starts().to_vec() {
            board.dig(start, &mut |_| ());
        }
        board
    }

    /// A board with every cell hidden, start cells too.
    pub(crate) fn hidden(layout: Layout) -> Self {
        let cells = PerCell::filled(layout.grid(), Cell::Normal);
        Self {
            layout,
            cells,
            dug: 0,
            flags: 0,
            exploded: false,
        }
    }

    /// The mines under the cells.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What `pos` shows; [`Cell::Wall`] off the board.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        self.cells.get(pos).unwrap_or(Cell::Wall)
    }

    /// How the game ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.exploded {
            Some(Outcome::Lost)
        } else {
            (self.dug == self.safe_cells()).then_some(Outcome::Won)
        }
    }

    /// What the player sees, for the solver.
    pub fn position(&self) -> Position {
        Position::new(self.grid(), self.layout.mine_count(), |pos| {
            match self.cells[pos] {
                Cell::Dug(number) => Some(number),
                _ => None,
            }
        })
    }

    /// Makes a move and says whether it changed anything. After the end, none does.
    pub fn play(&mut self, chosen: Move) -> bool {
        let mut changed = false;
        self.play_and_tell(chosen, &mut |_| changed = true);
        changed
    }

    /// Makes a move, and tells `changed` of each cell that it opens, flags or unflags.
    pub(crate) fn play_and_tell(&mut self, chosen: Move, changed: &mut impl FnMut(Pos)) {
        if self.outcome().is_some() {
            return;
        }
        match chosen {
            Move::Dig(_) | Move::Chord(_) => {
                for cell in self.cells_dug_by(chosen) {
                    self.dig(cell, changed);
                }
            }
            Move::Flag(pos) => {
                if matches!(self.cell(pos), Cell::Normal | Cell::Flagged) {
                    self.toggle_flag(pos);
                    changed(pos);
                }
            }
            Move::FlagAround(pos) => {
                let cells = self.normal_around(pos);
                let hidden = cells.len() as u8 + self.count_around(pos, Cell::Flagged);
                if self.cell(pos) == Cell::Dug(hidden) {
                    for cell in cells {
                        self.toggle_flag(cell);
                        changed(cell);
                    }
                }
            }
        }
    }

    /// `layout` must agree with every open number.
    pub(crate) fn move_mines(&mut self, layout: Layout) {
        self.layout = layout;
    }

    /// Undoes the last change to `pos`.
    pub(super) fn revert(&mut self, pos: Pos) {
        match self.cell(pos) {
            Cell::Normal | Cell::Flagged => return self.toggle_flag(pos),
            Cell::Dug(_) => self.dug -= 1,
            Cell::Exploded => self.exploded = false,
            Cell::Wall => return,
        }
        self.cells[pos] = Cell::Normal;
    }

    /// The cells that a move would dig itself, before any zero opens more.
    pub(crate) fn cells_dug_by(&self, made: Move) -> Vec<Pos> {
        match made {
            Move::Dig(pos) if self.cell(pos) == Cell::Normal => vec![pos],
            Move::Chord(pos)
                if self.cell(pos) == Cell::Dug(self.count_around(pos, Cell::Flagged)) =>
            {
                self.normal_around(pos)
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = Pos> {
        let cells = self.grid().cells();
        cells.filter(|&pos| self.is_open(pos))
    }

    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        matches!(self.cell(pos), Cell::Dug(_))
    }

    /// The layout that starts with the cells that are open now.
    pub(crate) fn layout_from_here(&self) -> Layout {
        let layout = self.layout.clone();
        // An open cell holds no mine, so none is refused.
        layout
            .clone()
            .with_starts(self.open_cells())
            .unwrap_or(layout)
    }

    pub(crate) fn grid(&self) -> Grid {
        self.layout.grid()
    }

    pub(crate) fn dug_cells(&self) -> u32 {
        self.dug
    }

    pub(crate) fn safe_cells(&self) -> u32 {
        self.layout.safe_cells()
    }

    pub(crate) fn is_beside_an_open_cell(&self, pos: Pos) -> bool {
        self.grid().neighbours(pos).any(|near| self.is_open(near))
    }

    pub(crate) fn digs_a_mine(&self, made: Move) -> bool {
        let is_mine = |cell| self.layout.is_mine(cell);
        self.cells_dug_by(made).into_iter().any(is_mine)
    }

    pub(crate) fn flags(&self) -> u32 {
        self.flags
    }

    pub(crate) fn count_around(&self, pos: Pos, cell: Cell) -> u8 {
        self.grid()
            .neighbours(pos)
            .map(|near| u8::from(self.cells[near] == cell))
            .sum()
    }

    pub(crate) fn wrong_flags_around(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let around = self.grid().neighbours(pos);
        around.filter(|&near| self.cells[near] == Cell::Flagged && !self.layout.is_mine(near))
    }

    fn normal_around(&self, pos: Pos) -> Vec<Pos> {
        self.grid()
            .neighbours(pos)
            .filter(|&near| self.cells[near] == Cell::Normal)
            .collect()
    }

    /// `pos` is hidden.
    fn toggle_flag(&mut self, pos: Pos) {
        (self.cells[pos], self.flags) = match self.cells[pos] {
            Cell::Flagged => (Cell::Normal, self.flags - 1),
            _ => (Cell::Flagged, self.flags + 1),
        };
    }

    fn dig(&mut self, pos: Pos, changed: &mut impl FnMut(Pos)) {
        // Another cell of the same chord may have opened it.
        if self.cell(pos) != Cell::Normal {
            return;
        }
        changed(pos);
        if self.layout.is_mine(pos) {
            self.cells[pos] = Cell::Exploded;
            self.exploded = true;
            return;
        }
        let mut zeros = Vec::new();
        self.open(pos, &mut zeros);
        while let Some(zero) = zeros.pop() {
            for near in self.grid().neighbours(zero) {
                if self.cells[near] == Cell::Normal {
                    self.open(near, &mut zeros);
                    changed(near);
                }
            }
        }
    }

    fn open(&mut self, pos: Pos, zeros: &mut Vec<Pos>) {
        let number = self.layout.number(pos);
        self.cells[pos] = Cell::Dug(number);
        self.dug += 1;
        if number == 0 {
            zeros.push(pos);
        }
    }
}
