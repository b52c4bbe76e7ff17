//! Stands in for a game that another window has taken over, so that no clock can be set back.

use crate::game::screens::{BoardScreen, Context, Controls, Nav, Twenty48, View};
use crate::input::{Action, Command};
use crate::round::GameId;
use crate::store::Ownership;
use crate::ui::{Canvas, Item, List, Note, Scrollable};

pub struct Taken {
    id: GameId,
    is_saved: bool,
    list: List,
}

impl Taken {
    pub fn new(id: GameId) -> Self {
        Self {
            id,
            is_saved: false,
            list: List::default(),
        }
    }

    fn take_back(&self, cx: &mut Context) -> Nav {
        let resumed = Twenty48::resume(self.id, cx).or_else(|| BoardScreen::resume(self.id, cx));
        resumed.map_or(Nav::Menu, Nav::replace)
    }

    fn entries(&self) -> &'static [&'static str] {
        &["Go on here", "Main Menu"][usize::from(!self.is_saved)..]
    }
}

impl View for Taken {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([Command::CHOOSE, Command::TO_MENU])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.list.selected) {
            (Action::Dig, 0) if self.is_saved => self.take_back(cx),
            (Action::Dig | Action::Back, _) => Nav::Menu,
            _ => Nav::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.is_saved = cx.snapshot().save(self.id).is_some();
        if !self.is_saved {
            self.list = List::default();
        } else if cx.profile.ownership(self.id) == Ownership::Behind {
            return self.take_back(cx);
        }
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        let len = self.entries().len();
        Some(Scrollable::List(&mut self.list, len))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let text = match self.is_saved {
            true => "Another window has taken this game over, with its clock.",
            false => "Another window has taken this game over, and it has ended there.",
        };
        let items = Vec::from_iter(self.entries().iter().copied().map(Item::new));

        canvas.list_page(
            "In Another Window",
            &self.list,
            &items,
            &[Note::plain(text)],
        );
    }
}
