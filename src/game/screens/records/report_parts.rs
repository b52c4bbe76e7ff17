//! What the report shows, worked out once.

use std::sync::Arc;

use crate::board::{Board, Move, Outcome, Pos, Split};
use crate::career::{Factors, UsualWin, study};
use crate::coach::{Advice, Review, Tip, Topic, explain_cell};
use crate::formats::Replay;
use crate::round::Rival;
use crate::store::{Finished, Store};
use crate::ui::words::count;
use crate::wording::race_text::{finish_text, largest_loss_text};
use crate::wording::report_text::tip_text;

/// Something that the first page can point out: a sentence, a marked place and a thing to do.
pub struct Remark {
    pub text: String,
    /// The board to show, which is mostly as the player saw it then.
    pub board: Board,
    pub place: Option<Pos>,
    /// What the numbers proved before a move that lost.
    pub proof: Option<Advice>,
    pub drill: Option<Topic>,
    pub sight: Sight,
}

/// What there is to watch.
pub enum Sight {
    /// The move with this number, in the player's game or in their rival's.
    Move(usize, Arc<Replay>, Arc<Review>),
    Par,
}

pub struct Summary {
    pub review: Arc<Review>,
    pub usual: Option<UsualWin>,
    /// It begins where the player did.
    pub par: Vec<Move>,
    /// Who won, if it was a race.
    pub race: Option<String>,
    /// There is always at least one.
    pub remarks: Vec<Remark>,
}

impl Remark {
    fn on_move(
        text: String,
        number: usize,
        place: Pos,
        replay: &Arc<Replay>,
        review: &Arc<Review>,
    ) -> Self {
        Self {
            text,
            board: replay.record.board_before(number),
            place: Some(place),
            proof: None,
            drill: None,
            sight: Sight::Move(number, replay.clone(), review.clone()),
        }
    }

    fn of_tip(tip: Tip, replay: &Arc<Replay>, review: &Arc<Review>) -> Self {
        let text = tip_text(tip, review, "the marked cell");
        let mut remark = Self::on_move(text, tip.number(), tip.place(review), replay, review);
        if matches!(tip, Tip::OverPar(_)) {
            // That place was still hidden at its first click.
            remark.board = replay.record.final_board();
        }
        let proven = review.moves[tip.number()]
            .proven_cell()
            .filter(|_| matches!(tip, Tip::Loss(_)));
        Self {
            proof: proven.and_then(|cell| explain_cell(&remark.board, cell)),
            drill: tip.topic(review),
            ..remark
        }
    }

    /// Shows where a race was lost most, in both games.
    fn of_race(rival: &Rival, replay: &Arc<Replay>, review: &Arc<Review>) -> Option<[Self; 2]> {
        let (loss, theirs) = (rival.largest_loss(&replay.record)?, rival.replay.as_ref()?);
        let [own_text, their_text] = largest_loss_text(loss, &rival.race);
        Some([
            Self::on_move(own_text, loss.own.number, loss.centre, replay, review),
            Self::on_move(
                their_text,
                loss.rival.number,
                loss.centre,
                theirs,
                &study::review(theirs).into(),
            ),
        ])
    }
}

impl Summary {
    pub fn of(replay: &Arc<Replay>, store: &Store) -> Self {
        let review = Arc::new(study::review(replay));
        let (board, is_won) = (
            replay.record.final_board(),
            review.outcome == Some(Outcome::Won),
        );
        // A game that is not kept may be anyone's, so it is held against no other.
        let alike = Finished::imported(replay);
        let kept = store
            .read(|database| database.same_as(&alike, replay))
            .ok()
            .flatten();
        let usual = kept
            .as_ref()
            .filter(|_| is_won)
            .and_then(|game| UsualWin::before(game, store));
        let rival = kept.and_then(|game| store.read(|database| database.rival(game.id)).ok()?);
        let end = Split {
            ms: replay.ms,
            dug: board.dug_cells(),
        };

        let parts = Factors::of(review.figures)
            .zip(usual)
            .map(|(own, usual)| own.against(usual.factors));
        let par = review.fitting_par(&replay.record.layout);
        let tips = review.tips(
            &par,
            parts.is_some_and(|it| it.efficiency_ms > it.speed_ms.max(0)),
        );
        let mut remarks =
            Vec::from_iter(tips.iter().map(|&tip| Remark::of_tip(tip, replay, &review)));
        let of_race = rival
            .as_ref()
            .and_then(|rival| Remark::of_race(rival, replay, &review));
        let after_the_loss = review.fatal_move().iter().count();
        remarks.splice(
            after_the_loss..after_the_loss,
            of_race.into_iter().flatten(),
        );
        let par = replay.record.needed_after_start(&par);
        let praise = if remarks.is_empty() && is_won {
            "You made no pause and no needless guess. "
        } else {
            ""
        };
        let style = if review.is_by_a_flagger {
            "With the mines known"
        } else {
            "Without flags"
        };
        let text = format!(
            "{praise}{style}, this board takes {}.",
            count(par.len() as u64, "click", "clicks")
        );
        remarks.push(Remark {
            text,
            board,
            place: None,
            proof: None,
            drill: None,
            sight: Sight::Par,
        });
        Self {
            race: rival.map(|rival| finish_text(rival.finish(end, is_won), &rival.race).0),
            review,
            usual,
            par,
            remarks,
        }
    }
}
