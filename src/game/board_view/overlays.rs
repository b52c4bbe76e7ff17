//! What the coach lays over a board: a hint, and the odds map.

use rustc_hash::FxHashMap;

use super::hint::{Hint, HintStage};
use super::{HINT, odds_map};
use crate::board::{Board, Cell, Move, Pos};
use crate::coach::{Advice, advise, explain_cell};
use crate::game::job::{Job, Worker};
use crate::input::{Action, Command, NEXT_AND_PREVIOUS, key, keys};
use crate::solver::{Analysis, analyse};
use crate::ui::{Look, Note, Tile};

const ALLOWED_GUESS: &str = "No cell can be proven safe, so you may guess. Any cell that is not a proven mine \
    will be safe, such as the one marked ?.";
const ODDS_DO_NOT_DECIDE: &str = "In this game a forced guess is safe, whatever its odds.";

#[derive(Default)]
pub struct Overlays {
    hint: Option<Hint>,
    odds: Option<Job<Option<Analysis>>>,
    /// An analysis of a tangled board takes much memory, so only one runs at a time.
    worker: Worker,
    /// Whether the hint is what the screen was opened for, so that Back leaves the screen.
    pub is_pinned: bool,
    /// Whether the game is played by the no-luck rule, under which odds decide nothing.
    pub is_no_luck: bool,
}

/// The overlays as they look now.
#[derive(Default)]
pub(super) struct Overlay<'a> {
    pub notes: Vec<Note>,
    /// These are left out where they would cover the board.
    pub asides: Vec<Note>,
    /// The cell to keep in view, if that is not the cursor's.
    pub focus: Option<Pos>,
    marks: FxHashMap<Pos, Tile>,
    analysis: Option<&'a Analysis>,
}

impl Overlay<'_> {
    /// The cells that a hint has marked, if one is shown.
    pub fn marked(&self) -> Option<Vec<Pos>> {
        (!self.marks.is_empty()).then(|| self.marks.keys().copied().collect())
    }

    #[inline]
    pub fn tile(&self, board: &Board, pos: Pos) -> Option<Tile> {
        if let Some(&mark) = self.marks.get(&pos) {
            return Some(mark);
        }
        let chance = self.analysis?.chance(pos)?;
        (board.cell(pos) == Cell::Normal)
            .then(|| Tile::of(odds_map::symbol(chance, board.is_beside_an_open_cell(pos))))
    }
}

impl Overlays {
    /// Takes the keys for the hint and the odds, and says whether `action` was one of them.
    pub fn act(&mut self, action: Action, board: &Board, cursor: &mut Pos) -> bool {
        match (action, &mut self.hint) {
            (Action::Hint, Some(hint)) if !hint.is_finished() => hint.advance(cursor),
            (Action::Hint, _) => self.ask(board, *cursor, None, HintStage::Where),
            (Action::Next | Action::Previous, Some(hint)) if hint.has_pages() => {
                hint.turn_page(action == Action::Next, *cursor);
            }
            (Action::Odds, _) if self.odds.is_some() => self.clear(),
            (Action::Odds, _) => {
                self.hint = None;
                self.work_out_odds(board);
            }
            _ => return false,
        }
        true
    }

    /// Shows at once what is certain about `cell`, or else what could be proven safe.
    pub fn explain(&mut self, board: &Board, cursor: Pos, cell: Option<Pos>) {
        self.ask(board, cursor, cell, HintStage::Why);
    }

    /// The hint key, for a move that has been made. The first press shows what [`Self::explain`]
    /// does, the second goes to its cell, and the third puts it away.
    pub fn explain_move(&mut self, cell: Option<Pos>, board: &Board, cursor: &mut Pos) {
        match &mut self.hint {
            Some(hint) if hint.is_finished() => self.hint = None,
            Some(hint) => hint.advance(cursor),
            None => self.explain(board, *cursor, cell),
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.hint.as_ref()?.advice()
    }

    pub fn is_showing(&self) -> bool {
        self.hint.is_some() || self.odds.is_some()
    }

    pub fn clear(&mut self) {
        (self.hint, self.odds) = (None, None);
    }

    /// Keeps up with a move. A hint stays while the player flags the mines that it shows.
    pub fn follow(&mut self, made: Move, board: &Board) {
        if matches!(made, Move::Dig(_) | Move::Chord(_)) {
            self.refresh(board);
        } else if self
            .advice()
            .is_none_or(|advice| advice.cell() == made.pos())
        {
            self.hint = None;
        }
    }

    /// For a board whose open cells have changed.
    pub fn refresh(&mut self, board: &Board) {
        self.hint = None;
        if self.odds.take().is_some() {
            self.work_out_odds(board);
        }
    }

    pub(super) fn commands(&self) -> [Command; 2] {
        let next_press = self.hint.as_ref().and_then(Hint::next_press);
        [
            keys(
                NEXT_AND_PREVIOUS,
                "steps",
                "Go through the steps of the proof",
            )
            .when(self.hint.as_ref().is_some_and(Hint::has_pages)),
            key(Action::Hint, next_press.unwrap_or(""), HINT.help).when(self.hint.is_some()),
        ]
    }

    pub(super) fn can_be_closed(&self) -> bool {
        self.is_showing() && !self.is_pinned
    }

    pub(super) fn shown(
        &self,
        look: &Look,
        board: &Board,
        cursor: Pos,
        hovered: Option<Pos>,
    ) -> Overlay<'_> {
        let mut overlay = Overlay {
            analysis: self.odds.as_ref().and_then(|odds| odds.answer()?.as_ref()),
            ..Overlay::default()
        };
        if let Some(text) = self.why_no_answer() {
            overlay.notes = vec![Note::styled(text, look.theme.dim)];
        } else if let Some(hint) = &self.hint
            && let Some(shown) = hint.shown(look, board)
        {
            let is_allowed_guess =
                self.is_no_luck && matches!(hint.advice(), Some(Advice::Guess { exact: true, .. }));
            overlay.notes = vec![Note::plain(if is_allowed_guess {
                ALLOWED_GUESS
            } else {
                &shown.text
            })];
            overlay.marks = shown.marks;
            // The view goes to a hint, and comes back when the cursor moves.
            overlay.focus = (hint.cursor == cursor).then_some(shown.focus);
        } else if let Some(analysis) = overlay.analysis {
            let [readout, legend] = odds_map::notes(look, analysis, hovered.unwrap_or(cursor));
            let reminder = self
                .is_no_luck
                .then(|| Note::styled(ODDS_DO_NOT_DECIDE, look.theme.dim));
            overlay.notes = vec![readout];
            overlay.asides = [legend].into_iter().chain(reminder).collect();
        }
        overlay
    }

    fn why_no_answer(&self) -> Option<&'static str> {
        let odds = self
            .odds
            .as_ref()
            .and_then(|job| job.answer_or("Thinking...").err());
        odds.or_else(|| self.hint.as_ref()?.job.answer_or("Thinking...").err())
    }

    fn ask(&mut self, board: &Board, cursor: Pos, cell: Option<Pos>, stage: HintStage) {
        // The last hint is cancelled first, or this one would wait for it.
        self.hint = None;
        let copy = board.clone();
        let job = self.worker.start(move || {
            cell.and_then(|cell| explain_cell(&copy, cell))
                .or_else(|| advise(&copy, cursor))
        });
        self.hint = Some(Hint::new(job.awaited_if_small(board.grid()), stage, cursor));
    }

    fn work_out_odds(&mut self, board: &Board) {
        let position = board.position();
        let job = self.worker.start(move || analyse(&position).ok());
        self.odds = Some(job.awaited_if_small(board.grid()));
    }
}
