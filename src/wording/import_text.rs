//! What an import has done.

use crate::career::Imported;
use crate::sort::SortOn;
use crate::ui::words::count;

/// More players than this are counted, and not named.
const MOST_NAMED: usize = 8;

/// A sentence or two a line. The files that were passed over are not among them.
pub fn summary(imported: &Imported, removes: bool) -> Vec<String> {
    let games = |number: u64| count(number, "game", "games");
    let mut lines = vec![match (removes, imported.known) {
        (false, 0) => format!("Added {}.", games(imported.added)),
        (false, known) => format!(
            "Added {}; {} kept already.",
            games(imported.added),
            count(known, "was", "were")
        ),
        (true, 0) => format!("Removed {}.", games(imported.removed)),
        (true, known) => format!(
            "Removed {}, and kept {known} that you played here.",
            games(imported.removed)
        ),
    }];
    let mut players = Vec::from_iter(&imported.players);
    players.sort_on(|&(_, games)| std::cmp::Reverse(games));
    let mut names = Vec::from_iter(
        players
            .iter()
            .take(MOST_NAMED)
            .map(|(name, games)| format!("{name} ({games})")),
    );
    names.extend(
        (players.len() > MOST_NAMED).then(|| format!("and {} more", players.len() - MOST_NAMED)),
    );
    if !names.is_empty() {
        lines.push(format!("Players found: {}.", names.join(", ")));
    }
    if imported.by_others > 0 {
        lines.push(format!(
            "Left out: {} by other players.",
            games(imported.by_others)
        ));
    } else if players.len() > 1 && !removes {
        lines.push(
            "All count as yours. To take someone's out again: minesweeper import PATH --remove --player NAME".to_owned(),
        );
    }
    if !imported.skipped.is_empty() {
        lines.push(format!(
            "Passed over {}:",
            count(imported.skipped.len() as u64, "file", "files")
        ));
    }
    lines
}
