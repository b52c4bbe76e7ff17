//! The best ten of each table.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::board::{Mode, Preset};
use crate::game::screens::{Context, Fetching, Nav, ProgressScreen, Screen, View};
use crate::input::{Action, Gesture};
use crate::store::{Score, Scores, Table};
use crate::ui::{Canvas, Item, KeyHint, List, Note, Tabs, Target, below, key, words};
use crate::wording::score_text;

pub struct HighScores {
    scores: Scores,
    /// One for each tab.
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
            scores: scores.clone(),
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

    /// Says whether `action` has picked another table.
    fn pick(&mut self, action: Action) -> bool {
        if let (Action::Flag, Some(mode)) = (action, self.mode()) {
            self.tables =
                minesweeper_tables(Mode::ALL[action.cycle(mode.index(), Mode::ALL.len())]);
            return true;
        }
        self.tabs.travel(action, self.tables.len())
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
            canvas.target(place, Target::Key(Action::Flag));
        }
        below(area, if area.height > 12 { 3 } else { 2 })
    }

    fn has_replays(&self) -> bool {
        self.mode().is_some() && !self.shown().is_empty()
    }

    fn shown(&self) -> &[Score] {
        self.scores.table(self.table())
    }

    fn items(&self, canvas: &Canvas<'_>, cx: &Context) -> Vec<Item> {
        /// What a row needs besides the name and the date.
        const FIXED: usize = 20;
        const DATE: usize = 16;
        const FIGURES: usize = 20;
        let room = usize::from(canvas.page_body().width).saturating_sub(FIXED);
        let with_figures = self.has_replays() && room >= DATE + 12 + FIGURES;
        let room = room - if with_figures { FIGURES } else { 0 };
        let figures = |score: &Score| {
            let game = cx.snapshot().best_games.get(&score.id);
            let bbbv = words::or_dash(game, |game| game.bbbv.to_string());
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
        (1..).zip(self.shown()).map(item).collect()
    }
}

impl View for HighScores {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if self.pick(action) {
            (self.has_picked, self.list) = (true, List::default());
        } else {
            self.list.travel(action, self.shown().len());
        }
        match (action, self.shown().get(self.list.selected)) {
            (Action::Back, _) => Nav::Back,
            (Action::Next | Action::Previous, _) if !self.are_of_side_games() => {
                // A table with no scores says nothing of what the player has been playing.
                let is_meant = self.has_picked || !self.shown().is_empty();
                let table = self.mode().filter(|_| is_meant).map(|_| self.table());
                Nav::open(Screen::Progress(ProgressScreen::new(table, cx)))
            }
            (Action::Dig | Action::Replay, Some(score)) if self.has_replays() => {
                Fetching::replay(score.id, cx)
            }
            _ => Nav::Stay,
        }
    }

    fn point(&mut self, gesture: Gesture, target: Option<Target>, cx: &mut Context) -> Nav {
        if self.tabs.point(gesture, target) {
            (self.has_picked, self.list) = (true, List::default());
        }
        self.list
            .point(gesture, target)
            .map_or(Nav::Stay, |action| self.act(action, cx))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let mut keys = vec![KeyHint::sideways("table")];
        keys.extend((!self.are_of_side_games()).then_some(key(Action::Next, "progress")));
        keys.extend(self.mode().map(|_| key(Action::Flag, "boards")));
        keys.extend(self.has_replays().then_some(key(Action::Dig, "watch")));
        keys.extend([KeyHint::SELECT, KeyHint::BACK]);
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
            &keys,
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
