//! Lessons. Each is a file of layout text in `lessons/`, listed in [`Lesson::ALL`], with these
//! comments. A key that is repeated continues its text, and `{dig}` stands for that action's key.
//!
//! | Comment | Holds |
//! |---|---|
//! | `# title:` | Its name in the list |
//! | `# technique:`, `# pattern:` | What its first hint must use, which a test checks |
//! | `# task:` | `flag` or `chord`, if the task is not just to clear the board |
//! | `# clicks:` | The most clicks allowed. Its last page shows how to do with so few |
//! | `# words:`, `# after:` | What is said during it and after it |
//!
//! Its `words` are told a page at a time. A page ends with the cells that it speaks of, such as
//! `[0,2=a 0,1=? 2,1=safe 3,1=mine]`, or with `[]`.

use crate::board::Pos;

/// How a lesson points at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    /// The letter by which a number is called.
    Letter(char),
    Candidate,
    Safe,
    Mine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonPage {
    pub text: String,
    pub pointers: Vec<(Pos, CellMark)>,
}

/// What finishes a lesson, a puzzle or a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Clear,
    /// Dig so many proven cells, or as many as there are.
    Digs(u32),
    /// Flag every mine, and nothing else.
    Flag,
    /// Clear the board, with a chord among the moves.
    Chord,
    /// Clear the board in no more clicks than this.
    Clicks(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The name of the lesson's file, under which progress is stored.
    pub id: &'static str,
    pub text: &'static str,
}

macro_rules! lessons {
    ($($id:literal),* $(,)?) => {
        &[$(Lesson { id: $id, text: include_str!(concat!("lessons/", $id, ".txt")) }),*]
    };
}

impl Lesson {
    /// The lessons in the order in which they are taught.
    pub const ALL: &[Self] = lessons![
        "first-dig",
        "flags",
        "full-numbers",
        "chords",
        "chains",
        "one-one",
        "one-two",
        "one-two-one",
        "one-two-two-one",
        "reduction",
        "holes",
        "triangles",
        "overlaps",
        "three-numbers",
        "last-mines",
        "counting",
        "shared-flags",
        "bare-mines",
    ];

    /// The lines `# key: value`, joined.
    pub fn field(self, key: &str) -> String {
        let values = self.text.lines().filter_map(|line| {
            line.strip_prefix("# ")?
                .strip_prefix(key)?
                .strip_prefix(": ")
        });
        values.collect::<Vec<_>>().join(" ")
    }

    pub fn pages(self) -> Vec<LessonPage> {
        let page = |words: &str| {
            let (text, pointers) = words.split_once('[')?;
            Some(LessonPage {
                text: text.trim().to_owned(),
                pointers: pointers
                    .split_whitespace()
                    .map(pointer)
                    .collect::<Option<_>>()?,
            })
        };
        self.field("words").split(']').filter_map(page).collect()
    }

    pub fn task(self) -> Task {
        match &self.field("task")[..] {
            "flag" => Task::Flag,
            "chord" => Task::Chord,
            _ => self
                .field("clicks")
                .parse()
                .map_or(Task::Clear, Task::Clicks),
        }
    }
}

fn pointer(text: &str) -> Option<(Pos, CellMark)> {
    let (cell, sign) = text.split_once('=')?;
    let (x, y) = cell.split_once(',')?;
    let pointer = match sign {
        "?" => CellMark::Candidate,
        "safe" => CellMark::Safe,
        "mine" => CellMark::Mine,
        letter => CellMark::Letter(letter.parse().ok()?),
    };
    Some((Pos::new(x.parse().ok()?, y.parse().ok()?), pointer))
}
