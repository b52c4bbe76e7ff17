//! What a proof takes, and so what can be timed and practised: a technique, or a named pattern.

use super::pattern::{FAMILIES, Pattern};
use super::sentence::capitalised;
use super::step::Step;
use crate::solver::Technique;
use crate::sort::SortOn;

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
            technique: pattern.technique(),
            pattern: Some(pattern),
        }
    }
}

impl From<&Step> for Topic {
    fn from(step: &Step) -> Self {
        Self {
            technique: step.technique,
            pattern: step.pattern,
        }
    }
}

impl Topic {
    /// Every topic, from the easiest to the hardest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let mut all = Vec::from_iter(Self::families().into_iter().flat_map(|(_, topics)| topics));
        all.sort_on(|it| {
            (
                it.technique,
                it.pattern.is_none(),
                it.pattern.is_some_and(|it| it.reduced),
            )
        });
        all.into_iter()
    }

    /// The families of topics, each with its title. A technique is a family of its own.
    pub fn families() -> Vec<(String, Vec<Self>)> {
        let of_patterns = FAMILIES.map(|(title, names)| {
            let both = |reduced| {
                names
                    .iter()
                    .map(move |&name| Pattern { name, reduced }.into())
            };
            (title.to_owned(), both(false).chain(both(true)).collect())
        });
        let [single, harder @ ..] = Technique::ALL
            .map(Self::from)
            .map(|it| (it.title(), vec![it]));
        [single]
            .into_iter()
            .chain(of_patterns)
            .chain(harder)
            .collect()
    }

    /// The step that gives a proof its topic: the hardest, and of those one with a name.
    pub(super) fn key_step(steps: &[Step]) -> Option<&Step> {
        steps
            .iter()
            .max_by_key(|step| (step.technique, step.pattern.is_some()))
    }

    pub fn of(steps: &[Step]) -> Option<Self> {
        Self::key_step(steps).map(Self::from)
    }

    /// A technique takes in its patterns.
    pub(super) fn covers(self, other: Self) -> bool {
        self == other || self == other.technique.into()
    }

    /// The topic's name in files, which never changes.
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
        let name = self.pattern.map_or(self.technique.phrase(), |it| it.name);
        let reduced = self
            .pattern
            .filter(|it| it.reduced)
            .map_or("", |_| ", reduced");
        capitalised(format!("{name}{reduced}"))
    }

    /// The same as [`Self::phrase`], but a name in figures is called a pattern: "a 1-2 pattern".
    pub fn full_phrase(self) -> String {
        let is_figures = self
            .pattern
            .is_some_and(|it| !it.name.contains(char::is_alphabetic));
        self.phrase() + if is_figures { " pattern" } else { "" }
    }

    /// The topic as something that a move takes, such as "a reduced 1-2".
    pub fn phrase(self) -> String {
        match self.pattern {
            Some(Pattern { name, reduced }) if reduced => format!("a reduced {name}"),
            Some(Pattern { name, .. }) => format!("a {name}"),
            None => self.technique.phrase().to_owned(),
        }
    }
}
