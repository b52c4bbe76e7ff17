//! Lessons. Each is a file of layout text in `lessons/`, whose comment lines hold its words.

/// What finishes a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonTask {
    Clear,
    /// Flag every mine, and nothing else.
    Flag,
    /// Clear the board with chords alone.
    Chord,
    /// Clear the board in no more clicks than this.
    Clicks(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// Its file's name, under which progress is stored.
    pub id: &'static str,
    pub text: &'static str,
}

macro_rules! lessons {
    ($($id:literal),* $(,)?) => {
        &[$(Lesson { id: $id, text: include_str!(concat!("lessons/", $id, ".txt")) }),*]
    };
}

impl Lesson {
    /// In the order that they are taught.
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

    pub fn task(self) -> LessonTask {
        match &self.field("task")[..] {
            "flag" => LessonTask::Flag,
            "chord" => LessonTask::Chord,
            _ => self
                .field("clicks")
                .parse()
                .map_or(LessonTask::Clear, LessonTask::Clicks),
        }
    }
}
