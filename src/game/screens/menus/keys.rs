//! Every action with its keys, a group at a time.

use ratatui_core::layout::Size;

use crate::game::screens::{Context, Controls, Nav, View};
use crate::input::{
    Action, Binding, Command, GROUPS, Gesture, Key, Keymap, LEFT_AND_RIGHT, NoKeyLeft, Typing, key,
    keys,
};
use crate::ui::{Canvas, Item, List, Note, Scrollable, Tabs, Target, below};

/// What the next key is for.
#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    Adding,
    Removing,
}

#[derive(Default)]
pub struct KeysScreen {
    tabs: Tabs,
    list: List,
    awaited: Option<Awaited>,
    /// What the last change ran into.
    remark: Option<String>,
}

impl KeysScreen {
    fn group(&self) -> &'static [Binding] {
        GROUPS[self.tabs.selected].1
    }

    fn binding(&self) -> &'static Binding {
        &self.group()[self.list.selected]
    }

    fn take_key(&mut self, awaited: Awaited, key: Key, cx: &mut Context) {
        let action = self.binding().action;
        let owner = cx.settings().keymap.binding(key);
        match (awaited, owner) {
            (Awaited::Adding, _) => {
                let other = owner.filter(|owner| owner.action != action);
                self.remark =
                    other.map(|other| format!("{key} is taken from \"{}\".", other.purpose));
                self.change(move |keymap| keymap.adding(key, action), cx);
            }
            (Awaited::Removing, Some(owner)) if owner.action == action => {
                self.change(move |keymap| keymap.removing(key), cx);
            }
            (Awaited::Removing, _) => {
                self.remark = Some(format!(
                    "{key} is not a key of \"{}\".",
                    self.binding().purpose
                ))
            }
        }
    }

    /// The file may have other keys by now, so the change is made to those too.
    fn change(
        &mut self,
        change: impl Fn(&Keymap) -> Result<Keymap, NoKeyLeft> + Send + Sync + 'static,
        cx: &mut Context,
    ) {
        match change(&cx.settings().keymap) {
            Ok(changed) => cx.profile.change_settings(move |settings| {
                settings.keymap = change(&settings.keymap).unwrap_or_else(|_| changed.clone());
            }),
            Err(error) => self.remark = Some(format!("Not changed: {error}.")),
        }
    }
}

impl View for KeysScreen {
    fn controls(&self, _: &Context) -> Controls {
        if self.awaited.is_some() {
            return Controls::untimed([Command::fixed(
                "Esc",
                Action::Back,
                "cancel",
                "Change nothing",
            )])
            .typing(Typing::AKey);
        }
        Controls::untimed([
            key(
                Action::Dig,
                "add",
                "Add the key that you press next. It stops doing anything else",
            ),
            key(
                Action::Delete,
                "remove",
                "Remove the key that you press next",
            ),
            key(
                Action::Undo,
                "reset",
                "Go back to the usual keys for this entry",
            ),
            keys(LEFT_AND_RIGHT, "group", "Show another group of keys"),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.remark = None;
        let binding = self.binding();
        match (self.awaited.take(), action) {
            (Some(awaited), Action::Bind(key)) => self.take_key(awaited, key, cx),
            (Some(_), _) => {}

            (None, Action::Dig) => self.awaited = Some(Awaited::Adding),
            (None, Action::Delete) => self.awaited = Some(Awaited::Removing),
            (None, Action::Undo) => self.change(move |keymap| keymap.resetting(binding), cx),
            (None, Action::Step(_)) => {
                self.tabs.turn(action, GROUPS.len());
                self.list = List::default();
            }
            (None, _) => {}
        }
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        let len = self.group().len();
        self.awaited
            .is_none()
            .then_some(Scrollable::List(&mut self.list, len))
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        if self.awaited.is_none() && self.tabs.point(gesture, target) {
            self.list = List::default();
        }
        self.scrollable(cx)?.point(gesture, target)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |binding: &Binding| {
            Item::new(binding.purpose).detail(canvas.keymap.describe(binding.action))
        };
        let items: Vec<Item> = self.group().iter().map(item).collect();
        let note = match (self.awaited, &self.remark) {
            (Some(Awaited::Adding), _) => {
                Note::styled("Press the key to add.", canvas.theme.prompt)
            }
            (Some(Awaited::Removing), _) => {
                Note::styled("Press the key to remove.", canvas.theme.prompt)
            }
            (None, Some(remark)) => Note::styled(remark, canvas.theme.warning),
            (None, None) => Note::styled("An entry can have any number of keys.", canvas.theme.dim),
        };
        // The tabs and the note stay where the longest group needs them.
        const OTHER_ROWS: u16 = 5;
        let longest = GROUPS
            .iter()
            .map(|(_, group)| group.len())
            .max()
            .unwrap_or(0);
        let rows = List::height(
            longest,
            canvas.page_body().height.saturating_sub(OTHER_ROWS),
        );
        let area = canvas.page(
            "Keys",
            Size::new(canvas.column_width().max(62), rows + OTHER_ROWS),
        );
        self.tabs
            .draw(canvas, &GROUPS.map(|(title, _)| title.to_owned()), area);
        let area = below(area, 1 + u16::from(area.height > 10));
        canvas.list_and_notes(&self.list, &items, &[note], area);
    }
}
