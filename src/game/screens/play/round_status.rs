//! A round's name and figures, as they are shown.

use std::time::Duration;

use crate::board::{Board, Mode, Split};
use crate::coach::capitalised;
use crate::game::Context;
use crate::round::{GameFlag, Playback, Round};
use crate::session::PlaySession;
use crate::store::Table;
use crate::ui::{RivalStatus, Status};
use crate::wording::race_text::short_name;

/// How often a rival moves on the screen.
pub const RIVAL_TICK: Duration = Duration::from_millis(200);

pub fn title(round: &Round) -> String {
    match (round.daily_date(), round.size().preset()) {
        (Some(date), _) => format!("Daily {date}"),
        (_, Some(preset)) => (round.mode()).map_or_else(
            || preset.title().to_owned(),
            |mode| Table::Preset(mode, preset).title(),
        ),
        (_, None) => round.size().to_string(),
    }
}

/// `board` is the session's own, or an earlier state of it.
pub fn status(session: &PlaySession, board: &Board, cx: &Context) -> Status {
    let round = &session.round;
    let mut status = Status::of(board);
    status.title = title(round);
    status.ms = Some(round.clock.ms(cx.now));
    if !round.is_dealt() {
        let size = round.size();
        status.mines_left = i64::from(size.mines()) - i64::from(board.flags());
        status.dug = Some((0, size.grid().area() as u32 - size.mines().min(size.room())));
    }
    let is_seen = round.flags.has(GameFlag::Seen);
    let tags: &[&str] = match round.daily_date() {
        Some(_) if session.daily_attempt(cx.world()).is_none() => &["Daily", "Practice"],
        Some(_) if round.flags.was_helped() => &["Daily", "With help"],
        Some(_) if is_seen => &["Daily", "Seen before"],
        Some(_) => &["Daily"],
        None if round.flags.is_ranked() => &[],
        None if is_seen => &["Unranked", "Seen before"],
        None => &["Unranked"],
    };
    let mode = round.mode().filter(|&mode| mode != Mode::NoGuess);
    status
        .tags
        .extend(mode.map(|mode| capitalised(mode.name().to_owned())));
    status.tags.extend(tags.iter().map(|&tag| tag.to_owned()));
    status
}

pub fn rival_status(round: &Round, now: Duration) -> Option<RivalStatus> {
    let (rival, ms) = (round.rival.as_ref()?, round.clock.ms(now));
    Some(RivalStatus {
        name: short_name(&rival.race.player),
        dug: rival.playback.dug_at(ms),
        lead_ms: rival.playback.lead_of(Split {
            ms,
            dug: round.board().dug_cells(),
        }),
    })
}

/// The player's best game on boards like this one.
pub struct Best {
    pub ms: u64,
    /// `None` if only its time is kept.
    playback: Option<Playback>,
}

impl Best {
    pub fn of(round: &Round, cx: &Context) -> Option<Self> {
        let table = Table::dealt_at(round.origin)?;
        let ms = cx.snapshot().best_ms(table)?;
        let playback = cx
            .snapshot()
            .records
            .get(&table)
            .and_then(|it| it.fastest.clone());
        Some(Self { ms, playback })
    }

    /// It changes with a move or with the clock's second, so that moving the cursor redraws no figure.
    pub fn lead_ms(&self, round: &Round, now: Duration) -> Option<i64> {
        let last_move = round
            .record()
            .moves
            .last()
            .filter(|_| round.board().dug_cells() > 0)?;
        let ms = last_move.ms.max(round.clock.ms(now) / 1000 * 1000);
        self.playback.as_ref()?.lead_of(Split {
            ms,
            dug: round.board().dug_cells(),
        })
    }
}
