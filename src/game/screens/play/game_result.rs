//! Stores a game that has ended, and finds how it compares with those before.

use std::sync::Arc;

use jiff::civil::Date;

use super::daily::share_line;
use super::round_status::Best;
use crate::formats::{PlayedMode, Replay};
use crate::game::Context;
use crate::game::job::Job;
use crate::round::{DailyAttempt, DailyResult, Fact, Origin, Round};
use crate::store::{Category, Finished, ScoreValue, Stats, Table};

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
    /// For a ranked win. It takes the whole history, which may be long.
    records: Option<Job<PersonalRecords>>,
}

impl GameResult {
    /// `daily` is the date of the daily board, if this attempt counts.
    pub fn record(round: &mut Round, daily: Option<Date>, cx: &mut Context) -> Self {
        let game = Finished::of(round, cx.today(), cx.now);
        let table = Table::entered_by(round).filter(|_| game.won);
        let old_best_ms = Best::of(round, cx).map(|best| best.ms);
        let rank = table.and_then(|table| cx.enter_score(table, ScoreValue::Ms(game.ms), game.id));
        let replay = Arc::new(replay_of(round, cx));
        let is_first_ending = add_to_history(round, game, cx);
        let daily = daily.filter(|_| is_first_ending);
        if let Some(date) = daily {
            let result = Some(DailyResult {
                won: game.won,
                ms: game.ms,
                helped: round.standing.was_helped(),
            });
            cx.profile.add_daily(
                date,
                DailyAttempt {
                    id: game.id,
                    result,
                },
            );
        }
        Self {
            game,
            rank,
            old_best_ms,
            replay,
            daily_line: daily.and_then(|date| share_line(date, &cx.profile.progress())),
            records: table.map(|table| find_records(game, table, cx)),
        }
    }

    pub fn records(&self) -> PersonalRecords {
        self.records
            .as_ref()
            .and_then(Job::answer)
            .copied()
            .unwrap_or_default()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Some(job) = &mut self.records {
            job.poll(cx);
        }
    }
}

/// It ends the streak, as a loss would.
pub fn record_given_up(round: &mut Round, cx: &mut Context) {
    if round.is_past_first_dig() {
        add_to_history(round, Finished::of(round, cx.today(), cx.now), cx);
    }
}

/// Says whether this is the game's first ending, which is the only one that is kept.
fn add_to_history(round: &mut Round, game: Finished, cx: &mut Context) -> bool {
    let is_first = round.standing.add(Fact::Ended);
    // A board that its start cells win was not played.
    if is_first && (game.clicks > 0 || game.given_up) {
        cx.profile
            .add_finished(game, round.origin, replay_of(round, cx));
    }
    is_first
}

fn replay_of(round: &Round, cx: &Context) -> Replay {
    Replay {
        player: cx.settings().name.clone(),
        ended: Some(cx.timestamp()),
        mode: match round.origin {
            _ if round.standing.has(Fact::Retry) => Some(PlayedMode::REPLAYED_BOARD),
            Origin::Given => None,
            _ => Some(round.mode().into()),
        },
        ms: round.clock.ms(cx.now),
        record: round.record().clone(),
    }
}

fn find_records(game: Finished, table: Table, cx: &Context) -> Job<PersonalRecords> {
    let history = cx.profile.history();
    let compare = move |games: &[Finished]| {
        let others = games.iter().filter(|other| other.id != game.id);
        let before = Stats::of(others, Category::Preset(table), game.date);
        PersonalRecords {
            // A first win beats nothing.
            speed: before
                .best_bbbv_per_second
                .is_some_and(|best| game.speed() > Some(best)),
            efficiency: before
                .best_efficiency
                .is_some_and(|best| game.efficiency() > Some(best)),
        }
    };
    Job::start(move || history.read(compare).unwrap_or_default()).awaited_briefly()
}
