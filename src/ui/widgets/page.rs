//! The layout of every screen that has no board: a card with a heading, and its key line below.

use std::cmp::Ordering;

use ratatui_core::layout::{Margin, Rect, Size};
use ratatui_core::text::Line;

use crate::ui::canvas::text_width;
use crate::ui::{Canvas, Item, KeyHint, List, Note, below, centred};

/// What a card's border and the space inside it take on each side.
const PADDING: Margin = Margin::new(3, 2);
/// The rows of the key line, the gap above it and the window's margins.
const OTHER_ROWS: u16 = 4;

impl Canvas<'_> {
    /// The largest body that a page can have inside its card.
    pub fn largest_page(&self) -> Size {
        Size::new(
            self.area().width.saturating_sub(2 * PADDING.horizontal + 4),
            self.area()
                .height
                .saturating_sub(2 * PADDING.vertical + OTHER_ROWS),
        )
    }

    /// Draws the heading, any notices and the key line, and returns the area for a body of up to
    /// the `wanted` size. The card is left out where the body needs its room.
    pub fn page(&mut self, heading: &str, wanted: Size, keys: &[KeyHint]) -> Rect {
        let (largest, heading) = (self.largest_page(), format!(" {heading} "));
        let width = wanted.width.max(heading.len() as u16);
        if width <= largest.width && wanted.height <= largest.height && self.notices.is_empty() {
            let block = self.block_above(keys, wanted.height + 2 * PADDING.vertical);
            let card = centred(block, width + 2 * PADDING.horizontal, block.height);
            self.walls(card);
            self.centre_lines(vec![Line::styled(heading, self.theme.accent)], card);
            return card.inner(PADDING);
        }
        let gap = u16::from(self.area().height >= 16);
        let block = self.block_above(keys, wanted.height.saturating_add(1 + gap));
        self.centre_lines(vec![Line::styled(heading, self.theme.accent)], block);
        let body = below(block, 1 + gap);
        centred(body, width.min(block.width.saturating_sub(2)), body.height)
    }

    /// Draws any notices and the key line, and returns up to `rows` rows above them. Together
    /// they are in the middle of the window.
    pub fn block_above(&mut self, keys: &[KeyHint], rows: u16) -> Rect {
        let window = self.area();
        let notices = Note::all_lines(&self.notices, text_width(window));
        let notice_rows = notices.len().min(window.height.saturating_sub(5).into()) as u16;
        let margin = u16::from(window.height >= 20);
        let inside = window.inner(Margin::new(0, margin));
        let gap = match rows.saturating_add(notice_rows + 1).cmp(&inside.height) {
            Ordering::Less => 1,
            Ordering::Equal => 0,
            Ordering::Greater => margin,
        };
        let footer = gap + notice_rows + 1;
        let all = centred(inside, window.width, rows.saturating_add(footer));
        let block = Rect {
            height: all.height.saturating_sub(footer),
            ..all
        };
        self.centre_lines(
            notices,
            Rect {
                y: block.bottom() + gap,
                height: notice_rows,
                ..all
            },
        );
        self.key_line(keys, all.bottom().saturating_sub(1));
        block
    }

    /// Draws any notices just above `row`, and returns how many rows they take.
    pub fn notices_above(&mut self, row: u16) -> u16 {
        let lines = Note::all_lines(&self.notices, text_width(self.area()));
        let height = lines.len().min((row / 2).into()) as u16;
        self.centre_lines(
            lines,
            Rect {
                y: row - height,
                height,
                ..self.area()
            },
        );
        height
    }

    /// A page that is a list, with notes about its selected entry below it.
    pub fn list_page(
        &mut self,
        heading: &str,
        list: &List,
        items: &[Item],
        notes: &[Note],
        keys: &[KeyHint],
    ) {
        /// Most notes fit, so the page keeps its size as the selection moves.
        const NOTE_SIZE: Size = Size::new(46, 2);
        let width = List::width(items).max(if notes.is_empty() { 0 } else { NOTE_SIZE.width });
        let lines = Note::all_lines(notes, width.min(text_width(self.area()))).len() as u16;
        let note_rows = if notes.is_empty() {
            0
        } else {
            1 + lines.max(NOTE_SIZE.height)
        };
        let list_rows = List::height(
            items.len(),
            self.largest_page().height.saturating_sub(note_rows),
        );
        let area = self.page(
            heading,
            Size::new(width, list_rows.saturating_add(note_rows)),
            keys,
        );
        let list_rows = area
            .height
            .saturating_sub(note_rows)
            .max(area.height.min(2));
        list.draw(
            self,
            items,
            Rect {
                height: list_rows,
                ..area
            },
        );
        self.notes(notes, below(area, list_rows + 1));
    }
}
