//! Text that is broken into lines once its width is known.

use std::borrow::Cow;

use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use crate::ui::{LeadChart, Look, Timeline};

#[derive(Clone, Debug)]
pub enum Note {
    /// Broken between words, but not at a no-break space, which is drawn as a plain one.
    Text(String, Style),
    /// Fields side by side, broken between fields.
    Fields(Vec<Span<'static>>),
    /// Labels and values, which are fields in a line and rows in a panel.
    Figures(Vec<(Span<'static>, Span<'static>)>),
    /// How a game ended. In a panel the badge is a tile of its own.
    Headline {
        badge: Vec<Span<'static>>,
        fields: Vec<Span<'static>>,
    },
    Timeline(Timeline),
    Lead(LeadChart),
}

/// The gaps between fields, of which the widest that fits is used.
const GAPS: [&str; 2] = ["   ", "  "];

impl Note {
    /// A value that is further from its label than this is hard to read across to.
    pub const FIGURES_WIDTH: u16 = 26;

    pub fn plain(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Style::new())
    }

    pub fn styled(text: impl Into<String>, style: Style) -> Self {
        Self::Text(text.into(), style)
    }

    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let width = usize::from(width.max(1));
        match self {
            Self::Text(text, style) => wrap(text, *style, width),
            Self::Timeline(timeline) => vec![timeline.line(width)],
            Self::Lead(chart) => chart.lines(width),
            Self::Figures(figures) => {
                let field = |(label, value): &(Span<'_>, Span<'_>)| {
                    Span::styled(format!("{label} {value}"), value.style)
                };
                Self::Fields(figures.iter().map(field).collect()).lines(width as u16)
            }
            Self::Headline { badge, fields } => {
                let style = badge.first().map(|span| span.style).unwrap_or_default();
                let padded = |text: &str| Span::styled(format!("\u{a0}{text}\u{a0}"), style);
                let words: Vec<&str> = badge.iter().map(|span| &*span.content).collect();
                let mut all = vec![padded(&words.join("  "))];
                if all[0].width() > width {
                    all = words.into_iter().map(padded).collect();
                }
                all.extend(fields.iter().cloned());
                Self::Fields(all).lines(width as u16)
            }
            Self::Fields(fields) => {
                let needed = |gap: &str| {
                    fields
                        .iter()
                        .map(|field| field.width() + gap.len())
                        .sum::<usize>()
                };
                let gap = GAPS
                    .into_iter()
                    .find(|gap| needed(gap) <= width + gap.len())
                    .unwrap_or(GAPS[1]);
                let mut lines: Vec<Line<'static>> = Vec::new();
                for field in fields {
                    match lines.last_mut() {
                        Some(line) if line.width() + gap.len() + field.width() <= width => line
                            .extend([
                                gap.into(),
                                Span::styled(field.content.replace('\u{a0}', " "), field.style),
                            ]),
                        _ => lines.extend(wrap(&field.content, field.style, width)),
                    }
                }
                lines
            }
        }
    }

    pub fn all_lines(notes: &[Self], width: u16) -> Vec<Line<'static>> {
        notes.iter().flat_map(|note| note.lines(width)).collect()
    }

    /// Lays `notes` out for a column beside a board, which has rows to spare.
    pub(in crate::ui) fn panel_lines(
        notes: &[Self],
        width: u16,
        look: &Look,
    ) -> Vec<Line<'static>> {
        let (mut lines, rows_width) = (Vec::new(), width.min(Self::FIGURES_WIDTH));
        for note in notes {
            match note {
                Self::Figures(figures) => {
                    lines.push(Line::default());
                    for (label, value) in figures {
                        if label.width() + value.width() < rows_width.into() {
                            lines.push(Self::spread(label.clone(), value.clone(), rows_width));
                        } else {
                            lines.extend([
                                label.clone().into(),
                                Self::spread("".into(), value.clone(), rows_width),
                            ]);
                        }
                    }
                    lines.push(Line::default());
                }
                Self::Headline { badge, fields } => {
                    lines.extend(tile(badge, rows_width.into(), look));
                    lines.extend(
                        fields
                            .iter()
                            .flat_map(|field| wrap(&field.content, field.style, width.into())),
                    );
                }
                _ => lines.extend(note.lines(width)),
            }
        }
        lines
    }

    /// `label` at the left of `width` columns, and `value` at the right.
    pub fn spread(label: Span<'static>, value: Span<'static>, width: u16) -> Line<'static> {
        let gap = usize::from(width)
            .saturating_sub(label.width() + value.width())
            .max(1);
        Line::from(vec![label, " ".repeat(gap).into(), value])
    }
}

/// A line for each of `words`, in the middle of a block of their colour.
fn tile(words: &[Span<'static>], width: usize, look: &Look) -> Vec<Line<'static>> {
    let style = words.first().map(|span| span.style).unwrap_or_default();
    let (rim, [above, below], style) = match style.bg.filter(|_| look.theme.has_colour) {
        _ if !look.glyphs.is_unicode => (Style::new(), ["-", "-"], style),
        Some(colour) => (Style::new().fg(colour), ["▄", "▀"], style),
        None => (Style::new(), ["─", "─"], look.theme.strong),
    };
    let mut lines = vec![Line::styled(above.repeat(width), rim)];
    lines.extend(
        words
            .iter()
            .map(|span| Line::styled(format!("{:^width$}", span.content), style)),
    );
    lines.push(Line::styled(below.repeat(width), rim));
    lines
}

fn wrap(text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
    // A time keeps its unit, and patterns such as 1-2-1 stay in one piece.
    let glue = |text: String, end| text.replace(&format!(" s{end}"), &format!("\u{a0}s{end}"));
    let text = [' ', '.', ','].into_iter().fold(text.to_owned(), glue);
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let line = |line: Cow<'_, str>| Span::styled(line.replace('\u{a0}', " "), style).into();
    textwrap::wrap(&text, options)
        .into_iter()
        .map(line)
        .collect()
}
