//! Charts of winning times.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use crate::ui::words::minutes;
use crate::ui::{Canvas, Note};

/// The widths that a histogram's bins can have, in seconds.
const BIN_WIDTHS: [u64; 12] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const MOST_BINS: usize = 14;

impl Canvas<'_> {
    /// A bar for each of the latest `times`, the newest on the right.
    pub fn recent_times(&mut self, times: &[u64], area: Rect) {
        const AXIS: u16 = 8;
        let Some(area) = self.chart_heading("Recent times", times, area) else {
            return;
        };
        let bars = Rect {
            x: area.x + AXIS,
            width: area.width.saturating_sub(AXIS),
            ..area
        };
        // A few games get wide bars. Each has a blank column after it.
        let pitch = (usize::from(bars.width) / times.len()).clamp(2, 6);
        let recent = &times[times.len().saturating_sub(usize::from(bars.width) / pitch)..];
        let slowest = recent
            .iter()
            .copied()
            .max()
            .unwrap_or(0)
            .max(1)
            .div_ceil(1000)
            .saturating_mul(1000);
        // In eighths of a row, so that even the quickest win shows.
        let top = 8 * u64::from(bars.height);
        for (&ms, column) in recent.iter().zip((bars.x..).step_by(pitch)) {
            let mut eighths = ((ms as f64 / slowest as f64 * top as f64) as usize).max(1);
            for row in (bars.y..bars.bottom()).rev() {
                let bar = self.glyphs.bars[eighths.min(8)]
                    .to_string()
                    .repeat(pitch - 1);
                self.render(
                    Span::styled(bar, self.theme.accent),
                    Rect::new(column, row, pitch as u16 - 1, 1),
                );
                eighths = eighths.saturating_sub(8);
            }
        }
        for (ms, y) in [(0, area.bottom() - 1), (slowest, area.y)] {
            self.render(
                Span::styled(format!("{:>7}", minutes(ms)), self.theme.dim),
                Rect::new(area.x, y, AXIS, 1),
            );
        }
    }

    /// How many of `times` fall in each span. The last takes all that are slower.
    pub fn histogram(&mut self, times: &[u64], area: Rect) {
        let Some(area) = self.chart_heading("Wins by time", times, area) else {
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

    /// Returns the area for the chart, if there is anything to draw and room for it.
    fn chart_heading(&mut self, heading: &str, times: &[u64], area: Rect) -> Option<Rect> {
        let area = self.notes(&[Note::styled(heading, self.theme.strong)], area);
        if times.is_empty() {
            self.notes(&[Note::styled("No ranked wins yet.", self.theme.dim)], area);
        }
        Some(area).filter(|area| !area.is_empty() && !times.is_empty())
    }
}
