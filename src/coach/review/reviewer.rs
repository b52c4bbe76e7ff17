//! Goes through a game once, and makes a `Finding` of each move.

use rustc_hash::FxHashMap;

use super::path::Paths;
use super::proofs::Proofs;
use super::{Effect, Finding};
use crate::board::{Board, Cell, Move, Pos, Solved, TimedMove};
use crate::coach::verdict::{Judge, logic_would_settle};
use crate::coach::{Risk, Verdict};

/// The odds of a guess take an analysis of the whole board, so only the first guesses get them:
/// up to this many, and fewer once they have covered this many cells. A fatal guess always does.
const GUESSES_WITH_ODDS: usize = 40;
const CELLS_FOR_ODDS: usize = 200_000;
/// On up to this many cells, such a guess is also followed up by playing on without it.
const LARGEST_TO_PLAY_ON: usize = 2500;

pub(super) struct Reviewer {
    pub judge: Judge,
    pub solved: Solved,
    /// Their times are still to be split into travel and thought.
    pub moves: Vec<Finding>,
    proofs: Proofs,
    paths: Paths,
    odds_left: usize,
    /// The flags that no chord has used yet, each with the number of the move that set it.
    unused_flags: FxHashMap<Pos, usize>,
}

impl Reviewer {
    pub fn new(board: Board) -> Self {
        Self {
            solved: Solved::of(&board),
            moves: Vec::new(),
            proofs: Proofs::new(&board),
            paths: Paths::default(),
            odds_left: GUESSES_WITH_ODDS.min(CELLS_FOR_ODDS / board.grid().area()),
            unused_flags: FxHashMap::default(),
            judge: Judge::new(board),
        }
    }

    pub fn follow(&mut self, timed: TimedMove) {
        let (made, is_over) = (timed.made, self.judge.board.outcome().is_some());
        let dug = self.judge.board.cells_dug_by(made);
        let verdict = self.judge.verdict_in_game(made);
        let (risk, is_rash) = match verdict {
            Some(verdict) if verdict.is_guess() => self.weigh_guess(made, &dug, verdict),
            _ => (None, false),
        };
        let mut proof = match verdict {
            Some(Verdict::Proven) => self.proofs.of_safe_cells(&dug, &self.judge),
            Some(Verdict::CertainMine(mine)) => self.proofs.of_mines(&[mine], &mut self.judge),
            _ => None,
        };
        let (path, waiting) = self.paths.of(timed, &dug, &mut self.judge).unzip();
        let changed = self.judge.play(made);
        self.paths.follow(timed, &changed, &mut self.judge);
        let effect = match changed.first().map(|&pos| self.judge.board.cell(pos)) {
            None if is_over => Effect::AfterTheEnd,
            None => Effect::Wasted,
            Some(Cell::Flagged) => Effect::Flagged { is_used: false },
            Some(Cell::Normal) => Effect::Unflagged,
            Some(_) => Effect::Dug,
        };
        for &pos in &changed {
            self.proofs.follow(pos, &self.judge.board);
            self.solved.follow(pos, &self.judge.board);
        }
        match (effect, made) {
            (Effect::Flagged { .. }, _) => {
                proof = self.proofs.of_mines(&changed, &mut self.judge);
                let number = self.moves.len();
                self.unused_flags
                    .extend(changed.iter().map(|&pos| (pos, number)));
            }
            (Effect::Unflagged, _) => {
                self.unused_flags.remove(&made.pos());
            }
            (Effect::Dug, Move::Chord(number)) => self.use_flags_around(number),
            _ => {}
        }
        self.moves.push(Finding {
            timed,
            effect,
            verdict,
            risk,
            is_rash,
            proof,
            path,
            waiting: waiting.flatten(),
            solved_bbbv: self.solved.solved_bbbv(),
            thought_ms: 0,
            travel_ms: 0,
            steps: 0,
        });
    }

    /// Its risk, and whether it was rash.
    fn weigh_guess(&mut self, made: Move, dug: &[Pos], verdict: Verdict) -> (Option<Risk>, bool) {
        let (board, is_needless) = (&self.judge.board, verdict == Verdict::NeedlessGuess);
        if self.odds_left == 0 && !dug.iter().any(|&cell| board.layout().is_mine(cell)) {
            return (None, is_needless);
        }
        self.odds_left = self.odds_left.saturating_sub(1);
        let is_large = board.grid().area() > LARGEST_TO_PLAY_ON;
        let is_rash = is_needless && (is_large || logic_would_settle(board, made));
        (Risk::of(board, made), is_rash)
    }

    fn use_flags_around(&mut self, number: Pos) {
        for near in self.judge.board.grid().neighbours(number) {
            if let Some(flagging) = self.unused_flags.remove(&near) {
                self.moves[flagging].effect = Effect::Flagged { is_used: true };
            }
        }
    }
}
