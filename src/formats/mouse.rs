//! Turns the raw mouse events of AVF, EVF and RAWVF replays into moves.

use rustc_hash::FxHashSet;

use super::{FormatError, Name, Place, Replay};
use crate::board::{Board, Cell, Layout, Move, Pos, Record, TimedMove};

/// The longest real games have a few hundred thousand.
const MOST_EVENTS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing that bears on the game, such as a movement.
    Idle,
    LeftDown,
    LeftDownWithShift,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// Whichever of left and right is up goes down.
    BothDown,
    ToggleLeft,
    ToggleRight,
    ToggleMiddle,
    /// A flag from before the start.
    Flag,
    ToggleQuestionMarks,
}

#[derive(Default)]
struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// The left button's release would dig, as it does not after a chord.
    armed: bool,
    shift: bool,
}

impl Buttons {
    fn apply(&mut self, event: Event) -> Option<fn(Pos) -> Move> {
        let Self {
            left,
            right,
            middle,
            armed,
            shift,
        } = *self;
        match event {
            Event::ToggleLeft => {
                return self.apply(if left { Event::LeftUp } else { Event::LeftDown });
            }
            Event::ToggleRight => {
                return self.apply(if right {
                    Event::RightUp
                } else {
                    Event::RightDown
                });
            }
            Event::ToggleMiddle => {
                return self.apply(if middle {
                    Event::MiddleUp
                } else {
                    Event::MiddleDown
                });
            }
            Event::LeftDown | Event::LeftDownWithShift => {
                (self.left, self.armed, self.shift) =
                    (true, true, event == Event::LeftDownWithShift)
            }
            Event::LeftUp => (self.left, self.armed, self.shift) = (false, false, false),
            Event::RightDown => self.right = true,
            Event::RightUp => (self.right, self.armed, self.shift) = (false, false, false),
            Event::MiddleDown | Event::MiddleUp => self.middle = event == Event::MiddleDown,
            Event::BothDown => (self.left, self.right) = (true, true),
            Event::Idle | Event::Flag | Event::ToggleQuestionMarks => {}
        }
        match event {
            Event::RightDown if !left => Some(Move::Flag),
            Event::Flag => Some(Move::Flag),
            Event::LeftUp if left && (right || shift) => Some(Move::Chord),
            Event::LeftUp if left && armed => Some(Move::Dig),
            Event::RightUp if left && right => Some(Move::Chord),
            Event::MiddleUp => Some(Move::Chord),
            _ => None,
        }
    }
}

/// Plays events on a layout. Result and time come from that alone, never from a header.
pub struct Recorder {
    board: Board,
    cell_pixels: i64,
    buttons: Buttons,
    pub question_marks_on: bool,
    /// They count as plain hidden cells, but take a right click to clear.
    question_marks: FxHashSet<Pos>,
    moves: Vec<TimedMove>,
    /// The time of the first dig, and its cell.
    first_dig: Option<(i64, Pos)>,
    ms: u64,
    events: usize,
}

impl Recorder {
    pub fn new(layout: Layout, cell_pixels: u8) -> Self {
        Self {
            board: Board::hidden(layout),
            cell_pixels: cell_pixels.max(1).into(),
            buttons: Buttons::default(),
            question_marks_on: false,
            question_marks: FxHashSet::default(),
            moves: Vec::new(),
            first_dig: None,
            ms: 0,
            events: 0,
        }
    }

    /// `pixel` counts from the board's top left corner, and may lie off the board.
    pub fn record(
        &mut self,
        event: Event,
        ms: i64,
        pixel: (i64, i64),
        place: Place,
    ) -> Result<(), FormatError> {
        self.events += 1;
        if self.events > MOST_EVENTS {
            return Err(place.error(format!(
                "the replay is over the limit of {MOST_EVENTS} events"
            )));
        }
        if self.board.outcome().is_some() {
            return Ok(());
        }
        if let Some((began, _)) = self.first_dig {
            self.ms = self.ms.max(ms.saturating_sub(began).max(0).unsigned_abs());
        }
        self.question_marks_on ^= event == Event::ToggleQuestionMarks;
        let side = |pixel: i64| u16::try_from(pixel.div_euclid(self.cell_pixels)).ok();
        let pos = side(pixel.0)
            .zip(side(pixel.1))
            .map(|(x, y)| Pos::new(x, y))
            .filter(|&pos| self.board.grid().contains(pos));
        if let (Some(make), Some(pos)) = (self.buttons.apply(event), pos) {
            self.play(make(pos), ms);
        }
        Ok(())
    }

    fn play(&mut self, made: Move, ms: i64) {
        if let Move::Flag(pos) = made {
            if self.question_marks.remove(&pos) {
                return;
            }
            if self.question_marks_on && self.board.cell(pos) == Cell::Flagged {
                self.question_marks.insert(pos);
            }
        }
        if self.board.play(made) && matches!(made, Move::Dig(_)) {
            self.first_dig.get_or_insert((ms, made.pos()));
        }
        self.moves.push(TimedMove { ms: self.ms, made });
    }

    pub fn finish(self, player: String) -> Replay {
        let layout = self.board.layout();
        // A first dig on a mine gives the layout no start.
        let started = layout
            .clone()
            .with_starts(self.first_dig.map(|(_, pos)| pos));
        let record = Record {
            layout: started.unwrap_or_else(|_| layout.clone()),
            starts_dug: false,
            moves: self.moves,
        };
        let player = if player.trim().is_empty() {
            "unknown".to_owned()
        } else {
            player
        };
        Replay {
            player: Name::from(player),
            ended: None,
            ms: self.ms,
            record,
        }
    }
}
