//! A game that has ended, and how it compares with those before.

use std::sync::Arc;

use jiff::civil::Date;

use super::World;
use crate::formats::Replay;
use crate::round::Round;
use crate::store::{Finished, Table, Write};

#[derive(Clone, Debug)]
pub struct GameResult {
    pub game: Finished,
    pub replay: Arc<Replay>,
    /// The date of the daily board, if this was the attempt that counts.
    pub daily: Option<Date>,
    /// The best time at the game's table before it, own or imported.
    pub old_best_ms: Option<u64>,
    /// Whether no earlier ranked win of its table had this 3BV/s, or this efficiency. A first win beats nothing.
    pub is_best_speed: bool,
    pub is_best_efficiency: bool,
}

impl GameResult {
    pub(super) fn of(round: &Round, daily: Option<Date>, world: World<'_>) -> Self {
        let player = &world.settings.name;
        let game = Finished::of(round, player.clone(), Some(world.today()), world.now);
        let replay = Replay {
            ended: Some(world.timestamp()),
            mode: game.played_mode(),
            inherited: round.inherited(),
            ..Replay::new(player.clone(), round.record().clone(), game.ms)
        };
        let records = world.snapshot.records.get(&game.table);
        let records = records.filter(|_| game.is_won() && game.flags.is_ranked());
        Self {
            old_best_ms: Table::dealt_at(round.origin)
                .and_then(|table| world.snapshot.best_ms(table)),
            is_best_speed: records
                .is_some_and(|best| best.speed.is_some() && game.speed() > best.speed),
            is_best_efficiency: records.is_some_and(|best| {
                best.efficiency.is_some() && game.efficiency() > best.efficiency
            }),
            replay: Arc::new(replay),
            game,
            daily,
        }
    }

    pub(super) fn write(&self) -> Write {
        Write::End(self.game.clone(), self.replay.clone(), self.daily)
    }
}
