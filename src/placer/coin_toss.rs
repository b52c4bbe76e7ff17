//! Spots the common forced 50/50s, to reject a deal without solving it.
//!
//! Each pattern has a twin layout that shows the same numbers everywhere else, so no logic can
//! tell the two apart. Only boards that need a guess are rejected, and the rest stay uniform.

use super::field::Field;
use crate::solver::Spot;

/// Whether the mine at `mine` is part of a forced 50/50.
#[inline]
pub(super) fn is_coin_toss(field: &Field, mine: Spot) -> bool {
    let (right, down) = (field.frame().offset(1, 0), field.frame().offset(0, 1));
    let safe = |offset: i32| field.is_safe(mine.shifted(offset));
    let is_mine = |offset: i32| field.is_mine(mine.shifted(offset));

    // A mine beside a safe cell, with no number at either end of the two.
    let blind =
        |centre: i32, across: i32| !(safe(centre - across) | safe(centre) | safe(centre + across));
    let domino =
        |along: i32, across: i32| blind(-along, across) && safe(along) && blind(2 * along, across);

    // Two mines on a diagonal of a square, with no number off any of its corners.
    let square = |side: i32| {
        (is_mine(side + down) & !safe(-side - down))
            && (safe(side) & safe(down))
            && !(safe(2 * side - down) | safe(2 * down - side) | safe(2 * (side + down)))
    };

    domino(right, down)
        || domino(-right, down)
        || domino(down, right)
        || domino(-down, right)
        || square(right)
        || square(-right)
}
