//! What the coach says of a game as soon as it ends. The report takes longer, and is made only
//! when it is asked for.

use crate::board::{Outcome, Record};
use crate::career::study::mistake_at;
use crate::coach::{Cause, Moment, Risk, Verdict, judge, judge_all};
use crate::store::Mistake;

pub struct Judgement {
    /// On the move that lost.
    pub fatal: Option<(Verdict, Option<Risk>)>,
    /// Those of a win.
    pub needless_guesses: usize,
    /// The puzzle that the fatal mistake makes, or the last needless guess of a win.
    pub mistake: Option<Mistake>,
}

impl Judgement {
    /// `record` ends with the move that ended the game.
    pub fn of(record: &Record, outcome: Option<Outcome>) -> Self {
        let mistake = |number, cause| mistake_at(record, Moment { number, cause });
        if let (Some(Outcome::Lost), Some(last)) = (outcome, record.moves.len().checked_sub(1)) {
            let (board, made) = (record.board_before(last), record.moves[last].made);
            let verdict = judge(&board, made);
            let risk = verdict
                .filter(|it| it.is_guess())
                .and_then(|_| Risk::of(&board, made));
            return Self {
                fatal: verdict.map(|verdict| (verdict, risk)),
                needless_guesses: 0,
                mistake: verdict
                    .filter(|it| it.is_mistake())
                    .and_then(|_| mistake(last, Cause::Loss)),
            };
        }
        let guesses: Vec<usize> = judge_all(record)
            .enumerate()
            .filter_map(|(number, verdict)| verdict?.is_mistake().then_some(number))
            .collect();
        Self {
            fatal: None,
            needless_guesses: guesses.len(),
            mistake: guesses.last().and_then(|&last| mistake(last, Cause::Guess)),
        }
    }
}
