//! Stands in for a game that another window has taken over, so that no clock can be set back.

use crate::game::screens::{BoardScreen, Context, Nav, Twenty48, View};
use crate::input::Action;
use crate::round::GameId;
use crate::store::Ownership;
use crate::ui::{Canvas, Item, KeyHint, List, Note};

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
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, self.entries().len());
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

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let text = match self.is_saved {
            true => "Another window has taken this game over, with its clock.",
            false => "Another window has taken this game over, and it has ended there.",
        };
        let items = Vec::from_iter(self.entries().iter().copied().map(Item::new));
        let keys = [KeyHint::SELECT, KeyHint::CONFIRM];
        canvas.list_page(
            "In Another Window",
            &self.list,
            &items,
            &[Note::plain(text)],
            &keys,
        );
    }
}
