//! What all screens share: their keys, their footer, scrolling and jobs.

use crossterm::event::MouseEventKind::ScrollDown;

use super::monkey::ROUTES;
use super::player::{Player, deal};
use crate::game::job::{FAILED, held};
use crate::game::screen::Screen;
use crate::game::{Start, commands};
use crate::input::{Action, Point};

#[test]
fn the_help_has_every_command_and_no_key_has_two() {
    for route in ROUTES {
        let mut player = Player::new(Start::Menu);
        let game = &mut route(&mut player).resize(200, 100).game;
        let all = commands::all(game.screen.view_mut(), &game.cx);
        let actions = Vec::from_iter(all.iter().flat_map(|command| command.actions()));
        for (place, action) in actions.iter().enumerate() {
            assert!(
                !actions[..place].contains(action),
                "{action:?} in\n{}",
                player.text()
            );
        }
        if actions.contains(&&Action::Help) && !matches!(player.game.screen, Screen::Help(_)) {
            player.resize(80, 200).press("?");
            all.iter()
                .fold(&mut player, |player, command| player.sees(command.help));
        }
        held::set(false);
    }
}

#[test]
fn the_footer_of_an_ending_keeps_the_way_out_and_the_help() {
    let mut player = Player::veteran();
    player.start("Hard").dig().dig_a_certain_mine();
    player.sees("N new T why G report X practise U undo Esc menu ? help");
    player.resize(40, 24).sees("N new T why Esc menu ? help");
}

#[test]
fn a_page_key_moves_by_what_is_in_view_in_a_list_and_in_a_text() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Settings")
        .resize(40, 12)
        .sees("Rules")
        .sees_no("Mouse");
    player
        .press("PgDn")
        .sees("▸ Mouse")
        .press("End")
        .sees("▸ Keys")
        .press("PgUp")
        .sees("▸ Rules");

    let mut player = Player::new(deal("easy"));
    let row = |player: &Player, row: usize| {
        player
            .text()
            .lines()
            .nth(row)
            .unwrap()
            .replace(['▴', '▾', '▲', '▼'], " ")
    };
    let rows = 19;
    player.press("?");
    player.press(&vec!["s"; rows].join(" "));
    let by_lines = row(&player, 5);
    assert_eq!(row(player.press("Home PgDn"), 5), by_lines);
}

#[test]
fn the_wheel_scrolls_the_import_screen_and_only_a_text_that_is_too_long_offers_to_scroll() {
    let mut player = Player::new(Start::Menu);
    let folder = tempfile::tempdir().unwrap();
    for number in 0..40 {
        std::fs::write(folder.path().join(format!("{number}.avf")), "junk").unwrap();
    }
    player
        .paste(&folder.path().display().to_string())
        .settle()
        .sees("Added 0")
        .sees("scroll");
    player
        .mouse(ScrollDown, Point { column: 9, row: 9 })
        .sees_no("Added 0");

    let mut player = Player::new(deal("easy"));
    player
        .win(10)
        .resize(200, 60)
        .press("g")
        .sees("Esc back")
        .sees_no("scroll");
}

#[test]
fn a_screen_whose_job_fails_says_so() {
    let routes: [fn(&mut Player) -> &mut Player; 6] = [
        |player| player.press("g"),
        |player| player.press("Tab e"),
        |player| player.press("Esc").choose("Progress"),
        |player| player.press("Esc").paste("3x2x1\nHH1\nH11"),
        |player| player.press("Esc").choose("Train").choose("Rush"),
        |player| player.press("r").uncover().press("t"),
    ];
    for route in routes {
        let mut player = Player::new(deal("easy"));
        player.win(10);
        held::set(true);
        route(&mut player).sees("...").sees_no(FAILED);
        held::fail();
        player.wait(0).sees(FAILED);
    }
}

#[test]
fn keys_work_while_a_puzzle_is_made() {
    let mut player = Player::new(Start::Menu);
    player.choose("Train").choose("Drills");
    held::set(true);
    player
        .press("e")
        .sees("Making a puzzle")
        .press("Esc")
        .sees("Drills")
        .press("e")
        .wait(5000);
    held::set(false);
    player.wait(0).sees("0:00");
}

#[test]
fn esc_closes_a_hint_or_the_odds_before_it_pauses_and_selects_exit_in_the_menu() {
    let mut player = Player::new(deal("easy"));
    for (key, words) in [("t", "T why"), ("o", "chance of a mine")] {
        player
            .dig()
            .press(key)
            .sees(words)
            .press("Esc")
            .sees_no(words)
            .sees_no("Paused");
    }
    player
        .press("Esc")
        .choose("Main Menu")
        .press("Esc")
        .sees("▸ Exit");
}

#[test]
fn high_scores_lose_a_game_that_is_deleted_in_the_list_above_them() {
    let mut player = Player::new(deal("easy"));
    player
        .win(10)
        .press("Tab")
        .sees("guest")
        .press("Tab")
        .settle()
        .press("e q")
        .sees("1 game");
    player
        .press("Delete")
        .confirm()
        .press("Esc Esc")
        .sees("No scores here yet");
}
