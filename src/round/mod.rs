//! One game of Minesweeper as it is played. Nothing here draws, or touches a file.

mod clock;
mod daily;
mod flags;
mod id;
mod playback;
mod rival;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use clock::Clock;
pub use daily::{DailyAttempt, DailyResult};
pub use flags::{GameFlag, GameFlags};
pub use id::GameId;
pub use playback::Playback;
pub use rival::{Finish, LargestLoss, Rival};

use crate::board::{
    Board, Cell, Layout, Mode, Move, Outcome, Pos, Record, Rewindable, Size, TimedMove,
};

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Dealt {
        size: Size,
        mode: Mode,
        seed: Option<u64>,
    },
    /// A file, a code or a replay.
    Given,
    Daily(Date),
    /// A replay that the player went on with, after so many of its moves.
    TakenOver(usize),
}

/// A game's board, record and clock, kept in step.
#[derive(Clone, Debug)]
pub struct Round {
    pub id: GameId,
    pub origin: Origin,
    pub flags: GameFlags,
    pub clock: Clock,
    pub rival: Option<Arc<Rival>>,
    /// Until the first dig deals the mines, its layout has none.
    record: Record,
    board: Rewindable,
    /// Question marks, which are notes to the player. No rule knows of them.
    marks: FxHashSet<Pos>,
}

impl Round {
    /// A game whose first dig deals the mines.
    pub fn undealt(id: GameId, size: Size, mode: Mode, seed: Option<u64>) -> Self {
        let record = Record {
            layout: Layout::new(size.grid(), |_| false),
            starts_dug: false,
            moves: Vec::new(),
        };
        Self::new(id, Origin::Dealt { size, mode, seed }, record)
    }

    /// A game on a known layout, with its start cells dug.
    pub fn on(id: GameId, origin: Origin, layout: Layout) -> Self {
        let record = Record {
            layout,
            starts_dug: true,
            moves: Vec::new(),
        };
        Self::new(id, origin, record)
    }

    /// Starts the same board again, as another game.
    pub fn retried(&self, id: GameId) -> Self {
        let origin = match self.origin {
            Origin::TakenOver(_) => Origin::Given,
            origin => origin,
        };
        let mut round = Self::on(id, origin, self.record.layout.clone());
        round.flags.add(GameFlag::Retry);
        if self.rival.is_some() {
            round.flags.add(GameFlag::Seen);
        }
        round.rival.clone_from(&self.rival);
        round
    }

    /// A game that goes on from the end of `record`, which took `ms`.
    pub fn resumed(id: GameId, origin: Origin, flags: GameFlags, record: Record, ms: u64) -> Self {
        let mut round = Self::new(id, origin, record);
        round.flags.merge(flags);
        // The moves that follow must not come before those so far.
        let last = round.record.moves.last();
        if ms > 0 || last.is_some() || round.daily_date().is_some() {
            let ms = last.map_or(ms, |last| last.ms.max(ms));
            round.clock = Clock::Stopped(Duration::from_millis(ms));
        }
        // A layout that does not match its size was edited, so it is not ranked.
        let is_as_dealt = !round.record.starts_dug && round.record.layout.size() == round.size();
        if round.flags.is_ranked() && !is_as_dealt {
            round.flags.add(GameFlag::Given);
        }
        round
    }

    fn new(id: GameId, origin: Origin, record: Record) -> Self {
        let flag = match origin {
            Origin::Dealt { size, .. } if size.preset().is_none() => Some(GameFlag::Custom),
            Origin::Dealt { seed, .. } => seed.map(|_| GameFlag::Seed),
            Origin::Given => Some(GameFlag::Given),
            Origin::TakenOver(_) => Some(GameFlag::TakenOver),
            Origin::Daily(_) => Some(GameFlag::Daily),
        };
        Self {
            id,
            origin,
            flags: GameFlags::of(flag),
            clock: Clock::Ready,
            rival: None,
            board: played_out(&record),
            marks: FxHashSet::default(),
            record,
        }
    }

    pub fn board(&self) -> &Board {
        self.board.board()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The number of the last move that changed the board.
    pub fn last_change(&self) -> Option<usize> {
        self.board.last_change()
    }

    pub fn is_won(&self) -> bool {
        self.board().outcome() == Some(Outcome::Won)
    }

    pub fn is_dealt(&self) -> bool {
        !matches!(self.origin, Origin::Dealt { .. }) || !self.record.layout.starts().is_empty()
    }

    /// Whether others may play its board too, from the same open cells. Such a board is covered
    /// until its clock starts, so that the times can be compared.
    pub fn awaits_start(&self) -> bool {
        matches!(self.origin, Origin::Given | Origin::Daily(_))
            && self.board().dug_cells() > 0
            && self.board().outcome().is_none()
            && !self.is_under_way()
    }

    /// Whether there is anything to save.
    pub fn is_under_way(&self) -> bool {
        let has_begun = self.clock != Clock::Ready
            || self.flags.was_helped()
            || (self.is_dealt() && !self.record.moves.is_empty());
        has_begun && self.board().outcome().is_none()
    }

    /// Whether to start another game is to give this one up. Undo does not make that free.
    pub fn is_past_first_dig(&self) -> bool {
        let is_first_try_at_a_daily =
            self.daily_date().is_some() && !self.flags.has(GameFlag::Retry);
        if self.flags.has(GameFlag::Undo) || is_first_try_at_a_daily {
            return self.is_under_way();
        }
        let (layout, mut moves) = (&self.record.layout, self.record.moves.iter());
        let first_dig = if layout.starts().is_empty() {
            moves.position(|timed| matches!(timed.made, Move::Dig(_)))
        } else if self.record.starts_dug {
            None
        } else {
            // Any earlier dig of that cell met a flag.
            moves.rposition(|timed| matches!(timed.made, Move::Dig(pos) if layout.is_start(pos)))
        };
        self.is_dealt() && self.board.last_change() > first_dig
    }

    pub fn marks(&self) -> impl Iterator<Item = Pos> {
        self.marks
            .iter()
            .copied()
            .filter(|&pos| self.is_marked(pos))
    }

    /// A mark goes when its cell is opened or flagged.
    #[inline]
    pub fn is_marked(&self, pos: Pos) -> bool {
        self.marks.contains(&pos) && self.board().cell(pos) == Cell::Normal
    }

    pub fn restore_marks(&mut self, marks: &[Pos]) {
        self.marks.extend(marks);
    }

    /// The flag key where marks are on: a flag, then a question mark, then neither. Says whether
    /// the caller should also play the flag move.
    pub fn cycle_mark(&mut self, pos: Pos) -> bool {
        if self.is_marked(pos) {
            self.marks.remove(&pos);
            return false;
        }
        if self.board().cell(pos) == Cell::Flagged {
            self.marks.insert(pos);
        }
        true
    }

    /// How many of the first moves are not the player's.
    pub fn inherited(&self) -> usize {
        match self.origin {
            Origin::TakenOver(moves) => moves,
            _ => 0,
        }
    }

    pub fn daily_date(&self) -> Option<Date> {
        match self.origin {
            Origin::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// The size that was asked for, which may have more mines than the board.
    pub fn size(&self) -> Size {
        match self.origin {
            Origin::Dealt { size, .. } => size,
            _ => self.record.layout.size(),
        }
    }

    /// What its deal promised. Nothing is known of a board from outside.
    pub fn mode(&self) -> Option<Mode> {
        match self.origin {
            Origin::Dealt { mode, .. } => Some(mode),
            Origin::Daily(_) => Some(Mode::NoGuess),
            Origin::Given | Origin::TakenOver(_) => None,
        }
    }

    pub fn is_no_luck(&self) -> bool {
        self.mode() == Some(Mode::NoLuck)
    }

    /// The mines that were asked for and did not fit, which the caterpillar has eaten.
    pub fn eaten(&self) -> u32 {
        if self.is_dealt() {
            self.record.layout.mines_short_of(self.size())
        } else {
            0
        }
    }

    /// Whether `made` is the dig that the mines must be dealt for.
    pub fn needs_deal_for(&self, made: Move) -> bool {
        !self.is_dealt() && matches!(made, Move::Dig(pos) if self.board().cell(pos) == Cell::Normal)
    }

    /// Puts the mines under the moves so far. `layout` must agree with every open number.
    pub fn deal(&mut self, layout: Layout) {
        self.record.layout = layout;
        self.board = played_out(&self.record);
    }

    /// Says whether the move changed the board.
    pub fn play(&mut self, made: Move, now: Duration) -> bool {
        let ms = self.clock.ms(now);
        self.record.moves.push(TimedMove { ms, made });
        let changed = self.board.play(made);
        // Where the start is already dug, a flag is as much a beginning as a dig.
        if changed && self.board().dug_cells() > 0 {
            self.clock.start(now);
        }
        if self.board().outcome().is_some() {
            self.clock.set_running(false, now);
        }
        changed
    }

    /// Takes back the last move that changed the board, and says where that was made.
    pub fn undo(&mut self) -> Option<Pos> {
        let last = self.board.last_change()?;
        let pos = self.record.moves[last].made.pos();
        self.record.moves.truncate(last);
        if let Origin::TakenOver(inherited) = &mut self.origin {
            *inherited = last.min(*inherited);
        }
        self.board.rewind_to(last);
        self.marks.remove(&pos);
        if !self.is_dealt() {
            return Some(pos);
        }
        self.flags.add(GameFlag::Undo);
        if self.board().dug_cells() == 0 && matches!(self.origin, Origin::Dealt { .. }) {
            // The mines suit one first dig only, so the next one deals afresh.
            self.deal(Layout::new(self.board().grid(), |_| false));
            self.clock = Clock::Ready;
        }
        Some(pos)
    }

    /// The board as it stood before the last move that changed it.
    pub fn board_before_last_move(&self) -> Board {
        let mut earlier = self.board.clone();
        earlier.rewind_to(earlier.last_change().unwrap_or(0));
        earlier.board().clone()
    }
}

fn played_out(record: &Record) -> Rewindable {
    let mut board = Rewindable::new(record.board_before(0));
    for timed in &record.moves {
        board.play(timed.made);
    }
    board
}
