//! A histogram of times.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use crate::sort::SortOn;
use crate::ui::words::time;
use crate::ui::{Canvas, Note};

/// The widths that a histogram's bins can have, in seconds.
const BIN_WIDTHS: [u64; 12] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const MOST_BINS: usize = 14;

impl Canvas<'_> {
    /// How many of `times` fall in each span. The last takes all that are slower.
    pub fn histogram(&mut self, times: &[u64], area: Rect) {
        let area = self.text(&[Note::styled("Wins by time", self.theme.strong)], area);
        if area.is_empty() || times.is_empty() {
            return;
        }
        let mut sorted = times.to_vec();
        sorted.sort_on(|&it| it);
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
                format!("{:>7}+ ", time(bin.saturating_mul(width))),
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
}
