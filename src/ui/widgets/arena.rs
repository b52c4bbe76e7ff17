//! The layout of the side games: a status line, a frame, and a row for a note.

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use crate::ui::{Canvas, Note, centred};

impl Canvas<'_> {
    /// Draws the status and the notes around a frame of up to `size`, and returns the frame's place.
    pub fn arena(
        &mut self,
        area: Rect,
        size: (u16, u16),
        mut status: Vec<Span<'static>>,
        notes: &[Note],
    ) -> Rect {
        let mut notes = [notes, &self.notices].concat();
        let mut block = centred(area, area.width, size.1 + 2);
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
        block.height = 1;
        self.notes(&[Note::Fields(status)], block);
        self.notes(
            &notes,
            Rect {
                y: frame.bottom(),
                height: area.bottom().saturating_sub(frame.bottom()),
                ..area
            },
        );
        frame
    }
}
