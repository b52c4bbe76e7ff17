//! One layout for all pages, and help on every screen.

use std::collections::HashSet;
use std::mem::discriminant;

use super::monkey::ROUTES;
use super::player::{Player, WORLD};
use crate::game::job::held;
use crate::game::screen::Screen;
use crate::game::{Environment, Start};
use crate::input::Typing;

/// Where the corners of the outermost frame are.
fn corners(player: &Player) -> [(u16, u16); 2] {
    ["╭", "╯"]
        .map(|corner| player.find(corner))
        .map(|point| (point.column, point.row))
}

#[test]
fn every_screen_is_explained_and_comes_back() {
    let mut explained = HashSet::new();
    for route in ROUTES {
        let mut player = Player::new(Start::Menu);
        let screen = discriminant(&route(&mut player).resize(160, 60).game.screen);
        let asks_for_a_name = player.game.typing() == Typing::Text && player.shows("What name");
        if !asks_for_a_name && !matches!(player.game.screen, Screen::Help(_)) {
            player.sees("? help").press("?").sees("Help: ");
            player
                .sees_no("{")
                .sees_no("(no key)")
                .sees_no(" | ")
                .sees_no("scroll");
            assert_eq!(discriminant(&player.press("?").game.screen), screen);
            explained.insert(screen);
        }
        held::set(false);
    }
    assert_eq!(explained.len(), Screen::COUNT - 1);
}

#[test]
fn help_names_the_players_own_keys_and_the_reports_figures() {
    let mut player = Player::with_files(&[("settings.json", r#"{"keys": {"flag": ["m"]}}"#)]);
    player
        .start("Easy")
        .resize(160, 45)
        .press("?")
        .sees("M, Q, F Set or remove a flag")
        .sees("WASD, arrows, KHJL");
    player
        .press("Esc")
        .win(10)
        .press("g ?")
        .sees("3BV The fewest digs")
        .sees("Par The fewest clicks");
}

#[test]
fn a_question_mark_further_on_or_in_a_paste_is_text() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Open")
        .type_text("a?")
        .sees("> a?")
        .press("Esc")
        .paste("?x")
        .sees("> ?x");
}

#[test]
fn breakouts_help_promises_no_save() {
    let mut player = Player::new(Start::Breakout(None));
    player
        .resize(160, 45)
        .press("?")
        .sees("Leaving ends the run")
        .sees_no("ave ");
}

#[test]
fn the_frame_depends_on_the_window_alone_and_a_notice_moves_nothing() {
    for (width, height, expected) in [
        (30, 12, [(0, 0), (29, 10)]),
        (80, 24, [(0, 0), (79, 22)]),
        (160, 45, [(2, 1), (157, 42)]),
    ] {
        for entry in [
            "Start Game",
            "High Scores",
            "Daily",
            "Train",
            "Progress",
            "More Games",
            "Open",
            "Settings",
        ] {
            let mut player = Player::new(Start::Menu);
            assert_eq!(
                corners(player.choose(entry).resize(width, height)),
                expected,
                "{entry}"
            );
            let before = player.text();
            player.game.cx.notify("Look here.".to_owned());
            let after = player.wait(0).sees("Look here.").text();
            assert_eq!(corners(&player), expected, "{entry}");
            let changed = before.lines().zip(after.lines()).filter(|(a, b)| a != b);
            assert!(height < 24 || changed.count() == 1, "{after}");
        }
    }
}

#[test]
fn a_menu_keeps_its_place() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Train")
        .choose("Drills")
        .press("Esc")
        .sees("▸ Drills")
        .press("Esc")
        .sees("▸ Train");
    player
        .open_daily()
        .leave()
        .sees("▸ Daily Board")
        .sees("Continue");
    player
        .choose("Continue")
        .win(10)
        .press("Esc")
        .sees("▸ Start Game");
}

#[test]
fn the_calendar_names_the_month_of_the_selected_day() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Daily")
        .sees("December 2026")
        .press("w w w w")
        .sees("November 2026");
}

#[test]
fn three_misses_look_like_a_loss() {
    let mut player = Player::new(Start::Menu);
    let badge = player
        .choose("Train")
        .choose("Rush")
        .miss()
        .dig()
        .miss()
        .dig()
        .miss()
        .dig()
        .find("Three misses");
    let theme = player.game.cx.look().theme;
    assert_eq!(
        Some(player.buffer()[(badge.column, badge.row)].bg),
        theme.losing_badge().bg
    );
    assert_ne!(theme.losing_badge().bg, theme.badge.bg);
}

#[test]
fn a_daily_win_in_ascii_keeps_the_whole_board() {
    for player in [Player::new(Start::Menu), Player::veteran()] {
        let world = Environment {
            utf8: false,
            seed: 7,
            ..WORLD
        };
        let mut player = Player::in_home(player.restart().home, world, Start::Menu);
        player.open_daily().win(100).settle().sees("streak 1");
        let shown = (0..16).filter(|&y| player.corner_of(0, y).is_some());
        assert_eq!(shown.count(), 16, "{}", player.text());
    }
}

#[test]
fn the_side_games_grow_with_the_window() {
    for start in [
        Start::Twenty48 {
            side: 4,
            timed: false,
        },
        Start::Breakout(None),
    ] {
        let mut player = Player::new(start);
        // The width and the height of what is drawn between the status and the footer.
        let size = |player: &Player| {
            let text = player.text();
            let rows = Vec::from_iter(
                text.lines()
                    .map(str::trim)
                    .filter(|row| row.contains(['│', '▄', '▀'])),
            );
            (
                rows.iter().map(|row| row.chars().count()).max().unwrap(),
                player.find("? help").row - player.find("Score").row,
            )
        };
        let small = size(&player);
        let large = size(player.resize(200, 55));
        assert!(
            10 * large.0 > 13 * small.0 && 10 * large.1 > 19 * small.1,
            "{small:?} {large:?}"
        );
    }
}

#[test]
fn ascii_glyphs_hold_for_an_endings_banner_too() {
    let mut player = Player::with_files(&[("settings.json", r#"{"glyphs": "ascii"}"#)]);
    player.start("Easy").dig().lose();
    for (width, height) in [(40, 15), (80, 24), (160, 45)] {
        assert!(
            player.resize(width, height).text().is_ascii(),
            "{}",
            player.text()
        );
    }
}
