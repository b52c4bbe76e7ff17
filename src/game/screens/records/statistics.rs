//! What the history adds up to, for each difficulty.

use ratatui_core::layout::{Constraint, Layout, Rect, Size};
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::game::job::Job;
use crate::game::screens::{Context, Nav, RecentGames, Screen, View, stats_text};
use crate::input::{Action, Direction, Gesture};
use crate::store::{Category, Finished, Stats, StoreError};
use crate::ui::{Canvas, KeyHint, Note, Tabs, Target, centred, key};

/// From this size on, the figures and both charts are shown at once.
const ROOMY: (u16, u16) = (70, 19);
const PAGES: usize = 3;

pub struct Statistics {
    totals: Job<Result<Totals, StoreError>>,
    /// `None` until the player chooses, while it shows the difficulty that was last played.
    tabs: Option<Tabs>,
    /// Which of the three a small terminal shows.
    page: usize,
}

struct Totals {
    /// For each category.
    stats: Vec<Stats>,
    last_played: usize,
}

impl Totals {
    fn of(history: &[Finished]) -> Self {
        let latest = history.last().map(Category::of);
        Self {
            stats: Category::all()
                .map(|category| Stats::of(history, category))
                .collect(),
            last_played: Category::all()
                .position(|category| Some(category) == latest)
                .unwrap_or(0),
        }
    }
}

impl Statistics {
    pub fn new(cx: &Context) -> Self {
        let history = cx.profile.history();
        Self {
            totals: Job::start(|| history.read(Totals::of)).awaited_briefly(),
            tabs: None,
            page: 0,
        }
    }

    fn tabs(&self) -> Tabs {
        let totals = self.totals.answer().and_then(|totals| totals.as_ref().ok());
        self.tabs.unwrap_or(Tabs {
            selected: totals.map_or(0, |totals| totals.last_played),
        })
    }
}

fn draw_figures(canvas: &mut Canvas<'_>, figures: &[(&str, String)], area: Rect) {
    const LABEL: usize = 13;
    let width = figures
        .iter()
        .map(|(_, value)| LABEL + value.width())
        .max()
        .unwrap_or(0);
    for ((label, value), row) in figures
        .iter()
        .zip(centred(area, width as u16, area.height).rows())
    {
        canvas.render(
            Line::from(vec![
                Span::styled(format!("{label:LABEL$}"), canvas.theme.dim),
                value.into(),
            ]),
            row,
        );
    }
}

impl View for Statistics {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let mut tabs = self.tabs();
        if tabs.travel(action, Category::all().count()) {
            self.tabs = Some(tabs);
        }
        match action {
            Action::Back => return Nav::Back,
            Action::Dig | Action::Replay => {
                let category = Category::all()
                    .nth(tabs.selected)
                    .unwrap_or(Category::Custom);
                return Nav::open(Screen::RecentGames(RecentGames::new(category, cx)));
            }
            Action::Step(Direction::Up) => self.page = (self.page + PAGES - 1) % PAGES,
            Action::Step(Direction::Down) => self.page = (self.page + 1) % PAGES,
            _ => {}
        }
        Nav::Stay
    }

    fn point(&mut self, gesture: Gesture, target: Option<Target>, cx: &mut Context) -> Nav {
        match (gesture, target) {
            (Gesture::Click, Some(Target::Tab(selected))) => self.tabs = Some(Tabs { selected }),
            (Gesture::Scroll(direction), _) => return self.act(Action::Step(direction), cx),
            _ => {}
        }
        Nav::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.totals.poll(cx);
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let largest = canvas.largest_page();
        let roomy = canvas.area().width >= ROOMY.0 && canvas.area().height >= ROOMY.1;
        let mut keys = vec![
            KeyHint::sideways("table"),
            key(Action::Dig, "replays"),
            KeyHint::BACK,
        ];
        if !roomy {
            keys.insert(0, KeyHint::vertical("charts"));
        }
        let area = canvas.page(
            "Statistics",
            Size::new(largest.width.clamp(70, 150), largest.height.clamp(16, 24)),
            &keys,
        );
        let area = self.tabs().draw(
            canvas,
            &Category::all().map(Category::title).collect::<Vec<_>>(),
            area,
        );
        let Some(totals) = canvas.when_read(self.totals.answer(), area) else {
            return;
        };
        let stats = &totals.stats[self.tabs().selected];
        let figures = stats_text(stats);
        if stats.played == 0 {
            canvas.notes(
                &[Note::styled("No games here yet.", canvas.theme.dim)],
                area,
            );
        } else if roomy {
            let [top, bottom] = Layout::vertical([Constraint::Length(4), Constraint::Fill(1)])
                .spacing(1)
                .areas(area);
            let halves = Layout::horizontal([Constraint::Fill(1); 2]).spacing(4);
            for (figures, area) in [&figures[..3], &figures[3..]]
                .into_iter()
                .zip(halves.areas::<2>(top))
            {
                draw_figures(canvas, figures, area);
            }
            let [left, right] = halves.areas(bottom);
            canvas.recent_times(&stats.times, left);
            canvas.histogram(&stats.times, right);
        } else {
            match self.page {
                0 => draw_figures(canvas, &figures, area),
                1 => canvas.recent_times(&stats.times, area),
                _ => canvas.histogram(&stats.times, area),
            }
        }
    }
}
