//! The mines for a first dig, and what to tell a player who asked for more than the size allows.

use crate::board::{Layout, Mode, Pos, Size};
use crate::placer::{FirstDig, Placer, grade};
use crate::ui::words;

pub struct Deal {
    pub layout: Layout,
    /// How the layout differs from what was asked for, if it does.
    pub shortfall: Option<String>,
}

impl Deal {
    /// `None` if `start` is off the board.
    pub fn of(size: Size, mode: Mode, first_dig: FirstDig, start: Pos, seed: u64) -> Option<Self> {
        let layout = Placer::sparing(first_dig, size, mode, start, seed)
            .ok()?
            .deal();
        let eaten = layout.mines_short_of(size);
        let mut sentences = Vec::from_iter((eaten > 0).then(|| words::caterpillar(eaten)));
        sentences.extend(missed_level(&layout, mode));
        let shortfall = (!sentences.is_empty()).then(|| sentences.join(" "));
        Some(Self { layout, shortfall })
    }
}

fn missed_level(layout: &Layout, mode: Mode) -> Option<String> {
    if !mode.is_level() {
        return None;
    }
    let instead = match grade(layout) {
        Some(grade) if grade.meets(mode) => return None,
        Some(grade) => format!("needs {grade}"),
        None => "needs no guess".to_owned(),
    };
    Some(format!(
        "This size gave no {} board; this one {instead}.",
        mode.name()
    ))
}
