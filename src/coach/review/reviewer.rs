//! Goes through a game once, and makes a `Finding` of each move.

use rustc_hash::{FxHashMap, FxHashSet};

use super::proofs::Proofs;
use super::{Circumstances, Effect, Finding};
use crate::board::{Board, Cell, Mode, Move, Pos, TimedMove};
use crate::coach::puzzle::proof;
use crate::coach::verdict::Judge;
use crate::coach::{Goal, Risk, Topic, Verdict};

/// The odds of a guess take an analysis of the whole board, so guesses get them only until they have
/// covered this many cells. A fatal guess always does.
const CELLS_FOR_ODDS: usize = 200_000;
/// A classic game's first moments last this long, or until this share of its safe cells is open.
const FIRST_MOMENTS_MS: u64 = 5000;
const FIRST_SHARE: f64 = 0.15;

pub(super) struct Reviewer {
    circumstances: Circumstances,
    /// Until the player flags or chords, or has an opening to work on.
    is_seeking_opening: bool,
    pub judge: Judge,

    pub moves: Vec<Finding>,
    proofs: Proofs,
    pub useful_clicks: u32,
    /// The mines that have had a flag.
    flagged_mines: FxHashSet<Pos>,
    last_change_ms: u64,
    odds_left: usize,
    /// The flags that no chord has used yet, each with the number of the move that set it.
    unused_flags: FxHashMap<Pos, usize>,
}

impl Reviewer {
    pub fn new(board: Board, circumstances: Circumstances) -> Self {
        Self {
            circumstances,
            is_seeking_opening: circumstances.mode == Some(Mode::Classic),

            moves: Vec::new(),
            proofs: Proofs::new(&board),
            useful_clicks: 0,
            flagged_mines: FxHashSet::default(),
            last_change_ms: 0,
            odds_left: CELLS_FOR_ODDS / board.grid().area(),
            unused_flags: FxHashMap::default(),
            judge: Judge::new(board),
        }
    }

    pub fn follow(&mut self, timed: TimedMove) {
        let (made, board) = (timed.made, &self.judge.board);
        let is_over = board.outcome().is_some();
        let is_counted = !is_over && self.moves.len() >= self.circumstances.inherited;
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
        let risk = verdict
            .filter(|it| it.is_guess())
            .and_then(|_| self.risk_of_guess(made, loses));
        if risk.is_some_and(|risk| risk.is_sealed) {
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

        let changed = self.judge.play(made);

        let effect = match changed.first().map(|&pos| self.judge.board.cell(pos)) {
            _ if is_over => Effect::AfterTheEnd,
            _ if !is_counted => Effect::Inherited,
            None => Effect::Wasted,
            Some(Cell::Flagged) => Effect::Flagged { is_used: false },
            Some(Cell::Normal) => Effect::Unflagged,
            Some(_) => Effect::Dug,
        };
        for &pos in &changed {
            self.proofs.follow(pos, &self.judge.board);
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
        self.count_if_useful(&changed);
        let since = if changed.is_empty() {
            timed.ms
        } else {
            std::mem::replace(&mut self.last_change_ms, timed.ms)
        };
        let from = self
            .moves
            .last()
            .filter(|_| !is_over)
            .map_or(made.pos(), |last| last.timed.made.pos());
        self.moves.push(Finding {
            timed,
            effect,
            verdict,
            // Under the no-luck rule, odds have no say in how a guess ends.
            risk: risk.filter(|_| self.circumstances.mode != Some(Mode::NoLuck)),
            seeks_opening,
            easy_move,
            proof,
            thought_ms: if is_counted {
                timed.ms.saturating_sub(since)
            } else {
                0
            },
            distance: from.distance_to(made.pos()),
        });
    }

    fn count_if_useful(&mut self, changed: &[Pos]) {
        let (board, mut is_useful) = (&self.judge.board, false);
        for &pos in changed {
            let flags_a_mine = board.cell(pos) == Cell::Flagged && board.layout().is_mine(pos);
            is_useful |= board.is_open(pos) || (flags_a_mine && self.flagged_mines.insert(pos));
        }
        self.useful_clicks += u32::from(is_useful);
    }

    fn risk_of_guess(&mut self, made: Move, loses: bool) -> Option<Risk> {
        self.odds_left = self.odds_left.checked_sub(1).or(loses.then_some(0))?;
        Risk::of(&self.judge.board, made)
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
