//! A row of settings for what a screen shows. Tab picks one, and the sideways keys change it.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use crate::input::{Action, Command, Direction, Gesture, LEFT_AND_RIGHT, NEXT_AND_PREVIOUS, keys};
use crate::ui::{Canvas, Target, below};

const GAP: u16 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    picked: usize,
}

impl Choices {
    pub const COMMANDS: [Command; 2] = [
        keys(LEFT_AND_RIGHT, "change", "Change the selected choice"),
        keys(
            NEXT_AND_PREVIOUS,
            "next choice",
            "Select another choice in the top row",
        ),
    ];

    /// Returns which of `count` choices `action` changes, if it does.
    pub fn act(&mut self, action: Action, count: usize) -> Option<usize> {
        match action {
            Action::Next | Action::Previous => self.picked = action.cycle(self.picked, count),
            Action::Step(Direction::Left | Direction::Right) => return Some(self.picked),
            _ => {}
        }
        None
    }

    /// Returns the action that a click on a choice stands for.
    pub fn point(&mut self, gesture: Gesture, target: Option<Target>) -> Option<Action> {
        let Some(Target::Tab(choice)) = target else {
            return None;
        };
        let direction = match gesture {
            Gesture::Click => Direction::Right,
            Gesture::RightPress => Direction::Left,
            _ => return None,
        };
        self.picked = choice;
        Some(Action::Step(direction))
    }

    /// The one of `all` that `action` leads to from `now`.
    pub fn turned<T: Copy + PartialEq>(all: &[T], now: T, action: Action) -> T {
        let place = all.iter().position(|&it| it == now);
        place.map_or(now, |place| all[action.cycle(place, all.len())])
    }

    /// Draws them at the top of `area`, or only the picked one if they do not fit. Returns what is
    /// left below them.
    pub fn draw(self, canvas: &mut Canvas<'_>, values: &[String], area: Rect) -> Rect {
        let span = |(index, value): (usize, &String)| {
            let style = if index == self.picked {
                canvas.theme.cursor
            } else {
                canvas.theme.dim
            };
            (index, Span::styled(format!("< {value} >"), style))
        };
        let mut spans = Vec::from_iter(values.iter().enumerate().map(span));
        let width = |spans: &[(usize, Span<'_>)]| {
            spans
                .iter()
                .map(|(_, it)| it.width() as u16 + GAP)
                .sum::<u16>()
                - GAP
        };
        if width(&spans) > area.width {
            spans.retain(|&(index, _)| index == self.picked);
        }
        let mut place = Rect {
            height: area.height.min(1),
            ..area
        };
        for (index, span) in spans {
            place.width = span.width() as u16;
            canvas.render(Line::from(span), place);
            canvas.target(place, Target::Tab(index));
            if index == self.picked {
                canvas.rest_cursor(place.x + 2, place.y);
            }
            place.x += place.width + GAP;
        }
        below(area, 1 + u16::from(area.height > 12))
    }
}
