//! The ways into a game of Minesweeper.

use std::sync::Arc;

use jiff::civil::Date;

use crate::board::{Layout, Mode, Pos, Record, Size};
use crate::formats::Replay;
use crate::game::board_view::{BoardView, Role};
use crate::game::screens::{BoardScreen, Context, Screen};
use crate::placer;
use crate::round::{GameFlag, GameFlags, GameId, Origin, Rival, Round};
use crate::store::{BoardHash, Save, Write};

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

    /// A daily board that was left unfinished goes on where it was, but no practice takes the place
    /// of today's attempt.
    pub fn daily(date: Date, rival: Option<Arc<Rival>>, cx: &mut Context) -> Option<Screen> {
        if date > cx.utc_today() {
            cx.notify(format!("The board of {date} comes on that day."));
            return None;
        }
        let attempt = cx.snapshot().progress.daily(date).map(|first| first.id);
        let of_date = cx
            .snapshot()
            .saved_games()
            .filter(|(saved, _)| saved.origin == Origin::Daily(date));
        let unfinished = of_date
            .map(|(saved, _)| saved.id)
            .min_by_key(|&id| Some(id) != attempt);
        if let Some(id) = unfinished.filter(|_| attempt.is_some() || date < cx.utc_today()) {
            if let Some(rival) = rival {
                cx.profile.write(Write::Rival(id, rival));
            }
            return Self::resume(id, cx);
        }
        let mut round = Round::on(cx.new_id(), Origin::Daily(date), placer::daily(date).ok()?);
        if unfinished.is_some() {
            round.flags.add(GameFlag::Seen);
        }
        round.rival = rival;
        Some(Self::begin(round, cx))
    }

    /// On today's board, a player who has not had their attempt has it first, against the rival.
    pub fn race(rival: Rival, cx: &mut Context) -> Option<Screen> {
        let (today, layout) = (cx.utc_today(), rival.race.layout.clone());
        let is_todays =
            placer::daily(today).is_ok_and(|daily| BoardHash::of(&daily) == BoardHash::of(&layout));
        let attempt = cx.snapshot().progress.daily(today);
        let is_to_come = attempt
            .is_none_or(|first| first.result.is_none() && cx.snapshot().save(first.id).is_some());
        if is_todays && is_to_come {
            return Self::daily(today, Some(rival.into()), cx);
        }
        let mut round = Round::on(cx.new_id(), Origin::Given, layout);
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
        let view = BoardView::at(cursor, Role::Playing, round.board());
        Self::new(round, view, cx).into_screen(cx)
    }

    /// `None`, and a notice, if the save is gone.
    pub fn resume(id: GameId, cx: &mut Context) -> Option<Screen> {
        let Some(Save::Minesweeper(saved, record)) = cx.profile.take_over(id) else {
            cx.notify("The saved game is no longer there.".to_owned());
            return None;
        };
        let mut round = saved.round(&record);
        round.rival = cx.snapshot().rivals.get(&id).cloned();
        let view = BoardView::at(saved.cursor, Role::Playing, round.board());
        Some(Self::new(round, view, cx).into_screen(cx))
    }

    fn begin(round: Round, cx: &mut Context) -> Screen {
        let view = BoardView::new(Role::Playing, round.board());
        Self::new(round, view, cx).into_screen(cx)
    }
}
