//! A form for a board of any size.

use crate::board::{Grid, Size};
use crate::game::screens::{Context, Controls, Difficulty, Nav, View};
use crate::input::{Action, Command, Direction, Gesture, LEFT_AND_RIGHT, Typing, key, keys};
use crate::store::LastChoice;
use crate::ui::{Canvas, Item, List, Note, Scrollable, Target};

const LABELS: [&str; 3] = ["Width", "Height", "Mines"];
const MINES: usize = 2;
const START: usize = LABELS.len();
const MOST_DIGITS: usize = 7;

pub struct Custom {
    choice: LastChoice,
    fields: [String; 3],
    list: List,
    /// The field being typed in. In any other, the first digit replaces the old value.
    editing: Option<usize>,
}

impl Custom {
    pub fn new(choice: LastChoice) -> Self {
        let values = choice.custom.map_or([20, 12, 40], |size| {
            [
                size.grid().width().into(),
                size.grid().height().into(),
                size.mines(),
            ]
        });
        Self {
            choice,
            fields: values.map(|value| value.to_string()),
            list: List::default(),
            editing: None,
        }
    }

    fn value(&self, field: usize) -> Result<u32, String> {
        let value = self.fields[field].parse().map_err(|_| "type a number")?;
        if field != MINES {
            Size::new(value as usize, value as usize, 0).map_err(|error| error.to_string())?;
        }
        Ok(value)
    }

    fn size(&self) -> Option<Size> {
        Size::new(
            self.value(0).ok()? as usize,
            self.value(1).ok()? as usize,
            self.value(MINES).ok()?,
        )
        .ok()
    }

    fn start(&mut self, cx: &mut Context) -> Nav {
        let Some(size) = self.size() else {
            self.list.selected = (0..START)
                .find(|&field| self.value(field).is_err())
                .unwrap_or(0);
            self.editing = None;
            return Nav::Stay;
        };
        Difficulty::start(size, self.choice, cx)
    }

    fn edit(&mut self, field: usize, action: Action) {
        let text = &mut self.fields[field];
        let nudge = |text: &mut String, by: i64| {
            let (least, most) = if field == MINES {
                (0, 999_999)
            } else {
                (2, Grid::LONGEST_SIDE.into())
            };
            *text = (text.parse().unwrap_or(0) + by)
                .clamp(least, most)
                .to_string();
        };
        match action {
            Action::Type(digit @ '0'..='9') if self.editing != Some(field) => {
                *text = digit.to_string()
            }
            Action::Type(digit @ '0'..='9') if text.len() < MOST_DIGITS => text.push(digit),
            Action::Erase => {
                text.pop();
            }
            Action::Step(side @ (Direction::Left | Direction::Right)) => {
                nudge(text, side.delta().0.into())
            }
            Action::Jump(side @ (Direction::Left | Direction::Right)) => {
                nudge(text, (10 * side.delta().0).into())
            }
            _ => {}
        }
        self.editing = matches!(action, Action::Type(_) | Action::Erase).then_some(field);
    }

    fn notes(&self, canvas: &Canvas<'_>) -> Vec<Note> {
        let problem = |field: usize| {
            Some(Note::styled(
                format!("{}: {}.", LABELS[field], self.value(field).err()?),
                canvas.theme.bad,
            ))
        };
        let Some(size) = self.size() else {
            return (0..START).filter_map(problem).collect();
        };
        let mut notes = vec![Note::plain(format!(
            "Density {:.1}%",
            100.0 * size.density()
        ))];
        let room = size.room();
        notes.push(if size.mines() > room {
            Note::styled(
                format!("Only {room} mines fit; the caterpillar will eat the rest."),
                canvas.theme.warning,
            )
        } else {
            Note::styled("Easy has 12%, and Hard 21%.", canvas.theme.dim)
        });
        notes
    }
}

impl View for Custom {
    fn controls(&self, _: &Context) -> Controls {
        let confirm = if self.list.selected >= MINES {
            "start"
        } else {
            "next"
        };
        Controls::untimed([
            key(
                Action::Dig,
                confirm,
                "Go to the next field, or start the game",
            ),
            Command::fixed("0-9", Action::Type(' '), "type", "Type a number"),
            keys(LEFT_AND_RIGHT, "change", "Change the number by one"),
            keys(
                &[
                    Action::Jump(Direction::Left),
                    Action::Jump(Direction::Right),
                ],
                "",
                "Change the number by ten",
            ),
        ])
        .typing(Typing::Digits)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.list.selected) {
            (Action::Dig, MINES | START) => return self.start(cx),
            (Action::Dig, _) => self.list.selected += 1,
            (_, START) => {}
            (_, field) => self.edit(field, action),
        }

        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::List(&mut self.list, START + 1))
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        let action = self.scrollable(cx)?.point(gesture, target)?;
        // A click on a field is for typing in it.
        self.editing = None;
        (action != Action::Dig || self.list.selected == START).then_some(action)
    }

    fn tick(&mut self, _: &mut Context) -> Nav {
        self.editing.take_if(|field| *field != self.list.selected);
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let field = |field: usize| {
            let style = if self.value(field).is_ok() {
                canvas.theme.base
            } else {
                canvas.theme.bad
            };
            Item::new(LABELS[field])
                .detail(format!("{:>MOST_DIGITS$}", self.fields[field]))
                .style(style)
        };
        let items: Vec<Item> = (0..START).map(field).chain([Item::new("Start")]).collect();
        canvas.list_page("Custom", &self.list, &items, &self.notes(canvas));
    }
}
