//! The layout of every screen that shows a board: status line, board, notes and key line.
//!
//! The board's top left corner depends on the sizes of board and terminal alone, so it stays
//! put when a note appears. Notes go below it, or beside it, and never over it.

use ratatui_core::layout::Rect;

use super::viewport::WALLS;
use crate::board::{Grid, Pos};
use crate::ui::canvas::TEXT_WIDTH;
use crate::ui::{Canvas, KeyHint, Note, Status, Tile, Viewport, centred};

/// The rows kept for notes below a board, which is what Hard leaves of 24.
const NOTE_ROWS: u16 = 4;
/// The narrowest column of notes beside a board, which is what Evil leaves of 80.
const NOTE_COLUMNS: u16 = 16;
/// However long the notes, this many rows of cells stay in view.
const LEAST_ROWS: u16 = 3;
/// Below this width the status may need two rows, and always gets them.
const ONE_ROW_STATUS: u16 = 56;

pub struct Stage<'a> {
    pub status: Status,
    pub grid: Grid,
    pub viewport: &'a Viewport,
    /// The cell to keep in view.
    pub focus: Pos,
    pub notes: Vec<Note>,
    pub keys: &'a [KeyHint],
}

impl Stage<'_> {
    pub fn draw(mut self, canvas: &mut Canvas<'_>, tile: impl Fn(Pos) -> Tile) {
        let area = canvas.key_line(self.keys);
        self.notes.append(&mut canvas.notices);
        let below = Note::all_lines(&self.notes, area.width.min(TEXT_WIDTH))
            .len()
            .min(area.height.into()) as u16;
        let status_rows = match if area.width < ONE_ROW_STATUS { 2 } else { 1 } {
            // In the smallest terminals, a long note takes the status line's place.
            rows if rows + WALLS.1 + LEAST_ROWS + below > area.height => 0,
            rows => rows,
        };
        let width = (2 * self.grid.width() + WALLS.0).min((area.width.max(1) - 1) | 1);
        let height = status_rows + self.grid.height() + WALLS.1;
        let beside = height + NOTE_ROWS > area.height && width + 1 + NOTE_COLUMNS <= area.width;

        let (frame, notes) = if beside {
            self.side_by_side(area, (width, height), status_rows)
        } else {
            one_above_the_other(area, (width, height), status_rows, below)
        };

        // Centred over the board, and as wide as the terminal and the notes beside it allow.
        let (spare, status_width) = match frame.x.min(area.right() - frame.right()) {
            _ if beside && notes.y < frame.y + status_rows => (0, frame.width),
            spare => (
                spare,
                (frame.width + 2 * spare).max(ONE_ROW_STATUS.min(area.width)),
            ),
        };
        let status = Note::Fields(self.status.fields(canvas.theme)).lines(status_width);
        let unused = status_rows.saturating_sub(status.len() as u16);
        canvas.centre_lines(
            status,
            Rect::new(
                frame.x - spare,
                frame.y + unused,
                status_width,
                status_rows - unused,
            ),
        );

        let board = Rect {
            y: frame.y + status_rows,
            height: frame.height.saturating_sub(status_rows),
            ..frame
        };
        self.viewport
            .draw(canvas, board, self.grid, self.focus, tile);
        if beside {
            canvas.place_notes(&self.notes, notes, |row, width| Rect { width, ..row });
        } else {
            canvas.notes(&self.notes, notes);
        }
    }

    /// The places of the status with the board, and of the notes.
    fn side_by_side(
        &self,
        area: Rect,
        (width, height): (u16, u16),
        status_rows: u16,
    ) -> (Rect, Rect) {
        let x =
            ((area.width - width) / 2).min(area.width.saturating_sub(width + 1 + 2 * NOTE_COLUMNS));
        let frame = Rect {
            x,
            ..centred(area, width, height)
        };
        let columns = (area.right() - frame.right() - 1).min(TEXT_WIDTH / 2);
        let rows = Note::all_lines(&self.notes, columns)
            .len()
            .min(area.height.into()) as u16;
        let top = (frame.y + status_rows).min(area.height - rows);
        (
            frame,
            Rect::new(frame.right() + 1, top, columns, area.height - top),
        )
    }
}

/// The same, with `note_rows` below a board that gives up rows for them if it must.
fn one_above_the_other(
    area: Rect,
    (width, height): (u16, u16),
    status_rows: u16,
    note_rows: u16,
) -> (Rect, Rect) {
    let block = centred(area, width, height + NOTE_ROWS);
    let room = area.bottom() - block.y;
    let height = room
        .saturating_sub(note_rows)
        .max(status_rows + LEAST_ROWS + WALLS.1)
        .min(height)
        .min(room);
    let gap = u16::from(room > height + note_rows.max(NOTE_ROWS));
    (
        Rect { height, ..block },
        Rect {
            y: block.y + height + gap,
            height: room - height - gap,
            ..area
        },
    )
}
