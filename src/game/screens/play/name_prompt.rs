//! The question for a name, which comes once: with the first score.

use std::time::Duration;

use super::tap::REPEAT;
use crate::formats::Name;
use crate::game::Context;
use crate::game::screens::menus::type_name;
use crate::input::{Action, Command, Key, key};
use crate::round::GameId;
use crate::store::Table;
use crate::ui::{Canvas, Note, words};

pub struct NamePrompt {
    id: GameId,
    draft: String,
    last_key: Duration,
}

impl NamePrompt {
    pub const COMMANDS: [Command; 3] = [
        Command::fixed("Enter", Action::Dig, "keep", "Keep this name"),
        Command::fixed("Esc", Action::Back, "skip", "Stay a guest"),
        key(Action::New, "", "Start a new board"),
    ];

    /// `None` unless game `id` has made the only score so far, and the player has no name.
    pub fn of(id: GameId, cx: &Context) -> Option<Self> {
        let scores = &cx.snapshot().scores;
        let all = Table::of_presets().flat_map(|table| scores.table(table));
        let is_first = all.map(|score| score.id).eq([id]);
        (is_first && cx.settings().name == Name::default()).then(|| Self {
            id,
            draft: String::new(),
            last_key: cx.now,
        })
    }

    /// Returns itself until it has an answer. The dig key that won may still be held down, and
    /// neither types nor answers.
    pub fn act(mut self, action: Action, cx: &mut Context) -> Option<Self> {
        let is_quick = cx
            .now
            .saturating_sub(std::mem::replace(&mut self.last_key, cx.now))
            < REPEAT;
        let digs = |typed: char| {
            Key::named(&typed.to_string()).and_then(|key| cx.settings().keymap.action(key))
                == Some(Action::Dig)
        };
        match action {
            Action::Back => return None,
            Action::Type(typed)
                if is_quick && digs(typed) && self.draft.chars().all(|it| it == typed) =>
            {
                self.draft.clear()
            }
            Action::Type(' ') | Action::Dig if self.draft.is_empty() => {}
            Action::Dig => {
                cx.profile.give_name(Name::from(self.draft), Some(self.id));
                return None;
            }
            _ => type_name(&mut self.draft, action),
        }
        Some(self)
    }

    pub fn notes(&self, canvas: &Canvas<'_>) -> [Note; 2] {
        [
            Note::styled("What name goes on your scores?", canvas.theme.prompt),
            Note::styled(
                format!("> {}_", words::tail(&self.draft, 20)),
                canvas.theme.strong,
            ),
        ]
    }
}
