//! The choice of size and of the kind of board, which opens as it was last left.

use crate::board::{Mode, Preset, Size};
use crate::game::screens::{BoardScreen, Context, Controls, Custom, Nav, Screen, View};
use crate::input::{Action, Command, Direction, LEFT_AND_RIGHT, keys};
use crate::store::{LastChoice, Write};
use crate::ui::{Canvas, Item, List, Note, Scrollable};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// A preset, or the last custom size.
    Size(Size),
    Custom,
    Mode,
}

pub struct Difficulty {
    choice: LastChoice,
    rows: Vec<Row>,
    list: List,
}

impl Difficulty {
    pub fn new(cx: &mut Context) -> Self {
        let choice = cx.snapshot().last_choice;
        let sizes = Preset::ALL
            .map(Preset::size)
            .into_iter()
            .chain(choice.custom);
        let rows: Vec<Row> = sizes
            .map(Row::Size)
            .chain([Row::Custom, Row::Mode])
            .collect();
        let selected = rows.iter().position(|&row| row == Row::Size(choice.size));
        Self {
            choice,
            rows,
            list: List::at(selected.unwrap_or(0)),
        }
    }

    /// Starts a game from the menus, which remember it.
    pub fn start(size: Size, mut choice: LastChoice, cx: &mut Context) -> Nav {
        choice.size = size;
        if size.preset().is_none() {
            choice.custom = Some(size);
        }
        if choice != cx.snapshot().last_choice {
            cx.profile.write(Write::LastChoice(choice));
        }
        Nav::replace(BoardScreen::deal(size, choice.mode, None, cx))
    }
}

fn meaning(mode: Mode) -> &'static str {
    match mode {
        Mode::NoGuess => "Logic alone clears every board.",
        Mode::Gentle => "One number at a time clears it.",
        Mode::Tricky => "Some steps take two numbers together.",
        Mode::Fiendish => "Some steps take many numbers together.",
        Mode::Classic => "Mines fall at random, so you may have to guess.",
        Mode::NoLuck => "A guess that you have to make is safe, and any other guess loses.",
    }
}

impl View for Difficulty {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            Command::CHOOSE,
            keys(LEFT_AND_RIGHT, "boards", "Change the kind of board"),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.rows[self.list.selected]) {
            (Action::Dig, Row::Mode) | (Action::Step(Direction::Left | Direction::Right), _) => {
                self.choice.mode =
                    Mode::ALL[action.cycle(self.choice.mode.index(), Mode::ALL.len())];
                cx.profile.write(Write::LastChoice(self.choice));
                Nav::Stay
            }
            (Action::Dig, Row::Custom) => Nav::open(Screen::Custom(Custom::new(self.choice))),
            (Action::Dig, Row::Size(size)) => Self::start(size, self.choice, cx),
            _ => Nav::Stay,
        }
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        let len = self.rows.len();
        Some(Scrollable::List(&mut self.list, len))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |row: &Row| match *row {
            Row::Size(size) => {
                let (grid, mines) = (size.grid(), size.mines());
                Item::new(size.preset().map_or("Yours", Preset::title)).detail(format!(
                    "{:>2}x{:<2} {mines:>3} mines",
                    grid.width(),
                    grid.height()
                ))
            }
            Row::Custom => Item::new("Custom").detail("any size"),
            Row::Mode => Item::new("Boards").detail(format!("< {} >", self.choice.mode.name())),
        };
        let items: Vec<Item> = self.rows.iter().map(item).collect();
        let notes = [Note::styled(meaning(self.choice.mode), canvas.theme.dim)];
        canvas.list_page("Difficulty", &self.list, &items, &notes);
    }
}
