//! Explains the screen beneath it, with the keys in force.

use ratatui_core::layout::Size;
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::help_text;
use crate::game::screens::{Context, Controls, Nav, Screen, View};
use crate::input::{Action, Command, Keymap, key};
use crate::ui::{Canvas, Note, Pager, Scrollable};

/// The columns of text, where there are two, and the gap between them.
const NARROWEST: u16 = 60;
const WIDEST: u16 = 76;
const GAP: u16 = 6;

pub struct Help {
    title: &'static str,
    sections: Vec<String>,
    pager: Pager,
}

impl Help {
    /// `commands` are those of `screen`. `None` on the help itself.
    pub fn on(screen: &Screen, commands: &[Command], keymap: &Keymap) -> Option<Self> {
        let (title, texts) = help_text::of(screen)?;
        let row = |command: &Command| format!("{} | {}\n", command.all_keys(keymap), command.help);
        let keys = format!(
            "# Keys\n{}{}",
            String::from_iter(commands.iter().map(row)),
            help_text::CONTROL_KEYS
        );
        let mut sections = Vec::from_iter(
            texts
                .iter()
                .flat_map(|text| text.split("\n\n"))
                .map(str::to_owned),
        );
        // Only an introduction, which has no heading, comes before the keys.
        sections.insert(
            sections
                .iter()
                .take_while(|it| !it.starts_with('#'))
                .count(),
            keys,
        );
        Some(Self {
            title,
            sections,
            pager: Pager::default(),
        })
    }
}

/// Lays a section out, with a blank row below it. A term that would leave its meaning little room has
/// its own row.
fn section_lines(section: &str, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
    let (theme, keymap) = (canvas.theme, canvas.keymap);
    let wrapped = |text: &str, width| Note::plain(keymap.fill_in(text)).lines(width);
    let indent = if width < 48 { 2 } else { 22 };
    let mut lines = Vec::new();
    for line in section.lines() {
        if let Some(heading) = line.strip_prefix("# ") {
            lines.push(Span::styled(heading.to_owned(), theme.accent).into());
        } else if let Some((name, meaning)) = line.split_once(" | ") {
            let mut name = name.to_owned();
            if name.width() + 2 > indent {
                lines.extend(Note::styled(std::mem::take(&mut name), theme.strong).lines(width));
            }
            for part in wrapped(meaning, width - indent as u16) {
                let name = Span::styled(std::mem::take(&mut name), theme.strong);
                lines.push(side_by_side(name.into(), indent, part));
            }
        } else {
            lines.extend(wrapped(line, width));
        }
    }
    lines.push(Line::default());
    lines
}

fn side_by_side(mut left: Line<'static>, width: usize, right: Line<'static>) -> Line<'static> {
    left.push_span(" ".repeat(width.saturating_sub(left.width())));
    left.extend(right);
    left
}

/// The sections stay whole, and the longer column is as short as it can be.
fn two_columns(sections: &[Vec<Line<'static>>], width: u16) -> Vec<Line<'static>> {
    let rows = |sections: &[Vec<Line<'_>>]| sections.iter().map(Vec::len).sum::<usize>();
    let longer = |&split: &usize| rows(&sections[..split]).max(rows(&sections[split..]));
    let split = (1..=sections.len()).min_by_key(longer).unwrap_or(0);
    let (left, right) = (sections[..split].concat(), sections[split..].concat());
    let line = |column: &[Line<'static>], row: usize| column.get(row).cloned().unwrap_or_default();
    (0..longer(&split))
        .map(|row| side_by_side(line(&left, row), (width + GAP).into(), line(&right, row)))
        .collect()
}

impl View for Help {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            Command::HELP.in_footer(false),
            key(Action::Dig, "", "Go back"),
        ])
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        if action == Action::Dig {
            Nav::Back
        } else {
            Nav::Stay
        }
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::Text(&mut self.pager))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        // The last columns are for the arrows.
        let (room, rows) = (canvas.page_body().width - 2, canvas.page_body().height);
        let sections = |width| {
            Vec::from_iter(
                self.sections
                    .iter()
                    .map(|it| section_lines(it, canvas, width)),
            )
        };
        let (mut width, half) = (room.min(WIDEST), (room.saturating_sub(GAP) / 2).min(WIDEST));
        let mut lines = sections(width).concat();
        if lines.len() > usize::from(rows) + 1 && half >= NARROWEST {
            (lines, width) = (two_columns(&sections(half), half), 2 * half + GAP);
        }
        lines.pop();

        let area = canvas.page(
            &format!("Help: {}", self.title),
            Size::new(width + 2, lines.len() as u16),
        );
        self.pager.draw(canvas, lines, area);
    }
}
