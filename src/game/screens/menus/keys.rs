//! Every action with its keys, a group at a time.

use ratatui_core::layout::Size;

use crate::game::screens::{Context, Nav, Needs, View};
use crate::input::{Action, Binding, GROUPS, Gesture, Key, Keymap, Stranded, Typing};
use crate::ui::{Canvas, Item, KeyHint, List, Note, Tabs, Target, below, key};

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
                    "{key} is no key of \"{}\".",
                    self.binding().purpose
                ))
            }
        }
    }

    /// The file may have other keys by now, so the change is made to those too.
    fn change(
        &mut self,
        change: impl Fn(&Keymap) -> Result<Keymap, Stranded> + Send + Sync + 'static,
        cx: &mut Context,
    ) {
        match change(&cx.settings().keymap) {
            Ok(changed) => cx.profile.change_settings(move |settings| {
                settings.keymap = change(&settings.keymap).unwrap_or_else(|_| changed.clone());
            }),
            Err(stranded) => self.remark = Some(format!("Not changed: {stranded}.")),
        }
    }
}

impl View for KeysScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.remark = None;
        let binding = self.binding();
        match (self.awaited.take(), action) {
            (Some(awaited), Action::Bind(key)) => self.take_key(awaited, key, cx),
            (Some(_), _) => {}
            (None, Action::Back) => return Nav::Back,
            (None, Action::Dig) => self.awaited = Some(Awaited::Adding),
            (None, Action::Flag) => self.awaited = Some(Awaited::Removing),
            (None, Action::Undo) => self.change(move |keymap| keymap.resetting(binding), cx),
            (None, _) if self.tabs.travel(action, GROUPS.len()) => self.list = List::default(),
            (None, _) => self.list.travel(action, self.group().len()),
        }
        Nav::Stay
    }

    fn point(&mut self, gesture: Gesture, target: Option<Target>, cx: &mut Context) -> Nav {
        if self.awaited.is_some() {
            return Nav::Stay;
        }
        if self.tabs.point(gesture, target) {
            self.list = List::default();
        }
        self.list
            .point(gesture, target)
            .map_or(Nav::Stay, |action| self.act(action, cx))
    }

    fn needs(&self) -> Needs {
        Needs::typing(if self.awaited.is_some() {
            Typing::AKey
        } else {
            Typing::Nothing
        })
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let item = |binding: &Binding| {
            Item::new(binding.purpose).detail(canvas.keymap.describe(binding.action))
        };
        let items: Vec<Item> = self.group().iter().map(item).collect();
        let note = match (self.awaited, &self.remark) {
            (Some(Awaited::Adding), _) => {
                Note::styled("Press the key to add.", canvas.theme.notice)
            }
            (Some(Awaited::Removing), _) => {
                Note::styled("Press the key to remove.", canvas.theme.notice)
            }
            (None, Some(remark)) => Note::styled(remark, canvas.theme.notice),
            (None, None) => Note::styled("An entry can have any number of keys.", canvas.theme.dim),
        };
        let keys = match self.awaited {
            Some(_) => vec![KeyHint::fixed("Esc", Action::Back, "cancel")],
            None => vec![
                key(Action::Dig, "add"),
                key(Action::Flag, "remove"),
                key(Action::Undo, "reset"),
                KeyHint::sideways("group"),
                KeyHint::SELECT,
                KeyHint::BACK,
            ],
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
            &keys,
        );
        self.tabs
            .draw(canvas, &GROUPS.map(|(title, _)| title.to_owned()), area);
        let area = below(area, 1 + u16::from(area.height > 10));
        canvas.list_and_notes(&self.list, &items, &[note], area);
    }
}
