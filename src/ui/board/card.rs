//! Notes that lie over a board which leaves no room for them.

use ratatui_core::layout::{Margin, Rect};

use super::Placement;
use crate::board::Pos;
use crate::ui::{Canvas, Note};

const WIDEST: u16 = 32;
/// The border and the space inside it.
const PADDING: Margin = Margin::new(2, 1);

impl Canvas<'_> {
    /// Covers whole cells, in the corner that is farthest from those that the notes speak of. If even that
    /// would cover one of them, it draws nothing and says so.
    pub(super) fn card(&mut self, notes: &[Note], board: &Placement, spoken_of: &[Pos]) -> bool {
        let (cells, size) = (board.cells, board.size);
        let width = WIDEST.next_multiple_of(size.columns).min(cells.width);
        let mut lines = Note::panel_lines(
            notes,
            width.saturating_sub(2 * PADDING.horizontal),
            self.look,
        );
        while lines.pop_if(|line| line.width() == 0).is_some() {}
        let rows = lines.len().min(cells.height.into()) as u16 + 2 * PADDING.vertical;
        let height = rows.next_multiple_of(size.rows).min(cells.height);
        let (right, bottom) = (cells.right() - width, cells.bottom() - height);
        let corners = [
            (cells.x, cells.y),
            (right, cells.y),
            (cells.x, bottom),
            (right, bottom),
        ];
        let clearance = |card: &Rect| {
            let distances = spoken_of
                .iter()
                .map(|&pos| distance(*card, board.area_of(pos)));
            distances.min()
        };
        let cards = corners.map(|(x, y)| Rect::new(x, y, width, height));
        let card = cards.into_iter().max_by_key(clearance).unwrap_or(cards[0]);
        if clearance(&card) == Some(0) {
            return false;
        }
        self.surface.wipe(card);
        self.fill(card, self.theme.base);
        self.walls(card);
        self.column(lines, card.inner(PADDING));
        self.targets.covered = card;
        true
    }
}

/// Squared, with a row as long as two columns. It is 0 only where they overlap.
fn distance(a: Rect, b: Rect) -> u32 {
    let apart = |ends: [u16; 2], others: [u16; 2]| {
        u32::from(
            (ends[0] + 1)
                .saturating_sub(others[1])
                .max((others[0] + 1).saturating_sub(ends[1])),
        )
    };
    let columns = apart([a.x, a.right()], [b.x, b.right()]);
    let rows = apart([a.y, a.bottom()], [b.y, b.bottom()]);
    columns.pow(2) + (2 * rows).pow(2)
}
