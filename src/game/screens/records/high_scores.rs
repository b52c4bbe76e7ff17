//! The best ten of each table.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::board::{Mode, Preset};
use crate::game::screens::{Context, Controls, Fetching, Nav, ProgressScreen, Screen, View};
use crate::input::{Action, Gesture, LEFT_AND_RIGHT, key, keys};
use crate::store::{Score, Table};
use crate::ui::{Canvas, Item, List, Note, Scrollable, Tabs, Target, below, words};
use crate::wording::score_text;

pub struct HighScores {
    /// Each tab shows one of these.
    tables: Vec<Table>,
    tabs: Tabs,
    has_picked: bool,
    list: List,
}

fn minesweeper_tables(mode: Mode) -> Vec<Table> {
    let presets = Preset::ALL.map(|preset| Table::Preset(mode, preset));
    [&presets[..], &[Table::Rush]].concat()
}

impl HighScores {
    /// Opens at `table`, or else at the one that was last entered.
    pub fn new(table: Option<Table>, cx: &mut Context) -> Self {
        let table = table.or(cx.snapshot().scores.latest());
        let mode = match table {
            Some(Table::Preset(mode, _)) => mode,
            _ => Mode::default(),
        };
        Self::among(minesweeper_tables(mode), table, cx)
    }

    pub fn of_side_games(cx: &mut Context) -> Self {
        Self::among(
            Table::OF_SIDE_GAMES.into(),
            cx.snapshot().scores.latest(),
            cx,
        )
    }

    /// A new entry is selected.
    fn among(tables: Vec<Table>, table: Option<Table>, cx: &Context) -> Self {
        let scores = &cx.snapshot().scores;
        let selected = tables.iter().position(|&it| Some(it) == table).unwrap_or(0);
        let rank = cx
            .newest_score
            .and_then(|id| scores.rank(tables[selected], id));
        Self {
            tables,
            tabs: Tabs { selected },
            has_picked: false,
            list: List::at(rank.map_or(0, |rank| rank - 1)),
        }
    }

    pub fn are_of_side_games(&self) -> bool {
        self.tables == Table::OF_SIDE_GAMES
    }

    fn table(&self) -> Table {
        self.tables[self.tabs.selected]
    }

    fn mode(&self) -> Option<Mode> {
        match self.table() {
            Table::Preset(mode, _) => Some(mode),
            _ => None,
        }
    }

    /// Goes to another table, or to the same size with another kind of board.
    fn pick(&mut self, action: Action) {
        match (action, self.mode()) {
            (Action::Boards, Some(mode)) => {
                self.tables =
                    minesweeper_tables(Mode::ALL[action.cycle(mode.index(), Mode::ALL.len())]);
            }
            _ => self.tabs.turn(action, self.tables.len()),
        }
        (self.has_picked, self.list) = (true, List::default());
    }

    /// Returns what is left of `area` below them.
    fn draw_tabs(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let title = |table: &Table| match table {
            Table::Preset(_, preset) => preset.title().to_owned(),
            _ => table.title(),
        };
        self.tabs
            .draw(canvas, &Vec::from_iter(self.tables.iter().map(title)), area);
        if let Some(mode) = self.mode() {
            let toggle = Line::from(vec![
                Span::styled("   Boards ", canvas.theme.dim),
                format!("< {} >", mode.name()).into(),
            ]);
            let place = Rect {
                width: toggle.width() as u16,
                height: 1,
                ..below(area, 1)
            };
            canvas.render(toggle, place);
            canvas.target(place, Target::Key(Action::Boards));
        }
        below(area, if area.height > 12 { 3 } else { 2 })
    }

    fn has_replays(&self, cx: &Context) -> bool {
        self.mode().is_some() && !self.shown(cx).is_empty()
    }

    fn shown<'a>(&self, cx: &'a Context) -> &'a [Score] {
        cx.snapshot().scores.table(self.table())
    }

    fn items(&self, canvas: &Canvas<'_>, cx: &Context) -> Vec<Item> {
        /// What a row needs besides the name and the date.
        const FIXED: usize = 20;
        const DATE: usize = 16;
        const FIGURES: usize = 20;
        let room = usize::from(canvas.page_body().width).saturating_sub(FIXED);
        let with_figures = self.has_replays(cx) && room >= DATE + 12 + FIGURES;
        let room = room - if with_figures { FIGURES } else { 0 };
        let figures = |score: &Score| {
            let game = cx.snapshot().best_games.get(&score.id);
            let bbbv = words::or_dash(game, |game| game.bbbv.to_string());
            let speed = words::or_dash(game.and_then(|game| game.speed()), |it| format!("{it:.2}"));
            format!("{bbbv:>3} 3BV {speed:>6}/s    ")
        };
        let with_date = room >= DATE + 8;
        let longest = self
            .shown(cx)
            .iter()
            .map(|score| score.name.as_str().width())
            .max()
            .unwrap_or(0);
        let name_width = longest
            .clamp(12, 32)
            .min(if with_date { room - DATE } else { room });
        let item = |(rank, score): (usize, &Score)| {
            let name = words::fit(score.name.as_str(), name_width, canvas.glyphs.ellipsis);
            let item = Item::new(format!("{rank:>2}  {name}  {:>9}", score_text(score.value)));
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
        (1..).zip(self.shown(cx)).map(item).collect()
    }
}

impl View for HighScores {
    fn controls(&self, cx: &Context) -> Controls {
        Controls::untimed([
            keys(LEFT_AND_RIGHT, "table", "Show another table"),
            key(Action::Next, "progress", "Show your progress at this table")
                .when(!self.are_of_side_games()),
            key(Action::Boards, "boards", "Show another kind of board").when(self.mode().is_some()),
            key(Action::Dig, "watch", "Watch the selected game").when(self.has_replays(cx)),
            key(Action::Replay, "", "Watch the selected game").when(self.has_replays(cx)),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if matches!(action, Action::Boards | Action::Step(_)) {
            self.pick(action);
        }
        match (action, self.shown(cx).get(self.list.selected)) {
            (Action::Next, _) => {
                // A table with no scores says nothing of what the player has been playing.
                let is_meant = self.has_picked || !self.shown(cx).is_empty();
                let table = self.mode().filter(|_| is_meant).map(|_| self.table());
                Nav::open(Screen::Progress(ProgressScreen::new(table, cx)))
            }
            (Action::Dig | Action::Replay, Some(score)) if self.has_replays(cx) => {
                Fetching::replay(score.id, cx)
            }
            _ => Nav::Stay,
        }
    }

    fn scrollable(&mut self, cx: &Context) -> Option<Scrollable<'_>> {
        let len = self.shown(cx).len();
        Some(Scrollable::List(&mut self.list, len))
    }

    /// A game may have been deleted since the last frame.
    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.list.selected = self
            .list
            .selected
            .min(self.shown(cx).len().saturating_sub(1));
        Nav::Stay
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        if self.tabs.point(gesture, target) {
            (self.has_picked, self.list) = (true, List::default());
        }
        self.scrollable(cx)?.point(gesture, target)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let items = self.items(canvas, cx);
        let rows = 3 + List::height(10, canvas.page_body().height.saturating_sub(3));
        let least = if self.are_of_side_games() {
            canvas.column_width()
        } else {
            76
        };
        let area = canvas.page(
            "High Scores",
            Size::new(List::width(&items).max(least), rows),
        );
        let area = self.draw_tabs(canvas, area);
        if items.is_empty() {
            canvas.text(
                &[Note::styled("   No scores here yet.", canvas.theme.dim)],
                area,
            );
        }
        self.list.draw(canvas, &items, area);
    }
}
