//! The player's name, the look and the way the game plays.

use ratatui_core::layout::{Rect, Size};

use crate::formats::{Name, text};
use crate::game::screens::{Context, Controls, KeysScreen, Nav, Screen, View};
use crate::input::{Action, Command, Direction, LEFT_AND_RIGHT, Typing, key, keys};
use crate::store::{SETTINGS, Setting};
use crate::ui::{Canvas, Item, List, Note, Scrollable, words};

#[derive(Clone, Copy)]
enum Row {
    Name,
    Setting(&'static Setting),
    Keys,
}

fn rows() -> Vec<Row> {
    let settings = SETTINGS.iter().map(Row::Setting);
    [Row::Name]
        .into_iter()
        .chain(settings)
        .chain([Row::Keys])
        .collect()
}

#[derive(Default)]
pub struct SettingsScreen {
    list: List,
    /// The name, while it is being typed.
    draft: Option<String>,
}

impl SettingsScreen {
    fn row(&self) -> Row {
        rows()[self.list.selected]
    }

    fn edit_name(&mut self, mut draft: String, action: Action, cx: &mut Context) {
        match action {
            Action::Back => return,
            Action::Dig => return cx.profile.give_name(Name::from(draft), None),
            _ => type_name(&mut draft, action),
        }
        self.draft = Some(draft);
    }
}

pub fn type_name(draft: &mut String, action: Action) {
    match action {
        Action::Erase => words::erase_last(draft),
        Action::Type(typed) if !text::is_unsafe(typed) && draft.chars().count() < Name::LONGEST => {
            draft.push(typed)
        }
        _ => {}
    }
}

impl View for SettingsScreen {
    fn controls(&self, _: &Context) -> Controls {
        match self.draft {
            Some(_) => Controls::untimed([
                Command::fixed("Enter", Action::Dig, "keep", "Keep this name"),
                Command::fixed("Esc", Action::Back, "cancel", "Keep the old name"),
            ])
            .typing(Typing::Text),
            None => Controls::untimed([
                key(Action::Dig, "change", "Change the selected setting"),
                keys(LEFT_AND_RIGHT, "", "Go to its previous or its next value"),
            ]),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let Some(draft) = self.draft.take() {
            self.edit_name(draft, action, cx);
            return Nav::Stay;
        }
        match (action, self.row()) {
            (Action::Dig, Row::Keys) => return Nav::open(Screen::Keys(KeysScreen::default())),
            (Action::Dig, Row::Name) => {
                let name = &cx.settings().name;
                self.draft = Some(if *name == Name::default() {
                    String::new()
                } else {
                    name.to_string()
                });
            }
            (
                Action::Dig | Action::Step(Direction::Left | Direction::Right),
                Row::Setting(setting),
            ) => {
                let value = action.cycle((setting.get)(cx.settings()), setting.values.len());
                cx.profile
                    .change_settings(move |settings| (setting.set)(settings, value));
            }
            _ => {}
        }
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        self.draft
            .is_none()
            .then_some(Scrollable::List(&mut self.list, rows().len()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let width = usize::from(canvas.area().width)
            .saturating_sub(19)
            .clamp(2, 24);
        let item = |row: Row| {
            let (label, value) = match (row, &self.draft) {
                (Row::Name, Some(draft)) => ("Name", format!("{}_", words::tail(draft, width - 1))),
                (Row::Name, None) => ("Name", cx.settings().name.to_string()),
                (Row::Setting(setting), _) => (
                    setting.label,
                    setting.values[(setting.get)(cx.settings())].to_owned(),
                ),
                (Row::Keys, _) => ("Keys", "...".to_owned()),
            };
            Item::new(label).detail(words::fit(&value, width, canvas.glyphs.ellipsis))
        };
        let items: Vec<Item> = rows().into_iter().map(item).collect();
        let purpose = match self.row() {
            Row::Name => "The name on your scores.",
            Row::Setting(Setting { key: "theme", .. }) if cx.environment.no_color => {
                "NO_COLOR is set, so the default has no colour."
            }
            Row::Setting(setting) => setting.purpose,
            Row::Keys => "Add, remove and reset keys.",
        };
        let notes = [Note::styled(purpose, canvas.theme.dim)];
        let (body, width) = (canvas.page_body(), List::width(&items).max(46));
        if body.width < width + 2 + Canvas::SAMPLE.width {
            return canvas.list_page("Settings", &self.list, &items, &notes);
        }
        let height = List::height(items.len(), body.height.saturating_sub(3)) + 3;
        let area = canvas.page(
            "Settings",
            Size::new(width + 2 + Canvas::SAMPLE.width, height),
        );
        canvas.list_and_notes(&self.list, &items, &notes, Rect { width, ..area });
        canvas.sample_board(Rect {
            x: area.x + width + 2,
            width: Canvas::SAMPLE.width,
            height: area.height.saturating_sub(3),
            ..area
        });
    }
}
