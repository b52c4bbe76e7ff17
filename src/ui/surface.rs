//! The buffer that frames are drawn on, which is kept from one to the next.
//!
//! Text is wiped and drawn afresh for every frame. A board is most of the screen and hardly changes,
//! so it stays, and only its changed tiles are drawn. The painter is told what was touched.

use std::ops::Range;

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::Look;
use super::board::{DrawnBoard, Placed};

pub struct Surface {
    buffer: Buffer,
    /// For each row, the columns that may have changed since they were last taken.
    touched: Vec<Range<u16>>,
    /// Where the last frame has text.
    text: Vec<Rect>,
    pub(super) board: Option<DrawnBoard>,
    /// Whether this frame has drawn its board.
    pub(super) board_is_current: bool,
    /// Whether an old board has been wiped since this frame began, which may have taken text with it.
    has_wiped_board: bool,
    /// Screen readers follow the terminal's cursor even while it is hidden, so it rests on what is selected.
    pub cursor: Position,
    look: Option<Look>,
    blank: Cell,
}

impl Surface {
    pub fn new(size: Size) -> Self {
        Self {
            buffer: Buffer::empty(Rect::from((Position::ORIGIN, size))),
            touched: vec![0..0; size.height.into()],
            text: Vec::new(),
            board: None,
            board_is_current: false,
            has_wiped_board: false,
            cursor: Position::ORIGIN,
            look: None,
            blank: Cell::EMPTY,
        }
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// That of the last frame.
    pub fn look(&self) -> Option<&Look> {
        self.look.as_ref()
    }

    /// The tiles of the last frame in reading order, with `None` for one that has text over it.
    pub fn placed(&self) -> Vec<Option<Placed>> {
        let Some(board) = &self.board else {
            return Vec::new();
        };
        let covers = Vec::from_iter(
            self.text
                .iter()
                .filter(|text| text.intersects(board.area())),
        );
        let is_in_sight = |placed: &Placed| !covers.iter().any(|text| text.intersects(placed.area));
        board
            .tiles()
            .map(|placed| Some(placed).filter(is_in_sight))
            .collect()
    }

    /// Draws a frame with `draw`, which may be called twice.
    pub fn frame(&mut self, look: &Look, mut draw: impl FnMut(&mut Self)) {
        if self.look.as_ref() != Some(look) {
            self.look = Some(*look);
            self.blank = Cell::EMPTY;
            self.blank.set_style(look.theme.base);
            self.wipe_board();
            self.wipe(self.buffer.area);
        }
        self.wipe_text();
        (self.board_is_current, self.has_wiped_board) = (false, false);
        draw(self);
        // Only now is it known that the last frame's board is no part of this one.
        if !self.board_is_current {
            self.wipe_board();
        }
        if self.has_wiped_board {
            self.wipe_text();
            draw(self);
        }
    }

    /// Replaces all but ASCII, for a terminal that can show nothing else.
    pub fn keep_to_ascii(&mut self) {
        self.keep_to(str::is_ascii);
    }

    /// Replaces the characters that some terminals draw wider than others do, such as `é` and `■`.
    pub fn keep_to_known_widths(&mut self) {
        self.keep_to(|symbol| symbol.is_ascii() || symbol.width() == 2);
    }

    fn keep_to(&mut self, can_show: fn(&str) -> bool) {
        for position in self.text.iter().flat_map(|area| area.positions()) {
            let cell = &mut self.buffer[position];
            if !can_show(cell.symbol()) {
                cell.set_char('?');
            }
        }
    }

    /// The columns of each row that may have changed since the last call.
    pub fn take_touched(&mut self) -> Vec<Range<u16>> {
        let untouched = vec![0..0; self.touched.len()];
        std::mem::replace(&mut self.touched, untouched)
    }

    /// The buffer, for text in `area` that lasts for this frame.
    pub(super) fn for_text(&mut self, area: Rect) -> &mut Buffer {
        self.text.push(area.intersection(self.buffer.area));
        self.for_board(area)
    }

    /// The buffer, for a part of the board in `area`, which stays until it is drawn over.
    pub(super) fn for_board(&mut self, area: Rect) -> &mut Buffer {
        let area = area.intersection(self.buffer.area);
        for row in area.rows() {
            let columns = &mut self.touched[usize::from(row.y)];
            if Range::is_empty(columns) {
                *columns = area.x..area.right();
            } else {
                *columns = columns.start.min(area.x)..columns.end.max(area.right());
            }
        }
        &mut self.buffer
    }

    pub(super) fn wipe_board(&mut self) {
        if let Some(board) = self.board.take() {
            self.wipe(board.area());
            self.has_wiped_board = true;
        }
    }

    fn wipe_text(&mut self) {
        for area in std::mem::take(&mut self.text) {
            self.wipe(area);
            if self
                .board
                .as_ref()
                .is_some_and(|board| board.area().intersects(area))
            {
                self.wipe_board();
            }
        }
    }

    pub(super) fn wipe(&mut self, area: Rect) {
        let (area, blank) = (area.intersection(self.buffer.area), self.blank.clone());
        let buffer = self.for_board(area);
        for position in area.positions() {
            buffer[position].clone_from(&blank);
        }
    }
}
