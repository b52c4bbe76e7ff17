//! The list of drills, by family, with the player's slowest first.

use super::drill::Drill;
use super::puzzle::PuzzleScreen;
use crate::coach::Topic;
use crate::game::screens::{Context, Controls, Nav, View};
use crate::input::{Action, Command, Direction, LEFT_AND_RIGHT, keys};
use crate::sort::SortOn;
use crate::store::Snapshot;
use crate::ui::words::{or_dash, seconds};
use crate::ui::{Canvas, Item, List, Note, Scrollable};
use crate::wording::timing_text;

struct Family {
    title: String,
    /// The family's topics with their mean times, the slowest first.
    topics: Vec<(Topic, Option<u64>)>,
    chosen: usize,
}

#[derive(Default)]
pub struct Drills {
    families: Vec<Family>,
    list: List,
}

impl Drills {
    pub fn new(cx: &mut Context) -> Self {
        let mut drills = Self::default();
        drills.tick(cx);
        drills
    }

    fn selected(&self) -> Option<Topic> {
        self.families
            .get(self.list.selected)
            .map(|family| family.topics[family.chosen].0)
    }

    fn item(&self, family: &Family) -> Item {
        let (topic, mean_ms) = family.topics[family.chosen];
        let which = if family.topics.len() > 1 {
            format!("< {} >", topic.title())
        } else {
            String::new()
        };
        Item::new(&family.title).detail(format!("{:>7}  {which:25}", or_dash(mean_ms, seconds)))
    }

    fn notes(
        topic: Topic,
        Snapshot {
            training, progress, ..
        }: &Snapshot,
    ) -> [String; 2] {
        let both = [
            ("games", training.in_games(topic)),
            ("drills", training.in_drills(topic)),
        ];
        let mut notes = both.map(|(place, timing)| match timing.times {
            0 => format!("Not timed in {place} yet"),
            _ => format!("In {place}: {}", timing_text(timing)),
        });
        if let Some(best) = progress.drills.get(&topic.key()).filter(|&&best| best > 0) {
            notes[1] += &format!(", best streak {best}");
        }
        notes
    }
}

impl View for Drills {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            keys(
                LEFT_AND_RIGHT,
                "pattern",
                "Choose among the patterns of a family",
            ),
            Command::CHOOSE,
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let (Action::Step(Direction::Left | Direction::Right), Some(family)) =
            (action, self.families.get_mut(self.list.selected))
        {
            family.chosen = action.cycle(family.chosen, family.topics.len());
        }
        match (action, self.selected()) {
            (Action::Dig, Some(topic)) => PuzzleScreen::open(Drill::new(topic), cx),
            _ => Nav::Stay,
        }
    }

    /// A drill may have changed the order, and stays selected.
    fn tick(&mut self, cx: &mut Context) -> Nav {
        let selected = self.selected();
        let chosen = Vec::from_iter(
            self.families
                .iter()
                .map(|family| family.topics[family.chosen].0),
        );

        let slowest_first = cx.snapshot().training.slowest_first();
        let family = |(title, members): (String, Vec<Topic>)| {
            let topics = slowest_first
                .iter()
                .filter(|(topic, _)| members.contains(topic));
            let topics = Vec::from_iter(topics.copied());
            let chosen = topics.iter().position(|(topic, _)| chosen.contains(topic));
            Family {
                title,
                chosen: chosen.unwrap_or(0),
                topics,
            }
        };
        self.families = Topic::families().into_iter().map(family).collect();
        self.families
            .sort_on(|family| std::cmp::Reverse(family.topics[0].1));
        let is_selected = |family: &Family| Some(family.topics[family.chosen].0) == selected;
        self.list.selected = self.families.iter().position(is_selected).unwrap_or(0);
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        let len = self.families.len();
        Some(Scrollable::List(&mut self.list, len))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let notes = self
            .selected()
            .into_iter()
            .flat_map(|it| Self::notes(it, cx.snapshot()));
        canvas.list_page(
            "Drills",
            &self.list,
            &Vec::from_iter(self.families.iter().map(|family| self.item(family))),
            &Vec::from_iter(notes.map(|text| Note::styled(text, canvas.theme.dim))),
        );
    }
}
