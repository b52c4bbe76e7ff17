//! What the puzzle screen needs from a kind of training.

use super::attempt::{Attempt, Turn};
use crate::coach::Puzzle;
use crate::game::screens::{Context, Nav};
use crate::input::{Action, Command};
use crate::ui::{Note, Theme};

/// The work of making a puzzle, which is done on another thread.
pub type Recipe = Box<dyn FnOnce() -> Option<Puzzle> + Send>;

#[derive(Clone, Copy)]
pub struct Rules {
    /// A puzzle is solved after so many proven digs, or when no more can be proven.
    pub digs: u32,
    /// In a rush there are no hints and no second tries, and the next puzzle comes with no key.
    pub is_rush: bool,
}

pub trait PuzzleSource {
    fn title(&self) -> String;

    fn rules(&self) -> Rules {
        Rules {
            digs: Puzzle::DIGS,
            is_rush: false,
        }
    }

    /// `None` if there are no more puzzles.
    fn next(&mut self, cx: &mut Context) -> Option<Recipe>;

    /// The player has done something that counts. `attempt` already shows it.
    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context);

    /// `None` if there is no limit.
    fn time_left_ms(&self, _attempt: &Attempt, _cx: &Context) -> Option<u64> {
        None
    }

    /// The labels and values beside the board.
    fn figures(&self, attempt: &Attempt, cx: &Context) -> Vec<(&'static str, String)>;

    /// What is said of the puzzle: its task, or how it went.
    fn notes(&self, attempt: &Attempt, theme: &Theme) -> Vec<Note>;

    /// What is said after the last puzzle. With nothing to say, the screen closes.
    fn summary(&self, _theme: &Theme, _cx: &Context) -> Vec<Note> {
        Vec::new()
    }

    /// What the player can do from that summary.
    fn offers(&self, _cx: &Context) -> Vec<Command> {
        Vec::new()
    }

    fn take_offer(&mut self, _action: Action, _cx: &mut Context) -> Nav {
        Nav::Back
    }

    /// Begins the training anew, for New Game in the pause menu. `None` if that only skips a puzzle.
    fn restarted(&self, _cx: &mut Context) -> Option<Box<dyn PuzzleSource>> {
        None
    }
}
