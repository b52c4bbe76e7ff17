//! Hidden cells, shaded by their chance of a mine.

use ratatui_core::text::Span;

use crate::board::Pos;
use crate::solver::Analysis;
use crate::ui::{Look, Note, Tile, words};

/// The whole percentages at which the shades after the first begin.
const BANDS: [f64; 3] = [15.0, 30.0, 50.0];
/// A chance from each shade, and its label.
const LEGEND: [(f64, &str); 6] = [
    (0.0, "safe"),
    (0.1, "<15%"),
    (0.2, "15%+"),
    (0.4, "30%+"),
    (0.6, "50%+"),
    (1.0, "mine"),
];

pub fn tile(Look { theme, glyphs }: &Look, odds: f64) -> Tile {
    match odds {
        0.0 => Tile::new(glyphs.safe, theme.safe),
        1.0 => Tile::new(glyphs.certain_mine, theme.certain_mine),
        _ => {
            let band = BANDS
                .iter()
                .filter(|&&from| (100.0 * odds).round() >= from)
                .count();
            Tile::new(glyphs.shades[band], theme.shades[band])
        }
    }
}

pub fn notes(look: &Look, analysis: &Analysis, selected: Pos) -> Vec<Note> {
    let about = if analysis.is_exact() { "" } else { "about " };
    let chance = match analysis.odds(selected) {
        None => "Select a hidden cell to see its chance of a mine.".to_owned(),
        Some(0.0) => "Chance of a mine: 0%, certainly safe".to_owned(),
        Some(1.0) => "Chance of a mine: 100%, certainly a mine".to_owned(),
        Some(odds) => format!("Chance of a mine: {about}{}", words::percent(odds)),
    };
    let entry = |(odds, label): (f64, &str)| {
        let Tile { glyph, style, .. } = tile(look, odds);
        Span::styled(format!("{glyph} {label}"), style)
    };
    vec![
        Note::styled(chance, look.theme.strong),
        Note::Fields(LEGEND.map(entry).into()),
    ]
}
