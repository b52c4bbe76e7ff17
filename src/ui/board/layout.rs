//! Where a board, its status, its notes and its footer go, and how large its cells are.
//!
//! The size of the cells and the board's top left corner depend on the board and the window alone,
//! so the board stays still when a note appears. Notes go beside it or below it where there is room.
//! The walls, the panel and that room all give way before the size of the cells does.

use ratatui_core::layout::{Rect, Size};

use super::CellSize;
use crate::board::Grid;
use crate::sort::SortOn;
use crate::ui::{Look, centred};

/// The rows kept for notes below a board, which is what Hard leaves of 24.
const NOTE_ROWS: u16 = 4;
/// The narrowest column of notes beside a board, which is what Evil leaves of 80.
const NOTE_COLUMNS: u16 = 16;
/// However long the notes, this many rows of cells stay in view.
const LEAST_ROWS: u16 = 3;
/// Below this width the status may need two rows, and always gets them.
const ONE_ROW_STATUS: u16 = 56;

const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 34;
const PANEL_GAP: u16 = 2;
/// A panel has room for its figures and a long hint.
const PANEL_ROWS: u16 = 20;
/// In a window this wide, even a board that scrolls gives up columns for a panel.
const PANEL_BESIDE_ANY_BOARD: u16 = 110;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The status and the notes share a panel beside the board.
    Panel,
    /// The status is a line above the board, and the notes are below it.
    Stacked,
    /// The notes are in a narrow column beside the board, which leaves no rows for them.
    Narrow,
    /// The board leaves no room for notes, so they take the footer's row too, or else lie over it.
    Covered,
}

/// The ways to show a whole board, in order of preference: each with whether it has walls.
fn choices(sizes: &[CellSize], may_cover: bool) -> Vec<(CellSize, Arrangement, bool)> {
    use Arrangement::*;
    let ways = [
        (Panel, true),
        (Stacked, true),
        (Panel, false),
        (Stacked, false),
        (Narrow, false),
        (Covered, false),
    ];
    let mut choices = Vec::new();
    for &size in sizes.iter().filter(|it| it.has_gaps()) {
        choices.extend(ways.map(|(arrangement, has_walls)| (size, arrangement, has_walls)));
    }
    // Words that are always there, as in a lesson, count for more than the size of the cells.
    if !may_cover {
        choices.retain(|&(.., has_walls)| has_walls);
        choices.sort_on(|&(_, arrangement, _)| arrangement != Panel);
    }
    choices.extend(
        sizes
            .contains(&CellSize::SMALL)
            .then_some((CellSize::SMALL, Panel, true)),
    );
    choices
}

#[derive(Clone, Copy, Debug)]
pub struct ScreenPlan {
    pub size: CellSize,
    pub arrangement: Arrangement,
    /// The board with its walls, if it has any.
    pub frame: Rect,
    pub has_walls: bool,
    /// Empty with a panel, and where a long note needs its rows.
    pub status: Rect,
    /// The panel, if there is one.
    pub notes: Rect,
    pub footer_row: u16,
}

/// The columns between the left wall and the first cell. With them, a glyph or a tile is as far
/// from that wall as from the right one.
pub fn inset(size: CellSize, look: &Look) -> u16 {
    let is_filled = look.glyphs.is_unicode && look.theme.has_colour;
    u16::from((size.has_gaps() && !look.has_pixels) || (size == CellSize::SMALL && !is_filled))
}

fn whole_frame(grid: Grid, size: CellSize, has_walls: bool, look: &Look) -> Size {
    let walls = u16::from(has_walls);
    Size::new(
        grid.width() * size.columns + walls * (inset(size, look) + 2),
        grid.height() * size.rows + walls * 2,
    )
}

/// What a panel with its margins and the footer leave of `window`, if it can have a panel.
fn room_by_panel(window: Rect, look: &Look) -> Option<Size> {
    let width = window.width.saturating_sub(PANEL_GAP + NARROWEST_PANEL + 2);
    (look.glyphs.is_unicode && window.height >= PANEL_ROWS)
        .then(|| Size::new(width, window.height - 1))
}

impl ScreenPlan {
    /// `note_rows` is what the notes would take below the board.
    pub fn of(grid: Grid, window: Rect, look: &Look, note_rows: u16, may_cover: bool) -> Self {
        let mut sizes = CellSize::all(look);
        sizes.retain(|size| size.suits(window, look));
        let whole =
            |sizes: &[CellSize]| Self::whole(sizes, grid, window, look, note_rows, may_cover);
        let size = whole(&sizes)
            .map_or(CellSize::SMALL, |it| it.size)
            .stepped(window, look);
        whole(&[size]).unwrap_or_else(|| Self::scrolling(size, grid, window, look, note_rows))
    }

    /// The best plan that shows all of the board, with cells of one of `sizes`.
    fn whole(
        sizes: &[CellSize],
        grid: Grid,
        window: Rect,
        look: &Look,
        note_rows: u16,
        may_cover: bool,
    ) -> Option<Self> {
        for (size, arrangement, has_walls) in choices(sizes, may_cover) {
            let frame = whole_frame(grid, size, has_walls, look);
            // This is the room that the status line and the footer leave.
            let leaves = |columns: u16, rows: u16| {
                window.width >= ONE_ROW_STATUS.max(frame.width + columns)
                    && window.height >= frame.height + 2 + rows
            };
            let layout = match arrangement {
                Arrangement::Panel
                    if room_by_panel(window, look).is_some_and(|room| {
                        frame.width <= room.width && frame.height <= room.height
                    }) =>
                {
                    Self::with_panel(size, frame, window)
                }
                Arrangement::Stacked if leaves(0, NOTE_ROWS) => {
                    Self::stacked(size, frame, window, 1, note_rows)
                }
                Arrangement::Narrow if leaves(1 + NOTE_COLUMNS, 0) => {
                    Self::narrow(size, frame, window, 1)
                }
                Arrangement::Covered if leaves(0, 0) => Self::covered(size, frame, window),
                _ => continue,
            };
            // A board that has given up rows to a note needs its walls, for their arrows.
            let has_walls = has_walls || layout.frame.height < frame.height;
            return Some(Self {
                has_walls,
                ..layout
            });
        }
        None
    }

    /// The plan for a board that may not fit.
    fn scrolling(size: CellSize, grid: Grid, window: Rect, look: &Look, note_rows: u16) -> Self {
        let whole = whole_frame(grid, size, true, look);
        // The board gets as many whole cells as fit in `room` columns.
        let width_in = |room: u16| {
            whole.width
                - whole
                    .width
                    .saturating_sub(room)
                    .next_multiple_of(size.columns)
                    .min(whole.width)
        };
        if let Some(room) = room_by_panel(window, look)
            && window.width >= PANEL_BESIDE_ANY_BOARD
        {
            let frame = Size::new(width_in(room.width), whole.height.min(room.height - 1));
            return Self::with_panel(size, frame, window);
        }
        let frame = Size::new(width_in(window.width), whole.height);
        let mut status_rows = if window.width < ONE_ROW_STATUS { 2 } else { 1 };
        let is_too_tall = status_rows + frame.height + NOTE_ROWS + 1 > window.height;
        if is_too_tall && frame.width + 1 + NOTE_COLUMNS <= window.width {
            return Self::narrow(size, frame, window, status_rows);
        }
        // In the smallest terminals, a long note takes the status line's place.
        if status_rows + LEAST_ROWS * size.rows + 2 + note_rows + 1 > window.height {
            status_rows = 0;
        }
        Self::stacked(size, frame, window, status_rows, note_rows)
    }

    fn with_panel(size: CellSize, frame: Size, window: Rect) -> Self {
        let panel_width = (window.width - frame.width - PANEL_GAP - 2).min(WIDEST_PANEL);
        // The row above the footer is left empty, unless the board needs it.
        let rows = frame.height.max(PANEL_ROWS.min(window.height - 2));
        let block = centred(window, frame.width + PANEL_GAP + panel_width, rows + 2);
        Self {
            size,
            arrangement: Arrangement::Panel,
            has_walls: true,
            frame: Rect::new(
                block.x,
                block.y + (rows - frame.height) / 2,
                frame.width,
                frame.height,
            ),
            status: Rect::ZERO,
            notes: Rect::new(block.right() - panel_width, block.y, panel_width, rows),
            footer_row: block.bottom() - 1,
        }
    }

    /// The board gives up rows for the notes if it must, and the footer follows them.
    fn stacked(
        size: CellSize,
        frame: Size,
        window: Rect,
        status_rows: u16,
        note_rows: u16,
    ) -> Self {
        let block = centred(
            window,
            frame.width,
            status_rows + frame.height + NOTE_ROWS + 1,
        );
        let (top, last_row) = (block.y + status_rows, window.bottom().saturating_sub(1));
        let room = last_row.saturating_sub(top);
        let height = room
            .saturating_sub(note_rows)
            .max(LEAST_ROWS * size.rows + 2)
            .min(frame.height)
            .min(room);
        let spare = (room - height).saturating_sub(note_rows.max(NOTE_ROWS));
        let notes_top = top + height + u16::from(spare > 1 && note_rows > 0);
        let footer_row = (notes_top + note_rows + 1).min(last_row);
        Self {
            size,
            arrangement: Arrangement::Stacked,
            has_walls: true,
            frame: Rect {
                y: top,
                height,
                ..block
            },
            status: Rect {
                y: block.y,
                height: status_rows,
                ..window
            },
            notes: Rect {
                y: notes_top,
                height: footer_row.saturating_sub(notes_top),
                ..window
            },
            footer_row,
        }
    }

    fn covered(size: CellSize, frame: Size, window: Rect) -> Self {
        let across = |y, height| Rect {
            y,
            height,
            ..window
        };
        let frame = Rect {
            y: 1,
            ..centred(window, frame.width, frame.height)
        };
        let footer_row = window.bottom() - 1;
        Self {
            size,
            arrangement: Arrangement::Covered,
            frame,
            has_walls: false,
            status: across(0, 1),
            notes: across(frame.bottom(), footer_row - frame.bottom()),
            footer_row,
        }
    }

    fn narrow(size: CellSize, frame: Size, window: Rect, status_rows: u16) -> Self {
        let above_keys = Rect {
            height: window.height.saturating_sub(1),
            ..window
        };
        let block = centred(above_keys, frame.width, status_rows + frame.height);
        let x = block.x.min(
            window
                .width
                .saturating_sub(frame.width + 1 + 2 * NOTE_COLUMNS),
        );
        let (top, notes_left) = (block.y + status_rows, x + frame.width + 1);
        Self {
            size,
            arrangement: Arrangement::Narrow,
            has_walls: true,
            frame: Rect::new(
                x,
                top,
                frame.width,
                block.height.saturating_sub(status_rows),
            ),
            status: Rect {
                y: block.y,
                height: status_rows,
                ..window
            },
            notes: Rect::new(
                notes_left,
                top,
                (window.right() - notes_left - 1).clamp(NOTE_COLUMNS, WIDEST_PANEL),
                above_keys.bottom().saturating_sub(top),
            ),
            footer_row: above_keys.bottom(),
        }
    }
}
