//! The list of lessons.

use std::collections::HashSet;

use crate::coach::Lesson;
use crate::game::screens::{Context, Controls, LessonScreen, Nav, Screen, View};
use crate::input::{Action, Command};
use crate::ui::{Canvas, Item, List, Scrollable};

pub struct Lessons {
    done: HashSet<String>,
    list: List,
}

impl Lessons {
    /// Opens at the first lesson that is not done.
    pub fn new(cx: &mut Context) -> Self {
        let done = cx.snapshot().progress.lessons.clone();
        let next = Lesson::ALL
            .iter()
            .position(|lesson| !done.contains(lesson.id));
        Self {
            done,
            list: List::at(next.unwrap_or(0)),
        }
    }
}

impl View for Lessons {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([Command::CHOOSE])
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match action {
            Action::Dig => LessonScreen::new(self.list.selected)
                .map_or(Nav::Stay, |lesson| Nav::open(Screen::Lesson(lesson))),
            _ => Nav::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        let fresh = Self::new(cx);
        if fresh.done != self.done {
            *self = fresh;
        }
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::List(&mut self.list, Lesson::ALL.len()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |(number, lesson): (usize, &Lesson)| {
            let is_done = self.done.contains(lesson.id);
            Item::new(format!("{number:>2}  {}", lesson.field("title"))).detail(if is_done {
                "done"
            } else {
                "    "
            })
        };
        canvas.list_page(
            "Lessons",
            &self.list,
            &Vec::from_iter((1..).zip(Lesson::ALL).map(item)),
            &[],
        );
    }
}
