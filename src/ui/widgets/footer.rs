//! The line of keys below every screen.

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::input::{Action, Command};
use crate::ui::{Canvas, Target, centred};

const GAP: u16 = 2;

/// Where a screen has left room for the footer.
#[derive(Clone, Copy, Default)]
pub struct FooterPlace {
    pub row: Option<u16>,
    /// The key for the help goes into the bottom wall of a page's frame.
    pub wall: Option<Rect>,
}

struct Entry {
    keys: String,
    command: Command,
    width: u16,
}

impl Canvas<'_> {
    /// Draws the commands that have a label. The later ones give way first, but never Back or Help.
    pub fn footer(&mut self, commands: &[Command]) {
        let Some(row) = self.footer.row else { return };
        let entry = |&command: &Command| {
            let keys = command.first_keys(self.keymap)?;
            let width = (keys.width() + 1 + command.label.len()) as u16;
            Some(Entry {
                keys,
                command,
                width,
            })
        };
        let mut entries = Vec::from_iter(
            commands
                .iter()
                .filter(|it| !it.label.is_empty())
                .filter_map(entry),
        );
        let help = entries
            .iter()
            .position(|it| it.command.is_for(Action::Help));
        if let Some((wall, help)) = self.footer.wall.zip(help) {
            let help = entries.remove(help);
            let x = wall.right().saturating_sub(help.width + 4);
            self.render(
                " ".repeat((help.width + 2).into()),
                Rect {
                    x,
                    width: help.width + 2,
                    ..wall
                },
            );
            self.footer_entry(help, x + 1, wall.y);
        }

        let width = |entries: &[Entry]| entries.iter().map(|it| it.width + GAP).sum::<u16>();
        let may_go =
            |it: &Entry| !it.command.is_for(Action::Back) && !it.command.is_for(Action::Help);
        while width(&entries) > self.area().width && entries.len() > 1 {
            entries.remove(entries.iter().rposition(may_go).unwrap_or(0));
        }
        let mut x = centred(self.area(), width(&entries).saturating_sub(GAP), 1).x;
        for entry in entries {
            let width = entry.width;
            self.footer_entry(entry, x, row);
            x += width + GAP;
        }
    }

    fn footer_entry(
        &mut self,
        Entry {
            keys,
            command,
            width,
        }: Entry,
        x: u16,
        y: u16,
    ) {
        let place = Rect::new(x, y, width, 1);
        let label = Span::styled(format!(" {}", command.label), self.theme.dim);
        self.render(vec![Span::styled(keys, self.theme.strong), label], place);
        if let Some(action) = command.clicked() {
            self.target(place, Target::Key(action));
        }
    }
}
