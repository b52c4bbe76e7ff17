//! The games of one difficulty whose replays are kept.

use super::{Context, Nav, ReplayScreen, View};
use crate::input::Action;
use crate::store::{Category, Finished};
use crate::ui::{Canvas, Item, KeyHint, List, Note, key, words};

pub struct RecentGames {
    category: Category,
    /// Newest first.
    games: Vec<Finished>,
    list: List,
}

impl RecentGames {
    pub fn new(category: Category, cx: &mut Context) -> Self {
        let kept = cx.store.replay_ids();
        let games = cx
            .history()
            .into_iter()
            .rev()
            .filter(|game| Category::of(game) == category && kept.contains(&game.id))
            .collect();
        Self {
            category,
            games,
            list: List::default(),
        }
    }
}

impl View for RecentGames {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, self.games.len());
        match (action, self.games.get(self.list.selected)) {
            (Action::Back, _) => Nav::Back,
            (Action::Dig, Some(game)) => ReplayScreen::of_game(game.id, cx),
            _ => Nav::Stay,
        }
    }

    fn select(&mut self, item: usize) {
        self.list.selected = item;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |game: &Finished| {
            let label = format!(
                "{:4}  {}",
                if game.won { "Won" } else { "Lost" },
                words::exact_time(game.ms)
            );
            let size = if game.preset.is_none() {
                format!("  {}x{}/{}", game.width, game.height, game.mines)
            } else {
                String::new()
            };
            Item::new(label).detail(format!("{}{size}", game.date))
        };
        let items: Vec<Item> = self.games.iter().map(item).collect();
        let area = canvas.page(
            &format!("Replays: {}", self.category.title()),
            items.len().max(1),
            &[key(Action::Dig, "watch"), KeyHint::SELECT, KeyHint::BACK],
        );
        if items.is_empty() {
            canvas.notes(
                &[Note::styled("No replays here yet.", canvas.theme.dim)],
                area,
            );
        }
        self.list.draw(canvas, &items, area);
    }
}
