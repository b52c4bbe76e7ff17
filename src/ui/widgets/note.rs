//! Text that is broken into lines once its width is known.

use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

#[derive(Clone, Debug)]
pub enum Note {
    /// Broken between words, but not at a no-break space, which is drawn as a plain one.
    Text(String, Style),
    /// Fields side by side, broken between fields.
    Fields(Vec<Span<'static>>),
    Timeline(crate::ui::Timeline),
}

/// The gaps between fields, of which the widest that fits is used.
const GAPS: [&str; 2] = ["   ", "  "];

impl Note {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Style::new())
    }

    pub fn styled(text: impl Into<String>, style: Style) -> Self {
        Self::Text(text.into(), style)
    }

    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let width = usize::from(width.max(1));
        match self {
            Self::Text(text, style) => wrap(text, *style, width).collect(),
            Self::Timeline(timeline) => vec![timeline.line(width)],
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
                        Some(line) if line.width() + gap.len() + field.width() <= width => {
                            line.extend([gap.into(), field.clone()])
                        }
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
}

fn wrap(text: &str, style: Style, width: usize) -> impl Iterator<Item = Line<'static>> {
    // Patterns such as 1-2-1 stay in one piece.
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(move |line| Span::styled(line.replace('\u{a0}', " "), style).into())
}
