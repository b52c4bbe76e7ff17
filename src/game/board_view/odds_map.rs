//! Hidden cells, shaded by their chance of a mine.

use ratatui_core::text::Span;

use crate::board::Pos;
use crate::solver::{Analysis, Chance};
use crate::ui::{Look, Note, Tile, words};

/// The whole percentages at which the shades after the first begin.
const BANDS: [f64; 3] = [15.0, 30.0, 50.0];
/// A chance from each shade, and its label.
const LEGEND: [(Chance, &str); 6] = [
    (Chance::Safe, "safe"),
    (Chance::Unproven(0.1), "<15%"),
    (Chance::Unproven(0.2), "15%+"),
    (Chance::Unproven(0.4), "30%+"),
    (Chance::Unproven(0.6), "50%+"),
    (Chance::Mine, "mine"),
];

pub fn tile(Look { theme, glyphs }: &Look, chance: Chance) -> Tile {
    match chance {
        Chance::Safe => Tile::new(glyphs.safe, theme.safe),
        Chance::Mine => Tile::new(glyphs.certain_mine, theme.certain_mine),
        Chance::Unproven(odds) => {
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
    let chance = match analysis.chance(selected) {
        None => "Select a hidden cell to see its chance of a mine.".to_owned(),
        Some(Chance::Safe) => "Chance of a mine: 0%, certainly safe".to_owned(),
        Some(Chance::Mine) => "Chance of a mine: 100%, certainly a mine".to_owned(),
        Some(Chance::Unproven(odds)) => {
            format!("Chance of a mine: {about}{}", words::percent(odds))
        }
    };
    let entry = |(odds, label): (Chance, &str)| {
        let Tile { glyph, style, .. } = tile(look, odds);
        Span::styled(format!("{glyph} {label}"), style)
    };
    vec![
        Note::styled(chance, look.theme.strong),
        Note::Fields(LEGEND.map(entry).into()),
    ]
}
