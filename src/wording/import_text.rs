//! What an import has done.

use crate::career::Imported;
use crate::sort::SortOn;
use crate::ui::words::count;

/// More players than this are counted, and not named.
const MOST_NAMED: usize = 8;

/// A sentence or two a line. The files that were skipped are not among them.
pub fn summary(imported: &Imported, removes: bool) -> Vec<String> {
    let games = |number: u64| count(number, "game", "games");
    let mut lines = vec![match (removes, imported.known) {
        (false, 0) => format!("Added {}.", games(imported.added)),
        (false, known) => format!(
            "Added {}; {} here already.",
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
    if let Some(player) = imported.player.as_ref().filter(|_| imported.by_others > 0) {
        let others = games(imported.by_others);
        lines.push(format!(
            "Left out: {others} by players other than {player}."
        ));
        lines.extend((!removes).then(|| {
            "To add another player's games: minesweeper import PATH --player NAME".to_owned()
        }));
    }
    lines.extend(imported.merged.iter().map(|path| {
        format!("{path} is merged as your own, with its scores, saved games and training.")
    }));
    lines.extend(imported.not_merged.iter().map(|path| {
        format!(
            "{path} may be someone else's, so its games are only imported replays, which are in no score or \
             streak. If they are yours, claim them with: minesweeper import PATH --mine"
        )
    }));
    lines.extend(
        imported
            .damaged
            .iter()
            .map(|it| format!("{}: {}", it.file, it.why)),
    );
    if !imported.skipped.is_empty() {
        lines.push(format!(
            "Skipped {}:",
            count(imported.skipped.len() as u64, "file", "files")
        ));
    }
    lines
}
