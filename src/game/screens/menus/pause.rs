//! The pause menu, which hides the game beneath it.

use crate::game::screens::{Answer, Context, Nav, View};
use crate::input::Action;
use crate::ui::{Canvas, Item, KeyHint, List, Note, key};

const ENTRIES: [&str; 3] = ["Resume", "New Game", "Main Menu"];

pub struct Pause {
    list: List,
    /// What New Game would cost.
    warning: Option<&'static str>,
}

impl Pause {
    pub fn new(warning: Option<&'static str>) -> Self {
        Self {
            list: List::default(),
            warning,
        }
    }
}

impl View for Pause {
    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.list.travel(action, ENTRIES.len());
        match (action, self.list.selected) {
            (Action::Back | Action::Pause, _) | (Action::Dig, 0) => Nav::Back,
            (Action::Dig, 1) => Nav::Answer(Answer::NewGame),
            (Action::Dig, _) => Nav::Menu,
            _ => Nav::Stay,
        }
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let keys = [
            KeyHint::SELECT,
            KeyHint::CONFIRM,
            key(Action::Back, "resume"),
        ];
        let warning = self
            .warning
            .map(|text| Note::styled(text, canvas.theme.notice));
        canvas.list_page(
            "Paused",
            &self.list,
            &ENTRIES.map(Item::new),
            warning.as_slice(),
            &keys,
        );
    }
}
