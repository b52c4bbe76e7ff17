//! The grid size and the mode of 2048.

use crate::arcade::twenty48::{SIDES, Tiles};
use crate::game::screens::{Context, Nav, Screen, Twenty48, View};
use crate::input::{Action, Direction};
use crate::store::Saved2048;
use crate::ui::{Canvas, Item, KeyHint, List, Note};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Continue,
    Start,
    Size,
    Mode,
}

pub struct Twenty48Start {
    saved: Option<Saved2048>,
    side: usize,
    timed: bool,
    list: List,
}

impl Twenty48Start {
    pub fn new(cx: &mut Context) -> Self {
        let saved = cx.profile.saved_games::<Saved2048>().into_iter().next();
        Self {
            list: List::at(saved.is_some().into()),
            saved,
            side: Twenty48::RANKED_SIDE,
            timed: false,
        }
    }

    fn rows(&self) -> &'static [Row] {
        &[Row::Continue, Row::Start, Row::Size, Row::Mode][usize::from(self.saved.is_none())..]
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

impl View for Twenty48Start {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, self.rows().len());
        match (action, self.rows()[self.list.selected]) {
            (Action::Back, _) => return Nav::Back,
            (Action::Dig, Row::Start) => {
                return Nav::replace(Screen::Twenty48(Twenty48::new(self.side, self.timed, cx)));
            }
            (Action::Dig, Row::Continue) => match self
                .saved
                .clone()
                .and_then(|saved| Twenty48::resume(saved, cx))
            {
                Some(game) => return Nav::replace(Screen::Twenty48(game)),
                None => {
                    if let Some(saved) = self.saved.take() {
                        cx.profile.remove_saved_game::<Saved2048>(saved.id);
                    }
                    cx.notify("That saved game holds no real grid, and is dropped.".to_owned());
                }
            },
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

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |row: &Row| match row {
            Row::Continue => Item::new("Continue").detail(format!(
                "{} points",
                self.saved.as_ref().map_or(0, |saved| saved.points)
            )),
            Row::Start => Item::new("Start"),
            Row::Size => Item::new("Size").detail(format!("< {0}x{0} >", self.side)),
            Row::Mode => Item::new("Mode").detail(if self.timed {
                "< timed >   "
            } else {
                "< standard >"
            }),
        };
        let items: Vec<Item> = self.rows().iter().map(item).collect();
        let keys = [
            KeyHint::SELECT,
            KeyHint::CONFIRM,
            KeyHint::sideways("change"),
            KeyHint::BACK,
        ];
        let notes = [Note::styled(self.explanation(), canvas.theme.dim)];
        canvas.list_page("2048", &self.list, &items, &notes, &keys);
    }
}
