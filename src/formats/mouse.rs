//! Turns the raw mouse events of AVF, EVF, RMV and RAWVF replays into moves.

use rustc_hash::FxHashSet;

use super::{FormatError, Name, Place, Replay};
use crate::board::{Board, Cell, Layout, Move, Pos, Record, TimedMove};

/// The longest real games have a few hundred thousand.
const MOST_EVENTS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The event does not bear on the game, as with a movement.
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
    /// A toggle as the press or release that it is.
    fn resolve(&self, event: Event) -> Event {
        match event {
            Event::ToggleLeft if self.left => Event::LeftUp,
            Event::ToggleLeft => Event::LeftDown,
            Event::ToggleRight if self.right => Event::RightUp,
            Event::ToggleRight => Event::RightDown,
            Event::ToggleMiddle if self.middle => Event::MiddleUp,
            Event::ToggleMiddle => Event::MiddleDown,
            _ => event,
        }
    }

    /// `event` is resolved.
    fn apply(&mut self, event: Event) -> Option<fn(Pos) -> Move> {
        let Self {
            left,
            right,
            armed,
            shift,
            ..
        } = *self;
        match event {
            Event::LeftDown | Event::LeftDownWithShift => {
                (self.left, self.armed, self.shift) =
                    (true, true, event == Event::LeftDownWithShift)
            }
            Event::LeftUp => (self.left, self.armed, self.shift) = (false, false, false),
            Event::RightDown => self.right = true,
            Event::RightUp => (self.right, self.armed, self.shift) = (false, false, false),
            Event::MiddleDown | Event::MiddleUp => self.middle = event == Event::MiddleDown,
            Event::BothDown => (self.left, self.right) = (true, true),
            _ => {}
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
    /// Whether a left click on an open number is a chord.
    pub left_click_chords: bool,
    /// They count as plain hidden cells, but take a right click to clear.
    question_marks: FxHashSet<Pos>,
    moves: Vec<TimedMove>,
    /// The time of the first dig, and its cell.
    first_dig: Option<(i64, Pos)>,
    /// The number of the move that the right button made when it went down, if it is still down
    /// and the move changed nothing. It may yet turn out to be the first half of a chord.
    idle_press: Option<usize>,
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
            left_click_chords: false,
            question_marks: FxHashSet::default(),
            moves: Vec::new(),
            first_dig: None,
            idle_press: None,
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
        let event = self.buttons.resolve(event);
        let is_two_button_chord = self.buttons.left
            && self.buttons.right
            && matches!(event, Event::LeftUp | Event::RightUp);
        if is_two_button_chord && let Some(number) = self.idle_press.take() {
            self.moves.remove(number);
        }
        if matches!(event, Event::RightDown | Event::RightUp) {
            self.idle_press = None;
        }
        if let Some(made) = self
            .buttons
            .apply(event)
            .and_then(|make| self.move_at(make, pixel))
        {
            let number = self.moves.len();
            if !self.play(made, ms) && event == Event::RightDown {
                self.idle_press = Some(number);
            }
        }
        Ok(())
    }

    fn move_at(&self, make: fn(Pos) -> Move, pixel: (i64, i64)) -> Option<Move> {
        let side = |pixel: i64| u16::try_from(pixel.div_euclid(self.cell_pixels)).ok();
        let pos = side(pixel.0)
            .zip(side(pixel.1))
            .map(|(x, y)| Pos::new(x, y))
            .filter(|&pos| self.board.grid().contains(pos));
        if let Some(pos) = pos {
            return Some(match make(pos) {
                Move::Dig(_) if self.left_click_chords && self.board.is_open(pos) => {
                    Move::Chord(pos)
                }
                made => made,
            });
        }
        // Off the board, all but a chord still counts as a click. An open cell is as idle a place.
        let (_, open_cell) = self.first_dig?;
        Some(make(open_cell)).filter(|made| !matches!(made, Move::Chord(_)))
    }

    /// Adds a move, and says whether it changed anything that its player saw.
    fn play(&mut self, made: Move, ms: i64) -> bool {
        if let Move::Flag(pos) = made {
            if self.question_marks.remove(&pos) && self.board.cell(pos) == Cell::Normal {
                // It counts as a click of the flag kind, and this one leaves a hidden cell alone.
                self.moves.push(TimedMove {
                    ms: self.ms,
                    made: Move::FlagAround(pos),
                });
                return true;
            }
            if self.question_marks_on && self.board.cell(pos) == Cell::Flagged {
                self.question_marks.insert(pos);
            }
        }
        let changed = self.board.play(made);
        if changed && matches!(made, Move::Dig(_)) {
            self.first_dig.get_or_insert((ms, made.pos()));
        }
        self.moves.push(TimedMove { ms: self.ms, made });
        changed
    }

    pub fn finish(self, player: &[u8]) -> Replay {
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
        Replay {
            name_bytes: str::from_utf8(player).is_err().then(|| player.to_vec()),
            ..Replay::new(Name::guessed(player), record, self.ms)
        }
    }
}
