//! The player's name, the look, the mouse and every key.

use unicode_segmentation::UnicodeSegmentation;

use crate::formats::{Name, text};
use crate::game::screens::{Context, Nav, Needs, View};
use crate::input::{Action, BINDINGS, Binding, Direction, Keymap, Stranded, Typing};
use crate::store::{CellChoice, GlyphChoice, ThemeChoice};
use crate::ui::{Canvas, Item, KeyHint, List, Note, key, words};

#[derive(Clone, Copy)]
enum Row {
    Name,
    Theme,
    Glyphs,
    Cells,
    Mouse,
    Keys(&'static Binding),
}

fn rows() -> Vec<Row> {
    [Row::Name, Row::Theme, Row::Glyphs, Row::Cells, Row::Mouse]
        .into_iter()
        .chain(BINDINGS.iter().map(Row::Keys))
        .collect()
}

#[derive(Default)]
enum State {
    #[default]
    Choosing,
    Naming(String),
    Binding(&'static Binding),
}

#[derive(Default)]
pub struct SettingsScreen {
    list: List,
    state: State,
    /// What the last change to the keys ran into.
    remark: Option<String>,
}

/// The choice `by` places after `current`, going round.
fn cycled<T: Copy + PartialEq>(all: &[T], current: T, by: i32) -> T {
    let index = all
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    all[(index as i32 + by).rem_euclid(all.len() as i32) as usize]
}

impl SettingsScreen {
    fn row(&self) -> Row {
        rows()[self.list.selected]
    }

    fn choose(&mut self, action: Action, cx: &mut Context) {
        let by = match action {
            Action::Dig | Action::Step(Direction::Right) => 1,
            Action::Step(Direction::Left) => -1,
            _ => 0,
        };
        match (self.row(), action) {
            (Row::Name, Action::Dig) => {
                let name = &cx.settings().name;
                self.state = State::Naming(if *name == Name::default() {
                    String::new()
                } else {
                    name.to_string()
                });
            }
            (Row::Keys(binding), Action::Dig) => self.state = State::Binding(binding),
            (Row::Keys(binding), Action::Undo) => {
                self.rebind(move |keymap| keymap.resetting(binding), cx)
            }
            (Row::Theme, _) if by != 0 => {
                let theme = cycled(&ThemeChoice::ALL, cx.settings().theme, by);
                cx.profile
                    .change_settings(move |settings| settings.theme = theme);
            }
            (Row::Glyphs, _) if by != 0 => {
                let glyphs = cycled(&GlyphChoice::ALL, cx.settings().glyphs, by);
                cx.profile
                    .change_settings(move |settings| settings.glyphs = glyphs);
            }
            (Row::Cells, _) if by != 0 => {
                let cells = cycled(&CellChoice::ALL, cx.settings().cells, by);
                cx.profile
                    .change_settings(move |settings| settings.cells = cells);
            }
            (Row::Mouse, _) if by != 0 => {
                let mouse = !cx.settings().mouse;
                cx.profile
                    .change_settings(move |settings| settings.mouse = mouse);
            }
            _ => self.list.travel(action, rows().len()),
        }
    }

    fn rebind(
        &mut self,
        change: impl Fn(&Keymap) -> Result<Keymap, Stranded> + Send + Sync + 'static,
        cx: &mut Context,
    ) {
        match change(&cx.settings().keymap) {
            Ok(changed) => cx.profile.change_settings(move |settings| {
                settings.keymap = change(&settings.keymap).unwrap_or_else(|_| changed.clone())
            }),
            Err(stranded) => self.remark = Some(format!("Not changed: {stranded}.")),
        }
    }

    fn item(&self, row: Row, width: usize, canvas: &Canvas<'_>, cx: &Context) -> Item {
        let settings = &cx.settings();
        let (label, value) = match (row, &self.state) {
            (Row::Name, State::Naming(draft)) => {
                ("Name", format!("{}_", words::tail(draft, width - 1)))
            }
            (Row::Name, _) => ("Name", settings.name.to_string()),
            (Row::Theme, _) => ("Theme", settings.theme.name().to_owned()),
            (Row::Glyphs, _) => ("Glyphs", settings.glyphs.name().to_owned()),
            (Row::Cells, _) => ("Cells", settings.cells.name().to_owned()),
            (Row::Mouse, _) => (
                "Mouse",
                if settings.mouse { "on" } else { "off" }.to_owned(),
            ),
            (Row::Keys(binding), State::Binding(asked)) if binding.action == asked.action => {
                (binding.name, "press a key".to_owned())
            }
            (Row::Keys(binding), _) => (binding.name, settings.keymap.describe(binding.action)),
        };
        Item::new(label).detail(words::fit(&value, width, canvas.glyphs.ellipsis))
    }

    fn explanation(&self, canvas: &Canvas<'_>, cx: &Context) -> Note {
        if let Some(remark) = &self.remark {
            return Note::styled(remark, canvas.theme.notice);
        }
        let text = match self.row() {
            Row::Name => "The name on your scores.",
            Row::Theme if cx.surroundings.no_color => {
                "NO_COLOR is set, so the default has no colour."
            }
            Row::Theme => "High contrast suits colour-blind players.",
            Row::Glyphs => "Auto is Unicode in a UTF-8 locale.",
            Row::Cells => "Auto is as large as fits.",
            Row::Mouse => "Off leaves the mouse to the terminal.",
            Row::Keys(binding) => binding.purpose,
        };
        Note::styled(text, canvas.theme.dim)
    }
}

impl View for SettingsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.remark = None;
        match (std::mem::take(&mut self.state), action) {
            (State::Choosing, Action::Back) => return Nav::Back,
            (State::Choosing, _) => self.choose(action, cx),
            (_, Action::Back) => {}
            (State::Binding(binding), Action::Bind(key)) => {
                let owner = BINDINGS.iter().find(|other| {
                    other.action != binding.action
                        && cx.settings().keymap.action(key) == Some(other.action)
                });
                self.remark = owner.map(|owner| format!("{key} is taken from \"{}\".", owner.name));
                self.rebind(move |keymap| keymap.adding(key, binding.action), cx);
            }
            (State::Naming(draft), Action::Dig) => cx
                .profile
                .change_settings(move |settings| settings.name = draft.clone().into()),
            (State::Naming(mut draft), Action::Erase) => {
                draft.truncate(
                    draft
                        .grapheme_indices(true)
                        .next_back()
                        .map_or(0, |(last, _)| last),
                );
                self.state = State::Naming(draft);
            }
            (State::Naming(mut draft), Action::Type(typed)) => {
                if !text::is_unsafe(typed) && draft.chars().count() < Name::LONGEST {
                    draft.push(typed);
                }
                self.state = State::Naming(draft);
            }
            (state, _) => self.state = state,
        }
        Nav::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        matches!(self.state, State::Choosing).then_some(&mut self.list)
    }

    fn needs(&self) -> Needs {
        let typing = match self.state {
            State::Choosing => Typing::Nothing,
            State::Naming(_) => Typing::Text,
            State::Binding(_) => Typing::AKey,
        };
        Needs {
            typing,
            ..Needs::default()
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let cancel = KeyHint::fixed("Esc", Action::Back, "cancel");
        let keys = match (&self.state, self.row()) {
            (State::Naming(_), _) => vec![KeyHint::fixed("Enter", Action::Dig, "keep"), cancel],
            (State::Binding(_), _) => vec![cancel],
            (State::Choosing, Row::Keys(_)) => vec![
                key(Action::Dig, "add a key"),
                key(Action::Undo, "reset"),
                KeyHint::SELECT,
                KeyHint::BACK,
            ],
            (State::Choosing, _) => {
                vec![key(Action::Dig, "change"), KeyHint::SELECT, KeyHint::BACK]
            }
        };
        let width = usize::from(canvas.area().width)
            .saturating_sub(18)
            .clamp(2, 24);
        let items: Vec<Item> = rows()
            .into_iter()
            .map(|row| self.item(row, width, canvas, cx))
            .collect();
        canvas.list_page(
            "Settings",
            &self.list,
            &items,
            &[self.explanation(canvas, cx)],
            &keys,
        );
    }
}
