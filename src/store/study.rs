//! Reviews the latest replays for the coach, each of them once.
//!
//! This is done when the player turns to training, so that no game waits for it.

use super::training::StudiedGame;
use super::{Mistake, Store, TrainingChange};
use crate::coach::{Review, Subject};
use crate::formats::Replay;
use crate::round::GameId;

/// A larger game could hold up all the others.
const LARGEST_BOARD: usize = 10_000;

/// A few games that are still to be reviewed, ready to be read on any thread.
pub struct Study {
    pub(super) store: Store,
    /// All the games that the coach is to remember, oldest first.
    pub(super) latest: Vec<GameId>,
    /// Each with its replay, if that may not be on disk yet.
    pub(super) new: Vec<(GameId, Option<Replay>)>,
}

impl Study {
    /// So few that little is lost if the player leaves before they are done.
    pub(super) const GAMES: usize = 10;

    /// A replay that cannot be read now is left for another time.
    pub fn run(self) -> TrainingChange {
        let study = |(id, unwritten): (GameId, Option<Replay>)| {
            let replay = unwritten.or_else(|| self.store.replay(id).ok().flatten())?;
            Some(study(id, &replay))
        };
        TrainingChange::Studied {
            new: self.new.into_iter().filter_map(study).collect(),
            latest: self.latest,
        }
    }
}

fn study(id: GameId, Replay { record, ms, .. }: &Replay) -> (StudiedGame, Vec<Mistake>) {
    if record.layout.grid().area() > LARGEST_BOARD {
        return (StudiedGame::new(id, std::iter::empty()), Vec::new());
    }
    let review = Review::of(record, *ms);
    let moments = review.moments_to_practise().into_iter();
    let mistakes = moments.filter_map(|moment| Mistake::at(record, moment));
    let topics = review
        .time_spent()
        .into_iter()
        .filter_map(|(subject, timing)| match subject {
            Subject::Proof(topic) => Some((topic, timing)),
            _ => None,
        });
    (StudiedGame::new(id, topics), mistakes.collect())
}
