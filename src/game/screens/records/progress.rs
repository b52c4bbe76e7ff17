//! How the player has changed at one table, from all their games.

use std::sync::Arc;

use ratatui_core::layout::{Constraint, Layout, Rect, Size};

use super::progress_panels::{Panels, Shown};
use crate::career::{Baseline, History, Period, Style, most_played, tables};
use crate::game::job::Job;
use crate::game::screens::{
    BackgroundAnalysis, Context, Controls, Drill, GameList, Nav, PuzzleScreen, Screen, View,
};
use crate::input::{Action, Direction, Gesture, UP_AND_DOWN, key, keys};
use crate::store::{Database, Finished, StoreError, Table};
use crate::ui::{Canvas, Choices, Note, Target};

/// The room that a panel needs, if it is to share a page.
const PANEL: Size = Size::new(50, 11);
/// A new player's page has this size.
const EARLY: Size = Size::new(68, 16);
const NO_GAMES: &str = "Play a game, and it shows here. If you have replays from another program, drop their folder on the main menu.";

type Games = Result<Arc<Vec<Finished>>, StoreError>;

pub struct ProgressScreen {
    games: Job<Games>,
    choices: Choices,
    /// `None` until the games are read, unless one was asked for.
    table: Option<Table>,
    style: Style,
    baseline: Baseline,
    period: Period,
    /// `None` until the games are read.
    shown: Option<Shown>,
    analysis: BackgroundAnalysis,
    /// How many pages on from the first, going round.
    turns: isize,
    /// The snapshot's `games_version` when the games were read.
    games_version: i64,
}

fn read_games(cx: &Context) -> Job<Games> {
    cx.job_on_disk(|store| store.read(Database::games).map(Arc::new))
        .awaited_briefly()
}

impl ProgressScreen {
    pub fn new(table: Option<Table>, cx: &mut Context) -> Self {
        Self {
            games: read_games(cx),
            choices: Choices::default(),
            table,
            style: Style::default(),
            baseline: Baseline::default(),
            period: Period::default(),
            shown: None,
            analysis: BackgroundAnalysis::new(cx),
            turns: 0,
            games_version: cx.snapshot().games_version,
        }
    }

    fn games(&self) -> Option<&Arc<Vec<Finished>>> {
        self.games.answer()?.as_ref().ok()
    }

    /// By default it shows the table that was played last, or if all games are imported, most.
    fn work_out(&mut self, cx: &Context) {
        let Some(games) = self.games().cloned() else {
            return;
        };
        let last = games
            .iter()
            .rfind(|game| !game.is_deleted())
            .filter(|game| !game.is_imported())
            .map(|game| game.table);
        self.table = self.table.or(last).or_else(|| most_played(&games));
        let is_in_period = self.period.test(cx.today());
        let picked = games.iter().filter(|game| {
            Some(game.table) == self.table && self.style.fits(game) && is_in_period(game)
        });
        let history = History::of(picked, cx.today());
        self.shown = Some(Shown::new(history, self.baseline, cx));
    }

    fn change(&mut self, choice: usize, action: Action, games: &[Finished]) {
        match choice {
            0 => {
                let mut all = tables(games);
                all.extend(self.table.map(|table| (table, 0)));
                self.table = Choices::turned(
                    &Vec::from_iter(all.into_keys().map(Some)),
                    self.table,
                    action,
                );
            }
            1 => self.style = Choices::turned(&Style::ALL, self.style, action),
            2 => self.period = Choices::turned(&Period::all(games), self.period, action),
            _ => {
                let mut all = vec![Baseline::YearBefore, Baseline::First];
                let months = self
                    .shown
                    .iter()
                    .flat_map(|shown| shown.history.months.keys().rev());
                all.extend(months.map(|month| Baseline::Year(month.year())));
                all.dedup();
                self.baseline = Choices::turned(&all, self.baseline, action);
            }
        }
        (self.shown, self.turns) = (None, 0);
    }

    fn values(&self) -> [String; 4] {
        let baseline = match self.baseline {
            Baseline::YearBefore => "a year before".to_owned(),
            Baseline::First => "first wins".to_owned(),
            Baseline::Year(year) => year.to_string(),
        };
        [
            self.table.map_or(String::new(), Table::title),
            self.style.title().to_owned(),
            self.period.title(),
            format!("against {baseline}"),
        ]
    }

    fn panels<'a>(&'a self, cx: &'a Context) -> Option<Panels<'a>> {
        Some(Panels {
            shown: self.shown.as_ref()?,
            training: &cx.snapshot().training,
        })
    }
}

impl View for ProgressScreen {
    fn controls(&self, _: &Context) -> Controls {
        let own = [
            keys(UP_AND_DOWN, "more", "Turn the pages"),
            key(Action::Dig, "games", "List the games"),
            key(Action::Replay, "", "List the games"),
            key(
                Action::Practise,
                "practise",
                "Practise what the advice names",
            )
            .when(self.shown.as_ref().and_then(Shown::drill).is_some()),
        ];
        let has_games = self.shown.is_some() && self.table.is_some();
        Controls::untimed(
            own.into_iter()
                .chain(Choices::COMMANDS)
                .map(|it| it.when(has_games)),
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let choice = self.choices.act(action, self.values().len());
        let games = self.games().filter(|games| !games.is_empty()).cloned();
        match (action, choice, games) {
            (_, Some(choice), Some(games)) => self.change(choice, action, &games),
            (Action::Dig | Action::Replay, _, Some(games)) => {
                return Nav::open(Screen::GameList(GameList::new(
                    games,
                    self.table,
                    self.period,
                    cx,
                )));
            }
            (Action::Practise, ..) => {
                let topic = self.shown.as_ref().and_then(Shown::drill);
                return topic.map_or(Nav::Stay, |topic| PuzzleScreen::open(Drill::new(topic), cx));
            }
            (Action::Step(Direction::Up), ..) => self.turns -= 1,
            (Action::Step(Direction::Down), ..) => self.turns += 1,
            _ => {}
        }
        Nav::Stay
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        _: &mut Context,
    ) -> Option<Action> {
        match gesture {
            Gesture::Scroll(direction) => Some(Action::Step(direction)),
            _ => self.choices.point(gesture, target),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        let version = cx.snapshot().games_version;
        if std::mem::replace(&mut self.games_version, version) != version {
            (self.games, self.shown) = (read_games(cx), None);
        }
        if self.shown.is_none() {
            self.work_out(cx);
        }
        if let Some(shown) = &mut self.shown {
            // The rest of the games wait for those that the page needs.
            if !shown.advice.is_running() {
                self.analysis.tick(cx);
            }
        }
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let Some(panels) = self.panels(cx).filter(|_| self.table.is_some()) else {
            let text = match self.games.answer_or("Reading...") {
                Ok(Ok(_)) => NO_GAMES.to_owned(),
                Ok(Err(error)) => format!("Not loaded: {error}."),
                Err(text) => text.to_owned(),
            };
            return canvas.text_page("Progress", &[Note::plain(text)]);
        };
        let wanted = match panels.is_early() {
            true => EARLY,
            false => canvas.page_body().as_size(),
        };
        let area = canvas.page("Progress", wanted);
        let whole = self.choices.draw(canvas, &self.values(), area);
        // The last columns are for the arrows.
        let area = Rect {
            width: whole.width.saturating_sub(2),
            ..whole
        };
        let (columns, rows) = (
            ((area.width + 4) / (PANEL.width + 4)).clamp(1, 2),
            ((area.height + 1) / (PANEL.height + 1)).clamp(1, 2),
        );
        let across = Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).spacing(4);
        let down = Layout::vertical(vec![Constraint::Fill(1); rows.into()]).spacing(1);
        let places = Vec::from_iter(
            down.split(area)
                .iter()
                .flat_map(|&row| across.split(row).to_vec()),
        );
        let all = panels.for_size(places[places.len() - 1].as_size(), places.len());
        let pages = Vec::from_iter(all.chunks(places.len()));
        let page = self.turns.rem_euclid(pages.len() as isize) as usize;
        for (panel, &place) in pages[page].iter().zip(&places) {
            panels.draw(canvas, panel, place);
        }
        canvas.scroll_arrows(whole, page > 0, page + 1 < pages.len());
    }
}
