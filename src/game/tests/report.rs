//! The report on a game, and the ways to it and from it.

use insta::assert_snapshot;

use super::player::{Player, deal};
use crate::board::Pos;
use crate::game::Start;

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
        .sees("3BV 2/3 3BV/s 0.50 On pace for 6.00 Efficiency 100%");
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
fn a_moment_opens_the_replay_at_its_move_with_the_proof() {
    let mut player = after_a_loss();
    player
        .press("g 1")
        .sees("Move 32/32")
        .sees("Certain mine")
        .sees("Paused");
    player.press("Esc Tab e");
    player.sees("Move 22/32: dig").sees("safe.");
    player.press("Esc").choose("#1").sees("Move 32/32");
}

#[test]
fn par_can_be_watched_to_the_win_and_is_not_judged() {
    let mut player = Player::on(&["*.....*", "*..*...", ".......", "...S..."]);
    player
        .flag_a_mine()
        .win(100)
        .press("g")
        .sees("Par: 5 clicks");
    player.choose("Par: 5 clicks").sees("Move 1/5: dig");
    player.wait(1300).sees_no("guess").wait(5000).sees("Won");
}

#[test]
fn a_small_terminal_gets_all_of_the_report_by_scrolling() {
    let mut player = after_a_loss();
    player
        .press("g")
        .resize(30, 12)
        .sees("provably a mine")
        .sees_no("Clicks");
    for words in ["lost to a provable mine", "Clicks 32", "Next door"] {
        assert!(
            (0..20).any(|_| player.shows(words) || player.press("s").shows(words)),
            "{words}"
        );
    }
}

#[test]
fn a_game_is_held_against_the_players_recent_ones() {
    let mut player = Player::new(Start::Menu);
    player
        .start("Easy")
        .win(100)
        .press("g")
        .sees_no("usually")
        .press("Esc n");
    player
        .win(300)
        .press("g")
        .resize(160, 45)
        .sees("Time usually");
}

#[test]
fn the_report_on_a_huge_board_is_made_in_the_background() {
    let mut player = Player::new(deal("200x200/4000"));
    player.dig().settle().dig_a_certain_mine().press("g");
    player
        .sees("Reviewing")
        .settle()
        .sees("lost to a provable mine");
}

#[test]
fn a_game_with_no_flag_spends_no_time_on_flags() {
    let mut player = Player::on(&[".*..*..*.", ".........", "....S...."]);
    player
        .win(500)
        .resize(160, 45)
        .press("g")
        .sees("Next door")
        .sees("Start cells 1");
    assert_eq!(player.sees("Flags 0").text().matches("Flags").count(), 1);
}
