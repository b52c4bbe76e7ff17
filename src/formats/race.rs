//! A game to race against: where it starts, who played it and how fast it went.

use super::{Name, Replay};
use crate::board::{Cell, Layout, Move, Outcome, Record, Split, TimedMove};

/// Until there is an opening, a dig this early looks for one even if it is beside a number.
const HASTE_MS: u64 = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// Both clocks start with the layout's start cells dug.
    pub layout: Layout,
    pub player: Name,
    /// The splits are in order, and none has more cells than `end`.
    pub splits: Vec<Split>,
    pub end: Split,
    pub is_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoRace {
    #[error("that game has no dig that did not end it, so there is nothing to race")]
    NoDig,
    #[error("the mines of a no-luck game move, so its board cannot be played again")]
    NoLuck,
}

impl Race {
    pub fn of(replay: &Replay) -> Result<Self, NoRace> {
        let Replay {
            player, ms, record, ..
        } = replay.after_opening_clicks()?;
        let board = record.final_board();
        Ok(Self {
            splits: record
                .changes()
                .into_iter()
                .map(|(_, split)| split)
                .collect(),
            end: Split {
                ms,
                dug: board.dug_cells(),
            },
            is_won: board.outcome() == Some(Outcome::Won),
            layout: record.layout,
            player,
        })
    }
}

impl Replay {
    /// Turns the game's opening clicks into start cells, and starts its clock at the last of them.
    /// Nobody could repeat those clicks but by luck.
    pub fn after_opening_clicks(&self) -> Result<Self, NoRace> {
        if self.is_no_luck() {
            return Err(NoRace::NoLuck);
        }
        let record = &self.record;
        let mut board = record.board_before(0);
        if board.dug_cells() > 0 {
            return board
                .outcome()
                .is_none()
                .then(|| self.clone())
                .ok_or(NoRace::NoDig);
        }
        let (mut starts, mut last) = (Vec::new(), None);
        for (number, &TimedMove { ms, made }) in record.moves.iter().enumerate() {
            let pos = made.pos();
            let is_opening_click = matches!(made, Move::Dig(_))
                && (ms <= HASTE_MS || !board.is_beside_an_open_cell(pos));
            if !board.play(made) || board.dug_cells() == 0 {
                continue;
            }
            if !is_opening_click || board.outcome().is_some() {
                break;
            }
            starts.push(pos);
            last = Some((number, ms));
            if board.cell(pos) == Cell::Dug(0) {
                break;
            }
        }
        let (last, start_ms) = last.ok_or(NoRace::NoDig)?;
        let is_kept = |&(number, timed): &(usize, &TimedMove)| {
            number > last || matches!(timed.made, Move::Flag(_))
        };
        let shifted = |(_, &TimedMove { ms, made }): (usize, &TimedMove)| TimedMove {
            ms: ms.saturating_sub(start_ms),
            made,
        };
        let record = Record {
            layout: record
                .layout
                .clone()
                .with_starts(starts)
                .map_err(|_| NoRace::NoDig)?,
            starts_dug: true,
            moves: record
                .moves
                .iter()
                .enumerate()
                .filter(is_kept)
                .map(shifted)
                .collect(),
        };
        Ok(Self::new(
            self.player.clone(),
            record,
            self.ms.saturating_sub(start_ms),
        ))
    }
}
