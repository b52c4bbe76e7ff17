//! The side games.

use crate::game::screens::{
    BreakoutScreen, Context, Controls, HighScores, Nav, Screen, Twenty48Start, View,
};
use crate::input::{Action, Command};
use crate::ui::{Canvas, Item, List, Scrollable};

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
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([Command::CHOOSE])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.list.selected) {
            (Action::Dig, 0) => Nav::open(Screen::Twenty48Start(Twenty48Start::new(cx))),
            (Action::Dig, 1) => BreakoutScreen::open(None, cx).map_or(Nav::Stay, Nav::open),
            (Action::Dig, _) => Nav::open(Screen::HighScores(HighScores::of_side_games(cx))),
            _ => Nav::Stay,
        }
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::List(&mut self.list, ENTRIES.len()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let items = ENTRIES.map(|(name, what)| Item::new(name).detail(what));
        canvas.list_page("More Games", &self.list, &items, &[]);
    }
}
