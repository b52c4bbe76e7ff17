//! Asks before one key throws a game away.

use ratatui_core::layout::Size;

use crate::game::screens::{Answer, Context, Nav, View};
use crate::input::Action;
use crate::ui::{Canvas, Item, KeyHint, List, Note, below};

pub struct Confirm {
    answer: Answer,
    /// It starts on No, so that a second stray key does no harm either.
    list: List,
}

impl Confirm {
    pub fn new(answer: Answer) -> Self {
        Self {
            answer,
            list: List::default(),
        }
    }
}

impl View for Confirm {
    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.list.travel(action, 2);
        match (action, self.list.selected) {
            (Action::Back, _) | (Action::Dig, 0) => Nav::Back,
            (Action::Dig, _) => Nav::Answer(self.answer),
            _ => Nav::Stay,
        }
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let (question, yes) = match self.answer {
            Answer::NewGame | Answer::Restart => ("Give up this game?", "Yes, start a new game"),
            Answer::Discard => ("Give up this game?", "Yes, throw it away"),
            Answer::Delete => (
                "Delete this game for good?",
                "Yes, with its replay and score",
            ),
        };
        let keys = [KeyHint::SELECT, KeyHint::CONFIRM, KeyHint::BACK];
        let area = canvas.page("Confirm", Size::new(canvas.column_width(), 7), &keys);
        let area = canvas.text(&[Note::styled(question, canvas.theme.strong)], area);
        self.list
            .draw(canvas, &["No, keep it", yes].map(Item::new), below(area, 1));
    }
}
