//! Plays a deal to its end, and scores it with as little luck as can be had without bias.

use std::collections::HashMap;

use super::super::{BestMove, Effort, Reason, choose_with};
use crate::board::{Board, Move, Outcome, Pos, Position};
use crate::coach::dig_all_that_is_proven;
use crate::solver::Analysis;

/// A game in which nothing is certain.
pub struct Stuck {
    pub board: Board,
    pub position: Position,
    pub analysis: Analysis,
}

impl Stuck {
    /// Digs all that is proven. The error is the end of the game.
    pub fn of(mut board: Board) -> Result<Self, Outcome> {
        match dig_all_that_is_proven(&mut board) {
            Some((position, analysis)) => Ok(Self {
                board,
                position,
                analysis,
            }),
            None => Err(board.outcome().unwrap()),
        }
    }

    pub fn after(&self, cell: Pos) -> Result<Self, Outcome> {
        let mut board = self.board.clone();
        board.play(Move::Dig(cell));
        Self::of(board)
    }

    pub fn choice(&self, effort: Effort) -> BestMove {
        choose_with(&self.position, &self.analysis, effort).unwrap()
    }

    /// A rough chance of winning once the next guess is survived. A poor one adds noise, not bias.
    pub fn stake(&self) -> f64 {
        0.45 + 0.25 * f64::from(self.board.dug_cells()) / f64::from(self.board.safe_cells())
    }
}

/// The games that one way of guessing plays on one deal. Over all the deals that fit a position,
/// their scores average to the chance of winning it.
pub struct Playouts {
    effort: Effort,
    /// The key is the open cells, since different guesses often lead to the same position.
    scores: HashMap<Vec<Pos>, f64>,
}

impl Playouts {
    pub fn new(effort: Effort) -> Self {
        Self {
            effort,
            scores: HashMap::new(),
        }
    }

    /// The score of digging `cell` and playing on. What the dig's own luck was worth is taken out.
    pub fn after(&mut self, stuck: &Stuck, cell: Pos) -> f64 {
        let was_mine = f64::from(stuck.board.layout().is_mine(cell));
        let luck = (stuck.analysis.odds(cell).unwrap() - was_mine) * stuck.stake();
        let score = match stuck.after(cell) {
            Ok(next) => self.score(&next),
            Err(outcome) => f64::from(outcome == Outcome::Won),
        };
        score - luck
    }

    /// A searched endgame scores its exact chance, and is not played.
    pub fn following(&mut self, stuck: &Stuck, choice: BestMove) -> f64 {
        match choice.reason {
            Reason::Endgame { wins, layouts } => f64::from(wins) / f64::from(layouts),
            _ => self.after(stuck, choice.cell),
        }
    }

    pub fn score(&mut self, stuck: &Stuck) -> f64 {
        let open: Vec<Pos> = stuck.board.open_cells().collect();
        if let Some(&score) = self.scores.get(&open) {
            return score;
        }
        let score = self.following(stuck, stuck.choice(self.effort));
        self.scores.insert(open, score);
        score
    }
}
