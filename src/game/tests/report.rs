//! The report on a game, and the ways to it and from it.

use insta::assert_snapshot;

use super::player::{Player, deal};
use crate::board::Pos;
use crate::game::job::held;

/// A Medium game with one long thought, lost to a provable mine.
fn after_a_loss() -> Player {
    let mut player = Player::new(deal("medium"));
    player.dig();
    for nth in 0..30 {
        player
            .press("t t t")
            .wait(if nth == 20 { 9000 } else { 400 })
            .dig();
    }
    player.wait(400).dig_a_certain_mine();
    player
}

#[test]
fn a_loss_shows_how_far_and_how_fast_the_game_went() {
    Player::veteran()
        .paste(".*.....*.\n.........\n....S....")
        .uncover()
        .go_to(Pos::new(0, 0))
        .dig()
        .wait(4000)
        .go_to(Pos::new(1, 0))
        .dig()
        .sees("3BV 2/3 3BV/s 0.25 On pace for 8.00 Efficiency 50%");
}

#[test]
fn the_report_is_one_key_from_an_ending_and_from_its_replay() {
    let mut player = after_a_loss();
    let report = player.sees("G report").press("g").text();
    assert_snapshot!("report", report);
    player.press("Esc").sees("Game over").press("v g");
    assert_eq!(player.text(), report);
    player.press("Esc").sees("Replay of guest");
}

#[test]
fn each_tip_marks_one_place_and_opens_the_replay_there() {
    let mut player = after_a_loss();
    player
        .press("g")
        .sees("showed that this cell was a mine")
        .sees("X practises");
    player
        .press("e")
        .sees("Move 32/32")
        .sees("Certain mine")
        .sees("Paused");
    player
        .press("Esc Tab")
        .sees("You stopped for 9.00 s at the marked cell");
    let cursor = player.game.cx.look().theme.board.cursor.top;
    let frame = player.board_frame().unwrap();
    assert_eq!(
        frame
            .positions()
            .filter(|&at| player.buffer()[at].bg == cursor)
            .count(),
        2
    );
    player
        .press("e")
        .sees("Move 22/32: dig after 9.00 s")
        .sees("safe.");
    player
        .press("Esc d")
        .sees("At 8.00 9.00 s")
        .press("d x")
        .sees("Drill: ");
}

#[test]
fn par_can_be_watched_to_the_win_and_is_not_judged() {
    let mut player = Player::on(&["*.....*", "*..*...", ".......", "...S..."]);
    player
        .flag_a_mine()
        .win(100)
        .press("g Shift-Tab")
        .sees("this board takes 4 clicks");
    player
        .press("e")
        .sees("Move 1/4")
        .wait(1300)
        .sees_no("guess")
        .wait(5000)
        .sees("Won");
}

#[test]
fn a_small_terminal_gets_all_of_the_report_by_scrolling() {
    let mut player = after_a_loss();
    player.press("g").resize(30, 12);
    for words in ["E watches it", "Clicks 32", "Distance"] {
        assert!(
            (0..20).any(|_| player.shows(words) || player.press("s").shows(words)),
            "{words}"
        );
        if words == "E watches it" {
            player.press("d");
        }
    }
}

#[test]
fn a_win_is_split_into_seconds_once_there_are_five_to_compare() {
    let mut player = Player::new(deal("easy"));
    for _ in 0..5 {
        player
            .win(100)
            .press("g")
            .sees("Your speed")
            .sees_no("usual win")
            .sees_no("usually")
            .press("Esc n");
    }
    player
        .win(300)
        .press("g")
        .sees("slower than your usual win")
        .sees("clicks a second, usually 10.");
    assert_snapshot!("report_on_a_win", player.text());
}

#[test]
fn the_report_on_a_huge_board_is_made_in_the_background() {
    let mut player = Player::new(deal("200x200/4000"));
    player.dig().settle().dig_a_certain_mine();
    held::set(true);
    player.press("g").sees("Reviewing");
    held::set(false);
    assert!(
        player
            .settle()
            .sees("this cell was a mine")
            .board_frame()
            .is_some()
    );
}

#[test]
fn the_figures_have_no_row_of_zeros_and_leave_out_the_start_cells() {
    let mut player = Player::on(&["S*S*S*.", "SSSSSSS"]);
    player
        .win(500)
        .press("g d")
        .sees("Efficiency 100%")
        .sees("3BV to clear 1")
        .sees("Par, no flags 1")
        .sees("Left 1");
    player.sees_no("Right").sees_no("Double").sees_no("Pauses");
    assert_eq!(player.games()[0].efficiency(), Some(100.0));
}
