//! The games of one difficulty that can be watched.

use ratatui_core::layout::Size;

use crate::game::job::Job;
use crate::game::screens::{Context, Fetching, Nav, View};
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
        let keeper = cx.profile.keeper();
        let is_listed = move |game: &Finished| Category::of(game) == category && game.has_replay();
        let read = move || {
            Ok(keeper
                .games()?
                .into_iter()
                .rev()
                .filter(is_listed)
                .collect())
        };
        Self {
            category,
            games: Job::start(read).awaited_briefly(),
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
            (Action::Dig, Some(game)) => Fetching::replay(game.id, cx),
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
            let label = format!("{:8}  {}", game.end.title(), words::exact_time(game.ms));
            let size = match game.table() {
                Some(_) => String::new(),
                None => format!("  {}", game.table_key()),
            };
            Item::new(label).detail(format!(
                "{}{size}",
                words::or_dash(game.date, |it| it.to_string())
            ))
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
