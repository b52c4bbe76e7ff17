//! A set of chorded cells, and what a change to it costs.

use super::groups::Flood;
use super::map::{CellIndex, ChordMap, Kind};
use super::ring::Ring;

pub struct Chords<'a> {
    map: &'a ChordMap,
    chorded: Vec<bool>,
    /// Which neighbours of each cell are chorded.
    rings: Vec<Ring>,
    /// The clicks that a cell adds once a chord reaches it: a flag more, or a dig less.
    prices: Vec<i8>,
    flood: Flood<'a>,
}

impl<'a> Chords<'a> {
    pub fn none(map: &'a ChordMap) -> Self {
        let price = |spot| match map.kind(spot) {
            Kind::Mine => 1,
            Kind::Lone => -1,
            Kind::Wall | Kind::Zero | Kind::Edge => 0,
        };
        Self {
            map,
            chorded: vec![false; map.spot_count()],
            rings: vec![Ring::default(); map.spot_count()],
            prices: (0..map.spot_count()).map(price).collect(),
            flood: Flood::new(map),
        }
    }

    pub fn has(&self, spot: CellIndex) -> bool {
        self.chorded[spot]
    }

    #[inline]
    pub fn toggle(&mut self, spot: CellIndex) {
        self.chorded[spot] ^= true;
        for (step, near) in self.map.around(spot).into_iter().enumerate() {
            self.rings[near].toggle(7 - step);
        }
    }

    /// Whether toggling `spot` would add no more than `clicks`.
    #[inline]
    pub fn toggle_adds_at_most(&mut self, spot: CellIndex, clicks: i32) -> bool {
        let cost = self.toggle_cost_by_groups(spot);
        // The cells around bound the number of groups, which mostly settles it with no flood.
        let most = self.rings[spot].arcs().len() + self.map.openings_at(spot).count();
        let fewest = most.min(1);
        match (cost(fewest) <= clicks, cost(most) <= clicks) {
            (true, true) => true,
            (false, false) => false,
            _ => cost(self.groups_around(spot)) <= clicks,
        }
    }

    /// Toggles all of `spots`, unless together they add clicks.
    pub fn toggle_unless_dearer(&mut self, spots: &[CellIndex]) {
        let mut added = 0;
        for &spot in spots {
            let groups = self.groups_around(spot);
            added += self.toggle_cost_by_groups(spot)(groups);
            self.toggle(spot);
        }
        if added > 0 {
            for &spot in spots {
                self.toggle(spot);
            }
        }
    }

    fn groups_around(&mut self, spot: CellIndex) -> usize {
        self.flood.groups_around(spot, &self.chorded, &self.rings)
    }

    /// The clicks that toggling `spot` adds, given how many groups a chord there joins.
    /// Each of those needs no dig of its own.
    #[inline]
    fn toggle_cost_by_groups(&self, spot: CellIndex) -> impl Fn(usize) -> i32 + use<> {
        let alone = self.cost_as_own_group(spot);
        let sign = if self.chorded[spot] { -1 } else { 1 };
        move |groups| sign * (alone - groups as i32)
    }

    /// A dig, the chord, and the price of each cell that no other chord reaches.
    #[inline]
    fn cost_as_own_group(&self, spot: CellIndex) -> i32 {
        let mut cost = 2 + self.prices[spot] * i8::from(self.rings[spot].is_empty());
        for (step, near) in self.map.around(spot).into_iter().enumerate() {
            let unreached = self.rings[near].without(7 - step).is_empty() & !self.chorded[near];
            cost += self.prices[near] * i8::from(unreached);
        }
        cost.into()
    }
}
