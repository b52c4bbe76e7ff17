//! What the coach says of a game as soon as it ends.

use crate::career::study;
use crate::coach::{Cause, Finding, Verdict, explain_cell};
use crate::formats::Replay;
use crate::game::board_view::HintView;
use crate::store::Mistake;
use crate::ui::Look;

pub struct Judgement {
    /// What the review found about the move that lost.
    pub fatal: Option<Finding>,
    pub needless_guesses: u64,
    pub forced_guesses: u64,
    /// The proof of a safe cell that was missed, if a needless guess has lost a no-luck game.
    pub missed: Option<HintView>,
    /// The puzzle that its costliest mistake makes.
    pub mistake: Option<Mistake>,
}

impl Judgement {
    pub fn of(replay: &Replay, look: &Look) -> Self {
        let review = study::review(replay);
        let count = |verdict| {
            review
                .moves
                .iter()
                .filter(|it| it.verdict == Some(verdict))
                .count() as u64
        };
        let missed = |number: usize| {
            let (fatal, board) = (review.moves[number], replay.record.board_before(number));
            let is_by_the_rule =
                replay.is_no_luck() && fatal.verdict == Some(Verdict::NeedlessGuess);
            HintView::of(
                &explain_cell(&board, fatal.proven_cell().filter(|_| is_by_the_rule)?)?,
                look,
                &board,
            )
        };
        let mut moments = review.moments_to_practise().into_iter();
        Self {
            fatal: review.fatal_move().map(|number| review.moves[number]),
            needless_guesses: count(Verdict::NeedlessGuess),
            forced_guesses: count(Verdict::ForcedGuess),
            missed: review.fatal_move().and_then(missed),
            mistake: (moments.find(|moment| moment.cause != Cause::Thought))
                .and_then(|moment| study::mistake_at(&replay.record, moment)),
        }
    }
}
