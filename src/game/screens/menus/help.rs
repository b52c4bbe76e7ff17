//! The rules in a few lines, and the keys in force.

use ratatui_core::layout::Size;
use ratatui_core::text::{Line, Span};

use crate::game::screens::{Context, Nav, View};
use crate::input::{Action, BINDINGS, Gesture};
use crate::ui::{Canvas, KeyHint, Note, Pager, Target};

const RULES: &[&str] = &[
    "Dig every safe cell. A number counts the mines in the eight cells around it. On a number, dig opens its other neighbours once its flags are complete, and flag marks those that must be mines. Mouse: left digs, right flags.",
];

const FIXED_KEYS: [(&str, &str); 3] = [
    ("Save and quit", "Ctrl-C"),
    ("Suspend", "Ctrl-Z"),
    ("Redraw", "Ctrl-L"),
];

pub struct Help {
    rules: &'static [&'static str],
    keys: Vec<(&'static str, Action)>,
    pager: Pager,
}

impl Help {
    pub fn minesweeper() -> Self {
        let keys = BINDINGS
            .iter()
            .filter(|binding| !binding.name.starts_with("cheat"));
        Self::new(
            RULES,
            keys.map(|binding| (binding.purpose, binding.action))
                .collect(),
        )
    }

    pub fn new(rules: &'static [&'static str], keys: Vec<(&'static str, Action)>) -> Self {
        Self {
            rules,
            keys,
            pager: Pager::default(),
        }
    }

    /// In two columns where there is room.
    fn key_lines(&self, canvas: &Canvas<'_>, width: usize) -> Vec<Line<'static>> {
        let bound = self
            .keys
            .iter()
            .map(|&(purpose, action)| (purpose, canvas.keymap.describe(action)));
        let keys: Vec<(&str, String)> = bound
            .chain(FIXED_KEYS.map(|(purpose, key)| (purpose, key.to_owned())))
            .collect();
        let purposes = keys
            .iter()
            .map(|(purpose, _)| purpose.len() + 1)
            .max()
            .unwrap_or(0);
        let names = keys
            .iter()
            .map(|(_, names)| names.len() + 2)
            .max()
            .unwrap_or(0);
        let spans = |(purpose, keys): &(&str, String)| {
            [
                Span::styled(format!("{purpose:purposes$}"), canvas.theme.dim),
                Span::styled(format!("{keys:names$}"), canvas.theme.strong),
            ]
        };
        if purposes + names > width + 2 {
            let note = |(purpose, keys): (&'static str, String)| {
                Note::Fields(vec![
                    Span::styled(purpose, canvas.theme.dim),
                    Span::styled(keys, canvas.theme.strong),
                ])
            };
            return Note::all_lines(
                &keys.into_iter().map(note).collect::<Vec<_>>(),
                width as u16,
            );
        }
        let rows = keys.len().div_ceil(if 2 * (purposes + names) <= width {
            2
        } else {
            1
        });
        (0..rows)
            .map(|row| {
                keys.iter()
                    .skip(row)
                    .step_by(rows)
                    .flat_map(spans)
                    .collect()
            })
            .collect()
    }
}

impl View for Help {
    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.pager.travel(action);
        if matches!(action, Action::Back | Action::Help | Action::Dig) {
            Nav::Back
        } else {
            Nav::Stay
        }
    }

    fn point(&mut self, gesture: Gesture, _: Option<Target>, _: &mut Context) -> Nav {
        if let Gesture::Scroll(direction) = gesture {
            self.pager.travel(Action::Step(direction));
        }
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let width = canvas.area().width.saturating_sub(2).min(78);
        let mut lines = Vec::new();
        for &rule in self.rules {
            lines.extend(Note::plain(rule).lines(width - 2));
            lines.push(Line::default());
        }
        lines.extend(self.key_lines(canvas, usize::from(width) - 2));
        let area = canvas.page(
            "Help",
            Size::new(width, lines.len() as u16),
            &[KeyHint::vertical("scroll"), KeyHint::BACK],
        );
        self.pager.draw(canvas, lines, area);
    }
}
