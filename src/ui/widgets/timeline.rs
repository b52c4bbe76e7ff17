//! A bar across a replay, with marks on it and a knob at the present.

use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use crate::ui::Canvas;

/// Places are fractions of the whole.
#[derive(Clone, Debug)]
pub struct Timeline {
    now: f64,
    marks: Vec<(f64, char, Style)>,
    /// The past, the present and what is to come.
    parts: [(char, Style); 3],
}

impl Timeline {
    pub fn new(canvas: &Canvas<'_>, now: f64, marks: Vec<(f64, char, Style)>) -> Self {
        let ([past, knob, future], theme) = (canvas.glyphs.timeline, canvas.theme);
        Self {
            now,
            marks,
            parts: [
                (past, theme.accent),
                (knob, theme.strong),
                (future, theme.dim),
            ],
        }
    }

    pub(in crate::ui) fn line(&self, width: usize) -> Line<'static> {
        let width = width.max(1);
        let column =
            |fraction: f64| (fraction.clamp(0.0, 1.0) * (width - 1) as f64).round() as usize;
        let mut columns = vec![self.parts[2]; width];
        columns[..column(self.now)].fill(self.parts[0]);
        for &(fraction, glyph, style) in &self.marks {
            columns[column(fraction)] = (glyph, style);
        }
        columns[column(self.now)] = self.parts[1];
        columns
            .into_iter()
            .map(|(glyph, style)| Span::styled(glyph.to_string(), style))
            .collect()
    }
}
