//! The pause menu, which hides the game beneath it.

use crate::game::screens::{Answer, Context, Controls, Nav, View};
use crate::input::{Action, Command, key};
use crate::ui::{Canvas, Item, List, Scrollable};

const ENTRIES: [&str; 3] = ["Resume", "New Game", "Main Menu"];

#[derive(Default)]
pub struct Pause {
    list: List,
}

impl View for Pause {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            Command::CHOOSE,
            key(Action::Back, "resume", "Resume"),
            key(Action::Pause, "", "Resume"),
        ])
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match (action, self.list.selected) {
            (Action::Back | Action::Pause, _) | (Action::Dig, 0) => Nav::Back,
            (Action::Dig, 1) => Nav::Answer(Answer::NewGame),
            (Action::Dig, _) => Nav::Menu,
            _ => Nav::Stay,
        }
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::List(&mut self.list, ENTRIES.len()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        canvas.list_page("Paused", &self.list, &ENTRIES.map(Item::new), &[]);
    }
}
