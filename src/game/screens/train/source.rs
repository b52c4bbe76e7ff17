//! What the puzzle screen needs from a kind of training.

use super::attempt::{Attempt, Turn};
use crate::board::Pos;
use crate::coach::{Idea, Puzzle, Task};
use crate::game::screens::{Context, Nav};
use crate::input::{Action, Command};
use crate::ui::{Canvas, Note, Tile};

/// The work of making a puzzle, which is done on another thread.
pub type Recipe = Box<dyn FnOnce() -> Option<Puzzle> + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// There is no clock.
    Free,
    Timed,
    /// There are no hints and no second tries, and the next puzzle comes with no key.
    Rush,
}

#[derive(Clone, Copy)]
pub struct PuzzleRules {
    pub task: Task,
    pub pace: Pace,
    /// A miss is explained by no later idea than this, and a puzzle ends where it would need one.
    pub level: Idea,
}

impl PuzzleRules {
    pub const TIMED: Self = Self {
        task: Task::Digs(Puzzle::DIGS),
        pace: Pace::Timed,
        level: Idea::Counting,
    };
}

pub trait PuzzleSource {
    fn title(&self) -> String;

    /// The rules of the puzzle that came last.
    fn rules(&self) -> PuzzleRules {
        PuzzleRules::TIMED
    }

    /// `None` if the summary comes next.
    fn next(&mut self, cx: &mut Context) -> Option<Recipe>;

    /// The puzzle has been made, and is about to be shown.
    fn begin(&mut self, _puzzle: &Puzzle, _attempt: &mut Attempt, _cx: &Context) {}

    /// The player has done something that counts. `attempt` already shows it.
    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context);

    /// `None` if there is no limit.
    fn time_left_ms(&self, _attempt: &Attempt, _cx: &Context) -> Option<u64> {
        None
    }

    /// The labels and values beside the board.
    fn figures(&self, _attempt: &Attempt, _cx: &Context) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// What is said of the puzzle: its task, or how it went.
    fn notes(&self, attempt: &Attempt, canvas: &Canvas<'_>, cx: &Context) -> Vec<Note>;

    /// The cells that those notes point at.
    fn marks(&self, _attempt: &Attempt) -> Vec<(Pos, Tile)> {
        Vec::new()
    }

    /// What is said after the last puzzle. `None` closes the screen.
    fn summary(&self, _cx: &Context) -> Option<Vec<Note>> {
        None
    }

    /// The source's own commands, during an attempt or else at the summary.
    fn commands(&self, _attempt: Option<&Attempt>, _cx: &Context) -> Vec<Command> {
        Vec::new()
    }

    /// Follows one of those. `None` leaves it to the screen, which goes on from the summary.
    fn act(
        &mut self,
        _action: Action,
        _attempt: Option<&mut Attempt>,
        _cx: &mut Context,
    ) -> Option<Nav> {
        None
    }

    /// The pause menu has asked for a new game. Says whether that begins the training anew, and not only skips a puzzle.
    fn start_over(&mut self, _cx: &mut Context) -> bool {
        false
    }
}
