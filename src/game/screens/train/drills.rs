//! The list of drills, by family, with the player's slowest first.

use crate::coach::Topic;
use crate::game::screens::{Context, DrillScreen, Nav, View};
use crate::input::{Action, Direction};
use crate::sort::SortOn;
use crate::store::{Progress, Training};
use crate::ui::words::{or_dash, seconds};
use crate::ui::{Canvas, Item, KeyHint, List, Note};
use crate::wording::timing_text;

struct Family {
    title: String,
    /// Each with its mean time, the slowest first.
    topics: Vec<(Topic, Option<u64>)>,
    chosen: usize,
}

#[derive(Default)]
pub struct Drills {
    training: Training,
    progress: Progress,
    families: Vec<Family>,
    list: List,
}

impl Drills {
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

    fn notes(&self, topic: Topic) -> [String; 2] {
        let both = [
            ("games", self.training.in_games(topic)),
            ("drills", self.training.in_drills(topic)),
        ];
        let mut notes = both.map(|(place, timing)| match timing.times {
            0 => format!("Not timed in {place} yet"),
            _ => format!("In {place}: {}", timing_text(timing)),
        });
        if let Some(best) = self.progress.drills.get(&topic.key()) {
            notes[1] += &format!(", best streak {best}");
        }
        notes
    }
}

impl View for Drills {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, self.families.len());
        if let (Action::Step(Direction::Left | Direction::Right), Some(family)) =
            (action, self.families.get_mut(self.list.selected))
        {
            family.chosen = action.cycle(family.chosen, family.topics.len());
        }
        match (action, self.selected()) {
            (Action::Back, _) => Nav::Back,
            (Action::Dig, Some(topic)) => DrillScreen::open(topic, cx),
            _ => Nav::Stay,
        }
    }

    /// A drill may have changed the order, and stays selected.
    fn show(&mut self, cx: &mut Context) {
        let selected = self.selected();
        (self.training, self.progress) = (
            cx.snapshot().training.clone(),
            cx.snapshot().progress.clone(),
        );
        let slowest_first = self.training.slowest_first();
        let family = |(title, members): (String, Vec<Topic>)| {
            let topics = slowest_first
                .iter()
                .filter(|(topic, _)| members.contains(topic));
            let topics = Vec::from_iter(topics.copied());
            let chosen = topics
                .iter()
                .position(|&(topic, _)| Some(topic) == selected);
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
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let notes = self.selected().into_iter().flat_map(|it| self.notes(it));
        canvas.list_page(
            "Drills",
            &self.list,
            &Vec::from_iter(self.families.iter().map(|family| self.item(family))),
            &Vec::from_iter(notes.map(|text| Note::styled(text, canvas.theme.dim))),
            &[
                KeyHint::SELECT,
                KeyHint::sideways("pattern"),
                KeyHint::CONFIRM,
                KeyHint::BACK,
            ],
        );
    }
}
