//! Hidden cells, coloured by their chance of a mine.

use ratatui_core::text::Span;

use crate::board::Pos;
use crate::solver::{Analysis, Chance};
use crate::ui::{Look, Note, ODDS_BANDS, Symbol, Tile, words};

/// The many cells that touch no number share one chance, which the notes give once.
pub fn symbol(chance: Chance, touches_a_number: bool) -> Symbol {
    match chance {
        Chance::Unproven(_) if !touches_a_number => Symbol::Hidden,
        Chance::Safe => Symbol::Safe { flagged: false },
        Chance::Mine => Symbol::CertainMine { flagged: false },
        Chance::Unproven(odds) => Symbol::Odds((100.0 * odds).round() as u8),
    }
}

/// The chance of the cell at `pos`, and the legend.
pub fn notes(look: &Look, analysis: &Analysis, pos: Pos) -> [Note; 2] {
    let about = if analysis.is_exact() { "" } else { "about " };
    let readout = match analysis.chance(pos) {
        None => "Select a hidden cell for its chance of a mine.".to_owned(),
        Some(Chance::Safe) => "Chance of a mine: 0%, certainly safe".to_owned(),
        Some(Chance::Mine) => "Chance of a mine: 100%, certainly a mine".to_owned(),
        Some(Chance::Unproven(odds)) => {
            format!("Chance of a mine: {about}{}", words::percent(odds))
        }
    };
    let entry = |symbol: Symbol, label: &str| {
        let tile = Tile::of(symbol);
        let [glyph, _] = tile.characters(look);
        // No-break spaces, so that they are not trimmed from the swatch.
        let text = format!("\u{a0}{glyph}\u{a0}{label}\u{a0}");
        Span::styled(text, look.theme.solid(tile.face(&look.theme.board, false)))
    };
    let mut legend = vec![entry(symbol(Chance::Safe, true), "safe")];
    legend.push(entry(Symbol::Odds(0), &format!("<{}%", ODDS_BANDS[1])));
    legend.extend(
        ODDS_BANDS[1..]
            .iter()
            .map(|&from| entry(Symbol::Odds(from), &format!("{from}%+"))),
    );
    legend.push(entry(symbol(Chance::Mine, true), "mine"));
    let mut readout = vec![Span::styled(readout, look.theme.strong)];
    readout.extend(
        analysis
            .loose
            .map(|odds| format!("Away from the numbers: {about}{}", words::percent(odds)).into()),
    );
    [Note::Fields(readout), Note::Fields(legend)]
}
