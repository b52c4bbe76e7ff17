//! The ideas of logic that the path teaches, in their order.

use crate::coach::{Step, Topic};
use crate::solver::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction,
    Hole,
    Triangle,
    TwoNumbers,
    ManyNumbers,
    /// All mines have been found, so the rest is safe.
    LastMines,
    Counting,
}

/// Each idea with the chapter that teaches it.
const CHAPTERS: [(Idea, &str); 12] = [
    (Idea::OneNumber, "full-numbers"),
    (Idea::OneOne, "one-one"),
    (Idea::OneTwo, "one-two"),
    (Idea::OneTwoOne, "one-two-one"),
    (Idea::OneTwoTwoOne, "one-two-two-one"),
    (Idea::Reduction, "reduction"),
    (Idea::Hole, "holes"),
    (Idea::Triangle, "triangles"),
    (Idea::TwoNumbers, "overlaps"),
    (Idea::ManyNumbers, "three-numbers"),
    (Idea::LastMines, "last-mines"),
    (Idea::Counting, "counting"),
];

impl Idea {
    /// A challenge may need any idea, and a chapter on flags, chords or clicks needs only the first.
    pub(super) fn of_chapter(id: &str) -> Self {
        let otherwise = if id.starts_with("challenges") {
            Self::Counting
        } else {
            Self::OneNumber
        };
        CHAPTERS
            .iter()
            .find(|&&(_, chapter)| chapter == id)
            .map_or(otherwise, |&(idea, _)| idea)
    }

    /// A puzzle has its plain mines flagged, as a player would have by then, unless to find them is its work.
    pub(super) fn has_flagged_puzzles(self) -> bool {
        !matches!(self, Self::OneNumber | Self::LastMines)
    }

    pub(super) fn chapter_id(self) -> &'static str {
        CHAPTERS[self as usize].1
    }

    pub(super) fn of_topic(topic: Topic) -> Self {
        match (
            topic.technique,
            topic.pattern.map(|it| (it.name, it.reduced)),
        ) {
            (Technique::Single, _) => Self::OneNumber,
            (Technique::Group, _) => Self::ManyNumbers,
            (Technique::Count, _) => Self::Counting,
            (_, Some(("hole", _))) => Self::Hole,
            (_, Some(("triangle", _))) => Self::Triangle,
            (_, None | Some(("1-1+" | "1-2+", _))) => Self::TwoNumbers,
            (_, Some((_, true))) => Self::Reduction,
            (_, Some(("1-1", _))) => Self::OneOne,
            (_, Some(("1-2", _))) => Self::OneTwo,
            (_, Some(("1-2-1", _))) => Self::OneTwoOne,
            _ => Self::OneTwoTwoOne,
        }
    }

    /// The latest idea that a proof needs.
    pub fn of_proof(steps: &[Step]) -> Option<Self> {
        let idea = |step: &Step| match step.technique {
            Technique::Count if step.mines_left == 0 => Self::LastMines,
            _ => Self::of_topic(step.into()),
        };
        steps.iter().map(idea).max()
    }
}
