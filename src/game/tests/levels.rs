//! Gentle, tricky and fiendish boards.

use super::player::Player;
use crate::board::{Mode, Preset};
use crate::game::Start;
use crate::placer::grade;
use crate::store::Table;

#[test]
fn each_level_is_chosen_explained_dealt_and_ranked_apart() {
    let mut player = Player::veteran();
    for (level, meaning) in
        Mode::LEVELS
            .into_iter()
            .zip(["One number", "two numbers", "many numbers"])
    {
        player.choose("Start Game").choose("Boards");
        player.sees(level.name()).sees(meaning).choose("Easy").dig();
        let grade = grade(player.board().layout()).unwrap();
        assert!(grade.meets(level));
        player.sees_no("This size").win(10);
        player.sees(&format!("Rank 1 in Easy {}", level.name()));
        player.sees(&format!("The board needed {grade}."));
        player.press("Tab").sees(&format!("< {} >", level.name()));
        player.press("Esc Esc");
    }
    let scores = player.store().scores().unwrap();
    let entries = Mode::ALL.map(|mode| scores.table(Table::Preset(mode, Preset::Easy)).len());
    assert_eq!(entries, [0, 1, 1, 1, 0, 0]);
}

#[test]
fn a_size_that_misses_its_level_says_what_it_is_instead() {
    let mut player = Player::new(Start::Deal {
        size: "5x5/5".parse().unwrap(),
        mode: Mode::Fiendish,
        seed: Some(1),
    });
    let grade = grade(player.dig().board().layout()).unwrap();
    player.sees(&format!(
        "This size gave no fiendish board; this one needs {grade}."
    ));
}

#[test]
fn a_loss_tells_the_logic_too_unless_the_board_needs_a_guess() {
    let after_losing = |grid: &str| Player::veteran().paste(grid).uncover().lose().text();
    assert!(!after_losing("S.\n*.").contains("The board needed"));
    assert!(after_losing("S*...\n.....\n.....").contains("opens the chapter on this"));
    let mut player = Player::veteran();
    player.choose("Start Game").choose("Boards").choose("Easy");
    player.dig().dig_a_certain_mine().sees("The board needed");
}

#[test]
fn a_saved_game_keeps_its_level() {
    let mut player = Player::new(Start::Menu);
    for boards in ["no-guess", "gentle"] {
        player.choose("Start Game").sees(boards).choose("Easy");
        player.dig().flag_a_mine().leave();
        player.choose("Start Game").choose("Boards").press("Esc");
    }
    player.restart().choose("Continue").sees("Easy gentle");
}
