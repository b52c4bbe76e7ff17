//! What the history adds up to, for each difficulty.

use jiff::civil::Date;
use ratatui_core::layout::{Constraint, Layout, Rect, Size};
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::table_picker::TablePicker;
use crate::board::Outcome;
use crate::coach::Topic;
use crate::game::job::Job;
use crate::game::screens::{
    Context, DrillScreen, HighScores, Nav, Needs, RecentGames, Screen, Studies, View, stats_text,
};
use crate::input::{Action, Direction, Gesture, Typing};
use crate::store::{Category, Finished, Stats, StoreError, Table};
use crate::ui::words::rough_seconds;
use crate::ui::{Bar, Canvas, KeyHint, Note, Target, below, centred, key};

/// From this size on, the figures and two charts are shown at once.
const ROOMY: (u16, u16) = (70, 19);
/// The keys for the drills of the slowest topics.
const DRILL_KEYS: [char; 5] = ['1', '2', '3', '4', '5'];

#[derive(Clone, Copy)]
enum Chart {
    Trend,
    Slowest,
    RecentTimes,
    Histogram,
}

const CHARTS: [Chart; 4] = [
    Chart::Trend,
    Chart::Slowest,
    Chart::RecentTimes,
    Chart::Histogram,
];

pub struct Statistics {
    totals: Job<Result<Totals, StoreError>>,
    /// `None` while it shows the difficulty that was last played.
    picker: Option<TablePicker>,
    studies: Studies,
    /// How many pages on from the first, going round.
    turns: isize,
}

struct Totals {
    stats: Vec<(Category, Stats)>,
    last_played: Option<Category>,
}

impl Totals {
    fn of(history: &[Finished], today: Date) -> Self {
        Self {
            stats: Category::all()
                .map(|category| (category, Stats::of(history, category, today)))
                .collect(),
            last_played: history.last().map(Category::of),
        }
    }
}

impl Statistics {
    pub fn new(table: Option<Table>, cx: &mut Context) -> Self {
        let (keeper, today) = (cx.profile.keeper(), cx.today());
        Self {
            totals: Job::start(move || Ok(Totals::of(&keeper.games()?, today))).awaited_briefly(),
            picker: table.map(|_| TablePicker::at(table, None)),
            studies: Studies::new(cx),
            turns: 0,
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

    /// Each with the key for its drill, and its mean time. They are the same for every table.
    fn slowest(&self) -> impl Iterator<Item = (char, Topic, u64)> {
        let topics = DRILL_KEYS
            .into_iter()
            .zip(self.studies.training.slowest_first());
        topics.filter_map(|(key, (topic, ms))| Some((key, topic, ms?)))
    }

    fn draw_slowest(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let mut notes = vec![Note::styled("Your slowest, to drill", theme.strong)];
        if self.studies.is_running() {
            notes.push(Note::styled("Reviewing your games...", theme.dim));
        } else if self.slowest().next().is_none() {
            notes.push(Note::styled("Nothing is timed yet.", theme.dim));
        }
        let area = canvas.notes(&notes, area);
        let rows = centred(area, 28, area.height).rows();
        for ((key, topic, ms), row) in self.slowest().zip(rows) {
            let line = Line::from(vec![
                Span::styled(format!("{key}  "), theme.strong),
                Span::styled(format!("{:17}", topic.title()), theme.dim),
                format!("{:>8}", rough_seconds(ms)).into(),
            ]);
            canvas.render(line, row);
            canvas.target(row, Target::Key(Action::Type(key)));
        }
    }

    fn draw_chart(&self, canvas: &mut Canvas<'_>, chart: Chart, stats: &Stats, area: Rect) {
        match chart {
            Chart::Trend => {
                let bar = |&(value, outcome): &(f64, Outcome)| Bar {
                    value,
                    went_wrong: outcome == Outcome::Lost,
                };
                let latest = &stats.trend[stats.trend.len().saturating_sub(Bar::room_in(area))..];
                let bars: Vec<Bar> = latest.iter().map(bar).collect();
                canvas.speeds("Recent 3BV/s, losses too", &bars, area);
            }
            Chart::Slowest => self.draw_slowest(canvas, area),
            Chart::RecentTimes => canvas.recent_times(&stats.times, area),
            Chart::Histogram => canvas.histogram(&stats.times, area),
        }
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
            Action::Type(typed) => {
                let chosen = self.slowest().find(|&(key, ..)| key == typed);
                return chosen.map_or(Nav::Stay, |(_, topic, _)| DrillScreen::open(topic, cx));
            }
            Action::Step(Direction::Up) => self.turns -= 1,
            Action::Step(Direction::Down) => self.turns += 1,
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
        self.studies.tick(cx);
        Nav::Stay
    }

    fn needs(&self) -> Needs {
        Needs::typing(Typing::SpareDigits)
    }

    fn show(&mut self, cx: &mut Context) {
        self.studies.refresh(cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let largest = canvas.largest_page();
        let roomy = canvas.area().width >= ROOMY.0 && canvas.area().height >= ROOMY.1;
        let mut keys = self.picker().keys("scores");
        keys.extend([key(Action::Dig, "replays"), KeyHint::BACK]);
        keys.insert(0, KeyHint::vertical("charts"));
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
            let area = canvas.notes(
                &[Note::styled("No games here yet.", canvas.theme.dim)],
                area,
            );
            if self.slowest().next().is_some() {
                self.draw_slowest(canvas, below(area, 1));
            }
        } else if roomy {
            let [top, bottom] = Layout::vertical([Constraint::Length(5), Constraint::Fill(1)])
                .spacing(1)
                .areas(area);
            let halves = Layout::horizontal([Constraint::Fill(1); 2]).spacing(4);
            for (figures, area) in [&figures[..5], &figures[5..]]
                .into_iter()
                .zip(halves.areas::<2>(top))
            {
                draw_figures(canvas, figures, area);
            }
            let pair = &CHARTS[2 * self.turns.rem_euclid(2) as usize..];
            for (&chart, area) in pair.iter().zip(halves.areas::<2>(bottom)) {
                self.draw_chart(canvas, chart, stats, area);
            }
        } else {
            // The figures take two pages where they do not fit on one.
            let figure_pages: Vec<_> = match usize::from(area.height) >= figures.len() {
                true => vec![&figures[..]],
                false => figures.chunks(5).collect(),
            };
            let page = self
                .turns
                .rem_euclid((figure_pages.len() + CHARTS.len()) as isize)
                as usize;
            match figure_pages.get(page) {
                Some(figures) => draw_figures(canvas, figures, area),
                None => self.draw_chart(canvas, CHARTS[page - figure_pages.len()], stats, area),
            }
        }
    }
}
