//! Par: the fewest clicks that we can find for a layout, flags and chords allowed.
//!
//! Which cells are chorded settles the number of clicks, in whatever order they come. There is one
//! for each chord, one for each mine beside a chord, one for each lone cell that no chord reaches,
//! and one to dig into each group: zeros and chorded cells that touch, and so open one another.
//! `anneal` looks for the cheapest set of chords, and `route` puts its clicks in order.

mod anneal;
mod chords;
mod groups;
mod map;
mod ring;
mod route;
#[cfg(test)]
mod tests;

use super::{Layout, Move, PerCell};
use map::ChordMap;

impl Layout {
    /// The shortest way found to clear the board from no open cell. Par is its length.
    ///
    /// It is the same on every machine and never longer than 3BV, and each click changes the board.
    pub(crate) fn par(&self) -> Vec<Move> {
        let map = ChordMap::of(self);
        let chords = anneal::cheapest_chords(&map);
        let chorded = PerCell::from_fn(self.grid(), |pos| chords.has(map.spot(pos)));
        let clicks = route::clicks(self, &map, &chorded);
        // The search's costs are estimates where a flood gives up, so it promises nothing itself.
        if clicks.len() <= map.bbbv() {
            clicks
        } else {
            route::clicks(self, &map, &PerCell::filled(self.grid(), false))
        }
    }
}
