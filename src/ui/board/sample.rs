//! A few cells that show what the settings make of a board.

use ratatui_core::layout::{Rect, Size};

use super::layout::ScreenPlan;
use super::{Placement, Symbol, Tile};
use crate::board::{Grid, Pos, Preset};
use crate::ui::{Canvas, centred};

const CELLS: [[Symbol; 3]; 3] = {
    use Symbol::{Flag, Hidden, Number};
    [
        [Number(0), Number(1), Hidden],
        [Number(1), Number(2), Flag],
        [Flag, Hidden, Hidden],
    ]
};

impl Canvas<'_> {
    /// The room that the sample takes with the largest cells.
    pub const SAMPLE: Size = Size::new(24, 12);

    /// Draws the sample in the middle of `area`, with the cells that Easy would have in this window.
    pub fn sample_board(&mut self, area: Rect) {
        let size = ScreenPlan::of(Preset::Easy.size().grid(), self.area(), self.look, 0, true).size;
        let shown = |room: u16, cell: u16| cell * (room / cell).min(3);
        let cells = centred(
            area,
            shown(area.width, size.columns),
            shown(area.height, size.rows),
        );
        if let Some(grid) = Grid::new(3, 3).ok().filter(|_| !cells.is_empty()) {
            let placement = Placement {
                frame: cells,
                cells,
                size,
                first: Pos::new(0, 0),
                grid,
            };
            self.board(placement, |pos| {
                Tile::of(CELLS[usize::from(pos.y)][usize::from(pos.x)])
            });
        }
    }
}
