//! The layout of the side games: a status line, a frame, and a row for a note.

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::ui::{Canvas, Note, below, centred};

impl Canvas<'_> {
    /// Draws the status and the notes around a frame of up to `size`, and returns
    /// the frame's place.
    pub fn arena(
        &mut self,
        size: (u16, u16),
        mut status: Vec<Span<'static>>,
        notes: &[Note],
    ) -> Rect {
        let (mut notes, area) = ([notes, &self.notices].concat(), self.arena_room());
        let block = centred(area, area.width, size.1 + 2);
        let frame = Rect {
            y: block.y + 1,
            height: size.1.min(block.height.saturating_sub(1)),
            ..centred(block, size.0, 0)
        };
        // With no row to spare, how the game ended matters more than the score.
        if frame.bottom() == area.bottom()
            && let Some(Note::Fields(fields)) = notes.first_mut()
        {
            status.splice(..0, fields.drain(..));
        }
        self.rest_cursor(frame.x, frame.y);
        self.notes(&[Note::Fields(status)], Rect { height: 1, ..block });
        let rest = self.notes(&notes, below(area, frame.bottom()));
        self.footer.row = Some(rest.y.max(frame.bottom() + 1).min(area.bottom()));
        frame
    }

    /// The window, less a row for the footer.
    pub fn arena_room(&self) -> Rect {
        Rect {
            height: self.area().height.saturating_sub(1),
            ..self.area()
        }
    }
}
