//! The Open screen, and pasting on the main menu.

use insta::assert_snapshot;

use super::player::Player;
use crate::formats::code;
use crate::formats::json;
use crate::game::Start;
use crate::testing::layout;

const ROWS: [&str; 2] = ["S*...", "...*."];

fn at_open() -> Player {
    let mut player = Player::new(Start::Menu);
    player.choose("Open");
    player
}

#[test]
fn a_code_is_played_whether_typed_or_pasted_here_or_on_the_main_menu() {
    let (board, code) = (layout(&ROWS), code::write(&layout(&ROWS)));
    let mut player = at_open();
    assert_snapshot!("open", player.text());
    player
        .type_text(&code)
        .type_text("é")
        .press("Backspace Enter");
    assert_eq!(player.board().layout(), &board);
    assert_eq!(at_open().paste(&code).board().layout(), &board);
    let mut player = Player::new(Start::Menu);
    assert_eq!(player.paste(&format!("{code}\r")).board().layout(), &board);
    player.uncover().sees("Unranked").leave().sees("Start Game");
}

#[test]
fn a_pasted_grid_keeps_its_rows() {
    for line_break in ["\r", "\n", "\r\n"] {
        let mut player = Player::new(Start::Menu);
        player.paste(&ROWS.join(line_break));
        assert_eq!(player.board().layout(), &layout(&ROWS));
    }
}

#[test]
fn a_grid_can_be_typed() {
    let mut player = at_open();
    player
        .type_text(ROWS[0])
        .press("Down")
        .type_text(ROWS[1])
        .press("Enter");
    assert_eq!(player.board().layout(), &layout(&ROWS));
}

#[test]
fn a_dropped_replay_is_reviewed() {
    let mut player = Player::on(&ROWS);
    player.win(100).press("Esc");
    let replay = player.last_replay();
    let dropped = player.home.path().join("my game.json");
    std::fs::write(&dropped, json::write_replay(&replay).unwrap()).unwrap();
    player.paste(&format!("'{}' ", dropped.display()));
    player.sees("Replay").press("Esc").sees("Start Game");
}

#[test]
fn what_does_not_open_stays_to_be_mended_or_pasted_over() {
    let mut player = Player::new(Start::Menu);
    player
        .paste("qqq.txt")
        .sees("> qqq.txt_")
        .sees("no such file");
    player
        .press("Backspace")
        .sees("> qqq.tx_")
        .sees_no("no such file");
    player
        .press("Enter")
        .paste("S*.\r..")
        .sees("> S*. > .._")
        .sees("line 2");
    player.paste("\x1b[2J").sees("> ?[2J_").sees_no("S*.");
    player.paste(&ROWS.join("\r")).sees("Mines 2");
}

#[test]
fn a_paste_anywhere_else_does_nothing() {
    let mut player = Player::on(&ROWS);
    let before = player.text();
    assert_eq!(player.paste("ddee").text(), before);
}

#[test]
fn a_kept_game_opens_by_its_name() {
    let mut player = Player::on(&ROWS);
    player
        .win(100)
        .press("Esc")
        .paste("game:12")
        .sees("no such game");
    player.paste("Game:Last").sees("Replay of guest");
}
