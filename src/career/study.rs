//! Each game is analysed once, and again only when the analyser changes. These wait for the disk
//! and the solver, so they are for jobs.

use crate::board::{Mode, Record};
use crate::coach::{Circumstances, Habit, Moment, Puzzle, Review, Subject};
use crate::formats::Replay;
use crate::round::GameId;
use crate::solver::is_cancelled;
use crate::store::{Analysis, Keeper, KeptGame, Mistake, Write};

/// It goes up whenever `analyse` would find something else in the same game.
pub const VERSION: u32 = 1;
/// With so many moves and no flag, a player is one who uses none.
const BARE_MOVES: usize = 10;
/// A larger game could hold up all the others.
const LARGEST_BOARD: usize = 10_000;

pub fn review(replay: &Replay) -> Review {
    let circumstances = Circumstances {
        is_classic: replay.dealt_mode() == Some(Mode::Classic),
        inherited: replay.inherited,
    };
    Review::of(&replay.record, replay.ms, circumstances)
}

/// It leaves out par and the puzzles, which take longer and are seldom needed.
pub(super) fn analyse(replay: &Replay) -> Analysis {
    if replay.record.layout.grid().area() > LARGEST_BOARD {
        return Analysis::default();
    }
    let review = review(replay);
    let topic_time = |(subject, timing)| match subject {
        Subject::Proof(topic) => Some((topic.key(), timing)),
        _ => None,
    };
    Analysis {
        topics: review
            .time_spent()
            .into_iter()
            .filter_map(topic_time)
            .collect(),
        parts: review.parts(),
        habits: Habit::ALL
            .map(|habit| (habit, review.cost_of(habit).ms))
            .into(),
        step_ms: review.step_ms,
        moments: review.moments_to_practise(),
        mistakes: None,
    }
}

/// `None` if the game cannot be read now, or nobody waits for it any more.
pub fn analysis(keeper: &Keeper, id: GameId) -> Option<Analysis> {
    let kept = keeper
        .find(|database| database.analysis(id, VERSION))
        .ok()?;
    kept.or_else(|| keep(keeper, id, analyse(&keeper.replay(KeptGame::Id(id)).ok()?)))
}

/// Adds the puzzles to a game's analysis.
pub fn cut_puzzles(keeper: &Keeper, id: GameId) -> Option<Analysis> {
    let (mut analysis, replay) = (analysis(keeper, id)?, keeper.replay(KeptGame::Id(id)).ok()?);
    let moments = analysis.moments.iter();
    analysis.mistakes = Some(
        moments
            .filter_map(|&moment| mistake_at(&replay.record, moment))
            .collect(),
    );
    keep(keeper, id, analysis)
}

/// Goes through all the games that are left, newest first.
pub fn catch_up(keeper: &Keeper) {
    let games = keeper
        .read(|database| database.unanalysed(VERSION))
        .unwrap_or_default();
    for id in games.into_iter().take_while(|_| !is_cancelled()) {
        analysis(keeper, id);
    }
}

/// `None` if nothing could be proven safe at that moment.
pub fn mistake_at(record: &Record, Moment { number, cause }: Moment) -> Option<Mistake> {
    let puzzle = Puzzle::about(&record.board_before(number), record.moves.get(number)?.made)?;
    // A game that ended at once had no chance of a flag.
    let is_bare = !record.is_by_a_flagger() && record.moves.len() >= BARE_MOVES;
    Some(Mistake::new(cause, &Puzzle { is_bare, ..puzzle }))
}

/// Work that was cancelled is not whole.
fn keep(keeper: &Keeper, id: GameId, analysis: Analysis) -> Option<Analysis> {
    let kept = Some(analysis.clone()).filter(|_| !is_cancelled())?;
    keeper.write(Write::Analysis {
        id,
        version: VERSION,
        analysis,
    });
    Some(kept)
}
