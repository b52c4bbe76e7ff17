//! The list of lessons and drills.

use crate::coach::Lesson;
use crate::game::screens::{Context, DrillScreen, LessonScreen, Nav, Screen, View, Watch};
use crate::input::Action;
use crate::solver::Technique;
use crate::store::Progress;
use crate::ui::{Canvas, Item, KeyHint, List};

#[derive(Clone, Copy)]
enum Entry {
    Lesson(usize),
    Drill(Technique),
    Watch,
}

fn entries() -> Vec<Entry> {
    (0..Lesson::ALL.len())
        .map(Entry::Lesson)
        .chain(Technique::ALL.map(Entry::Drill))
        .chain([Entry::Watch])
        .collect()
}

pub struct Learn {
    progress: Progress,
    list: List,
}

impl Learn {
    /// Opens at the first lesson that is not done.
    pub fn new(cx: &mut Context) -> Self {
        let progress = cx.profile.progress();
        let next = Lesson::ALL
            .iter()
            .take_while(|lesson| progress.lessons.contains(lesson.id))
            .count();
        Self {
            progress,
            list: List::at(next),
        }
    }

    fn item(&self, entry: Entry) -> Item {
        match entry {
            Entry::Lesson(index) => {
                let lesson = Lesson::ALL[index];
                Item::new(format!("{:>2}  {}", index + 1, lesson.field("title"))).detail(
                    if self.progress.lessons.contains(lesson.id) {
                        "done"
                    } else {
                        "    "
                    },
                )
            }
            Entry::Watch => Item::new("Watch it play"),
            Entry::Drill(technique) => {
                let best = self
                    .progress
                    .drills
                    .get(technique.name())
                    .map_or_else(String::new, |best| format!("best {best}"));
                Item::new(DrillScreen::title(technique)).detail(best)
            }
        }
    }
}

impl View for Learn {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, entries().len());
        let screen = match (action, entries()[self.list.selected]) {
            (Action::Back, _) => return Nav::Back,
            (Action::Dig, Entry::Lesson(index)) => LessonScreen::new(index).map(Screen::Lesson),
            (Action::Dig, Entry::Drill(technique)) => {
                DrillScreen::new(technique, cx).map(Screen::Drill)
            }
            (Action::Dig, Entry::Watch) => Watch::new(cx).map(Screen::Watch),
            _ => None,
        };
        screen.map_or(Nav::Stay, Nav::open)
    }

    fn show(&mut self, cx: &mut Context) {
        let fresh = Self::new(cx);
        if fresh.progress.lessons != self.progress.lessons {
            self.list = fresh.list;
        }
        self.progress = fresh.progress;
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let items: Vec<Item> = entries()
            .into_iter()
            .map(|entry| self.item(entry))
            .collect();
        canvas.list_page(
            "Learn",
            &self.list,
            &items,
            &[],
            &[KeyHint::SELECT, KeyHint::CONFIRM, KeyHint::BACK],
        );
    }
}
