//! What the history adds up to, for each difficulty.

use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Context, Nav, RecentGames, Screen, View};
use crate::game::wording;
use crate::input::{Action, Direction};
use crate::store::{Category, Stats};
use crate::ui::{Canvas, KeyHint, Note, Tabs, centred, key};

/// From this size on, the figures and both charts are shown at once.
const ROOMY: (u16, u16) = (70, 19);
const PAGES: usize = 3;

pub struct Statistics {
    stats: Vec<Stats>,
    tabs: Tabs,
    /// Which of the three a small terminal shows.
    page: usize,
}

impl Statistics {
    /// Opens at the difficulty that was last played.
    pub fn new(cx: &mut Context) -> Self {
        let history = cx.history();
        let latest = history.last().map(Category::of);
        let tabs = Tabs {
            selected: Category::all()
                .position(|category| Some(category) == latest)
                .unwrap_or(0),
        };
        Self {
            stats: Category::all()
                .map(|category| Stats::of(&history, category))
                .collect(),
            tabs,
            page: 0,
        }
    }
}

fn draw_figures(canvas: &mut Canvas<'_>, figures: &[(&str, String)], area: Rect) {
    const LABEL: usize = 12;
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
        self.tabs.travel(action, self.stats.len());
        match action {
            Action::Back => return Nav::Back,
            Action::Dig | Action::Replay => {
                let category = Category::all()
                    .nth(self.tabs.selected)
                    .unwrap_or(Category::Custom);
                return Nav::open(Screen::RecentGames(RecentGames::new(category, cx)));
            }
            Action::Step(Direction::Up) => self.page = (self.page + PAGES - 1) % PAGES,
            Action::Step(Direction::Down) => self.page = (self.page + 1) % PAGES,
            _ => {}
        }
        Nav::Stay
    }

    fn select_tab(&mut self, tab: usize) {
        self.tabs.selected = tab;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let stats = &self.stats[self.tabs.selected];
        let roomy = canvas.area().width >= ROOMY.0 && canvas.area().height >= ROOMY.1;
        let mut keys = vec![
            KeyHint::sideways("table"),
            key(Action::Dig, "replays"),
            KeyHint::BACK,
        ];
        if !roomy {
            keys.insert(0, KeyHint::vertical("charts"));
        }
        let area = canvas.page("Statistics", 19, &keys);
        let area = self.tabs.draw(
            canvas,
            &Category::all().map(Category::title).collect::<Vec<_>>(),
            area,
        );
        let figures = wording::figures(stats);
        if stats.played == 0 {
            canvas.notes(
                &[Note::styled("No games here yet.", canvas.theme.dim)],
                area,
            );
        } else if roomy {
            let [top, bottom] = Layout::vertical([Constraint::Length(4), Constraint::Fill(1)])
                .spacing(1)
                .areas(area);
            let halves = Layout::horizontal([Constraint::Fill(1); 2])
                .spacing(4)
                .horizontal_margin(2);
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
