//! Every action, with its keys.

use crate::game::screens::{Context, Nav, Needs, View};
use crate::input::{Action, BINDINGS, Binding, Key, Keymap, Stranded, Typing};
use crate::ui::{Canvas, Item, KeyHint, List, Note, key, words};

/// What the next key is for.
#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    Adding,
    Removing,
}

#[derive(Default)]
pub struct KeysScreen {
    list: List,
    awaited: Option<Awaited>,
    /// What the last change ran into.
    remark: Option<String>,
}

impl KeysScreen {
    fn binding(&self) -> &'static Binding {
        &BINDINGS[self.list.selected]
    }

    fn take_key(&mut self, awaited: Awaited, key: Key, cx: &mut Context) {
        let action = self.binding().action;
        let owner = cx.settings().keymap.binding(key);
        match (awaited, owner) {
            (Awaited::Adding, _) => {
                let other = owner.filter(|owner| owner.action != action);
                self.remark = other.map(|other| format!("{key} is taken from \"{}\".", other.name));
                self.change(move |keymap| keymap.adding(key, action), cx);
            }
            (Awaited::Removing, Some(owner)) if owner.action == action => {
                self.change(move |keymap| keymap.removing(key), cx);
            }
            (Awaited::Removing, _) => {
                self.remark = Some(format!("{key} is no key of \"{}\".", self.binding().name))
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
            (None, _) => self.list.travel(action, BINDINGS.len()),
        }
        Nav::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        self.awaited.is_none().then_some(&mut self.list)
    }

    fn needs(&self) -> Needs {
        Needs::typing(if self.awaited.is_some() {
            Typing::AKey
        } else {
            Typing::Nothing
        })
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let width = usize::from(canvas.area().width)
            .saturating_sub(20)
            .clamp(2, 24);
        let item = |binding: &Binding| {
            let keys = canvas.keymap.describe(binding.action);
            Item::new(binding.name).detail(words::fit(&keys, width, canvas.glyphs.ellipsis))
        };
        let items: Vec<Item> = BINDINGS.iter().map(item).collect();
        let note = match (self.awaited, &self.remark) {
            (Some(Awaited::Adding), _) => {
                Note::styled("Press the key to add.", canvas.theme.notice)
            }
            (Some(Awaited::Removing), _) => {
                Note::styled("Press the key to remove.", canvas.theme.notice)
            }
            (None, Some(remark)) => Note::styled(remark, canvas.theme.notice),
            (None, None) => Note::styled(self.binding().purpose, canvas.theme.dim),
        };
        let keys = match self.awaited {
            Some(_) => vec![KeyHint::fixed("Esc", Action::Back, "cancel")],
            None => vec![
                key(Action::Dig, "add"),
                key(Action::Flag, "remove"),
                key(Action::Undo, "reset"),
                KeyHint::SELECT,
                KeyHint::BACK,
            ],
        };
        canvas.list_page("Keys", &self.list, &items, &[note], &keys);
    }
}
