//! Goes through a game once, and makes a `Finding` of each move.

use rustc_hash::FxHashMap;

use super::path::Paths;
use super::proofs::Proofs;
use super::{Circumstances, Effect, Finding};
use crate::board::{Board, Cell, Move, Pos, Solved, TimedMove};
use crate::coach::puzzle::proof;
use crate::coach::verdict::{Judge, any_dig_would_settle, logic_would_settle};
use crate::coach::{Goal, Risk, Topic, Verdict};

/// The odds of a guess take an analysis of the whole board, so only the first guesses get them:
/// up to this many, and fewer once they have covered this many cells. A fatal guess always does.
const GUESSES_WITH_ODDS: usize = 40;
const CELLS_FOR_ODDS: usize = 200_000;
/// On up to this many cells, such a guess is also followed up by playing on without it.
const LARGEST_TO_PLAY_ON: usize = 2500;

/// A classic game's first moments last this long, or until this share of its safe cells is open.
const FIRST_MOMENTS_MS: u64 = 5000;
const FIRST_SHARE: f64 = 0.15;

pub(super) struct Reviewer {
    circumstances: Circumstances,
    /// Until the player flags or chords, or has an opening to work on.
    is_seeking_opening: bool,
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

#[derive(Default)]
struct Guess {
    risk: Option<Risk>,
    is_rash: bool,
    is_sealed: bool,
}

impl Reviewer {
    pub fn new(board: Board, circumstances: Circumstances) -> Self {
        Self {
            circumstances,
            is_seeking_opening: circumstances.is_classic,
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
        let (made, board) = (timed.made, &self.judge.board);
        let is_counted =
            board.outcome().is_none() && self.moves.len() >= self.circumstances.inherited;
        let dug = board.cells_dug_by(made);
        let loses = board.digs_a_mine(made);
        self.is_seeking_opening &= timed.ms <= FIRST_MOMENTS_MS
            && f64::from(board.dug_cells()) < FIRST_SHARE * f64::from(board.safe_cells())
            && board.flags() == 0;
        let mut verdict = self.judge.verdict_in_game(made).filter(|_| is_counted);
        let seeks_opening = self.is_seeking_opening
            && match verdict {
                Some(Verdict::NeedlessGuess) => verdict.take().is_some(),
                Some(Verdict::ForcedGuess) => !self.judge.board.is_beside_an_open_cell(made.pos()),
                _ => false,
            };
        let guess = verdict
            .filter(|it| it.is_guess())
            .map(|it| self.weigh_guess(made, loses, it));
        let Guess {
            risk,
            is_rash,
            is_sealed,
        } = guess.unwrap_or_default();
        if is_sealed {
            verdict = Some(Verdict::ForcedGuess);
        }
        let mut proof = match verdict {
            Some(Verdict::Proven) => self.proofs.of_safe_cells(&dug, &self.judge),
            Some(Verdict::CertainMine(mine)) => self.proofs.of_mines(&[mine], &mut self.judge),
            _ => None,
        };
        let mut easy_move = None;
        if loses && verdict.is_some_and(Verdict::is_mistake) {
            easy_move = self.easiest_move(made.pos());
        }
        let (path, waiting) = self.paths.of(timed, &dug, &mut self.judge).unzip();
        let changed = self.judge.play(made);
        self.paths.follow(timed, &changed, &mut self.judge);
        let effect = match changed.first().map(|&pos| self.judge.board.cell(pos)) {
            _ if !is_counted => Effect::NotCounted,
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
            is_sealed,
            seeks_opening,
            easy_move,
            proof,
            path,
            left_behind: waiting.flatten(),
            solved_bbbv: self.solved.solved_bbbv(),
            thought_ms: 0,
            travel_ms: 0,
        });
    }

    fn weigh_guess(&mut self, made: Move, loses: bool, verdict: Verdict) -> Guess {
        let (board, is_needless) = (&self.judge.board, verdict == Verdict::NeedlessGuess);
        if self.odds_left == 0 && !loses {
            return Guess {
                is_rash: is_needless,
                ..Guess::default()
            };
        }
        self.odds_left = self.odds_left.saturating_sub(1);
        let is_large = board.grid().area() > LARGEST_TO_PLAY_ON;
        let is_rash = is_needless && (is_large || logic_would_settle(board, made));
        let is_sealed = is_needless && !is_rash && !any_dig_would_settle(board, made);
        // The safe cells elsewhere were no way round it.
        let alone = |risk: Risk| Risk {
            best: risk.odds,
            ..risk
        };
        let risk = Risk::of(board, made).map(|risk| if is_sealed { alone(risk) } else { risk });
        Guess {
            risk,
            is_rash,
            is_sealed,
        }
    }

    fn easiest_move(&self, near: Pos) -> Option<(Pos, Topic)> {
        let steps = proof(&self.judge.board, Goal::SafeNear(Some(near)));
        Some((*steps.last()?.safe.first()?, Topic::of(&steps)?))
    }

    fn use_flags_around(&mut self, number: Pos) {
        for near in self.judge.board.grid().neighbours(number) {
            if let Some(flagging) = self.unused_flags.remove(&near) {
                self.moves[flagging].effect = Effect::Flagged { is_used: true };
            }
        }
    }
}
