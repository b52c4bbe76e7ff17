//! The layout of every screen that has no board. The frame, its heading and the footer depend
//! on the window alone. The content is a column in the middle, with its text flush left.

use ratatui_core::layout::{Margin, Rect, Size};
use ratatui_core::text::Line;

use super::footer::FooterPlace;
use crate::ui::canvas::text_width;
use crate::ui::{Canvas, Item, List, Note, below, centred};

/// A window of this size has room for margins and a wider column.
const LARGE_WINDOW: Size = Size::new(100, 30);
const LARGEST_FRAME: Size = Size::new(180, 54);
/// Nearly every note on an entry fits, so the list stays put as the selection moves.
const NOTE_ROWS: u16 = 2;

impl Canvas<'_> {
    fn is_large(&self) -> bool {
        self.area().width >= LARGE_WINDOW.width && self.area().height >= LARGE_WINDOW.height
    }

    /// The footer is the row below it.
    fn frame(&self) -> Rect {
        let margin = u16::from(self.is_large());
        let room = self.area().inner(Margin::new(2 * margin, margin));
        let all = centred(room, LARGEST_FRAME.width, LARGEST_FRAME.height);
        Rect {
            height: all.height.saturating_sub(1),
            ..all
        }
    }

    /// The most that a page's content can take.
    pub fn page_body(&self) -> Rect {
        let window = self.area();
        let across = 1 + u16::from(window.width >= 60) + 2 * u16::from(self.is_large());
        self.frame()
            .inner(Margin::new(across, 1 + u16::from(window.height >= 20)))
    }

    /// Content that has no width of its own gets this one.
    pub fn column_width(&self) -> u16 {
        self.page_body()
            .width
            .min(if self.is_large() { 72 } else { 58 })
    }

    /// Draws all but the content, and returns the area for that, of up to the `wanted` size.
    pub fn page(&mut self, heading: &str, wanted: Size) -> Rect {
        let (frame, body) = (self.frame(), self.page_body());
        self.walls(frame);
        if !heading.is_empty() {
            self.centre_lines(
                vec![Line::styled(format!(" {heading} "), self.theme.accent)],
                frame,
            );
        }
        self.footer = FooterPlace {
            row: Some(frame.bottom()),
            wall: Some(below(frame, frame.height.saturating_sub(1))),
        };

        let inside = Rect {
            height: frame.bottom().saturating_sub(body.y + 1),
            ..body
        };
        let column = centred(inside, text_width(self.area()).min(76), inside.height);
        let notices = Note::all_lines(&self.notices, column.width);
        let free_rows = column.height.saturating_sub(notices.len() as u16).max(3);
        self.column(notices, below(column, free_rows));

        // The content gives way only to a notice that would cover it.
        let content = centred(body, wanted.width, wanted.height.min(free_rows));
        let y = content.y.min(body.y + free_rows - content.height);
        self.rest_cursor(content.x, y);
        Rect { y, ..content }
    }

    /// A page of a few sentences.
    pub fn text_page(&mut self, heading: &str, notes: &[Note]) {
        let lines = Note::all_lines(notes, self.column_width());
        let area = self.page(heading, Size::new(self.column_width(), lines.len() as u16));
        self.column(lines, area);
    }

    /// A page that is a list, with notes about its selected entry below it.
    pub fn list_page(&mut self, heading: &str, list: &List, items: &[Item], notes: &[Note]) {
        let note_rows = if notes.is_empty() { 0 } else { 1 + NOTE_ROWS };
        let list_rows = List::height(
            items.len(),
            self.page_body().height.saturating_sub(note_rows),
        );
        let width = List::width(items).max(self.column_width());
        let area = self.page(
            heading,
            Size::new(width, list_rows.saturating_add(note_rows)),
        );
        self.list_and_notes(list, items, notes, area);
    }

    /// The notes are at the foot of `area`, in line with the labels.
    pub fn list_and_notes(&mut self, list: &List, items: &[Item], notes: &[Note], area: Rect) {
        let indent = if area.width < 40 { 0 } else { List::INDENT };
        let lines = Note::all_lines(notes, area.width - indent);
        let note_rows = if notes.is_empty() {
            0
        } else {
            1 + NOTE_ROWS.max(lines.len() as u16)
        };
        let height = area
            .height
            .saturating_sub(note_rows)
            .max(area.height.min(2));
        list.draw(self, items, Rect { height, ..area });
        let foot = below(area, height + 1);
        self.column(
            lines,
            Rect {
                x: foot.x + indent,
                width: foot.width - indent,
                ..foot
            },
        );
    }
}
