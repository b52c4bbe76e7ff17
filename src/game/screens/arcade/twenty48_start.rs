//! The grid size and the mode of 2048.

use crate::arcade::twenty48::{SIDES, Tiles};
use crate::game::screens::{Answer, Confirm, Context, Controls, Nav, Screen, Twenty48, View};
use crate::input::{Action, Command, Direction, LEFT_AND_RIGHT, key, keys};
use crate::store::{Saved2048, Write};
use crate::ui::{Canvas, Item, List, Note, Scrollable};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// The number is the place of the saved game.
    Continue(usize),
    Start,
    Size,
    Mode,
}

pub struct Twenty48Start {
    /// The last one played comes first.
    saved: Vec<Saved2048>,
    side: usize,
    timed: bool,
    list: List,
}

impl Twenty48Start {
    pub fn new(cx: &mut Context) -> Self {
        let saved = Vec::from_iter(cx.snapshot().saved_2048().cloned());
        Self {
            list: List::at(saved.len()),
            saved,
            side: Twenty48::RANKED_SIDE,
            timed: false,
        }
    }

    fn rows(&self) -> Vec<Row> {
        let saved = (0..self.saved.len()).map(Row::Continue);
        saved.chain([Row::Start, Row::Size, Row::Mode]).collect()
    }

    fn explanation(&self) -> &'static str {
        match self.timed {
            true if !Tiles::can_be_won(self.side) => "This grid is too small to reach 2048.",
            _ if self.side != Twenty48::RANKED_SIDE => "Only 4x4 games enter the score tables.",
            true => "A race to the 2048 tile.",
            false => "For points, as long as you can move.",
        }
    }
}

fn describe(saved: &Saved2048) -> String {
    let (side, timed) = (
        saved.tiles.len().isqrt(),
        if saved.timed { " timed" } else { "" },
    );
    format!("{} points, {side}x{side}{timed}", saved.points)
}

impl View for Twenty48Start {
    fn controls(&self, _: &Context) -> Controls {
        let is_on_a_save = self.list.selected < self.saved.len();
        Controls::untimed([
            Command::CHOOSE,
            key(Action::Delete, "discard", "Delete the saved game").when(is_on_a_save),
            keys(LEFT_AND_RIGHT, "change", "Change the size or the mode").when(!is_on_a_save),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.rows()[self.list.selected]) {
            (Action::Dig, Row::Start) => {
                return Nav::replace(Screen::Twenty48(Twenty48::new(self.side, self.timed, cx)));
            }
            (Action::Dig, Row::Continue(place)) => {
                let id = self.saved[place].id;
                if let Some(game) = Twenty48::resume(id, cx) {
                    return Nav::replace(game);
                }
                cx.notify("That saved game has ended, or is damaged.".to_owned());
            }
            (Action::Delete, Row::Continue(_)) => {
                return Nav::open(Screen::Confirm(Confirm::new(Answer::Discard)));
            }
            (Action::Step(Direction::Left), Row::Size) => {
                self.side = (self.side - 1).max(*SIDES.start())
            }
            (Action::Step(Direction::Right), Row::Size) => {
                self.side = (self.side + 1).min(*SIDES.end())
            }
            (Action::Dig, Row::Size) => {
                self.side = Some(self.side + 1)
                    .filter(|side| SIDES.contains(side))
                    .unwrap_or(*SIDES.start())
            }
            (Action::Dig | Action::Step(Direction::Left | Direction::Right), Row::Mode) => {
                self.timed = !self.timed
            }
            _ => {}
        }
        Nav::Stay
    }

    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        let id = self.saved.remove(self.list.selected).id;
        cx.profile.take_over(id);
        cx.profile.write(Write::RemoveSave(id));
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        let len = self.rows().len();
        Some(Scrollable::List(&mut self.list, len))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |row: &Row| match row {
            &Row::Continue(place) => Item::new("Continue").detail(describe(&self.saved[place])),
            Row::Start => Item::new("Start"),
            Row::Size => Item::new("Size").detail(format!("< {0}x{0} >", self.side)),
            Row::Mode => Item::new("Mode").detail(if self.timed {
                "< timed >   "
            } else {
                "< standard >"
            }),
        };
        let items: Vec<Item> = self.rows().iter().map(item).collect();
        let notes = [Note::styled(self.explanation(), canvas.theme.dim)];
        canvas.list_page("2048", &self.list, &items, &notes);
    }
}
