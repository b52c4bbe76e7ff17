//! A row of titles with one selected.

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::input::{Action, Direction, Gesture};
use crate::ui::{Canvas, Target};

#[derive(Clone, Copy, Debug, Default)]
pub struct Tabs {
    pub selected: usize,
}

impl Tabs {
    /// Goes to the tab on the left or the right, among `len`.
    pub fn turn(&mut self, action: Action, len: usize) {
        self.selected = action.cycle(self.selected, len);
    }

    /// Follows a click on a tab, and says whether there was one.
    pub fn point(&mut self, gesture: Gesture, target: Option<Target>) -> bool {
        let (Gesture::Click, Some(Target::Tab(tab))) = (gesture, target) else {
            return false;
        };
        self.selected = tab;
        true
    }

    /// Draws the titles that share a page with the selected one in the top row of `area`.
    pub fn draw(self, canvas: &mut Canvas<'_>, titles: &[String], area: Rect) {
        const ARROWS: usize = 4;
        let width =
            |titles: &[String]| titles.iter().map(|title| title.len() + 2).sum::<usize>() + ARROWS;
        let (mut first, mut end) = (0, 0);
        while end <= self.selected && end < titles.len() {
            (first, end) = (end, end + 1);
            while end < titles.len() && width(&titles[first..=end]) <= area.width.into() {
                end += 1;
            }
        }
        let row = Rect {
            height: area.height.min(1),
            ..area
        };
        let arrow = |direction, to: Option<usize>| {
            let glyph = to.map_or(' ', |_| canvas.glyphs.arrow(direction));
            (
                Span::styled(
                    if direction == Direction::Left {
                        format!("{glyph} ")
                    } else {
                        format!(" {glyph}")
                    },
                    canvas.theme.accent,
                ),
                to,
            )
        };
        let tab = |index: usize| {
            let style = if index == self.selected {
                canvas.theme.cursor
            } else {
                canvas.theme.dim
            };
            (
                Span::styled(format!(" {} ", titles[index]), style),
                Some(index),
            )
        };
        let mut parts = vec![arrow(Direction::Left, first.checked_sub(1))];
        parts.extend((first..end).map(tab));
        parts.push(arrow(
            Direction::Right,
            Some(end).filter(|&end| end < titles.len()),
        ));
        let mut place = row;
        for (span, tab) in parts {
            place.width = span.width() as u16;
            if span.style == canvas.theme.cursor {
                canvas.rest_cursor(place.x + 1, place.y);
            }
            canvas.render(span, place);
            if let Some(tab) = tab {
                canvas.target(place, Target::Tab(tab));
            }
            place.x += place.width;
        }
    }
}
