//! One game of Minesweeper: its board, its record and its clock, kept in step.

use std::time::Duration;

use jiff::Timestamp;
use ratatui_core::text::Span;

use super::clock::Clock;
use crate::board::{Board, Cell, Layout, Mode, Move, Outcome, Pos, Record, Size, TimedMove};
use crate::formats::{Name, Replay};
use crate::store::{GameId, Origin, SavedGame, Table, Tag, Unranked};
use crate::ui::{Theme, words};

#[derive(Clone, Debug)]
pub struct Round {
    pub tag: Tag,
    pub clock: Clock,
    /// Until the first dig deals the mines, its layout has none.
    record: Record,
    board: Board,
}

impl Round {
    /// A game whose first dig deals the mines.
    pub fn undealt(id: GameId, size: Size, mode: Mode, seed: Option<u64>) -> Self {
        let unranked = if size.preset().is_none() {
            Some(Unranked::Custom)
        } else {
            seed.map(|_| Unranked::Seed)
        };
        let tag = Tag {
            id,
            origin: Origin::Dealt { size, mode, seed },
            unranked,
            recorded: false,
        };
        Self::new(
            tag,
            Record {
                layout: Layout::new(size.grid(), |_| false),
                starts_dug: false,
                moves: Vec::new(),
            },
        )
    }

    /// A game on a known layout, with its start cells dug.
    pub fn on(layout: Layout, id: GameId, origin: Origin, unranked: Unranked) -> Self {
        Self::new(
            Tag {
                id,
                origin,
                unranked: Some(unranked),
                recorded: false,
            },
            Record {
                layout,
                starts_dug: true,
                moves: Vec::new(),
            },
        )
    }

    pub fn resume(saved: SavedGame) -> Self {
        let mut round = Self::new(saved.tag, saved.record);
        // The moves that follow must not come before those so far.
        let ms = round
            .record
            .moves
            .iter()
            .map(|timed| timed.ms)
            .fold(saved.ms, u64::max);
        if ms > 0 || !round.record.moves.is_empty() {
            round.clock = Clock::Stopped(Duration::from_millis(ms));
        }
        // Only a save that was edited has a ranked board that is not what was asked for.
        if round.record.starts_dug || round.record.layout.size() != round.kind().0 {
            round.tag.unranked.get_or_insert(Unranked::Given);
        }
        round
    }

    fn new(tag: Tag, record: Record) -> Self {
        Self {
            tag,
            clock: Clock::Ready,
            board: record.final_board(),
            record,
        }
    }

    pub fn saved(&self, cursor: Pos, now: Duration) -> SavedGame {
        SavedGame {
            tag: self.tag,
            ms: self.clock.ms(now),
            cursor,
            record: self.record.clone(),
        }
    }

    pub fn replay(&self, player: Name, ended: Timestamp, now: Duration) -> Replay {
        Replay {
            player,
            ended: Some(ended),
            mode: None,
            ms: self.clock.ms(now),
            record: self.record.clone(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn is_dealt(&self) -> bool {
        !matches!(self.tag.origin, Origin::Dealt { .. }) || !self.record.layout.starts().is_empty()
    }

    /// Whether there is anything that the player would be sorry to lose.
    pub fn is_under_way(&self) -> bool {
        // A daily attempt has begun even if its only move was taken back.
        let helped_daily = matches!(
            (self.tag.origin, self.tag.unranked),
            (Origin::Daily(_), Some(Unranked::Undo | Unranked::Help))
        );
        self.is_dealt()
            && (helped_daily || !self.record.moves.is_empty())
            && self.board.outcome().is_none()
    }

    /// The size and mode of another game like this one.
    pub fn kind(&self) -> (Size, Mode) {
        match self.tag.origin {
            Origin::Dealt { size, mode, .. } => (size, mode),
            _ => (self.record.layout.size(), Mode::NoGuess),
        }
    }

    pub fn title(&self) -> String {
        let (size, mode) = self.kind();
        match (self.tag.origin, size.preset()) {
            (Origin::Daily(date), _) => format!("Daily {date}"),
            (_, Some(preset)) => Table::Mines(mode, preset).title(),
            (_, None) => size.to_string(),
        }
    }

    /// The table that this game enters if it is won.
    pub fn table(&self) -> Option<Table> {
        let (size, mode) = self.kind();
        size.preset()
            .filter(|_| self.tag.unranked.is_none())
            .map(|preset| Table::Mines(mode, preset))
    }

    /// Mines that were asked for and found no cell.
    pub fn eaten(&self) -> u32 {
        if self.is_dealt() {
            self.kind()
                .0
                .mines()
                .saturating_sub(self.record.layout.mine_count())
        } else {
            0
        }
    }

    /// The first reason is the one that is kept, but a daily board must remember any help.
    pub fn unrank(&mut self, reason: Unranked) {
        self.tag.unranked.take_if(|first| *first == Unranked::Daily);
        self.tag.unranked.get_or_insert(reason);
    }

    /// Puts the mines under the flags that are already there.
    pub fn deal(&mut self, layout: Layout) {
        self.record.layout = layout;
        self.board = self.record.final_board();
    }

    /// Whether `made` is the dig that the mines must be dealt for.
    pub fn needs_deal_for(&self, made: Move) -> bool {
        !self.is_dealt() && matches!(made, Move::Dig(pos) if self.board.cell(pos) == Cell::Normal)
    }

    /// Says whether the move changed the board.
    pub fn play(&mut self, made: Move, now: Duration) -> bool {
        self.record.moves.push(TimedMove {
            ms: self.clock.ms(now),
            made,
        });
        let changed = self.board.play(made);
        // Where the start is already dug, a flag is as much a beginning as a dig.
        if changed && self.board.dug_cells() > 0 {
            self.clock.start(now);
        }
        if self.board.outcome().is_some() {
            self.clock.set_running(false, now);
        }
        changed
    }

    /// Takes back the last move that changed the board, and says where that was made.
    pub fn undo(&mut self) -> Option<Pos> {
        let last = self.record.changes().pop()?;
        let pos = self.record.moves[last].made.pos();
        self.record.moves.truncate(last);
        self.board = self.record.final_board();
        if self.is_dealt() {
            self.unrank(Unranked::Undo);
        }
        if self.board.dug_cells() == 0 && matches!(self.tag.origin, Origin::Dealt { .. }) {
            // The mines suit one first dig only, so the next one deals afresh.
            self.deal(Layout::new(self.board.grid(), |_| false));
            self.clock = Clock::Ready;
        }
        Some(pos)
    }

    /// For this round's board, or an earlier state of it.
    pub fn status_of(&self, board: &Board, theme: &Theme, now: Duration) -> Vec<Span<'static>> {
        let (size, mode) = self.kind();
        let mut fields = status_fields(
            board,
            Some(size).filter(|_| !self.is_dealt()),
            self.clock.ms(now),
        );
        fields.extend((mode == Mode::Classic).then(|| Span::styled("Classic", theme.dim)));
        fields.extend(
            matches!(self.tag.origin, Origin::Daily(_)).then(|| Span::styled("Daily", theme.dim)),
        );
        fields.extend(
            self.tag
                .unranked
                .map(|_| Span::styled("Unranked", theme.dim)),
        );
        fields
    }
}

/// Mines remaining, cells dug and the clock. Before the deal, `size` says what there will be.
pub fn status_fields(board: &Board, undealt: Option<Size>, ms: u64) -> Vec<Span<'static>> {
    let (mines, safe) = match undealt {
        Some(size) => (
            size.mines(),
            size.grid().area() as u32 - size.mines().min(size.room()),
        ),
        None => (board.layout().mine_count(), board.safe_cells()),
    };
    let flags = if board.outcome() == Some(Outcome::Won) {
        mines
    } else {
        board.flags()
    };
    let remaining = i64::from(mines) - i64::from(flags);
    [
        format!("Mines {remaining}"),
        format!("Dug {}/{safe}", board.dug_cells()),
        words::clock(ms),
    ]
    .map(Span::from)
    .into()
}
