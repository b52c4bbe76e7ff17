//! The ways into a game of Minesweeper.

use jiff::civil::Date;

use crate::board::{Layout, Mode, Pos, Record, Size};
use crate::game::board_view::{BoardView, Role};
use crate::game::screens::{BoardScreen, Context, Screen};
use crate::placer;
use crate::round::{GameId, Origin, Round, Standing};
use crate::store::{Database, SavedGame};

impl BoardScreen {
    pub fn deal(size: Size, mode: Mode, seed: Option<u64>, cx: &mut Context) -> Screen {
        Self::begin(Round::undealt(cx.new_id(), size, mode, seed), cx)
    }

    pub fn given(layout: Layout, cx: &mut Context) -> Screen {
        Self::begin(Round::on(cx.new_id(), Origin::Given, layout), cx)
    }

    /// A new game of the size and mode of `round`.
    pub fn another(round: &Round, cx: &mut Context) -> Screen {
        Self::deal(
            round.size().playable(),
            round.mode().unwrap_or_default(),
            None,
            cx,
        )
    }

    pub fn retry(round: &Round, cx: &mut Context) -> Screen {
        Self::begin(round.retried(cx.new_id()), cx)
    }

    /// A daily board that was left unfinished goes on where it was.
    pub fn daily(date: Date, cx: &mut Context) -> Option<Screen> {
        let saved: Vec<SavedGame> = cx.profile.read(Database::saves);
        let attempt = cx
            .profile
            .read(Database::progress)
            .daily(date)
            .map(|first| first.id);
        let of_date = saved
            .iter()
            .filter(|saved| saved.origin == Origin::Daily(date));
        if let Some(saved) = of_date.min_by_key(|saved| Some(saved.id) != attempt) {
            return Self::resume(saved.id, cx);
        }
        let round = Round::on(cx.new_id(), Origin::Daily(date), placer::daily(date).ok()?);
        Some(Self::begin(round, cx))
    }

    /// Plays on from the end of `record`, which was reached at `ms`.
    pub fn take_over(record: Record, ms: u64, cursor: Pos, cx: &mut Context) -> Screen {
        let origin = Origin::TakenOver(record.moves.len());
        let round = Round::resumed(cx.new_id(), origin, Standing::default(), record, ms);
        if round.board().dug_cells() == 0 {
            return Self::given(round.board().layout().clone(), cx);
        }
        let view = BoardView::at(cursor, Role::Playing, round.board());
        Self::new(round, view, cx).into_screen(cx)
    }

    /// `None`, and a notice, if the save is gone or damaged.
    pub fn resume(id: GameId, cx: &mut Context) -> Option<Screen> {
        let Some((saved, record)) = cx.profile.take_over::<SavedGame>(id) else {
            cx.notify("The saved game is no longer there.".to_owned());
            return None;
        };
        let round = match saved.round(&record) {
            Ok(round) => round,
            Err(error) => {
                cx.notify(format!("That game is damaged: {error}."));
                return None;
            }
        };
        let view = BoardView::at(saved.cursor, Role::Playing, round.board());
        Some(Self::new(round, view, cx).into_screen(cx))
    }

    fn begin(round: Round, cx: &mut Context) -> Screen {
        let view = BoardView::new(Role::Playing, round.board());
        Self::new(round, view, cx).into_screen(cx)
    }
}
