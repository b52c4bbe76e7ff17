//! What a proof takes, and so what can be timed and practised: a technique, or a named pattern.

use super::pattern::{PATTERNS, Pattern};
use super::step::Step;
use crate::solver::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic {
    pub technique: Technique,
    pub pattern: Option<Pattern>,
}

impl From<Technique> for Topic {
    fn from(technique: Technique) -> Self {
        Self {
            technique,
            pattern: None,
        }
    }
}

impl From<Pattern> for Topic {
    fn from(pattern: Pattern) -> Self {
        Self {
            technique: Technique::Pair,
            pattern: Some(pattern),
        }
    }
}

impl Topic {
    /// From the easiest to the hardest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let patterns = [false, true]
            .into_iter()
            .flat_map(|reduced| PATTERNS.map(|(name, _)| Pattern { name, reduced }.into()));
        let [single, harder @ ..] = Technique::ALL.map(Self::from);
        [single].into_iter().chain(patterns).chain(harder)
    }

    /// The step that gives a proof its topic: the hardest, and of those one with a name.
    pub(super) fn key_step(steps: &[Step]) -> Option<&Step> {
        steps
            .iter()
            .max_by_key(|step| (step.technique, step.pattern.is_some()))
    }

    pub fn of(steps: &[Step]) -> Option<Self> {
        Self::key_step(steps).map(|step| Self {
            technique: step.technique,
            pattern: step.pattern,
        })
    }

    /// A technique takes in its patterns.
    pub(super) fn covers(self, other: Self) -> bool {
        self == other || self == other.technique.into()
    }

    /// Its name in files, which never changes.
    pub fn key(self) -> String {
        match self.pattern {
            Some(Pattern { name, reduced }) if reduced => format!("{name}-reduced"),
            Some(Pattern { name, .. }) => name.to_owned(),
            None => self.technique.name().to_owned(),
        }
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::all().find(|topic| topic.key() == key)
    }

    pub fn title(self) -> String {
        match (self.pattern, self.technique) {
            (Some(Pattern { name, reduced }), _) if reduced => format!("{name}, reduced"),
            (Some(Pattern { name, .. }), _) => name.to_owned(),
            (None, Technique::Single) => "One number".to_owned(),
            (None, Technique::Pair) => "Two numbers".to_owned(),
            (None, Technique::Group) => "Many numbers".to_owned(),
            (None, Technique::Count) => "Counting".to_owned(),
        }
    }

    /// As a thing that a move takes: "a reduced 1-2".
    pub fn phrase(self) -> String {
        match self.pattern {
            Some(Pattern { name, reduced }) if reduced => format!("a reduced {name}"),
            Some(Pattern { name, .. }) => format!("a {name}"),
            None => self.title().to_lowercase(),
        }
    }
}
