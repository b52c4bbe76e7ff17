//! A round's name and figures, as they are shown.

use std::time::Duration;

use crate::board::{Board, Mode};
use crate::round::Round;
use crate::store::Table;
use crate::ui::Status;

pub fn title(round: &Round) -> String {
    match (round.daily_date(), round.size().preset()) {
        (Some(date), _) => format!("Daily {date}"),
        (_, Some(preset)) => Table::Mines(round.mode(), preset).title(),
        (_, None) => round.size().to_string(),
    }
}

/// `board` is the round's own, or an earlier state of it.
pub fn status(round: &Round, board: &Board, now: Duration) -> Status {
    let mut status = Status::of(board);
    status.ms = Some(round.clock.ms(now));
    if !round.is_dealt() {
        let size = round.size();
        status.mines_left = i64::from(size.mines()) - i64::from(board.flags());
        status.dug = Some((0, size.grid().area() as u32 - size.mines().min(size.room())));
    }
    if round.mode() == Mode::Classic {
        status.tags.push("Classic".to_owned());
    }
    if round.daily_date().is_some() {
        status.tags.push("Daily".to_owned());
    }
    if !round.standing.is_ranked() {
        status.tags.push("Unranked".to_owned());
    }
    status
}
