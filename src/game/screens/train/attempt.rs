//! One try at a puzzle, which takes a few cells that can be proven safe, or as many as there are.

use std::time::Duration;

use super::practice::{Practice, Ruling};
use super::source::Rules;
use crate::coach::{Puzzle, Topic};
use crate::game::screens::Context;
use crate::input::Action;
use crate::round::Clock;
use crate::solver::analyse;

/// What the player has done to an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// They made a proven dig, and another is to follow.
    Found,
    Solved,
    /// They tried a dig that had no proof.
    Missed,
    /// They looked at a hint or the odds.
    Helped,
    Skipped,
}

pub struct Attempt {
    pub practice: Practice,
    pub topic: Topic,
    pub clock: Clock,
    /// The time to the first proven dig, which is the one that takes the topic.
    pub first_dig_ms: Option<u64>,
    /// The misses so far, and one more if the player has had help.
    pub slips: u32,
    pub is_over: bool,
    has_had_help: bool,
    digs: u32,
    rules: Rules,
}

impl Attempt {
    pub fn on(puzzle: &Puzzle, rules: Rules, now: Duration) -> Self {
        let mut practice = Practice::new(puzzle.board());
        // On an open cell, a key left over from the last puzzle digs nothing.
        let (board, grid) = (&practice.board, practice.board.grid());
        if let Some(pos) = board
            .open_cells()
            .min_by_key(|&pos| grid.centre().steps_to(pos))
        {
            practice.view.cursor.pos = pos;
        }
        let mut clock = Clock::Ready;
        clock.start(now);
        Self {
            practice,
            topic: puzzle.topic,
            clock,
            first_dig_ms: None,
            slips: 0,
            is_over: false,
            has_had_help: false,
            digs: 0,
            rules,
        }
    }

    pub fn task(&self) -> &'static str {
        match self.digs {
            0 => "Dig a cell that you can prove safe.",
            _ => "Good. Go on: another cell can be proven safe.",
        }
    }

    pub fn act(&mut self, action: Action, cx: &Context) -> Option<Turn> {
        if self.is_over {
            // The proof that is shown after a miss still takes its keys.
            let Practice { board, view, .. } = &mut self.practice;
            view.overlays.act(action, board, &mut view.cursor.pos);
            return None;
        }
        let Some(made) = self.practice.act(action, cx) else {
            let asks = matches!(action, Action::Hint | Action::Odds) && !self.has_had_help;
            self.has_had_help |= asks;
            self.slips += u32::from(asks);
            return asks.then_some(Turn::Helped);
        };
        let turn = match self.practice.attempt(made) {
            Ruling::DugNothing => return None,
            Ruling::Refused => {
                self.slips += 1;
                if self.rules.is_rush {
                    self.practice.show_the_way(made);
                }
                Turn::Missed
            }
            Ruling::Proven => {
                self.first_dig_ms.get_or_insert(self.clock.ms(cx.now));
                self.digs += 1;
                self.practice.view.overlays.clear();
                let goes_on = self.digs < self.rules.digs
                    && analyse(&self.practice.board.position())
                        .is_ok_and(|it| it.safe().next().is_some());
                if goes_on { Turn::Found } else { Turn::Solved }
            }
        };
        self.is_over = turn == Turn::Solved || self.rules.is_rush;
        self.clock.set_running(!self.is_over, cx.now);
        Some(turn)
    }

    /// Whether `turn` is the one that decides how the first try went.
    pub fn is_decided_by(&self, turn: Turn) -> bool {
        match turn {
            Turn::Solved | Turn::Skipped => self.slips == 0,
            Turn::Missed | Turn::Helped => self.slips == 1,
            Turn::Found => false,
        }
    }
}
