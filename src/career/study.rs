//! Each game is analysed once, and again only when the analyser changes. These wait for the disk
//! and the solver, so they are for jobs.

use std::collections::HashMap;

use crate::board::Record;
use crate::coach::{Circumstances, Moment, Puzzle, Review};
use crate::formats::Replay;
use crate::round::GameId;
use crate::solver::is_cancelled;
use crate::store::{GameAnalysis, KeptGame, Mistake, Store};

/// It goes up whenever `analyse` would find something else in the same game.
pub const VERSION: u32 = 2;
/// With so many moves and no flag, a player is one who uses none.
const BARE_MOVES: usize = 10;
/// So many analyses are stored in one transaction.
const BATCH: usize = 100;
/// A larger game could hold up all the others.
const LARGEST_BOARD: usize = 10_000;

pub fn review(replay: &Replay) -> Review {
    let circumstances = Circumstances {
        mode: replay.dealt_mode(),
        inherited: replay.inherited,
    };
    Review::of(&replay.record, replay.ms, circumstances)
}

/// It leaves out par and the puzzles, which take longer and are seldom needed.
pub(super) fn analyse(replay: &Replay) -> GameAnalysis {
    if replay.record.layout.grid().area() > LARGEST_BOARD {
        return GameAnalysis::default();
    }
    let review = review(replay);
    GameAnalysis {
        topics: review
            .topic_times()
            .into_iter()
            .map(|(topic, timing)| (topic.key(), timing))
            .collect(),
        weaknesses: review.weaknesses(),
        distance: review.distance().round() as u64,
        usual_move_ms: review.usual_move_ms,
        moments: review.moments_to_practise(),
        mistakes: None,
    }
}

/// The analysis of each game that can be read, unless nobody waits for them any more. With
/// `cuts_puzzles`, each also has its puzzles.
pub fn analyses(
    store: &Store,
    ids: &[GameId],
    cuts_puzzles: bool,
) -> HashMap<GameId, GameAnalysis> {
    let mut all = HashMap::new();
    for batch in ids.chunks(BATCH) {
        let mut fresh = Vec::new();
        for &id in batch.iter().take_while(|_| !is_cancelled()) {
            let Ok(kept) = store.read(|database| database.analysis(id, VERSION)) else {
                return all;
            };
            match kept {
                Some(kept) if !cuts_puzzles || kept.mistakes.is_some() => {
                    drop(all.insert(id, kept))
                }
                kept => fresh.extend(complete(store, id, kept, cuts_puzzles).map(|it| (id, it))),
            }
        }
        if !fresh.is_empty() {
            // It is only a cache, so a failure costs nothing but time.
            let _ = store.write(|database| {
                fresh
                    .iter()
                    .try_for_each(|(id, it)| database.put_analysis(*id, VERSION, it))
            });
        }
        all.extend(fresh);
    }
    all
}

fn complete(
    store: &Store,
    id: GameId,
    kept: Option<GameAnalysis>,
    cuts_puzzles: bool,
) -> Option<GameAnalysis> {
    let replay = store
        .read(|database| database.replay(KeptGame::Id(id)))
        .flatten()
        .ok()?;
    let mut analysis = kept.unwrap_or_else(|| analyse(&replay));
    let puzzles = analysis
        .moments
        .iter()
        .filter_map(|&moment| mistake_at(&replay.record, moment));
    analysis.mistakes = cuts_puzzles.then(|| puzzles.collect());
    // Work that was cancelled is not whole.
    (!is_cancelled()).then_some(analysis)
}

/// Cuts the puzzles of the latest games.
pub fn cut_puzzles(store: &Store) {
    let games = store.read(|database| database.games_with_uncut_puzzles(VERSION));
    analyses(store, &games.unwrap_or_default(), true);
}

/// Goes through all the games that are left, newest first.
pub fn catch_up(store: &Store) {
    let games = store.read(|database| database.unanalysed(VERSION));
    for batch in games.unwrap_or_default().chunks(BATCH) {
        analyses(store, batch, false);
    }
}

/// `None` if nothing could be proven safe at that moment.
pub fn mistake_at(record: &Record, Moment { number, cause }: Moment) -> Option<Mistake> {
    let puzzle = Puzzle::about(&record.board_before(number), record.moves.get(number)?.made)?;
    // A game that ended at once had no chance of a flag.
    let is_bare = !record.is_by_a_flagger() && record.moves.len() >= BARE_MOVES;
    Some(Mistake::new(cause, &Puzzle { is_bare, ..puzzle }))
}
