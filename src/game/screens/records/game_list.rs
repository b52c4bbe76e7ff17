//! Every game that has ended, to sort, pick from, watch or delete.

use std::sync::Arc;

use ratatui_core::layout::{Rect, Size};
use ratatui_core::text::Span;

use crate::career::{Order, Period, tables};
use crate::game::screens::{Answer, Confirm, Context, Controls, Fetching, Nav, Screen, View};
use crate::input::{Action, Gesture, key};
use crate::round::GameId;
use crate::store::{End, Finished, Table, Write};
use crate::ui::words::{count, or_dash, time};
use crate::ui::{Canvas, Choices, Item, List, Note, Scrollable, Target, below};

const RESULTS: [Option<End>; 5] = [
    None,
    Some(End::Won),
    Some(End::Lost),
    Some(End::GivenUp),
    Some(End::Unfinished),
];
/// With less, the table and the origin of a game are left out.
const WIDE: u16 = 76;
/// With less, so are its figures.
const NARROW: u16 = 42;

pub struct GameList {
    games: Arc<Vec<Finished>>,
    deleted: Vec<GameId>,
    /// The places in `games` of those that are listed.
    listed: Vec<usize>,
    choices: Choices,
    table: Option<Table>,
    result: Option<End>,
    period: Period,
    order: Order,
    list: List,
}

impl GameList {
    pub fn new(
        games: Arc<Vec<Finished>>,
        table: Option<Table>,
        period: Period,
        cx: &Context,
    ) -> Self {
        let mut screen = Self {
            games,
            deleted: Vec::new(),
            listed: Vec::new(),
            choices: Choices::default(),
            table,
            result: None,
            period,
            order: Order::default(),
            list: List::default(),
        };
        screen.relist(cx);
        screen
    }

    fn relist(&mut self, cx: &Context) {
        let is_in_period = self.period.test(cx.today());
        let is_listed = |&place: &usize| {
            let game = &self.games[place];
            self.table.is_none_or(|table| game.table == table)
                && self.result.is_none_or(|result| game.end == result)
                && is_in_period(game)
                && !game.is_deleted()
                && !self.deleted.contains(&game.id)
        };
        self.listed = (0..self.games.len()).filter(is_listed).collect();
        self.order.sort(&mut self.listed, &self.games);
    }

    fn change(&mut self, choice: usize, action: Action, cx: &Context) {
        match choice {
            0 => {
                let all = [None]
                    .into_iter()
                    .chain(tables(&self.games).into_keys().map(Some));
                self.table = Choices::turned(&Vec::from_iter(all), self.table, action);
            }
            1 => self.result = Choices::turned(&RESULTS, self.result, action),
            2 => self.period = Choices::turned(&Period::all(&self.games), self.period, action),
            _ => self.order = Choices::turned(&Order::ALL, self.order, action),
        }
        self.list = List::default();
        self.relist(cx);
    }

    fn values(&self) -> [String; 4] {
        [
            self.table.map_or("all tables".to_owned(), Table::title),
            self.result
                .map_or("any result".to_owned(), |end| end.title().to_lowercase()),
            self.period.title(),
            format!("by {}", self.order.title()),
        ]
    }

    fn selected(&self) -> Option<&Finished> {
        self.listed
            .get(self.list.selected)
            .map(|&place| &self.games[place])
    }
}

fn row([date, table, result, time, bbbv, speed, note]: [&str; 7], width: u16) -> String {
    match width {
        WIDE.. => {
            format!("{date:10}  {table:15.15}  {result:10}{time:>9}{bbbv:>5}{speed:>7}  {note:9}")
        }
        NARROW.. => format!("{date:10} {result:6.6}{time:>9}{bbbv:>5}{speed:>6}"),
        _ => format!("{date:10} {result:4.4}{time:>8}"),
    }
}

fn item(game: &Finished, width: u16) -> Item {
    let note = match game {
        _ if game.is_imported() => "imported",
        _ if game.flags.was_seen() => "seen",
        _ if !game.flags.is_fair() => "with help",
        Finished {
            no_flags: Some(true),
            ..
        } if game.is_won() => "no flags",
        _ => "",
    };
    let cells = [
        &or_dash(game.date, |date| date.to_string()),
        &game.table.title(),
        game.end.title(),
        &time(game.ms),
        &game.bbbv.to_string(),
        &or_dash(game.speed(), |speed| format!("{speed:.2}")),
        note,
    ];
    Item::new(row(cells, width))
}

impl View for GameList {
    fn controls(&self, _: &Context) -> Controls {
        let own = [
            key(Action::Dig, "watch", "Watch the game"),
            key(Action::Replay, "", "Watch the game"),
            key(Action::Report, "report", "Open its report"),
            key(Action::Delete, "delete", "Delete it, after a question"),
        ];
        let race = key(Action::Race, "race", "Race it");
        Controls::untimed(own.into_iter().chain(Choices::COMMANDS).chain([race]))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let Some(choice) = self.choices.act(action, self.values().len()) {
            self.change(choice, action, cx);
        }
        match (action, self.selected()) {
            (Action::Dig | Action::Replay, Some(game)) => Fetching::replay(game.id, cx),
            (Action::Report, Some(game)) => Fetching::report(game.id, cx),
            (Action::Race, Some(game)) => Fetching::race(game.id, cx),
            (Action::Delete, Some(_)) => Nav::open(Screen::Confirm(Confirm::new(Answer::Delete))),
            _ => Nav::Stay,
        }
    }

    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        if let Some(id) = self.selected().map(|game| game.id) {
            cx.profile.write(Write::DeleteGame(id));
            self.deleted.push(id);
            self.listed.remove(self.list.selected);
            self.list.selected = self.list.selected.min(self.listed.len().saturating_sub(1));
        }
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::List(&mut self.list, self.listed.len()))
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        self.choices
            .point(gesture, target)
            .or_else(|| self.scrollable(cx)?.point(gesture, target))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let heading = count(self.listed.len() as u64, "game", "games");
        let area = canvas.page(&heading, Size::new(WIDE, canvas.page_body().height));
        let area = self.choices.draw(canvas, &self.values(), area);
        if self.listed.is_empty() {
            canvas.text(
                &[Note::styled("No games like these.", canvas.theme.dim)],
                area,
            );
            return;
        }
        let titles = row(
            ["Date", "Table", "Result", "Time", "3BV", "3BV/s", ""],
            area.width,
        );
        canvas.render(
            Span::styled(format!("   {titles}"), canvas.theme.dim),
            Rect { height: 1, ..area },
        );
        let item = |index: usize| item(&self.games[self.listed[index]], area.width);
        self.list
            .draw_long(canvas, self.listed.len(), item, below(area, 1));
    }
}
