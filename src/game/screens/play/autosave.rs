//! Keeps a game's save in step with it, and with any other window that has resumed that save.

use std::time::Duration;

use super::game_result::record_given_up;
use crate::board::Pos;
use crate::game::Context;
use crate::round::{Fact, Round, Standing};
use crate::store::SavedGame;

/// Time on the game's clock from one save to the next, with moves in between and without. It is all
/// that a power cut or `kill -9` can cost.
const AFTER_MOVES_MS: u64 = 2000;
const AFTER_THOUGHT_MS: u64 = 5000;

/// All that can change from one save of a game to the next.
#[derive(PartialEq)]
struct Snapshot {
    turns: u64,
    ms: u64,
    cursor: Pos,
    standing: Standing,
}

impl Snapshot {
    fn of(round: &Round, cursor: Pos, now: Duration) -> Self {
        Self {
            turns: round.turns(),
            ms: round.clock.ms(now),
            cursor,
            standing: round.standing.clone(),
        }
    }
}

#[derive(Default)]
pub struct Autosave {
    /// `None` while the game has no save.
    saved: Option<Snapshot>,
    is_given_up: bool,
}

impl Autosave {
    pub fn of_resumed(round: &Round, cursor: Pos, now: Duration) -> Self {
        Self {
            saved: Some(Snapshot::of(round, cursor, now)),
            is_given_up: false,
        }
    }

    pub fn tick(&mut self, round: &Round, cursor: Pos, cx: &mut Context) {
        let (turns, ms) = self
            .saved
            .as_ref()
            .map_or((0, 0), |saved| (saved.turns, saved.ms));
        let interval = if round.turns() > turns {
            AFTER_MOVES_MS
        } else {
            AFTER_THOUGHT_MS
        };
        if round.clock.ms(cx.now).saturating_sub(ms) >= interval {
            self.save(round, cursor, cx);
        }
    }

    /// Saves a game that is under way, and removes the save of one that has ended.
    pub fn save(&mut self, round: &Round, cursor: Pos, cx: &mut Context) {
        if self.is_given_up {
            return;
        }
        if !round.is_under_way() {
            return self.remove(round, cx);
        }
        let snapshot = Some(Snapshot::of(round, cursor, cx.now));
        if self.saved != snapshot {
            self.saved = snapshot;
            cx.profile.save_game(SavedGame::of(round, cursor, cx.now));
        }
    }

    /// A game that has gone further in another window is not this one's to give up.
    pub fn give_up(&mut self, round: &mut Round, cx: &mut Context) {
        self.is_given_up = true;
        if !self.hear_from_other_windows(round, cx) {
            record_given_up(round, cx);
            self.remove(round, cx);
        }
    }

    /// Adds to the round's standing what has happened to the game elsewhere, and says whether it
    /// has been played further there.
    pub fn hear_from_other_windows(&self, round: &mut Round, cx: &mut Context) -> bool {
        if self.saved.is_none() {
            return false;
        }
        if !round.standing.has(Fact::Ended) && cx.profile.has_ended(round.id) {
            round
                .standing
                .merge(&Standing::of([Fact::Ended, Fact::EndedElsewhere]));
        }
        let games: Vec<SavedGame> = cx.profile.saved_games();
        let Some(stored) = games.iter().find(|game| game.id == round.id) else {
            return false;
        };
        round.standing.merge(&stored.standing());
        stored.turns > round.turns()
    }

    fn remove(&mut self, round: &Round, cx: &mut Context) {
        if self.saved.take().is_some() {
            cx.profile.remove_saved_game::<SavedGame>(round.id);
        }
    }
}
