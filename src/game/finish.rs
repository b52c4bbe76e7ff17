//! Stores a game that has ended, and finds how it compares with those before.

use super::Context;
use super::daily::{self, DailyStanding};
use super::round::Round;
use crate::board::Outcome;
use crate::formats::{Replay, code};
use crate::store::{Category, Feat, Finished, Origin, Stats, Unranked};

/// Which of a game's figures no earlier game of its difficulty has reached.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bests {
    pub time: bool,
    pub speed: bool,
    pub efficiency: bool,
}

pub struct Summary {
    pub game: Finished,
    /// Its place in the score table.
    pub rank: Option<usize>,
    pub bests: Bests,
    pub replay: Replay,
    pub code: String,
    /// For a daily board.
    pub daily: Option<DailyStanding>,
}

pub fn finish(round: &mut Round, cx: &mut Context) -> Summary {
    let id = round.tag.id;
    let history = cx.history();
    if !round.tag.recorded && history.iter().any(|game| game.id == id) {
        round.tag.recorded = true;
        round.unrank(Unranked::EndedElsewhere);
    }
    let game = describe(round, cx);
    let table = round.table().filter(|_| game.won);
    let rank = table.and_then(|table| cx.enter_score(table, Feat::Ms(game.ms), id));
    let replay = round.replay(
        cx.settings.name.clone(),
        (cx.surroundings.calendar)().timestamp(),
        cx.now,
    );
    let is_first_ending = !std::mem::replace(&mut round.tag.recorded, true);
    let daily = daily::end(round, &game, is_first_ending, cx);
    // A board that its start cells win was not played.
    if is_first_ending && game.clicks > 0 {
        cx.record(game.clone(), replay.clone());
    }
    let bests = table.map_or_else(Bests::default, |table| {
        let before = Stats::of(&history, Category::Preset(table));
        Bests {
            time: before.best_ms.is_none_or(|best| game.ms < best),
            speed: game.speed() > before.best_bbbv_per_second,
            efficiency: game.efficiency() > before.best_efficiency,
        }
    });
    Summary {
        game,
        rank,
        bests,
        replay,
        code: code::write(round.board().layout()),
        daily,
    }
}

fn describe(round: &Round, cx: &Context) -> Finished {
    let (layout, (size, mode)) = (round.board().layout(), round.kind());
    Finished {
        version: Default::default(),
        id: round.tag.id,
        date: cx.today(),
        width: layout.grid().width(),
        height: layout.grid().height(),
        mines: layout.mine_count(),
        preset: size
            .preset()
            .filter(|_| matches!(round.tag.origin, Origin::Dealt { .. })),
        mode,
        won: round.board().outcome() == Some(Outcome::Won),
        ranked: round.table().is_some(),
        ms: round.clock.ms(cx.now),
        bbbv: layout.metrics().bbbv,
        clicks: round.record().moves.len() as u32,
    }
}
