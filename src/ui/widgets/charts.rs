//! Charts of times and speeds.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use crate::ui::words::minutes;
use crate::ui::{Canvas, Note};

/// The widths that a histogram's bins can have, in seconds.
const BIN_WIDTHS: [u64; 12] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const MOST_BINS: usize = 14;
const NO_WINS: &str = "No wins yet.";

/// The columns for the labels beside a chart of bars.
const SPEED_AXIS: u16 = 4;
/// A bar and the blank column after it.
const NARROWEST_PITCH: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Bar {
    pub value: f64,
    /// Such a bar has another colour, and a cross below it.
    pub went_wrong: bool,
}

impl Bar {
    /// How many bars a chart of speeds can show in `area`.
    pub fn room_in(area: Rect) -> usize {
        usize::from(area.width.saturating_sub(SPEED_AXIS)) / NARROWEST_PITCH
    }
}

impl Canvas<'_> {
    /// A bar for each figure of 3BV/s.
    pub fn speeds(&mut self, heading: &str, bars: &[Bar], area: Rect) {
        if let Some(area) = self.chart_heading(
            heading,
            bars.is_empty().then_some("No ranked games yet."),
            area,
        ) {
            self.bars(bars, area);
        }
    }

    /// As many of the last `bars` as fit. The scale ends at a whole number.
    fn bars(&mut self, bars: &[Bar], mut area: Rect) {
        let axis = SPEED_AXIS;
        let room = usize::from(area.width.saturating_sub(axis));
        // A few get wide bars.
        let pitch = (room / bars.len()).clamp(NARROWEST_PITCH, 6);
        let shown = &bars[bars.len().saturating_sub(room / pitch)..];
        let highest = shown.iter().map(|bar| bar.value).fold(1.0, f64::max).ceil();
        let has_crosses = area.height > 2 && shown.iter().any(|bar| bar.went_wrong);
        area.height -= u16::from(has_crosses);
        for (bar, column) in shown.iter().zip((area.x + axis..).step_by(pitch)) {
            let (theme, width) = (self.theme, pitch as u16 - 1);
            let style = if bar.went_wrong {
                theme.bad
            } else {
                theme.accent
            };
            // In eighths of a row, so that even the least shows.
            let mut eighths = (bar.value / highest * f64::from(8 * area.height)).max(1.0) as usize;
            for row in (area.y..area.bottom()).rev() {
                let part = self.glyphs.bars[eighths.min(8)].to_string();
                self.render(
                    Span::styled(part.repeat(width.into()), style),
                    Rect::new(column, row, width, 1),
                );
                eighths = eighths.saturating_sub(8);
            }
            if has_crosses && bar.went_wrong {
                self.put(
                    column + width / 2,
                    area.bottom(),
                    self.glyphs.wrong_flag,
                    style,
                );
            }
        }
        for (value, y) in [(0, area.bottom() - 1), (highest as u64, area.y)] {
            let text = format!("{value:>0$}", usize::from(axis) - 1);
            self.render(
                Span::styled(text, self.theme.dim),
                Rect::new(area.x, y, axis, 1),
            );
        }
    }

    /// How many of `times` fall in each span. The last takes all that are slower.
    pub fn histogram(&mut self, times: &[u64], area: Rect) {
        let Some(area) =
            self.chart_heading("Wins by time", times.is_empty().then_some(NO_WINS), area)
        else {
            return;
        };
        let mut sorted = times.to_vec();
        sorted.sort_unstable();
        // One game that was left running should not squeeze all others into one bin.
        let (quickest, slow) = (sorted[0], sorted[(sorted.len() - 1) * 95 / 100]);
        let bins = MOST_BINS.min(area.height.into());
        let holds_all = |&width: &u64| slow / width - quickest / width < bins as u64;
        let width = BIN_WIDTHS
            .into_iter()
            .map(|seconds| 1000 * seconds)
            .find(holds_all)
            .unwrap_or(3_600_000);
        let first = quickest / width;
        let mut counts = vec![0; bins];
        for ms in sorted.iter() {
            counts[(ms / width - first).min(bins as u64 - 1) as usize] += 1;
        }
        while counts.last() == Some(&0) {
            counts.pop();
        }
        let most: usize = counts.iter().copied().max().unwrap_or(1);
        let room = usize::from(area.width).saturating_sub(10 + most.to_string().len());
        for ((bin, count), row) in (first..).zip(counts).zip(area.rows()) {
            let label = Span::styled(
                format!("{:>7}+ ", minutes(bin.saturating_mul(width))),
                self.theme.dim,
            );
            let bar = Span::styled(
                self.glyphs.bars[6]
                    .to_string()
                    .repeat((count * room).div_ceil(most)),
                self.theme.good,
            );
            self.render(
                Line::from(vec![
                    label,
                    bar,
                    if count > 0 {
                        format!(" {count}").into()
                    } else {
                        "".into()
                    },
                ]),
                row,
            );
        }
    }

    /// Returns the area for the chart, if there is room for it and it `lacks` nothing.
    pub(super) fn chart_heading(
        &mut self,
        heading: &str,
        lacks: Option<&str>,
        area: Rect,
    ) -> Option<Rect> {
        let area = self.notes(&[Note::styled(heading, self.theme.strong)], area);
        if let Some(lacks) = lacks {
            self.notes(&[Note::styled(lacks, self.theme.dim)], area);
        }
        Some(area).filter(|area| !area.is_empty() && lacks.is_none())
    }
}
