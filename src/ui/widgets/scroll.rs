//! The one way to move through a list or a long text, by keys or by the mouse.

use super::{List, Pager};
use crate::input::Direction::{Down, Left, Right, Up};
use crate::input::{Action, Command, Gesture, NEXT_AND_PREVIOUS, UP_AND_DOWN, keys};
use crate::ui::Target;

const JUMP: usize = 5;

pub enum Scrollable<'a> {
    /// A list, and the number of its entries.
    List(&'a mut List, usize),
    Text(&'a mut Pager),
}

impl Scrollable<'_> {
    /// A text that fits has none.
    pub fn commands(&self) -> [Command; 5] {
        let (label, is_list, moves) = match self {
            Self::List(..) => ("move", true, true),
            Self::Text(pager) => ("scroll", false, pager.view.get().last > 0),
        };
        [
            keys(UP_AND_DOWN, label, "Go up or down"),
            keys(NEXT_AND_PREVIOUS, "", "Go down or up").when(is_list),
            keys(
                &[Action::Jump(Up), Action::Jump(Down)],
                "",
                "Go five lines up or down",
            ),
            keys(
                &[Action::Edge(Up), Action::Edge(Down)],
                "",
                "Go a page up or down",
            ),
            keys(
                &[Action::Edge(Left), Action::Edge(Right)],
                "",
                "Go to the start or the end",
            ),
        ]
        .map(|command| command.when(moves))
    }

    /// A list's selection goes round at its ends by single steps, and by nothing else.
    pub fn scroll(&mut self, action: Action) {
        let (place, view, wraps) = match self {
            Self::List(list, len) => {
                let view = Extent {
                    page: list.rows.get(),
                    last: len.saturating_sub(1),
                };
                (&mut list.selected, view, true)
            }
            Self::Text(pager) => (pager.top.get_mut(), pager.view.get(), false),
        };
        *place = match action {
            Action::Step(Up) | Action::Previous if wraps && *place == 0 => view.last,
            Action::Step(Down) | Action::Next if wraps && *place == view.last => 0,
            Action::Step(Up) | Action::Previous => place.saturating_sub(1),
            Action::Step(Down) | Action::Next => *place + 1,
            Action::Jump(Up) => place.saturating_sub(JUMP),
            Action::Jump(Down) => *place + JUMP,
            Action::Edge(Up) => place.saturating_sub(view.page),
            Action::Edge(Down) => *place + view.page,
            Action::Edge(Left) => 0,
            Action::Edge(Right) => view.last,
            _ => *place,
        }
        .min(view.last);
    }

    /// Follows the mouse, and returns the action that a click or the wheel stands for.
    pub fn point(self, gesture: Gesture, target: Option<Target>) -> Option<Action> {
        match (gesture, target, self) {
            (Gesture::Scroll(direction), ..) => Some(Action::Step(direction)),
            (
                Gesture::Hover | Gesture::Aim | Gesture::Click,
                Some(Target::Item(item)),
                Self::List(list, len),
            ) if item < len => {
                list.selected = item;
                (gesture == Gesture::Click).then_some(Action::Dig)
            }
            _ => None,
        }
    }
}

/// How far scrolling can go, which only drawing can know.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    /// The lines that are in view at once.
    pub page: usize,
    /// The last place that can be reached.
    pub last: usize,
}
