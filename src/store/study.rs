//! Reviews the latest replays for the coach, each of them once.
//!
//! This is done when the player turns to training, so that no game waits for it.

use super::training::{Mistake, StudiedGame};
use super::{Store, TrainingChange};
use crate::coach::{Puzzle, Review, Subject};
use crate::formats::Replay;
use crate::round::GameId;
use crate::solver::is_cancelled;

/// A larger game could hold up all the others.
const LARGEST_BOARD: usize = 10_000;

/// The games that are still to be reviewed, ready to be read on any thread.
pub struct Study {
    pub(super) store: Store,
    /// Oldest first.
    pub(super) latest: Vec<GameId>,
    /// Each with its replay, if that may not be on disk yet.
    pub(super) new: Vec<(GameId, Option<Replay>)>,
}

impl Study {
    pub fn run(self) -> TrainingChange {
        let mut new = Vec::new();
        for (id, unwritten) in self.new.into_iter().take_while(|_| !is_cancelled()) {
            let replay = unwritten.or_else(|| self.store.replay(id).ok().flatten());
            let is_small = |replay: &Replay| replay.record.layout.grid().area() <= LARGEST_BOARD;
            new.push(match replay.filter(is_small) {
                Some(replay) => study(id, &replay),
                None => (StudiedGame::new(id, std::iter::empty()), Vec::new()),
            });
        }
        TrainingChange::Studied {
            latest: self.latest,
            new,
        }
    }
}

fn study(id: GameId, Replay { record, ms, .. }: &Replay) -> (StudiedGame, Vec<Mistake>) {
    let review = Review::of(record, *ms);
    let mut mistakes = Vec::new();
    for moment in review.moments_to_practise() {
        let board = record.board_before(moment.number);
        let puzzle = Puzzle::about(&board, record.moves[moment.number].made);
        mistakes.extend(puzzle.map(|it| Mistake::new(id, moment.number, moment.cause, &it)));
    }
    let topics = review
        .time_spent()
        .into_iter()
        .filter_map(|(subject, timing)| match subject {
            Subject::Proof(topic) => Some((topic, timing)),
            _ => None,
        });
    (StudiedGame::new(id, topics), mistakes)
}
