//! The rules around one game of Minesweeper: its phases, when it is saved, and how it counts.
//!
//! A [`PlaySession`] knows no screen and no disk. It takes moves and the time, and returns the
//! writes that follow from them.

mod daily;
mod result;
mod stakes;
#[cfg(test)]
mod tests;
mod world;

pub use daily::{DailyGame, is_todays_attempt};
pub use result::GameResult;
pub use stakes::Stake;
pub use world::World;

use jiff::civil::Date;

use crate::board::{Layout, Mode, Move, Pos};
use crate::placer::{FirstDig, Guess, NoLuck};
use crate::round::{GameFlag, Origin, Round};
use crate::store::{Rules, Save, Write};

#[derive(Clone, Debug)]
pub enum Phase {
    /// Others may play this board too, so it is hidden until the player starts the clock.
    Covered,
    /// The first dig, at this cell, waits for the mines.
    Dealing(Pos),
    Playing,
    /// The game is won or lost.
    Ended(Box<GameResult>),
    GivenUp,
}

#[derive(Clone, Debug)]
pub struct PlaySession {
    pub round: Round,
    /// A save keeps the selected cell.
    pub cursor: Pos,
    phase: Phase,
    /// Whether the game was opened as the first try at a daily board, on that board's day.
    is_fresh_daily: bool,
    /// It follows a no-luck game from the first move after the deal, a resumption or an undo.
    no_luck: Option<Box<NoLuck>>,
    /// How the last move was judged, if it was a guess in a no-luck game.
    pub last_guess: Option<Guess>,
}

impl PlaySession {
    /// Begins or resumes `round`, whose start cells alone may have won it.
    pub fn open(mut round: Round, cursor: Pos, world: World<'_>) -> (Self, Vec<Write>) {
        round.clock.set_running(true, world.now);
        let mut session = Self {
            phase: if round.awaits_start() {
                Phase::Covered
            } else {
                Phase::Playing
            },
            is_fresh_daily: daily::is_fresh(&round, world),
            round,
            cursor,
            no_luck: None,
            last_guess: None,
        };
        // A game with only its first dig is not worth keeping beside a new one.
        let barely_begun = (world.snapshot.saved_games())
            .filter(|(game, _)| game.only_first_dig && !session.round.is_under_way());
        let mut writes =
            Vec::from_iter(barely_begun.map(|(game, _)| Write::RemoveBarelyBegun(game.id)));
        writes.extend(session.end_if_over(world));
        (session, writes)
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The date of the daily board, if this game is the attempt that counts.
    pub fn daily_attempt(&self, world: World<'_>) -> Option<Date> {
        let date = self.round.daily_date()?;
        let counts = match (&self.phase, world.snapshot.progress.daily(date)) {
            (Phase::Ended(result), _) => result.daily.is_some(),
            (Phase::Covered, _) | (_, None) => self.is_fresh_daily,
            (_, Some(first)) => first.id == self.round.id && first.result.is_none(),
        };
        counts.then_some(date)
    }

    /// Whether hints, odds and undo work.
    pub fn allows_help(&self, world: World<'_>) -> bool {
        world.settings.aids
            || !(self.round.flags.is_ranked() || self.daily_attempt(world).is_some())
    }

    /// Shows a covered board and starts its clock, which uses up a day's attempt. It fails with
    /// the date if another window has begun that attempt meanwhile.
    pub fn uncover(&mut self, world: World<'_>) -> Result<Vec<Write>, Date> {
        let is_taken = |&date: &Date| world.snapshot.progress.daily(date).is_some();
        if let Some(date) = self.daily_attempt(world).filter(is_taken) {
            return Err(date);
        }
        self.phase = Phase::Playing;
        self.round.clock.start(world.now);
        let rival = self
            .round
            .rival
            .clone()
            .map(|rival| Write::Rival(self.round.id, rival));
        Ok(self.save(world).into_iter().chain(rival).collect())
    }

    /// The first dig on a board with no mines yet is made only by [`Self::deal`].
    pub fn play(&mut self, made: Move, world: World<'_>) -> Vec<Write> {
        if !matches!(self.phase, Phase::Playing) {
            return Vec::new();
        }
        if self.round.needs_deal_for(made) {
            self.phase = Phase::Dealing(made.pos());
            return Vec::new();
        }
        if matches!(made, Move::Flag(_))
            && world.settings.marks
            && !self.round.cycle_mark(made.pos())
        {
            return Vec::new();
        }
        self.last_guess = self.move_mines_for(made);
        self.round.play(made, world.now);
        // There is no second attempt at a daily board, so not even a kill may cost a move.
        let save = self.daily_attempt(world).and_then(|_| self.save(world));
        save.into_iter().chain(self.end_if_over(world)).collect()
    }

    fn move_mines_for(&mut self, made: Move) -> Option<Guess> {
        let round = &mut self.round;
        let seed = match round.origin {
            Origin::Dealt {
                mode: Mode::NoLuck,
                seed,
                ..
            } if round.board().dug_cells() > 0 => seed.unwrap_or(round.id.0),
            _ => return None,
        };
        let no_luck = self
            .no_luck
            .get_or_insert_with(|| NoLuck::new(round.board().clone(), seed).into());
        let guess = no_luck.play(made)?;
        round.deal(no_luck.board().layout().clone());
        Some(guess)
    }

    /// What the deal has to promise of the first dig.
    pub fn first_dig(&self, world: World<'_>) -> FirstDig {
        match (self.round.mode(), world.settings.rules) {
            (Some(Mode::Classic), Rules::Tournament) => FirstDig::Safe,
            _ => FirstDig::Opening,
        }
    }

    /// Lays the mines and makes the first dig. With no layout, the player has to dig again.
    pub fn deal(&mut self, layout: Option<Layout>, world: World<'_>) -> Vec<Write> {
        let Phase::Dealing(start) = self.phase else {
            return Vec::new();
        };
        self.phase = Phase::Playing;
        let Some(layout) = layout else {
            return Vec::new();
        };
        let mut writes = Vec::from_iter(
            self.streak_ended_by_first_dig(world)
                .map(|(table, _)| Write::EndStreak(table)),
        );
        let is_only_safe = self.first_dig(world) == FirstDig::Safe;
        self.round.flags.set(GameFlag::NoSureOpening, is_only_safe);
        self.round.deal(layout);
        writes.extend(self.play(Move::Dig(start), world));
        writes
    }

    /// The player has looked at a hint or the odds. That is saved at once, so a kill does not undo it.
    pub fn note_help(&mut self, world: World<'_>) -> Option<Write> {
        self.round
            .flags
            .add(GameFlag::Help)
            .then(|| self.save(world))?
    }

    /// Takes back the last move, even a fatal one, and returns its cell.
    pub fn undo(&mut self, world: World<'_>) -> Option<Pos> {
        self.cursor = self.round.undo()?;
        (self.phase, self.no_luck) = (Phase::Playing, None);
        self.round.clock.set_running(true, world.now);
        Some(self.cursor)
    }

    /// `None` if there is nothing to save.
    pub fn save(&self, world: World<'_>) -> Option<Write> {
        (self.round.is_under_way() && !matches!(self.phase, Phase::GivenUp)).then(|| {
            let daily = self
                .daily_attempt(world)
                .map(|date| (date, world.timestamp()));
            Write::Save(Save::of(&self.round, self.cursor, world.now), daily)
        })
    }

    /// Past the first dig the game counts as given up, which ends a streak as a loss would.
    pub fn give_up(&mut self, world: World<'_>) -> Option<Write> {
        self.phase = Phase::GivenUp;
        match self.round.is_past_first_dig() && !self.round.flags.has(GameFlag::Ended) {
            true => Some(GameResult::of(&self.round, None, world).write()),
            false => self
                .round
                .is_under_way()
                .then_some(Write::RemoveSave(self.round.id)),
        }
    }

    /// Only a game's first ending is stored.
    fn end_if_over(&mut self, world: World<'_>) -> Option<Write> {
        self.round.board().outcome()?;
        self.round.clock.set_running(false, world.now);
        let is_first = !self.round.flags.has(GameFlag::Ended);
        let result = GameResult::of(
            &self.round,
            self.daily_attempt(world).filter(|_| is_first),
            world,
        );
        let write = match is_first {
            // With no click, the start cells have won it and it was not played.
            true => (result.game.clicks > 0).then(|| result.write()),
            false => Some(Write::RemoveSave(self.round.id)),
        };
        self.round.flags.add(GameFlag::Ended);
        self.phase = Phase::Ended(Box::new(result));
        write
    }
}
