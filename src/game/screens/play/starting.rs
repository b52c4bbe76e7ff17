//! The ways into a game of Minesweeper.

use std::sync::Arc;

use jiff::civil::Date;

use crate::board::{Layout, Mode, Pos, Record, Size};
use crate::formats::Replay;
use crate::game::board_view::{BoardView, Role};
use crate::game::screens::{BoardScreen, Context, Screen};
use crate::round::{GameFlags, GameId, Origin, Rival, Round};
use crate::session::{DailyGame, PlaySession, is_todays_attempt};
use crate::store::{Save, Write};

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

    /// `None`, and a notice, if the day has not come.
    pub fn daily(date: Date, rival: Option<Arc<Rival>>, cx: &mut Context) -> Option<Screen> {
        match DailyGame::of(date, cx.new_id(), cx.world()) {
            Some(DailyGame::Saved(id)) => {
                cx.write_all(rival.map(|rival| Write::Rival(id, rival)));
                Self::resume(id, cx)
            }
            Some(DailyGame::New(mut round)) => {
                round.rival = rival;
                Some(Self::begin(*round, cx))
            }
            None => {
                cx.notify(format!("The board of {date} comes on that day."));
                None
            }
        }
    }

    /// On today's board, a player who has not had their attempt has it now, against the rival.
    pub fn race(rival: Rival, cx: &mut Context) -> Option<Screen> {
        if is_todays_attempt(&rival.race.layout, cx.world()) {
            return Self::daily(cx.world().daily_date(), Some(rival.into()), cx);
        }
        let mut round = Round::on(cx.new_id(), Origin::Given, rival.race.layout.clone());
        round.rival = Some(rival.into());
        Some(Self::begin(round, cx))
    }

    /// `None`, and a notice, if there is nothing to race.
    pub fn race_replay(replay: &Replay, cx: &mut Context) -> Option<Screen> {
        let rival = Rival::of(replay).inspect_err(|error| cx.notify(format!("No race: {error}.")));
        Self::race(rival.ok()?, cx)
    }

    /// Plays on from the end of `record`, which was reached at `ms`.
    pub fn take_over(record: Record, ms: u64, cursor: Pos, cx: &mut Context) -> Screen {
        let origin = Origin::TakenOver(record.moves.len());
        let round = Round::resumed(cx.new_id(), origin, GameFlags::default(), record, ms);
        if round.board().dug_cells() == 0 {
            return Self::given(round.board().layout().clone(), cx);
        }
        Self::open(
            BoardView::at(cursor, Role::Playing, round.board()),
            round,
            cx,
        )
    }

    /// `None`, and a notice, if the save is gone.
    pub fn resume(id: GameId, cx: &mut Context) -> Option<Screen> {
        let Some(Save::Minesweeper(saved, record)) = cx.profile.take_over(id) else {
            cx.notify("The saved game is no longer there.".to_owned());
            return None;
        };
        let mut round = saved.round(&record);
        round.rival = cx.snapshot().rivals.get(&id).cloned();
        Some(Self::open(
            BoardView::at(saved.cursor, Role::Playing, round.board()),
            round,
            cx,
        ))
    }

    fn begin(round: Round, cx: &mut Context) -> Screen {
        Self::open(BoardView::new(Role::Playing, round.board()), round, cx)
    }

    fn open(view: BoardView, round: Round, cx: &mut Context) -> Screen {
        let (session, writes) = PlaySession::open(round, view.cursor.pos, cx.world());
        cx.write_all(writes);
        Self::of(session, view, cx)
    }
}
