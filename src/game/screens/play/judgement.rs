//! What the coach says of a game as soon as it ends.

use crate::career::study;
use crate::coach::{Cause, Finding, Verdict};
use crate::formats::Replay;
use crate::store::Mistake;

pub struct Judgement {
    /// What the review found about the move that lost.
    pub fatal: Option<Finding>,
    pub needless_guesses: usize,
    /// The puzzle that its costliest mistake makes.
    pub mistake: Option<Mistake>,
}

impl Judgement {
    pub fn of(replay: &Replay) -> Self {
        let review = study::review(replay);
        let is_needless = |finding: &&Finding| finding.verdict == Some(Verdict::NeedlessGuess);
        let mut moments = review.moments_to_practise().into_iter();
        Self {
            fatal: review.fatal_move().map(|number| review.moves[number]),
            needless_guesses: review.moves.iter().filter(is_needless).count(),
            mistake: (moments.find(|moment| moment.cause != Cause::Thought))
                .and_then(|moment| study::mistake_at(&replay.record, moment)),
        }
    }
}
