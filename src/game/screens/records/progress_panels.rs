//! The panels of Progress, of which a page has one, two or four.

use std::ops::Range;

use ratatui_core::layout::{Rect, Size};
use ratatui_core::text::{Line, Span};

use super::parts_table::{figure_lines, part_lines};
use crate::career::{Baseline, BestImprovement, Comparison, History, Win};
use crate::coach::Topic;
use crate::game::job::Job;
use crate::game::screens::Context;
use crate::sort::SortOn;
use crate::store::Training;
use crate::ui::words::{seconds, time};
use crate::ui::{Better, Canvas, Note, Series, below};
use crate::wording::progress_text;
use crate::wording::report_text::drill_offer;

/// With fewer wins, a chart would be a few dots.
const WINS_FOR_CHARTS: usize = 5;
const MOST_SLOWEST: usize = 5;
/// The columns of one time in the table of bests, and of a row's label.
const BEST_WIDTH: u16 = 6;
const BEST_LABEL: u16 = 5;
/// A panel that has a page to itself needs this much to hold both the story and the figures.
const SUMMARY: Size = Size::new(60, 14);

/// What the chosen games add up to.
pub struct Shown {
    pub history: History,
    times: Option<Series>,
    speeds: Option<Series>,
    comparison: Option<Comparison>,
    pub advice: Job<Option<BestImprovement>>,
}

impl Shown {
    pub fn drill(&self) -> Option<Topic> {
        self.advice.answer()?.as_ref()?.drill
    }

    pub fn new(history: History, baseline: Baseline, cx: &Context) -> Self {
        let comparison = Comparison::of(&history.wins, baseline);
        let compared = comparison.clone();
        let advice = cx.job_on_disk(move |store| BestImprovement::of(&compared?, store));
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
            times: series(|win| Some(win.figures.ms as f64), Better::Lower),
            speeds: series(|win| win.figures.speed(), Better::Higher),
            history,
            comparison,
            advice: advice.awaited_briefly(),
        }
    }
}

pub enum Panel<'a> {
    /// The story, with the figures below it.
    Summary,
    Figures(Range<usize>),
    /// What has changed, and the advice.
    Story,
    Times(&'a Series),
    Speeds(&'a Series),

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

    /// A page has `count` panels of `size`.
    pub fn for_size(self, size: Size, count: usize) -> Vec<Panel<'a>> {
        let is_together = (count == 1 || self.is_early())
            && size.width >= SUMMARY.width
            && size.height >= SUMMARY.height;
        let mut panels = vec![if is_together {
            Panel::Summary
        } else {
            Panel::Story
        }];
        panels.extend(self.shown.times.as_ref().map(Panel::Times));
        if !is_together {
            let (all, rows) = (
                progress_text::figures(&self.shown.history).len(),
                usize::from(size.height.max(1)),
            );
            panels.extend(
                (0..all)
                    .step_by(rows)
                    .map(|first| Panel::Figures(first..all.min(first + rows))),
            );
        }
        if !self.is_early() {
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

    /// The slowest topics with their mean times, which are the same for every table.
    fn slowest(self) -> impl Iterator<Item = (Topic, u64)> {
        let topics = self.training.slowest_first().into_iter().take(MOST_SLOWEST);
        topics.filter_map(|(topic, ms)| Some((topic, ms?)))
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
                let rest = self.draw_story(canvas, area);
                draw_figures(canvas, &progress_text::figures(history), below(rest, 1));
            }
            Panel::Figures(some) => {
                draw_figures(canvas, &progress_text::figures(history)[some.clone()], area)
            }
            Panel::Story => drop(self.draw_story(canvas, area)),
            Panel::Times(series) => canvas.series("Time", series, |ms| time(ms as u64), area),
            Panel::Speeds(series) => {
                canvas.series("3BV/s", series, |speed| format!("{speed:.2}"), area)
            }

            Panel::Bests(rows, across) => self.draw_bests(canvas, rows, *across, area),
            Panel::Histogram => canvas.histogram(
                &Vec::from_iter(history.wins.iter().map(|win| win.figures.ms)),
                area,
            ),
            Panel::Slowest => self.draw_slowest(canvas, area),
        }
    }

    /// Returns what is left of `area`.
    fn draw_story(self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let (
            theme,
            Shown {
                history,
                comparison,
                advice,
                ..
            },
        ) = (canvas.theme, self.shown);
        let sentence = progress_text::change(history, comparison.as_ref());
        let mut lines = Note::styled(sentence, theme.accent).lines(area.width);
        lines.extend(
            comparison
                .iter()
                .flat_map(|it| part_lines(&progress_text::change_rows(it), theme, area.width)),
        );
        let advice = match advice.answer_or("Reviewing your games...") {
            Ok(best) => best.as_ref().map(|best| {
                Note::plain(
                    canvas
                        .keymap
                        .fill_in(&(progress_text::advice(best) + &drill_offer(best.drill))),
                )
            }),
            Err(text) => Some(Note::styled(text, theme.dim)),
        };
        lines.extend(
            advice
                .into_iter()
                .flat_map(|note| [Line::default()].into_iter().chain(note.lines(area.width))),
        );
        canvas.column(lines, area)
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
        let area = canvas.text(
            &[Note::styled("What takes you longest", canvas.theme.strong)],
            area,
        );
        let topics = Vec::from_iter(
            self.slowest()
                .map(|(topic, ms)| (topic.title(), seconds(ms))),
        );
        draw_figures(
            canvas,
            &Vec::from_iter(
                topics
                    .iter()
                    .map(|(title, time)| (&title[..], time.clone())),
            ),
            area,
        );
    }
}

fn draw_figures(canvas: &mut Canvas<'_>, figures: &[(&str, String)], area: Rect) {
    canvas.column(figure_lines(figures, canvas.theme, area.width), area);
}
