//! What a new player is asked, told and offered.

use super::player::Player;
use crate::game::Start;

fn at_the_first_score() -> Player {
    let mut player = Player::new(Start::Menu);
    player.start("Easy").clear_board(100).sees("What name");
    player
}

#[test]
fn the_first_score_asks_for_a_name_and_is_signed_with_it() {
    let mut player = at_the_first_score();
    player
        .wait(900)
        .type_text("Eve N")
        .press("Enter")
        .sees_no("What name")
        .sees("You win");
    player.press("Tab").sees("1 Eve N");
    let mut player = player.restart();
    assert_eq!(player.games()[0].player.clone().unwrap().as_str(), "Eve N");
    player
        .start("Easy")
        .clear_board(10)
        .sees_no("What name")
        .press("Tab")
        .sees("1 Eve N")
        .sees("2 Eve N");
}

#[test]
fn one_key_skips_the_name_for_good() {
    let mut player = at_the_first_score();
    player
        .press("Esc")
        .sees("You win")
        .press("n")
        .clear_board(10)
        .sees_no("What name");
}

#[test]
fn a_held_dig_key_neither_types_a_name_nor_answers() {
    for key in ["e", "Space", "Enter"] {
        let mut player = at_the_first_score();
        player.wait(500);
        for _ in 0..9 {
            player.press(key).wait(30);
        }
        player.wait(2000).sees("What name goes on your scores? > _");
    }
}

#[test]
fn early_endings_have_plain_words_and_one_next_step() {
    let mut player = Player::new(Start::Menu);
    player
        .start("Easy")
        .win(100)
        .sees_no("3BV")
        .sees("Y starts Medium");
    player
        .press("y")
        .sees("Mines 40")
        .dig()
        .dig_a_certain_mine()
        .sees_no("3BV");
    player
        .sees("chapter on this: Full numbers")
        .press("y")
        .sees("Full numbers")
        .sees("Page 1 of")
        .press("Esc n");
    player
        .win(100)
        .sees("Y opens today's board")
        .press("y")
        .sees("first attempt counts");

    let mut player = Player::on(&["*..S", "...."]);
    player
        .press("Home e")
        .sees("Forced guess")
        .sees_no("chapter");
    Player::veteran()
        .start("Easy")
        .win(100)
        .sees("3BV/s")
        .sees_no("Medium");
}
