//! The report on a game, and the ways to it and from it.

use insta::assert_snapshot;

use super::player::{Player, deal};
use crate::board::Pos;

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
    Player::on(&[".*.....*.", ".........", "....S...."])
        .go_to(Pos::new(0, 0))
        .dig()
        .wait(4000)
        .go_to(Pos::new(1, 0))
        .dig()
        .sees("3BV 2/3 3BV/s 0.50 On pace for 00:06 Efficiency 100%");
}

#[test]
fn the_report_is_one_key_from_an_ending_and_from_its_replay() {
    let mut player = after_a_loss();
    let report = player.sees("G report").press("g").text();
    assert_snapshot!("report", report);
    player.press("Esc").sees("Game over").press("v g");
    assert_eq!(player.text(), report);
    player
        .press("Tab")
        .sees("Where the time went")
        .sees_no("Watch par");
    player.press("Esc").sees("Replay of guest");
}

#[test]
fn a_moment_opens_the_replay_at_its_move_with_the_proof() {
    let mut player = after_a_loss();
    player.press("g").choose("Lost to a provable mine");
    player
        .sees("Move 32/32")
        .sees("Certain mine")
        .sees("a mine.")
        .sees("Paused");
    player.press("Esc").choose("9.0 s of thought");
    player
        .sees("Move 22/32: dig, 9.0 s of thought")
        .sees("safe.");
    player.press("Esc").sees("Report");
}

#[test]
fn par_can_be_watched_to_the_win_and_is_not_judged() {
    let mut player = Player::on(&["*.....*", "*..*...", ".......", "...S..."]);
    player
        .win(100)
        .press("g")
        .sees("Par 5, against your 8 with the start");
    player.choose("Watch par: 5 clicks").sees("Move 1/5: dig");
    player.wait(1300).sees_no("guess").wait(5000).sees("Won");
}

#[test]
fn a_small_terminal_gets_all_of_the_report_in_pages() {
    let mut player = after_a_loss();
    player
        .press("g")
        .resize(30, 12)
        .sees("Wasted 0")
        .sees("Par");
    player.press("e").sees("The mine was provable");
    player
        .press("d")
        .sees("Lost to a provable mine")
        .sees("Watch par");
    player.press("d").sees("One number");
    player
        .press("d")
        .sees("3BV/s over")
        .press("d")
        .sees("Report 1/5");
}

#[test]
fn the_report_on_a_huge_board_is_made_in_the_background() {
    let mut player = Player::new(deal("200x200/4000"));
    player.dig().settle().dig_a_certain_mine().press("g");
    player
        .sees_no("Watch par: 1")
        .settle()
        .sees("Lost to a provable mine");
}
