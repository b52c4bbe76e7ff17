//! The list of drills, with the player's slowest first.

use crate::coach::Topic;
use crate::game::screens::{Context, DrillScreen, Nav, View};
use crate::input::Action;
use crate::store::{Database, Progress, Training};
use crate::ui::words::{or_dash, rough_seconds};
use crate::ui::{Canvas, Item, KeyHint, List, Note};
use crate::wording::timing_text;

#[derive(Default)]
pub struct Drills {
    training: Training,
    progress: Progress,
    /// Each with its mean time.
    topics: Vec<(Topic, Option<u64>)>,
    list: List,
}

impl Drills {
    fn selected(&self) -> Option<Topic> {
        self.topics.get(self.list.selected).map(|&(topic, _)| topic)
    }

    fn item(&self, topic: Topic, mean_ms: Option<u64>) -> Item {
        let best = self.progress.drills.get(&topic.key());
        Item::new(topic.title()).detail(format!(
            "{:>7}  {}",
            or_dash(mean_ms, rough_seconds),
            best.map_or_else(String::new, |best| format!("best streak {best}"))
        ))
    }

    fn notes(&self, topic: Topic) -> [String; 2] {
        let both = [
            ("games", self.training.in_games(topic)),
            ("drills", self.training.in_drills(topic)),
        ];
        both.map(|(place, timing)| match timing.times {
            0 => format!("Not timed in {place} yet"),
            _ => format!("In {place}: {}", timing_text(timing)),
        })
    }
}

impl View for Drills {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, self.topics.len());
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
            cx.profile.read(Database::training),
            cx.profile.read(Database::progress),
        );
        self.topics = self.training.slowest_first();
        let is_selected = |&(topic, _): &(Topic, _)| Some(topic) == selected;
        self.list.selected = self.topics.iter().position(is_selected).unwrap_or(0);
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |&(topic, mean_ms): &_| self.item(topic, mean_ms);
        let notes = self.selected().into_iter().flat_map(|it| self.notes(it));
        canvas.list_page(
            "Drills",
            &self.list,
            &Vec::from_iter(self.topics.iter().map(item)),
            &Vec::from_iter(notes.map(|text| Note::styled(text, canvas.theme.dim))),
            &[KeyHint::SELECT, KeyHint::CONFIRM, KeyHint::BACK],
        );
    }
}
