//! The panels of Progress, of which a page has one, two or four.

use std::ops::Range;

use ratatui_core::layout::{Constraint, Layout, Rect, Size};
use ratatui_core::text::{Line, Span};

use crate::career::{Comparison, History, Typical, Win};
use crate::coach::{Part, Topic};
use crate::game::job::Job;
use crate::input::Action;
use crate::sort::SortOn;
use crate::store::Training;
use crate::ui::words::{seconds, time};
use crate::ui::{Better, Canvas, Note, Series, Target, below};
use crate::wording::progress_text::{self, Sentence, months, part_title};

/// With fewer wins, a chart would be a few dots.
const WINS_FOR_CHARTS: usize = 5;
/// The keys of the drills: the sentences' first, and then those of the slowest topics.
const SENTENCE_KEYS: [char; 2] = ['1', '2'];
const SLOWEST_KEYS: [char; 5] = ['3', '4', '5', '6', '7'];
/// The columns of one time in the table of bests, and of a row's label.
const BEST_WIDTH: u16 = 6;
const BEST_LABEL: u16 = 5;
/// With less, the figures and the sentences have a panel each.
const SUMMARY: Size = Size::new(60, 13);

/// What the chosen games add up to.
pub struct Shown {
    history: History,
    times: Option<Series>,
    speeds: Option<Series>,
    pub comparison: Job<Option<Comparison>>,
}

impl Shown {
    pub fn new(history: History, comparison: Job<Option<Comparison>>) -> Self {
        let series = |figure: fn(&Win) -> Option<f64>, better| {
            let values = Vec::from_iter(
                history
                    .wins
                    .iter()
                    .filter_map(|win| win.date.zip(figure(win))),
            );
            Series::of(&values, better).filter(|_| values.len() >= WINS_FOR_CHARTS)
        };
        Self {
            times: series(|win| Some(win.ms as f64), Better::Lower),
            speeds: series(|win| win.speed, Better::Higher),
            history,
            comparison,
        }
    }
}

pub enum Panel<'a> {
    Summary,
    Figures(Range<usize>),
    Sentences,
    Times(&'a Series),
    Speeds(&'a Series),
    Parts(&'a Comparison),
    /// The 3BV with which each row begins, and how many a row has.
    Bests(Vec<u32>, u32),
    Histogram,
    Slowest,
}

#[derive(Clone, Copy)]
pub struct Panels<'a> {
    pub shown: &'a Shown,
    pub training: &'a Training,
}

impl<'a> Panels<'a> {
    /// Whether there is too little for more than a summary.
    pub fn is_early(self) -> bool {
        self.shown.history.wins.len() < WINS_FOR_CHARTS
    }

    pub fn for_size(self, size: Size) -> Vec<Panel<'a>> {
        let mut panels = vec![Panel::Summary];
        if size.width < SUMMARY.width || size.height < SUMMARY.height {
            let (all, rows) = (
                progress_text::figures(&self.shown.history).len(),
                usize::from(size.height.max(1)),
            );
            panels = Vec::from_iter(
                (0..all)
                    .step_by(rows)
                    .map(|first| Panel::Figures(first..all.min(first + rows))),
            );
            panels.push(Panel::Sentences);
        }
        if !self.is_early() {
            panels.extend(self.shown.times.as_ref().map(Panel::Times));
            panels.extend(self.comparison().map(Panel::Parts));
            panels.extend(self.shown.speeds.as_ref().map(Panel::Speeds));
            let fits = |&count: &u16| BEST_LABEL + count * BEST_WIDTH <= size.width;
            let across = u32::from([10, 5].into_iter().find(fits).unwrap_or(2));
            let mut rows = Vec::from_iter(
                self.shown
                    .history
                    .bests
                    .keys()
                    .map(|bbbv| bbbv / across * across),
            );
            rows.dedup();
            let parts = rows.chunks(size.height.saturating_sub(2).max(1).into());
            panels.extend(parts.map(|rows| Panel::Bests(rows.to_vec(), across)));
            panels.push(Panel::Histogram);
        }
        panels.extend(self.slowest().next().map(|_| Panel::Slowest));
        panels
    }

    pub fn drill_of(self, key: char) -> Option<Topic> {
        let of_sentences = SENTENCE_KEYS
            .into_iter()
            .zip(self.sentences().into_iter().filter_map(|it| it.drill));
        let mut all = of_sentences.chain(self.slowest().map(|(key, topic, _)| (key, topic)));
        all.find(|&(own, _)| own == key).map(|(_, topic)| topic)
    }

    fn comparison(self) -> Option<&'a Comparison> {
        self.shown.comparison.answer()?.as_ref()
    }

    fn sentences(self) -> Vec<Sentence> {
        match self.shown.comparison.is_running() {
            true => Vec::new(),
            false => progress_text::sentences(&self.shown.history, self.comparison()),
        }
    }

    /// Each with the key for its drill, and its mean time. They are the same for every table.
    fn slowest(self) -> impl Iterator<Item = (char, Topic, u64)> {
        let topics = SLOWEST_KEYS.into_iter().zip(self.training.slowest_first());
        topics.filter_map(|(key, (topic, ms))| Some((key, topic, ms?)))
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, panel: &Panel<'_>, area: Rect) {
        let history = &self.shown.history;
        if history.games == 0 {
            canvas.text(
                &[Note::styled("No games like these.", canvas.theme.dim)],
                area,
            );
            return;
        }
        match panel {
            Panel::Summary => {
                let figures = progress_text::figures(history);
                let rows = figures.len().div_ceil(2);
                let halves = Layout::horizontal([Constraint::Fill(1); 2])
                    .spacing(2)
                    .areas::<2>(area);
                for (figures, half) in figures.chunks(rows).zip(halves) {
                    draw_figures(canvas, figures, half);
                }
                self.draw_sentences(canvas, below(area, rows as u16 + 1));
            }
            Panel::Figures(some) => {
                draw_figures(canvas, &progress_text::figures(history)[some.clone()], area)
            }
            Panel::Sentences => self.draw_sentences(canvas, area),
            Panel::Times(series) => canvas.series("Time", series, |ms| time(ms as u64), area),
            Panel::Speeds(series) => {
                canvas.series("3BV/s", series, |speed| format!("{speed:.2}"), area)
            }
            Panel::Parts(comparison) => draw_parts(canvas, comparison, area),
            Panel::Bests(rows, across) => self.draw_bests(canvas, rows, *across, area),
            Panel::Histogram => {
                canvas.histogram(&Vec::from_iter(history.wins.iter().map(|win| win.ms)), area)
            }
            Panel::Slowest => self.draw_slowest(canvas, area),
        }
    }

    fn draw_sentences(self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let theme = canvas.theme;
        if self.shown.comparison.is_running() {
            canvas.column(
                vec![Line::styled("Reviewing your games...", theme.dim)],
                area,
            );
        }
        let mut keys = SENTENCE_KEYS.into_iter();
        for Sentence { text, drill } in self.sentences() {
            area = canvas.text(&[Note::plain(text)], area);
            if let Some(topic) = drill.filter(|_| !area.is_empty())
                && let Some(key) = keys.next()
            {
                canvas.target(Rect { height: 1, ..area }, Target::Key(Action::Type(key)));
                let label = format!("  Drill {}", topic.phrase());
                let spans = [
                    Span::styled(key.to_string(), theme.strong),
                    Span::styled(label, theme.dim),
                ];
                area = canvas.column(vec![Line::from_iter(spans)], area);
            }
            area = below(area, u16::from(area.height > 4));
        }
    }

    /// The quickest quarter by 3BV/s stand out.
    fn draw_bests(self, canvas: &mut Canvas<'_>, rows: &[u32], across: u32, area: Rect) {
        let (theme, bests) = (canvas.theme, &self.shown.history.bests);
        let area = canvas.text(
            &[Note::styled(
                "Best time for each 3BV, in seconds",
                theme.strong,
            )],
            area,
        );
        let pace = |bbbv: u32, ms: u64| ms / u64::from(bbbv.max(1));
        let mut paces = Vec::from_iter(bests.iter().map(|(&bbbv, &ms)| pace(bbbv, ms)));
        paces.sort_on(|&it| it);
        let (label, width) = (usize::from(BEST_LABEL), usize::from(BEST_WIDTH));
        let cell = |bbbv: u32| match bests.get(&bbbv) {
            Some(&ms) => {
                let decimals = [10_000, 1_000_000]
                    .iter()
                    .filter(|&&limit| ms + 50 < limit)
                    .count();
                let text = format!("{:>width$.decimals$}", ms as f64 / 1000.0);
                let is_quick = pace(bbbv, ms) <= paces[paces.len() / 4];
                Span::styled(text, if is_quick { theme.good } else { theme.base })
            }
            None => Span::styled(format!("{:>width$}", canvas.glyphs.empty), theme.dim),
        };
        let titles: String = (0..across)
            .map(|more| format!("{:>width$}", format!("+{more}")))
            .collect();
        let mut lines = vec![Line::styled(
            format!("{:>label$}{titles}", "3BV"),
            theme.dim,
        )];
        for &first in rows {
            let mut line = Line::from(Span::styled(format!("{first:>label$}"), theme.dim));
            line.extend((first..first + across).map(cell));
            lines.push(line);
        }
        canvas.column(lines, area);
    }

    fn draw_slowest(self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let area = canvas.text(
            &[Note::styled("Your slowest, to drill", theme.strong)],
            area,
        );
        for ((key, topic, ms), row) in self.slowest().zip(area.rows()) {
            let line = Line::from(vec![
                Span::styled(format!("{key}  "), theme.strong),
                Span::styled(format!("{:23}", topic.title()), theme.dim),
                format!("{:>8}", seconds(ms)).into(),
            ]);
            canvas.render(line, row);
            canvas.target(row, Target::Key(Action::Type(key)));
        }
    }
}

fn draw_figures(canvas: &mut Canvas<'_>, figures: &[(&str, String)], area: Rect) {
    let line = |(label, value): &(&str, String)| {
        Line::from(vec![
            Span::styled(format!("{label:14}"), canvas.theme.dim),
            value.clone().into(),
        ])
    };
    canvas.column(figures.iter().map(line).collect(), area);
}

/// A bar for each part as it is now, and its time then and now.
fn draw_parts(canvas: &mut Canvas<'_>, comparison: &Comparison, area: Rect) {
    let (theme, Comparison { now, earlier }) = (canvas.theme, comparison);
    let area = canvas.text(
        &[Note::styled(
            "Where a typical win's time goes",
            theme.strong,
        )],
        area,
    );
    let has_earlier = earlier.is_some() && area.width >= 36;
    let row = |label: &str, figure: &dyn Fn(&Typical) -> String| {
        let then = earlier
            .as_ref()
            .filter(|_| has_earlier)
            .map_or(String::new(), |it| format!("{:>9}", figure(it)));
        Line::from(vec![
            Span::styled(format!("{label:17}"), theme.dim),
            Span::styled(then, theme.dim),
            format!("{:>9}  ", figure(now)).into(),
        ])
    };
    let is_now = |period: &Typical| std::ptr::eq(period, now);
    let mut lines = vec![row("", &|it| {
        format!("{} {}", if is_now(it) { "Last" } else { "First" }, it.wins)
    })];
    let longest = Part::ALL
        .iter()
        .map(|&part| now.ms_of(part))
        .fold(1.0, f64::max);
    let changes = comparison.changes();
    for part in Part::ALL {
        let mut line = row(part_title(part), &|it| seconds(it.ms_of(part) as u64));
        let style = match changes.iter().find(|change| change.part == part) {
            Some(change) if change.ms < 0.0 => theme.good,
            Some(_) => theme.bad,
            None => theme.dim,
        };
        let room = usize::from(area.width).saturating_sub(line.width());
        let length = (room as f64 * now.ms_of(part) / longest).round() as usize;
        line.push_span(Span::styled(
            canvas.glyphs.bars[6].to_string().repeat(length),
            style,
        ));
        lines.push(line);
    }
    lines.push(row("In all", &|it| time(it.ms() as u64)));
    let area = below(canvas.column(lines, area), 1);
    let periods = earlier.as_ref().and_then(months).zip(months(now));
    if let Some((then, now)) = periods.filter(|_| area.height >= 2) {
        let text = format!("{then}, against {now}. Bars that have clearly changed are coloured.");
        canvas.text(&[Note::styled(text, theme.dim)], area);
    }
}
