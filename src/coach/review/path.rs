//! The way that the player took to each dig.

use rustc_hash::FxHashMap;

use crate::board::{Pos, TimedMove};
use crate::coach::verdict::Judge;

/// A cell within this many steps of the last move is next door.
const NEAR: u16 = 2;
/// A cell that has been provable for this long was left behind.
const LONG_AGO_MS: u64 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Path {
    NextDoor,
    /// Nothing near the last move could be proven safe.
    MovedOn,
    /// Something could.
    LeftWork,
    CameBack,
}

impl Path {
    /// Its name in JSON output, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::NextDoor => "next-door",
            Self::MovedOn => "moved-on",
            Self::LeftWork => "left-work",
            Self::CameBack => "came-back",
        }
    }
}

/// A cell, and the time on the clock from which it could be proven safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub cell: Pos,
    pub since_ms: u64,
}

#[derive(Default)]
pub(super) struct Paths {
    safe_since: FxHashMap<Pos, u64>,
    /// The last move that changed the board.
    last: Option<TimedMove>,
}

impl Paths {
    /// For a move that is about to dig `cells`, with any of them that was left behind.
    pub fn of(
        &mut self,
        timed: TimedMove,
        cells: &[Pos],
        judge: &mut Judge,
    ) -> Option<(Path, Option<Waiting>)> {
        self.catch_up(judge);
        let last = self
            .last
            .filter(|_| !cells.is_empty() && judge.board.dug_cells() > 0)?;
        let from = last.made.pos();
        let waiting = |&cell: &Pos| {
            Some(Waiting {
                cell,
                since_ms: *self.safe_since.get(&cell)?,
            })
        };
        let oldest = cells
            .iter()
            .filter_map(waiting)
            .min_by_key(|it| it.since_ms);
        let was_left = |it: Waiting| it.since_ms < last.ms && it.since_ms + LONG_AGO_MS < timed.ms;
        let around = |centre: u16| centre.saturating_sub(NEAR)..=centre + NEAR;
        let mut near = around(from.y).flat_map(|y| around(from.x).map(move |x| Pos::new(x, y)));
        let path = if from.steps_to(timed.made.pos()) <= NEAR.into() {
            Path::NextDoor
        } else if oldest.is_some_and(was_left) {
            Path::CameBack
        } else if near.any(|pos| self.safe_since.contains_key(&pos) && !cells.contains(&pos)) {
            Path::LeftWork
        } else {
            Path::MovedOn
        };
        // A long thought about the cell next door is no search for it.
        let is_found_again = |it: &Waiting| match path {
            Path::NextDoor => it.since_ms + LONG_AGO_MS < last.ms,
            _ => was_left(*it),
        };
        Some((path, oldest.filter(is_found_again)))
    }

    /// Keeps up with a move that has changed `cells`.
    pub fn follow(&mut self, timed: TimedMove, cells: &[Pos], judge: &mut Judge) {
        self.last = Some(timed).filter(|_| !cells.is_empty()).or(self.last);
        for &cell in cells.iter().filter(|&&cell| judge.board.is_open(cell)) {
            self.safe_since.remove(&cell);
        }
        self.catch_up(judge);
    }

    fn catch_up(&mut self, judge: &mut Judge) {
        let ms = self.last.map_or(0, |last| last.ms);
        let cells = judge.tracker.take_newly_safe().into_iter();
        (self.safe_since).extend(
            cells
                .filter(|&cell| !judge.board.is_open(cell))
                .map(|cell| (cell, ms)),
        );
    }
}
