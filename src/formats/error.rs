//! Why a file could not be read, and where.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Whole,
    /// Counted from 1.
    Line(usize),
    /// Counted from 0.
    Byte(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FormatError {
    pub place: Place,
    pub problem: String,
}

impl Place {
    pub fn error(self, problem: impl fmt::Display) -> FormatError {
        FormatError {
            place: self,
            problem: problem.to_string(),
        }
    }

    pub(super) fn second_board(self) -> FormatError {
        self.error("a second board starts here; give one board at a time")
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Whole => {}
            Place::Line(line) => write!(f, "line {line}: ")?,
            Place::Byte(byte) => write!(f, "byte {byte}: ")?,
        }
        // The problem may quote the file.
        f.write_str(&super::text::printable(&self.problem))
    }
}

impl From<serde_json::Error> for FormatError {
    fn from(error: serde_json::Error) -> Self {
        let message = error.to_string();
        let problem = message
            .rsplit_once(" at line ")
            .map_or(&message[..], |(problem, _)| problem);
        let place = if error.line() == 0 {
            Place::Whole
        } else {
            Place::Line(error.line())
        };
        place.error(problem)
    }
}
