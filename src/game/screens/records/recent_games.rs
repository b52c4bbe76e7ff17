//! The games of one difficulty whose replays are kept.

use ratatui_core::layout::Size;

use crate::game::job::Job;
use crate::game::screens::{Context, Nav, ReplayScreen, View};
use crate::input::Action;
use crate::store::{Category, Finished, StoreError};
use crate::ui::{Canvas, Item, KeyHint, List, Note, key, words};

pub struct RecentGames {
    category: Category,
    /// Newest first.
    games: Job<Result<Vec<Finished>, StoreError>>,
    list: List,
}

impl RecentGames {
    pub fn new(category: Category, cx: &Context) -> Self {
        let (history, kept) = (cx.profile.history(), cx.profile.replay_ids());
        let pick = move |games: &[Finished]| {
            let is_listed =
                |game: &Finished| Category::of(game) == category && kept.contains(&game.id);
            games.iter().copied().rev().filter(is_listed).collect()
        };
        Self {
            category,
            games: Job::start(|| history.read(pick)).awaited_briefly(),
            list: List::default(),
        }
    }

    fn games(&self) -> &[Finished] {
        match self.games.answer() {
            Some(Ok(games)) => games,
            _ => &[],
        }
    }
}

impl View for RecentGames {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, self.games().len());
        match (action, self.games().get(self.list.selected)) {
            (Action::Back, _) => Nav::Back,
            (Action::Dig, Some(game)) => ReplayScreen::of_game(game.id, cx),
            _ => Nav::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.games.poll(cx);
        Nav::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |game: &Finished| {
            let label = format!(
                "{:8}  {}",
                match (game.won, game.given_up) {
                    (true, _) => "Won",
                    (_, true) => "Given up",
                    _ => "Lost",
                },
                words::exact_time(game.ms)
            );
            let size = if game.preset.is_none() {
                format!("  {}x{}/{}", game.width, game.height, game.mines)
            } else {
                String::new()
            };
            Item::new(label).detail(format!("{}{size}", game.date))
        };
        let items: Vec<Item> = self.games().iter().map(item).collect();
        let area = canvas.page(
            &format!("Replays: {}", self.category.title()),
            Size::new(
                List::width(&items),
                List::height(items.len().max(1), canvas.largest_page().height),
            ),
            &[key(Action::Dig, "watch"), KeyHint::SELECT, KeyHint::BACK],
        );
        if canvas
            .when_read(self.games.answer(), area)
            .is_some_and(Vec::is_empty)
        {
            canvas.notes(
                &[Note::styled("No replays here yet.", canvas.theme.dim)],
                area,
            );
        }
        self.list.draw(canvas, &items, area);
    }
}
