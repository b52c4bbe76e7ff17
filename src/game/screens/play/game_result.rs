//! Stores a game that has ended, and finds how it compares with those before.

use std::sync::Arc;

use jiff::civil::Date;

use super::daily::share_line;
use super::round_status::Best;
use crate::formats::{PlayedMode, Replay};
use crate::game::Context;
use crate::round::{GameFlag, Round};
use crate::store::{Finished, Table, Write};

/// Which of a game's figures no earlier game of its difficulty has reached.
#[derive(Clone, Copy, Debug, Default)]
pub struct PersonalRecords {
    pub speed: bool,
    pub efficiency: bool,
}

pub struct GameResult {
    pub game: Finished,
    /// Its place in the score table.
    pub rank: Option<usize>,
    /// The time that led that table before.
    pub old_best_ms: Option<u64>,
    pub replay: Arc<Replay>,
    /// The line to share, for a daily attempt that counted.
    pub daily_line: Option<String>,
    pub records: PersonalRecords,
}

impl GameResult {
    /// `daily` is the date of the daily board, if this attempt counts.
    pub fn record(round: &mut Round, daily: Option<Date>, cx: &mut Context) -> Self {
        let (game, replay) = (finished(round, cx), Arc::new(replay_of(round, cx)));
        let table = Some(game.table).filter(|_| game.is_won() && game.flags.is_ranked());
        let old_best_ms = Best::of(round, cx).map(|best| best.ms);
        let records = table.map(|table| PersonalRecords::set_by(&game, table, cx));
        let is_first_ending = round.flags.add(GameFlag::Ended);
        let daily = daily.filter(|_| is_first_ending);
        if !is_first_ending {
            cx.profile.write(Write::RemoveSave(game.id));
        } else if game.clicks > 0 {
            // Otherwise its start cells have won it, and it was not played.
            cx.profile
                .write(Write::End(game.clone(), replay.clone(), daily));
        }
        Self {
            rank: table.and_then(|table| cx.rank_of_new_score(table, game.id)),
            game,
            old_best_ms,
            replay,
            daily_line: daily.and_then(|date| share_line(date, &cx.snapshot().progress)),
            records: records.unwrap_or_default(),
        }
    }
}

impl PersonalRecords {
    /// A first win beats nothing.
    fn set_by(game: &Finished, table: Table, cx: &Context) -> Self {
        let before = cx.snapshot().records.get(&table);
        Self {
            speed: before
                .and_then(|it| it.speed)
                .is_some_and(|best| game.speed() > Some(best)),
            efficiency: before
                .and_then(|it| it.efficiency)
                .is_some_and(|best| game.efficiency() > Some(best)),
        }
    }
}

/// Past the first dig it counts as given up, which ends the streak as a loss would.
pub fn give_up(round: &Round, cx: &mut Context) {
    if round.is_past_first_dig() && !round.flags.has(GameFlag::Ended) {
        let replay = Arc::new(replay_of(round, cx));
        let game = finished(round, cx);
        cx.profile.write(Write::End(game, replay, None));
    } else if round.is_under_way() {
        cx.profile.write(Write::RemoveSave(round.id));
    }
}

fn finished(round: &Round, cx: &Context) -> Finished {
    Finished::of(round, cx.settings().name.clone(), Some(cx.today()), cx.now)
}

fn replay_of(round: &Round, cx: &Context) -> Replay {
    let (player, ms) = (cx.settings().name.clone(), round.clock.ms(cx.now));
    Replay {
        ended: Some(cx.timestamp()),
        mode: match round.origin {
            _ if round.flags.has(GameFlag::Retry) => Some(PlayedMode::REPLAYED_BOARD),
            _ => round.mode().map(PlayedMode::from),
        },
        inherited: round.inherited(),
        ..Replay::new(player, round.record().clone(), ms)
    }
}
