//! The last few weeks, a row each, under the month of the day that is selected.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::Span;

use crate::ui::{Canvas, Note, Target, below};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

pub struct Calendar {
    pub today: Date,
    pub weeks: u16,
    /// How many days before today the selected one is. A click gives this too.
    pub days_ago: u16,
}

impl Calendar {
    /// The days from the first Monday to `today`.
    pub fn days_shown(today: Date, weeks: u16) -> u16 {
        7 * (weeks - 1) + u16::from(today.weekday().to_monday_one_offset().unsigned_abs())
    }

    /// Keeps `spare_rows` of `area` free, and returns what is left below a blank row.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        spare_rows: u16,
        mark: impl Fn(Date) -> (char, Style),
    ) -> Rect {
        let selected = self.today.saturating_sub(i32::from(self.days_ago).days());
        let month = Note::styled(selected.strftime("%B %Y").to_string(), canvas.theme.strong);
        let area = below(canvas.text(&[month], area), u16::from(area.height > 16));
        let room = area.height.saturating_sub(spare_rows + 1).max(1);
        let (columns, pitch) = (
            (area.width / 7).max(1),
            if room >= 2 * self.weeks { 2 } else { 1 },
        );
        let (days, weeks) = (
            Self::days_shown(self.today, self.weeks),
            self.weeks.min(room),
        );
        // Where not all weeks fit, the latest are shown, or else those from the selected one on.
        let first_week = (self.weeks - weeks).min((days - 1).saturating_sub(self.days_ago) / 7);
        let place = |weekday: u16, row: u16| {
            Rect::new(area.x + weekday * columns, area.y + row * pitch, columns, 1)
                .intersection(area)
        };
        let width = usize::from(columns);
        for (weekday, name) in (0..).zip(WEEKDAYS) {
            canvas.render(
                Span::styled(format!("{:^width$}", format!("{name} ")), canvas.theme.dim),
                place(weekday, 0),
            );
        }
        for day in 7 * first_week..days.min(7 * (first_week + weeks)) {
            let days_ago = days - 1 - day;
            let date = self.today.saturating_sub(i32::from(days_ago).days());
            let (glyph, style) = mark(date);
            let style = if days_ago == self.days_ago {
                canvas.theme.cursor
            } else if date.month() != selected.month() && glyph == ' ' {
                canvas.theme.dim
            } else {
                style
            };
            let place = place(day % 7, 1 + day / 7 - first_week);
            canvas.render(
                Span::styled(
                    format!("{:^width$}", format!("{:>2}{glyph}", date.day())),
                    style,
                ),
                place,
            );
            canvas.target(place, Target::Item(days_ago.into()));
            if days_ago == self.days_ago {
                canvas.rest_cursor(place.x + place.width / 2, place.y);
            }
        }
        below(area, weeks * pitch + 2)
    }
}
