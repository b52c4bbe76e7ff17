//! The choice of size, and of whether boards are checked.

use super::{BoardScreen, Context, Custom, Nav, Screen, View};
use crate::board::{Mode, Preset};
use crate::input::{Action, Direction};
use crate::ui::{Canvas, Item, KeyHint, List, Note};

const CUSTOM: usize = Preset::ALL.len();
const MODE: usize = CUSTOM + 1;

pub struct Difficulty {
    list: List,
}

impl Difficulty {
    pub fn new(cx: &Context) -> Self {
        Self {
            list: List::at(cx.choice.preset.map_or(CUSTOM, |preset| preset as usize)),
        }
    }
}

impl View for Difficulty {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, MODE + 1);
        match (action, self.list.selected) {
            (Action::Back, _) => Nav::Back,
            (Action::Dig | Action::Step(Direction::Left | Direction::Right), MODE) => {
                cx.choice.mode = if cx.choice.mode == Mode::NoGuess {
                    Mode::Classic
                } else {
                    Mode::NoGuess
                };
                Nav::Stay
            }
            (Action::Dig, CUSTOM) => Nav::open(Screen::Custom(Custom::new(cx))),
            (Action::Dig, index) => {
                cx.choice.preset = Some(Preset::ALL[index]);
                Nav::replace(BoardScreen::deal(
                    Preset::ALL[index].size(),
                    cx.choice.mode,
                    None,
                    cx,
                ))
            }
            _ => Nav::Stay,
        }
    }

    fn select(&mut self, item: usize) {
        self.list.selected = item;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let (mode, meaning) = match cx.choice.mode {
            Mode::NoGuess => ("no-guess", "Logic alone clears every board."),
            Mode::Classic => ("classic", "Mines fall at random, so you may have to guess."),
            level => (level.name(), "Logic alone clears every board."),
        };
        let preset = |preset: Preset| {
            let (grid, mines) = (preset.size().grid(), preset.size().mines());
            Item::new(preset.title()).detail(format!(
                "{:>2}x{:<2} {mines:>3} mines",
                grid.width(),
                grid.height()
            ))
        };
        let mut items = Vec::from(Preset::ALL.map(preset));
        items.extend([
            Item::new("Custom").detail("any size"),
            Item::new("Boards").detail(format!("< {mode} >")),
        ]);
        let area = canvas.page(
            "Difficulty",
            items.len() + 3,
            &[KeyHint::SELECT, KeyHint::CONFIRM, KeyHint::BACK],
        );
        let below = self.list.draw(canvas, &items, area);
        canvas.notes(&[Note::styled(meaning, canvas.theme.dim)], below);
    }
}
