//! How a board answers the hand: the cell under the pointer, a held button, a move on a number that
//! cannot be made, and the wave that runs over it at the end.

use std::time::Duration;

use crate::board::{Board, Cell, Move, Outcome, Pos};
use crate::game::Context;
use crate::ui::Highlight;
use crate::ui::words::count;

const REFUSAL_TIME: Duration = Duration::from_millis(1500);
const WAVE_TIME: Duration = Duration::from_millis(600);
const WAVE_FRAME: Duration = Duration::from_millis(30);
/// A wave goes this many cells. On a huge board it has long left the view by then.
const WAVE_REACH: u16 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Away,
    Over(Pos),
    /// The left button is down, and letting it go would dig this cell.
    Pressing(Pos),
    /// Letting a button go would chord this cell.
    PressingAround(Pos),
}

/// What shows for a moment, or until the next key.
enum Animation {
    /// A move on the number at `pos` did nothing.
    Refusal { pos: Pos, why: String },
    Wave {
        from: Pos,
        outcome: Outcome,
        radius: f64,
    },
}

#[derive(Default)]
pub struct Feedback {
    pub pointer: Pointer,
    /// The number on which the right button went down. It may yet be half of a chord, so its release acts.
    pub right_pressed: Option<Pos>,
    effect: Option<Animation>,
    /// Set at the effect's first tick.
    began: Option<Duration>,
}

impl Feedback {
    pub fn end_effect(&mut self) {
        (self.effect, self.began) = (None, None);
    }

    pub fn start_wave(&mut self, from: Pos, outcome: Outcome) {
        (self.effect, self.began) = (
            Some(Animation::Wave {
                from,
                outcome,
                radius: 0.0,
            }),
            None,
        );
    }

    /// Says why `made` will do nothing, if it is on a number that has cells left beside it.
    pub fn explain(&mut self, made: Move, board: &Board) {
        let pos = made.pos();
        let (hidden, flags) = (
            board.count_around(pos, Cell::Normal),
            board.count_around(pos, Cell::Flagged),
        );
        let why = match (made, board.cell(pos)) {
            _ if hidden == 0 => return,
            (Move::Chord(_), Cell::Dug(number)) if flags != number => format!(
                "This {number} has {}, and a chord needs exactly {number}.",
                count(flags, "flag", "flags")
            ),
            (Move::FlagAround(_), Cell::Dug(number)) if hidden + flags != number => format!(
                "This {number} has {} hidden neighbours, so they are not all mines.",
                hidden + flags
            ),
            _ => return,
        };
        (self.effect, self.began) = (Some(Animation::Refusal { pos, why }), None);
    }

    pub fn refusal(&self) -> Option<&str> {
        match &self.effect {
            Some(Animation::Refusal { why, .. }) => Some(why),
            _ => None,
        }
    }

    pub fn tick(&mut self, board: &Board, cx: &mut Context) {
        let Some(effect) = &mut self.effect else {
            return;
        };
        let age = cx.now.saturating_sub(*self.began.get_or_insert(cx.now));
        match effect {
            Animation::Refusal { .. } if age < REFUSAL_TIME => cx.tick_after(REFUSAL_TIME - age),
            Animation::Wave { radius, .. } if age < WAVE_TIME => {
                let grid = board.grid();
                let reach = f64::from(grid.width().min(WAVE_REACH))
                    .hypot(grid.height().min(WAVE_REACH).into());
                *radius = reach * age.div_duration_f64(WAVE_TIME);
                cx.tick_after(WAVE_FRAME);
            }
            _ => self.end_effect(),
        }
    }

    #[inline]
    pub fn light(&self, pos: Pos, cursor: Pos, board: &Board) -> Highlight {
        let is_beside = |centre: Pos| centre.touches(pos) && board.cell(pos) == Cell::Normal;
        match self.effect {
            Some(Animation::Refusal { pos: centre, .. }) if is_beside(centre) => {
                return Highlight::Hovered;
            }
            Some(Animation::Wave {
                from,
                outcome,
                radius,
            }) => {
                let distance = from.distance_to(pos);
                if distance < radius && radius <= distance + 1.5 {
                    return Highlight::Wave(outcome);
                }
            }
            _ => {}
        }
        match self.pointer {
            Pointer::Pressing(centre) if centre == pos && is_beside(centre) => Highlight::Pressed,
            Pointer::PressingAround(centre) if is_beside(centre) => Highlight::Pressed,
            _ if pos == cursor => Highlight::Selected,
            Pointer::Over(hovered) if hovered == pos => Highlight::Hovered,
            _ => Highlight::Plain,
        }
    }
}
