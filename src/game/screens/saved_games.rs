//! The unfinished games, when there are several.

use super::{BoardScreen, Confirm, Context, Nav, Screen, View};
use crate::game::round::Round;
use crate::input::Action;
use crate::store::SavedGame;
use crate::ui::{Canvas, Item, KeyHint, List, key, words};

pub struct SavedGames {
    games: Vec<(SavedGame, Item)>,
    list: List,
}

impl SavedGames {
    pub fn new(cx: &mut Context) -> Self {
        let entry = |saved: SavedGame| {
            let round = Round::resume(saved.clone());
            let percent = 100 * round.board().dug_cells() / round.board().safe_cells().max(1);
            let item = Item::new(round.title())
                .detail(format!("{}  {percent:>2}% dug", words::clock(saved.ms)));
            (saved, item)
        };
        Self {
            games: cx.saved_games().into_iter().map(entry).collect(),
            list: List::default(),
        }
    }
}

impl View for SavedGames {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, self.games.len());
        match (action, self.games.get(self.list.selected)) {
            (Action::Back, _) => Nav::Back,
            (Action::Dig, Some((saved, _))) => Nav::replace(BoardScreen::resume(saved.clone(), cx)),
            (Action::Flag, Some(_)) => Nav::open(Screen::Confirm(Confirm::new(action))),
            _ => Nav::Stay,
        }
    }

    fn confirmed(&mut self, _: Action, cx: &mut Context) -> Nav {
        let (saved, _) = self.games.remove(self.list.selected);
        cx.drop_saved_game::<SavedGame>(saved.tag.id);
        self.list.selected = self.list.selected.saturating_sub(1);
        if self.games.is_empty() {
            Nav::Back
        } else {
            Nav::Stay
        }
    }

    fn select(&mut self, item: usize) {
        self.list.selected = item;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let items: Vec<Item> = self.games.iter().map(|(_, item)| item.clone()).collect();
        let keys = [
            key(Action::Dig, "resume"),
            key(Action::Flag, "discard"),
            KeyHint::SELECT,
            KeyHint::BACK,
        ];
        let area = canvas.page("Saved Games", items.len(), &keys);
        self.list.draw(canvas, &items, area);
    }
}
