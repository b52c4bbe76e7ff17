//! The path: chapters that each teach one idea, and then ever harder boards.
//!
//! A chapter is a lesson, some puzzles and some whole boards. Those are in `steps.txt`, so that they
//! are the same for everyone. A block there is `# CHAPTER KIND`, with the most clicks after it if
//! they are limited, and then layout text. Progress is stored by a step's place in its chapter, so
//! a block is never changed or moved, and new ones go last in their chapter.

mod idea;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Serialize;

pub use idea::Idea;

use super::{Lesson, Puzzle, Task, Topic};
use crate::board::{Layout, Mode, Preset};
use crate::formats::layout_text;
use crate::solver::Technique;

/// The id and the title of each chapter after the lessons.
const CHALLENGES: [(&str, &str); 4] = [
    ("challenges-1", "First challenges"),
    ("challenges-2", "Harder challenges"),
    ("challenges-3", "Expert challenges"),
    ("challenges-4", "Master challenges"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    Lesson,
    Puzzle,
    Board,
}

#[derive(Debug)]
pub struct Chapter {
    pub id: &'static str,
    pub title: String,
    pub lesson: Option<Lesson>,
    /// The hardest idea that its steps may need.
    pub idea: Idea,
    /// The places of its steps in [`Path::steps`].
    pub steps: std::ops::Range<usize>,
}

#[derive(Debug)]
pub struct PathStep {
    /// Progress is stored under this.
    pub key: String,
    /// The place of its chapter in [`Path::chapters`].
    pub chapter: usize,
    pub kind: StepKind,
    pub task: Task,
    pub layout: Layout,
}

#[derive(Debug, Default)]
pub struct Path {
    pub chapters: Vec<Chapter>,
    pub steps: Vec<PathStep>,
}

pub static PATH: LazyLock<Path> = LazyLock::new(|| Path::read(include_str!("steps.txt")));

impl Path {
    fn read(text: &str) -> Self {
        // Git may have given the file Windows' line ends.
        let text = text.replace('\r', "");
        let blocks = Vec::from_iter(text.split("\n\n"));
        let lessons = Lesson::ALL
            .iter()
            .map(|&lesson| (lesson.id, lesson.field("title"), Some(lesson)));
        let challenges = CHALLENGES.map(|(id, title)| (id, title.to_owned(), None));
        let mut path = Self::default();
        for (chapter, (id, title, lesson)) in lessons.chain(challenges).enumerate() {
            let task = lesson.map_or(Task::Clear, Lesson::task);
            let block = |block: &str| {
                let (heading, rows) = block.trim().strip_prefix("# ")?.split_once('\n')?;
                let (kind, task) = match heading.split_whitespace().collect::<Vec<_>>()[..] {
                    [own, "puzzle"] if own == id => (StepKind::Puzzle, Task::Digs(Puzzle::DIGS)),
                    [own, "board"] if own == id => (StepKind::Board, task),
                    [own, "board", clicks] if own == id => {
                        (StepKind::Board, Task::Clicks(clicks.parse().ok()?))
                    }
                    _ => return None,
                };
                Some((kind, task, layout_text::read(rows).ok()?))
            };
            let first = lesson
                .and_then(|it| Some((StepKind::Lesson, task, layout_text::read(it.text).ok()?)));
            let start = path.steps.len();
            for (nth, (kind, task, layout)) in first
                .into_iter()
                .chain(blocks.iter().copied().filter_map(block))
                .enumerate()
            {
                let key = if kind == StepKind::Lesson {
                    id.to_owned()
                } else {
                    format!("{id}/{nth}")
                };
                path.steps.push(PathStep {
                    key,
                    chapter,
                    kind,
                    task,
                    layout,
                });
            }
            let (idea, steps) = (Idea::of_chapter(id), start..path.steps.len());
            path.chapters.push(Chapter {
                id,
                title,
                lesson,
                idea,
                steps,
            });
        }
        path
    }

    /// The first step that is not done, from the furthest chapter that has been begun. `None` if all are done.
    pub fn next(&self, is_done: impl Fn(&PathStep) -> bool) -> Option<usize> {
        let furthest = self.steps.iter().rfind(|step| is_done(step));
        let from = furthest.map_or(0, |step| self.chapters[step.chapter].steps.start);
        (from..self.steps.len())
            .chain(0..from)
            .find(|&step| !is_done(&self.steps[step]))
    }

    pub fn chapter_with_id(&self, id: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.id == id)
    }

    /// The chapter that teaches `topic`.
    pub fn chapter_on(&self, topic: Topic) -> Option<&Chapter> {
        self.chapter_with_id(Idea::of_topic(topic).chapter_id())
    }
}

impl Chapter {
    /// Its name in JSON: the pattern that it is named after, or else its id.
    pub fn name(&self) -> String {
        let pattern = self.lesson.map(|lesson| lesson.field("pattern"));
        pattern
            .filter(|it| self.title.contains(&format!(" {it} ")))
            .unwrap_or_else(|| self.id.to_owned())
    }

    /// A real game in which its idea is of use.
    pub fn fitting_game(&self) -> (Preset, Mode) {
        match self.idea {
            Idea::OneNumber => (Preset::Easy, Mode::Gentle),
            idea if idea < Idea::Reduction => (Preset::Easy, Mode::Tricky),
            idea if idea < Idea::ManyNumbers => (Preset::Medium, Mode::Tricky),
            _ => (Preset::Medium, Mode::Fiendish),
        }
    }
}

impl PathStep {
    pub fn chapter(&self) -> &'static Chapter {
        &PATH.chapters[self.chapter]
    }

    pub fn puzzle(&self) -> Puzzle {
        let is_flagged = self.kind == StepKind::Puzzle && self.chapter().idea.has_flagged_puzzles();
        Puzzle {
            layout: self.layout.clone(),
            topic: Topic::from(Technique::Pair),
            is_bare: !is_flagged,
        }
    }
}
