//! Asks before one key throws a game away.

use super::{Context, Nav, View};
use crate::input::Action;
use crate::ui::{Canvas, Item, KeyHint, List};

pub struct Confirm {
    action: Action,
    question: &'static str,
    /// It starts on No, so that a second stray key does no harm either.
    list: List,
}

impl Confirm {
    pub fn new(action: Action) -> Self {
        Self {
            action,
            question: "Give up this game?",
            list: List::default(),
        }
    }

    pub fn asking(self, question: &'static str) -> Self {
        Self { question, ..self }
    }
}

impl View for Confirm {
    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.list.travel(action, 2);
        match (action, self.list.selected) {
            (Action::Back, _) | (Action::Dig, 0) => Nav::Back,
            (Action::Dig, _) => Nav::BackWith(self.action),
            _ => Nav::Stay,
        }
    }

    fn select(&mut self, item: usize) {
        self.list.selected = item;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let yes = match self.action {
            Action::New => "Yes, start a new game",
            Action::Retry => "Yes, retry this board",
            _ => "Yes, throw it away",
        };
        let area = canvas.page(
            self.question,
            2,
            &[KeyHint::SELECT, KeyHint::CONFIRM, KeyHint::BACK],
        );
        self.list
            .draw(canvas, &["No, keep it", yes].map(Item::new), area);
    }
}
