//! One try at a puzzle, a lesson or a board of the path.

use std::time::Duration;

use super::proof_board::{ProofBoard, Ruling};
use super::source::{Pace, PuzzleRules};
use crate::board::{Cell, Move};
use crate::coach::{Puzzle, Task, Topic};
use crate::game::screens::Context;
use crate::input::Action;
use crate::round::Clock;

/// What the player has done to an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// They made a move, and there is more to do.
    Moved,
    Solved,
    /// They cleared the board, but not in the way that the task asks for.
    Failed,
    /// They tried a move that had no proof.
    Missed,
    /// They looked at a hint or the odds for the first time.
    Helped,
    Skipped,
}

pub struct Attempt {
    pub proof_board: ProofBoard,
    pub rules: PuzzleRules,
    pub topic: Topic,
    pub clock: Clock,
    /// The time to the first proven dig, which is the one that takes the topic.
    pub first_dig_ms: Option<u64>,
    /// The moves that were made. One that changed nothing is a click too.
    pub moves: Vec<Move>,
    pub misses: u32,
    pub has_had_help: bool,
    pub is_over: bool,
    digs: u32,
    has_chorded: bool,
}

impl Attempt {
    pub fn on(puzzle: &Puzzle, rules: PuzzleRules, now: Duration) -> Self {
        let mut proof_board = ProofBoard::new(puzzle.board(), rules.level);
        // On an open cell, a key left over from the last puzzle digs nothing.
        let (board, grid) = (&proof_board.board, proof_board.board.grid());
        if puzzle.layout.starts().len() > 1
            && let Some(pos) = board
                .open_cells()
                .min_by_key(|&pos| grid.centre().steps_to(pos))
        {
            proof_board.view.cursor.pos = pos;
        }
        let mut clock = Clock::Ready;
        clock.start(now);
        Self {
            proof_board,
            rules,
            topic: puzzle.topic,
            clock,
            first_dig_ms: None,
            moves: Vec::new(),
            misses: 0,
            has_had_help: false,
            is_over: false,
            digs: 0,
            has_chorded: false,
        }
    }

    pub fn task(&self) -> String {
        match self.rules.task {
            Task::Digs(_) if self.digs == 0 => "Dig a cell that you can prove safe.".to_owned(),
            Task::Digs(_) => "Good. Go on: another cell can be proven safe.".to_owned(),
            Task::Clear => "Clear the board. Every dig must be proven.".to_owned(),
            Task::Flag => "Flag every mine, and nothing else.".to_owned(),
            Task::Chord => "Clear the board, and use chords where you can.".to_owned(),
            Task::Clicks(most) => format!("Clear the board in {most} clicks."),
        }
    }

    /// Whether there has been no miss and no help.
    pub fn is_clean(&self) -> bool {
        self.misses == 0 && !self.has_had_help
    }

    /// Whether `turn` is the one that decides how the first try went.
    pub fn is_decided_by(&self, turn: Turn) -> bool {
        match turn {
            Turn::Solved => self.is_clean(),
            Turn::Missed | Turn::Helped => self.misses + u32::from(self.has_had_help) == 1,
            Turn::Moved | Turn::Failed | Turn::Skipped => false,
        }
    }

    pub fn is_task_done(&self) -> bool {
        let board = &self.proof_board.board;
        let is_cleared = board.outcome().is_some();
        match self.rules.task {
            Task::Clear => is_cleared,
            Task::Digs(most) => {
                self.digs >= most || (self.digs > 0 && !self.proof_board.has_a_move_at_its_level())
            }
            Task::Chord => is_cleared && self.has_chorded,
            Task::Clicks(most) => is_cleared && self.moves.len() <= most as usize,
            Task::Flag => board
                .grid()
                .cells()
                .all(|pos| (board.cell(pos) == Cell::Flagged) == board.layout().is_mine(pos)),
        }
    }

    pub fn act(&mut self, action: Action, cx: &Context) -> Option<Turn> {
        if self.is_over {
            // The proof that is shown after a miss still takes its keys.
            let ProofBoard { board, view, .. } = &mut self.proof_board;
            view.overlays.act(action, board, &mut view.cursor.pos);
            return None;
        }
        let is_for_a_mine = action == Action::Hint && self.rules.task == Task::Flag;
        if !(is_for_a_mine && self.proof_board.hint_at_a_mine().is_some())
            && let Some(made) = self.proof_board.act(action, cx)
        {
            return self.make(made, cx.now);
        }
        let asks = matches!(action, Action::Hint | Action::Odds) && !self.has_had_help;
        self.has_had_help |= asks;
        asks.then_some(Turn::Helped)
    }

    pub fn make(&mut self, made: Move, now: Duration) -> Option<Turn> {
        if self.rules.task == Task::Flag && !self.proof_board.board.cells_dug_by(made).is_empty() {
            self.proof_board.refusal = Some("This one needs only flags.".to_owned());
            return None;
        }
        let ruling = match made {
            Move::Flag(pos) if self.rules.task == Task::Flag => self.proof_board.attempt_flag(pos),
            _ => self.proof_board.attempt(made),
        };
        if ruling == Ruling::Refused {
            self.misses += 1;
            if self.rules.pace == Pace::Rush {
                self.proof_board.show_the_way(made);
                self.end(now);
            }
            return Some(Turn::Missed);
        }
        self.moves.push(made);
        if ruling == Ruling::Proven {
            self.first_dig_ms.get_or_insert(self.clock.ms(now));
            self.has_chorded |= matches!(made, Move::Chord(_));
            self.digs += 1;
        }
        let is_solved = self.is_task_done();
        if !is_solved && self.proof_board.board.outcome().is_none() {
            return Some(Turn::Moved);
        }
        self.proof_board.view.overlays.clear();
        self.end(now);
        Some(if is_solved {
            Turn::Solved
        } else {
            Turn::Failed
        })
    }

    fn end(&mut self, now: Duration) {
        self.is_over = true;
        self.clock.set_running(false, now);
    }
}
