//! The ways to train.

use super::puzzle::PuzzleScreen;
use super::rush::Rush;
use super::today::Today;
use crate::coach::Lesson;
use crate::game::screens::{
    BackgroundAnalysis, Context, Controls, Drills, Lessons, Nav, Screen, View, Watch,
};
use crate::input::{Action, Command};
use crate::store::Table;
use crate::ui::{Canvas, Item, List, Note, Scrollable};
use crate::wording::score_text;

#[derive(Clone, Copy)]
enum Entry {
    Today,
    Lessons,
    Rush,
    Drills,
    Watch,
}

const ENTRIES: [Entry; 5] = [
    Entry::Today,
    Entry::Lessons,
    Entry::Rush,
    Entry::Drills,
    Entry::Watch,
];

pub struct Train {
    analysis: BackgroundAnalysis,

    list: List,
}

impl Train {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            analysis: BackgroundAnalysis::new(cx),

            list: List::default(),
        }
    }

    fn item(&self, entry: Entry, cx: &Context) -> Item {
        let training = &cx.snapshot().training;
        match entry {
            Entry::Lessons => {
                let done = &cx.snapshot().progress.lessons;
                let done = Lesson::ALL.iter().filter(|lesson| done.contains(lesson.id));
                Item::new("Lessons").detail(format!("{}/{} done", done.count(), Lesson::ALL.len()))
            }
            Entry::Today => {
                let (progress, today) = (&cx.snapshot().progress, cx.today());
                let state = match training.due(today).len() {
                    _ if self.analysis.is_running() => Some("reviewing...".to_owned()),
                    _ if progress.has_practised(today) => Some("done".to_owned()),
                    0 => None,
                    due => Some(format!("{due} due")),
                };
                let streak = Some(progress.practice_streak(today)).filter(|&days| days > 0);
                let streak = streak.map(|days| format!("streak {days}"));
                Item::new("Today's practice")
                    .detail(Vec::from_iter(state.into_iter().chain(streak)).join(", "))
            }
            Entry::Rush => {
                let best = cx
                    .snapshot()
                    .scores
                    .table(Table::Rush)
                    .first()
                    .map(|it| it.value);
                let best = best.map(|value| format!("best {}", score_text(value)));
                Item::new("Rush").detail(best.unwrap_or_default())
            }
            Entry::Drills => Item::new("Drills"),
            Entry::Watch => Item::new("Watch it play"),
        }
    }

    fn note(&self) -> &'static str {
        match ENTRIES[self.list.selected] {
            Entry::Lessons => "From the first dig to the hardest logic, on small boards.",
            Entry::Today => {
                "About five minutes: your own mistakes as puzzles, and then your slowest patterns."
            }
            Entry::Rush => "Harder and harder puzzles, for three minutes or three misses.",
            Entry::Drills => {
                "One technique or pattern at a time, against the clock, your slowest first."
            }
            Entry::Watch => {
                "The auto-player on classic Hard boards, with its reason for each move."
            }
        }
    }
}

impl View for Train {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([Command::CHOOSE])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let screen = match (action, ENTRIES[self.list.selected]) {
            (Action::Dig, Entry::Lessons) => Some(Screen::Lessons(Lessons::new(cx))),
            (Action::Dig, Entry::Today) => {
                return PuzzleScreen::open(Today::new(cx), cx);
            }
            (Action::Dig, Entry::Rush) => return PuzzleScreen::open(Rush::new(cx), cx),
            (Action::Dig, Entry::Drills) => Some(Screen::Drills(Drills::new(cx))),
            (Action::Dig, Entry::Watch) => Watch::new(cx).map(Screen::Watch),
            _ => None,
        };
        screen.map_or(Nav::Stay, Nav::open)
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.analysis.tick(cx);

        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::List(&mut self.list, ENTRIES.len()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        canvas.list_page(
            "Train",
            &self.list,
            &ENTRIES.map(|entry| self.item(entry, cx)),
            &[Note::styled(self.note(), canvas.theme.dim)],
        );
    }
}
