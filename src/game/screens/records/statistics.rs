//! What the history adds up to, for each difficulty.

use ratatui_core::layout::{Constraint, Layout, Rect, Size};
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::table_picker::TablePicker;
use crate::game::job::Job;
use crate::game::screens::{Context, HighScores, Nav, RecentGames, Screen, View, stats_text};
use crate::input::{Action, Direction, Gesture};
use crate::store::{Category, Finished, Stats, StoreError, Table};
use crate::ui::{Canvas, KeyHint, Note, Target, centred, key};

/// From this size on, the figures and both charts are shown at once.
const ROOMY: (u16, u16) = (70, 19);
const PAGES: usize = 3;

pub struct Statistics {
    totals: Job<Result<Totals, StoreError>>,
    /// `None` while it shows the difficulty that was last played.
    picker: Option<TablePicker>,
    /// Which of the three a small terminal shows.
    page: usize,
}

struct Totals {
    stats: Vec<(Category, Stats)>,
    last_played: Option<Category>,
}

impl Totals {
    fn of(history: &[Finished]) -> Self {
        Self {
            stats: Category::all()
                .map(|category| (category, Stats::of(history, category)))
                .collect(),
            last_played: history.last().map(Category::of),
        }
    }
}

impl Statistics {
    pub fn new(table: Option<Table>, cx: &Context) -> Self {
        let history = cx.profile.history();
        Self {
            totals: Job::start(|| history.read(Totals::of)).awaited_briefly(),
            picker: table.map(|_| TablePicker::at(table, None)),
            page: 0,
        }
    }

    fn picker(&self) -> TablePicker {
        let last_played = self
            .totals
            .answer()
            .and_then(|totals| totals.as_ref().ok()?.last_played);
        self.picker.unwrap_or(match last_played {
            Some(Category::Preset(table)) => TablePicker::at(Some(table), None),
            Some(Category::Custom) => TablePicker::at(None, Some(0)),
            None => TablePicker::default(),
        })
    }

    fn category(&self) -> Category {
        self.picker()
            .picked()
            .map_or(Category::Custom, Category::Preset)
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
        let mut picker = self.picker();
        if picker.act(action, 1) {
            self.picker = Some(picker);
        }
        match action {
            Action::Back => return Nav::Back,
            Action::Next | Action::Previous => {
                return Nav::replace(Screen::HighScores(HighScores::new(
                    picker.picked().ok(),
                    cx,
                )));
            }
            Action::Dig | Action::Replay => {
                return Nav::open(Screen::RecentGames(RecentGames::new(self.category(), cx)));
            }
            Action::Step(Direction::Up) => self.page = (self.page + PAGES - 1) % PAGES,
            Action::Step(Direction::Down) => self.page = (self.page + 1) % PAGES,
            _ => {}
        }
        Nav::Stay
    }

    fn point(&mut self, gesture: Gesture, target: Option<Target>, cx: &mut Context) -> Nav {
        let mut picker = self.picker();
        if picker.point(gesture, target) {
            self.picker = Some(picker);
        } else if let Gesture::Scroll(direction) = gesture {
            return self.act(Action::Step(direction), cx);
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
        let mut keys = self.picker().keys("scores");
        keys.extend([key(Action::Dig, "replays"), KeyHint::BACK]);
        if !roomy {
            keys.insert(0, KeyHint::vertical("charts"));
        }
        let area = canvas.page(
            "Statistics",
            Size::new(largest.width.clamp(70, 150), largest.height.clamp(16, 24)),
            &keys,
        );
        let area = self
            .picker()
            .draw(canvas, &[Category::Custom.title()], area);
        let Some(totals) = canvas.when_read(self.totals.answer(), area) else {
            return;
        };
        let Some((_, stats)) = totals
            .stats
            .iter()
            .find(|(category, _)| *category == self.category())
        else {
            return;
        };
        let figures = stats_text(stats);
        if stats.is_empty() {
            canvas.notes(
                &[Note::styled("No games here yet.", canvas.theme.dim)],
                area,
            );
        } else if roomy {
            let [top, bottom] = Layout::vertical([Constraint::Length(4), Constraint::Fill(1)])
                .spacing(1)
                .areas(area);
            let halves = Layout::horizontal([Constraint::Fill(1); 2]).spacing(4);
            for (figures, area) in [&figures[..4], &figures[4..]]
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
