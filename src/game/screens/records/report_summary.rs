//! What the report draws from a review: worked out once, and drawn in any area.

use std::sync::Arc;

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::coach::{Moment, Review, Stretch, Subject, Timing, Tip, Topic};
use crate::ui::words::{or_dash, rough_seconds};
use crate::ui::{Bar, Canvas, Note};
use crate::wording::report_text::{subject_text, tip_text};
use crate::wording::timing_text;

/// With less, the table of times has no room for words.
pub const TIME_TABLE_WIDTH: u16 = 41;
/// A shorter span of the pace chart would hold one move or none.
const SHORTEST_SPAN_MS: u64 = 500;

pub struct Summary {
    pub review: Arc<Review>,
    time_spent: Vec<(Subject, Timing)>,
    pub moments: Vec<Moment>,
    tips: Vec<(Tip, u64)>,
}

impl Summary {
    pub fn of(review: Arc<Review>) -> Self {
        Self {
            time_spent: review.time_spent(),
            moments: review.costliest_moments(),
            tips: review.tips(),
            review,
        }
    }

    pub fn topic_to_drill(&self) -> Option<Topic> {
        self.tips.iter().find_map(|(tip, _)| tip.topic())
    }

    pub fn tip_notes(&self, canvas: &Canvas<'_>, most: usize) -> Vec<Note> {
        if self.tips.is_empty() {
            return vec![Note::styled("Nothing here cost much.", canvas.theme.good)];
        }
        let note = |&(tip, ms): &(Tip, u64)| Note::styled(tip_text(tip, ms), canvas.theme.notice);
        self.tips.iter().take(most).map(note).collect()
    }

    pub fn draw_pace(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let review = &self.review;
        let spans = Bar::room_in(area).min((review.figures.ms / SHORTEST_SPAN_MS) as usize);
        let bar = |span: &Stretch| Bar {
            value: span.speed,
            went_wrong: span.has_mistake,
        };
        let bars: Vec<Bar> = review.pace(spans.max(1)).iter().map(bar).collect();
        let mut heading = format!("3BV/s over {}", rough_seconds(review.figures.ms));
        if bars.iter().any(|bar| bar.went_wrong) {
            heading += &format!(", {}\u{a0}mistake", canvas.glyphs.wrong_flag);
        }
        canvas.speeds(&heading, &bars, area);
    }

    pub fn draw_time_spent(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = canvas.notes(
            &[Note::styled("Where the time went", canvas.theme.strong)],
            area,
        );
        for (&(subject, timing), row) in self.time_spent.iter().zip(area.rows()) {
            let (label, mut value) = (subject_text(subject), timing_text(timing));
            if row.width < TIME_TABLE_WIDTH {
                value = format!(
                    "{} x {}",
                    timing.times,
                    or_dash(timing.mean_ms(), rough_seconds)
                );
            } else if row.width >= 50 {
                value += &format!("{:>10}", rough_seconds(timing.ms));
            }
            let label = Span::styled(label, canvas.theme.dim);
            canvas.render(Note::spread(label, value.into(), row.width), row);
        }
    }
}
