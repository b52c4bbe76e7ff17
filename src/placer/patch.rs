//! A rectangle of a board, which can be cut out, and play that keeps within it.

use rand::RngExt;

use super::Random;
use super::field::Field;
use crate::board::{BoardError, Grid, Pos};
use crate::solver::{Digger, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Patch {
    first: Pos,
    last: Pos,
}

impl Patch {
    pub fn whole(grid: Grid) -> Self {
        Self {
            first: Pos::new(0, 0),
            last: grid.last(),
        }
    }

    /// The cells of `grid` that are at most `steps` from `centre`.
    pub fn around(grid: Grid, centre: Pos, steps: u16) -> Self {
        let last = grid.last();
        Self {
            first: Pos::new(
                centre.x.saturating_sub(steps),
                centre.y.saturating_sub(steps),
            ),
            last: Pos::new(
                (centre.x + steps).min(last.x),
                (centre.y + steps).min(last.y),
            ),
        }
    }

    /// The grid of this patch as a board of its own.
    pub fn grid(self) -> Result<Grid, BoardError> {
        let last = self.inner(self.last);
        Grid::new(usize::from(last.x) + 1, usize::from(last.y) + 1)
    }

    /// Where a cell of this patch is on its own grid.
    pub fn inner(self, pos: Pos) -> Pos {
        Pos::new(pos.x - self.first.x, pos.y - self.first.y)
    }

    /// Gives `piece`, which has this patch's grid, the mines of `whole`.
    pub fn cut(self, whole: &Field, piece: &mut Field) {
        for pos in piece.frame().grid().cells() {
            let is_mine = whole.is_mine(whole.frame().spot(self.outer(pos)));
            piece.set(piece.frame().spot(pos), is_mine);
        }
    }

    /// The reverse of [`Self::cut`].
    pub fn paste(self, piece: &Field, whole: &mut Field) {
        for pos in piece.frame().grid().cells() {
            let is_mine = piece.is_mine(piece.frame().spot(pos));
            whole.set(whole.frame().spot(self.outer(pos)), is_mine);
        }
    }

    pub fn any_cell(self, dice: &mut Random) -> Pos {
        Pos::new(
            dice.random_range(self.first.x..=self.last.x),
            dice.random_range(self.first.y..=self.last.y),
        )
    }

    fn outer(self, pos: Pos) -> Pos {
        Pos::new(pos.x + self.first.x, pos.y + self.first.y)
    }

    fn holds(self, pos: Pos) -> bool {
        (self.first.x..=self.last.x).contains(&pos.x)
            && (self.first.y..=self.last.y).contains(&pos.y)
    }
}

/// Digs until play first leaves a patch, and then no more.
pub(super) struct PatchDigger<'a> {
    field: &'a Field,
    /// `None` for a whole board, which saves a test at every dig.
    patch: Option<Patch>,
    is_crossed: bool,
}

impl<'a> PatchDigger<'a> {
    pub fn new(field: &'a Field, patch: Patch) -> Self {
        Self {
            field,
            patch: (patch != Patch::whole(field.frame().grid())).then_some(patch),
            is_crossed: false,
        }
    }

    pub fn is_crossed(&self) -> bool {
        self.is_crossed
    }
}

impl Digger for PatchDigger<'_> {
    fn dig(&mut self, spot: Spot) -> Option<u8> {
        if let Some(patch) = self.patch {
            self.is_crossed |= !patch.holds(self.field.frame().pos(spot));
        }
        (!self.is_crossed).then(|| self.field.number(spot))
    }
}
