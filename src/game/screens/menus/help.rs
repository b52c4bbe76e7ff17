//! Explains the screen beneath it, with the keys in force.

use ratatui_core::layout::Size;
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::help_text;
use crate::game::screens::{Context, Nav, Screen, View};
use crate::input::{Action, Binding, Gesture, Keymap};
use crate::ui::{Canvas, KeyHint, Note, Pager, Target};

/// The columns of text, where there are two, and the gap between them.
const NARROWEST: u16 = 60;
const WIDEST: u16 = 76;
const GAP: u16 = 6;

pub struct Help {
    title: &'static str,
    sections: Vec<&'static str>,
    pager: Pager,
}

impl Help {
    /// `None` on the help itself.
    pub fn on(screen: &Screen) -> Option<Self> {
        let (title, texts) = help_text::of(screen)?;
        Some(Self {
            title,
            sections: texts.iter().flat_map(|text| text.split("\n\n")).collect(),
            pager: Pager::default(),
        })
    }
}

/// A term as it is, or for `{up down}` all the keys of those actions.
fn term(text: &str, keymap: &Keymap) -> String {
    let Some(names) = text.strip_prefix('{').and_then(|it| it.strip_suffix('}')) else {
        return text.to_owned();
    };
    let named = |name| {
        Binding::all()
            .find(|it| it.name == name)
            .map(|it| it.action)
    };
    keymap.describe_together(&Vec::from_iter(names.split(' ').filter_map(named)))
}

/// With the blank row below it. A term that would leave its meaning little room has its own row.
fn section_lines(section: &str, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
    let (theme, keymap) = (canvas.theme, canvas.keymap);
    let wrapped = |text: &str, width| Note::plain(keymap.fill_in(text)).lines(width);
    let indent = if width < 48 { 2 } else { 22 };
    let mut lines = Vec::new();
    for line in section.lines() {
        if let Some(heading) = line.strip_prefix("# ") {
            lines.push(Span::styled(heading.to_owned(), theme.accent).into());
        } else if let Some((name, meaning)) = line.split_once(" | ") {
            let mut name = term(name, keymap);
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
    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.pager.travel(action);
        match action {
            Action::Back | Action::Dig => Nav::Back,
            _ => Nav::Stay,
        }
    }

    fn point(&mut self, gesture: Gesture, _: Option<Target>, _: &mut Context) -> Nav {
        if let Gesture::Scroll(direction) = gesture {
            self.pager.travel(Action::Step(direction));
        }
        Nav::Stay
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
        let scrolls = lines.len() > rows.into();
        let keys = [KeyHint::vertical("scroll"), KeyHint::BACK];
        let area = canvas.page_without_help(
            &format!("Help: {}", self.title),
            Size::new(width + 2, lines.len() as u16),
            &keys[usize::from(!scrolls)..],
        );
        self.pager.draw(canvas, lines, area);
    }
}
