//! Races in words.

use std::cmp::Ordering;

use super::size_text;
use crate::formats::{Name, Race, race_code};
use crate::round::{Finish, GameFlags, LargestLoss};
use crate::ui::words::{fit, seconds, time};

const NAME_COLUMNS: usize = 16;

/// Short enough to stand in a line with others.
pub fn short_name(name: &Name) -> String {
    fit(name.as_str(), NAME_COLUMNS, "...")
        .trim_end()
        .to_owned()
}

/// `Minesweeper Hard: won in 47.21`. The name is in the code that follows.
pub fn win_line(race: &Race, flags: GameFlags) -> String {
    let (size, caveat) = (
        size_text(race.layout.size()),
        caveat(flags.was_helped(), flags.was_seen()),
    );
    format!("Minesweeper {size}: won in {}{caveat}", time(race.end.ms))
}

/// What must be said after a time that is shared.
pub fn caveat(was_helped: bool, was_seen: bool) -> &'static str {
    match (was_helped, was_seen) {
        (false, false) => "",
        (true, false) => " with help",
        (false, true) => " on a board seen before",
        (true, true) => " with help, on a board seen before",
    }
}

/// One line for a chat, which also works as a board.
pub fn challenge(line: &str, race: &Race) -> String {
    format!("{line}. Race me: {}", race_code::write(race))
}

/// What there is to beat.
pub fn invitation(race: &Race) -> String {
    let (name, time) = (short_name(&race.player), time(race.end.ms));
    match race.is_won {
        true => format!("Race {name}, who took {time}."),
        false => format!("Race {name}, who stopped after {time}."),
    }
}

/// The text comes with whether the player did better, as well or worse.
pub fn finish_text(finish: Finish, race: &Race) -> (String, Ordering) {
    let name = short_name(&race.player);
    match finish {
        Finish::Both(lead) => {
            let (gap, theirs) = (seconds(lead.unsigned_abs()), time(race.end.ms));
            let text = match lead.cmp(&0) {
                Ordering::Greater => format!("You beat {name} ({theirs}) by {gap}"),
                Ordering::Equal => format!("A dead heat with {name}"),
                Ordering::Less => format!("{name} ({theirs}) beat you by {gap}"),
            };
            (text, lead.cmp(&0))
        }
        Finish::OnlyPlayer => (
            format!("You beat {name}, who did not finish"),
            Ordering::Greater,
        ),
        Finish::OnlyRival => (
            format!("{name} ({}) beat you", time(race.end.ms)),
            Ordering::Less,
        ),
        Finish::Neither(further @ Ordering::Greater) => {
            (format!("You got further than {name}"), further)
        }
        Finish::Neither(as_far @ Ordering::Equal) => (format!("You got as far as {name}"), as_far),
        Finish::Neither(less) => (format!("{name} got further than you"), less),
    }
}

/// The player's time where the race was lost most, and the rival's.
pub fn largest_loss_text(LargestLoss { own, rival, .. }: LargestLoss, race: &Race) -> [String; 2] {
    let name = short_name(&race.player);
    [
        format!(
            "You lost most around the marked cell, where you spent {}.",
            seconds(own.ms)
        ),
        format!("{name} spent {} there.", seconds(rival.ms)),
    ]
}
