//! A game as a layout and timed moves. Undo, resume, replay and export all read this.

use serde::{Deserialize, Serialize};

use super::{Board, Layout, Move, Solved};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedMove {
    /// Milliseconds on the game's clock.
    pub ms: u64,
    #[serde(flatten)]
    pub made: Move,
}

/// How many cells were open at a moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub ms: u64,
    pub dug: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub layout: Layout,
    /// Whether the start cells were open before the first move. If not, a move digs them.
    pub starts_dug: bool,
    /// Every move, also those that changed nothing, since they count as clicks.
    pub moves: Vec<TimedMove>,
}

impl Record {
    /// The board as it stood before move number `moves`, counted from 0.
    pub fn board_before(&self, moves: usize) -> Board {
        let layout = self.layout.clone();
        let mut board = if self.starts_dug {
            Board::new(layout)
        } else {
            Board::hidden(layout)
        };
        for timed in self.moves.iter().take(moves) {
            board.play(timed.made);
        }
        board
    }

    /// The 3BV that the start cells solve before the first move.
    pub fn given_bbbv(&self) -> u32 {
        if self.starts_dug {
            Solved::of(&self.board_before(0)).solved_bbbv()
        } else {
            0
        }
    }

    /// Leaves out of `moves`, which begin on a hidden board, those that the start cells have made needless.
    pub(crate) fn needed_after_start(&self, moves: &[Move]) -> Vec<Move> {
        let mut board = self.board_before(0);
        Vec::from_iter(moves.iter().copied().filter(|&made| board.play(made)))
    }

    pub fn final_board(&self) -> Board {
        self.board_before(self.moves.len())
    }

    /// Whether a flag ever stood on the board.
    pub fn uses_flags(&self) -> bool {
        self.flag_moves().next().is_some()
    }

    /// Whether flags are a part of how it was played, and no slip of one who plays without them.
    pub fn is_by_a_flagger(&self) -> bool {
        const MOVES_TO_A_FLAG: usize = 20;
        self.flag_moves().count() * MOVES_TO_A_FLAG >= self.moves.len().max(1)
    }

    /// The moves that set a flag, or took one off. The game is played only as far as they are asked for.
    fn flag_moves(&self) -> impl Iterator<Item = &TimedMove> {
        let is_flag = |timed: &TimedMove| matches!(timed.made, Move::Flag(_) | Move::FlagAround(_));
        let end = self
            .moves
            .iter()
            .rposition(is_flag)
            .map_or(0, |last| last + 1);
        let mut board = self.board_before(0);
        self.moves[..end]
            .iter()
            .filter(move |timed| board.play(timed.made) && is_flag(timed))
    }

    /// The moves that changed the board: the number of each, and how the game stood after it.
    pub fn changes(&self) -> Vec<(usize, Split)> {
        let mut board = self.board_before(0);
        let change = |(number, &TimedMove { ms, made }): (usize, &TimedMove)| {
            board.play(made).then(|| {
                (
                    number,
                    Split {
                        ms,
                        dug: board.dug_cells(),
                    },
                )
            })
        };
        self.moves.iter().enumerate().filter_map(change).collect()
    }
}
