//! The best ten of each table.

use ratatui_core::layout::Size;
use unicode_width::UnicodeWidthStr;

use super::table_picker::TablePicker;
use crate::game::screens::{Context, Fetching, Nav, ProgressScreen, Screen, View};
use crate::input::{Action, Gesture};
use crate::store::{Group, KeptGame, Score, Scores, Table};
use crate::ui::{Canvas, Item, KeyHint, List, Note, Target, key, words};
use crate::wording::score_text;

pub struct HighScores {
    scores: Scores,
    picker: TablePicker,
    has_picked: bool,
    list: List,
}

impl HighScores {
    /// Opens at `table`, or else at the one that was last entered, with the new entry selected.
    pub fn new(table: Option<Table>, cx: &mut Context) -> Self {
        let scores = cx.profile.scores();
        let table = table.or(scores.latest());
        let rank = table
            .zip(cx.newest_score)
            .and_then(|(table, id)| scores.rank(table, id));
        let other_tab = Table::OTHERS.iter().position(|&other| Some(other) == table);
        Self {
            scores,
            picker: TablePicker::at(table, other_tab),
            has_picked: false,
            list: List::at(rank.map_or(0, |rank| rank - 1)),
        }
    }

    fn table(&self) -> Table {
        self.picker
            .picked()
            .unwrap_or_else(|own| Table::OTHERS[own])
    }

    fn has_replays(&self) -> bool {
        matches!(self.table(), Table::Mines(..)) && !self.shown().is_empty()
    }

    fn shown(&self) -> &[Score] {
        self.scores.table(self.table())
    }

    fn items(&self, canvas: &Canvas<'_>, cx: &Context) -> Vec<Item> {
        /// What a row needs besides the name and the date.
        const FIXED: usize = 23;
        const DATE: usize = 16;
        const FIGURES: usize = 20;
        let room = usize::from(canvas.area().width).saturating_sub(FIXED);
        let with_figures = self.has_replays() && room >= DATE + 12 + FIGURES;
        let room = room - if with_figures { FIGURES } else { 0 };
        let figures = |score: &Score| {
            let game = cx
                .profile
                .read(|database| database.game(KeptGame::Id(score.id)));
            let bbbv = words::or_dash(game.as_ref(), |game| game.bbbv.to_string());
            let speed = words::or_dash(game.and_then(|game| game.speed()), |it| format!("{it:.2}"));
            format!("{bbbv:>3} 3BV {speed:>6}/s    ")
        };
        let with_date = room >= DATE + 8;
        let longest = self
            .shown()
            .iter()
            .map(|score| score.name.as_str().width())
            .max()
            .unwrap_or(0);
        let name_width = longest
            .clamp(12, 32)
            .min(if with_date { room - DATE } else { room });
        let item = |(rank, score): (usize, &Score)| {
            let name = words::fit(score.name.as_str(), name_width, canvas.glyphs.ellipsis);
            let item = Item::new(format!(
                "{rank:>2}  {name}  {:>12}",
                score_text(score.value)
            ));
            let is_new = cx.newest_score == Some(score.id);
            let item = if with_date {
                item.detail(format!(
                    "{}{} {}",
                    if with_figures {
                        figures(score)
                    } else {
                        String::new()
                    },
                    score.date,
                    if is_new { "new" } else { "   " }
                ))
            } else {
                item
            };
            if is_new {
                item.style(canvas.theme.good)
            } else {
                item
            }
        };
        (1..).zip(self.shown()).map(item).collect()
    }
}

impl View for HighScores {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if self.picker.act(action, Table::OTHERS.len()) {
            (self.has_picked, self.list) = (true, List::default());
        } else {
            self.list.travel(action, self.shown().len());
        }
        match (action, self.shown().get(self.list.selected)) {
            (Action::Back, _) => Nav::Back,
            (Action::Next | Action::Previous, _) => {
                // A table with no scores says nothing of what the player has been playing.
                let table = self
                    .picker
                    .picked()
                    .ok()
                    .filter(|_| self.has_picked || !self.shown().is_empty());
                Nav::open(Screen::Progress(ProgressScreen::new(
                    table.map(Group::Preset),
                    cx,
                )))
            }
            (Action::Dig | Action::Replay, Some(score)) if self.has_replays() => {
                Fetching::replay(score.id, cx)
            }
            _ => Nav::Stay,
        }
    }

    fn point(&mut self, gesture: Gesture, target: Option<Target>, cx: &mut Context) -> Nav {
        if self.picker.point(gesture, target) {
            (self.has_picked, self.list) = (true, List::default());
        }
        self.list
            .point(gesture, target)
            .map_or(Nav::Stay, |action| self.act(action, cx))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let mut keys = self.picker.keys("progress");
        keys.extend(self.has_replays().then_some(key(Action::Dig, "watch")));
        keys.extend([KeyHint::SELECT, KeyHint::BACK]);
        let items = self.items(canvas, cx);
        let rows = 3 + List::height(10, canvas.largest_page().height.saturating_sub(3));
        let area = canvas.page(
            "High Scores",
            Size::new(List::width(&items).max(70), rows),
            &keys,
        );
        let area = self
            .picker
            .draw(canvas, &Table::OTHERS.map(Table::title), area);
        if self.shown().is_empty() {
            canvas.notes(
                &[Note::styled("No scores here yet.", canvas.theme.dim)],
                area,
            );
        }
        self.list.draw(canvas, &items, area);
    }
}
