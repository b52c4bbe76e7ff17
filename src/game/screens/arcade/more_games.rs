//! The side games.

use crate::game::screens::{BreakoutScreen, Context, HighScores, Nav, Screen, Twenty48Start, View};
use crate::input::Action;
use crate::ui::{Canvas, Item, KeyHint, List};

const ENTRIES: [(&str, &str); 3] = [
    ("2048", "slide and merge"),
    ("Breakout", "bat and bricks"),
    ("Scores", ""),
];

#[derive(Default)]
pub struct MoreGames {
    list: List,
}

impl View for MoreGames {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, ENTRIES.len());
        match (action, self.list.selected) {
            (Action::Back, _) => Nav::Back,
            (Action::Dig, 0) => Nav::open(Screen::Twenty48Start(Twenty48Start::new(cx))),
            (Action::Dig, 1) => BreakoutScreen::open(None, cx).map_or(Nav::Stay, Nav::open),
            (Action::Dig, _) => Nav::open(Screen::HighScores(HighScores::of_side_games(cx))),
            _ => Nav::Stay,
        }
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let items = ENTRIES.map(|(name, what)| Item::new(name).detail(what));
        canvas.list_page(
            "More Games",
            &self.list,
            &items,
            &[],
            &[KeyHint::SELECT, KeyHint::CONFIRM, KeyHint::BACK],
        );
    }
}
