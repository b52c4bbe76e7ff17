//! The three parts of a time, as the report and Progress show them.

use ratatui_core::text::{Line, Span};

use crate::ui::{Note, Theme};
use crate::wording::report_text::PartRow;

/// A figure that does not fit beside its label goes below it.
pub fn part_lines(rows: &[PartRow], theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let fits = rows.iter().all(|row| row.text().len() <= width.into());
    let mut lines = Vec::new();
    for row in rows {
        let style = if row.ms > Some(0) {
            theme.bad
        } else {
            theme.good
        };
        let mut line = Line::from(Span::styled(format!("{:11}", row.label), theme.strong));
        line.extend(
            row.ms
                .map(|_| Span::styled(format!("{:>9}", row.time()), style)),
        );
        line.extend(fits.then(|| Span::from(format!("  {}", row.figure))));
        lines.push(line);
        lines.extend(if fits {
            Vec::new()
        } else {
            Note::plain(&row.figure).lines(width)
        });
    }
    lines
}

/// Labels and values in two columns if `width` has room for them, and else in one.
pub fn figure_lines(figures: &[(&str, String)], theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let label_width = figures
        .iter()
        .map(|(label, _)| label.len() + 2)
        .max()
        .unwrap_or(0);
    let cell = |(label, value): &(&str, String), value_width: usize| {
        [
            Span::styled(format!("{label:label_width$}"), theme.dim),
            format!("{value:value_width$}").into(),
        ]
    };
    let widest = |figures: &[(&str, String)]| {
        figures
            .iter()
            .map(|(_, value)| value.len())
            .max()
            .unwrap_or(0)
    };
    let (left, right) = figures.split_at(figures.len().div_ceil(2));
    if 2 * label_width + widest(left) + widest(right) + 4 > width.into() {
        return figures
            .iter()
            .map(|figure| Line::from_iter(cell(figure, 0)))
            .collect();
    }
    let line = |(row, figure)| {
        let beside = right.get(row).map(|it| cell(it, 0));
        Line::from_iter(
            cell(figure, widest(left) + 4)
                .into_iter()
                .chain(beside.into_iter().flatten()),
        )
    };
    left.iter().enumerate().map(line).collect()
}
