//! The unfinished games, when there are several.

use std::sync::Arc;

use super::round_status::title;
use crate::board::Record;
use crate::game::job::Job;
use crate::game::screens::{Answer, BoardScreen, Confirm, Context, Controls, Nav, Screen, View};
use crate::input::{Action, key};
use crate::session::PlaySession;
use crate::solver::is_cancelled;
use crate::store::{Save, SavedGame, Write};
use crate::ui::{Canvas, Item, List, Scrollable, words};

pub struct SavedGames {
    games: Vec<SavedGame>,
    /// To describe a game is to play it through, and it may be huge.
    items: Job<Vec<Item>>,
    list: List,
}

impl SavedGames {
    pub fn new(cx: &mut Context) -> Self {
        let saves = cx.snapshot().saved_games();
        let copies = Vec::from_iter(saves.map(|(game, record)| (game.clone(), record.clone())));
        let games = copies.iter().map(|(game, _)| game.clone()).collect();
        let describe_all = move || {
            copies
                .iter()
                .take_while(|_| !is_cancelled())
                .map(describe)
                .collect()
        };
        Self {
            games,
            items: Job::start(describe_all).awaited_briefly(),
            list: List::default(),
        }
    }
}

fn describe((saved, record): &(SavedGame, Arc<Record>)) -> Item {
    let round = saved.round(record);
    let percent = 100 * round.board().dug_cells() / round.board().safe_cells().max(1);
    Item::new(title(&round)).detail(format!("{}  {percent:>2}% dug", words::time(saved.ms)))
}

impl View for SavedGames {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            key(Action::Dig, "resume", "Resume the game"),
            key(
                Action::Delete,
                "give up",
                "Give the game up, which ends its streak",
            ),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.games.get(self.list.selected)) {
            (Action::Dig, Some(saved)) => {
                BoardScreen::resume(saved.id, cx).map_or(Nav::Stay, Nav::replace)
            }
            (Action::Delete, Some(_)) => Nav::open(Screen::Confirm(Confirm::new(Answer::Discard))),
            _ => Nav::Stay,
        }
    }

    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        let selected = self.list.selected;
        let id = self.games[selected].id;
        // Another window may have played on since this list was read.
        match cx.profile.take_over(id) {
            Some(Save::Minesweeper(saved, record)) if !saved.only_first_dig => {
                let (mut session, _) =
                    PlaySession::open(saved.round(&record), saved.cursor, cx.world());
                cx.write_all(session.give_up(cx.world()));
            }
            _ => cx.profile.write(Write::RemoveSave(id)),
        }
        *self = Self::new(cx);
        self.list.selected = selected.min(self.games.len()).saturating_sub(1);
        if self.games.is_empty() {
            Nav::Back
        } else {
            Nav::Stay
        }
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        let len = self.games.len();
        Some(Scrollable::List(&mut self.list, len))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let items = match self.items.answer_or("Reading...") {
            Ok(items) => items.clone(),
            Err(text) => vec![Item::new(text); self.games.len()],
        };
        canvas.list_page("Saved Games", &self.list, &items, &[]);
    }
}
