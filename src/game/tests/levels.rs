//! Gentle, tricky and fiendish boards.

use super::player::Player;
use crate::board::{Mode, Preset};
use crate::game::Start;
use crate::placer::grade;
use crate::store::Table;

fn version_of(player: &Player, file: &str) -> u64 {
    let text = std::fs::read_to_string(player.home.path().join(file)).unwrap();
    let last: serde_json::Value = serde_json::from_str(text.lines().last().unwrap()).unwrap();
    last["version"].as_u64().unwrap()
}

#[test]
fn each_level_is_chosen_explained_dealt_and_ranked_apart() {
    let mut player = Player::new(Start::Menu);
    for (level, meaning) in
        Mode::LEVELS
            .into_iter()
            .zip(["Single numbers", "two numbers", "three numbers"])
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
    let entries = Mode::ALL.map(|mode| scores.table(Table::Mines(mode, Preset::Easy)).len());
    assert_eq!(entries, [0, 1, 1, 1, 0]);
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
    Player::on(&["S.", "*."]).lose().sees_no("The board needed");
    Player::on(&["S*...", ".....", "....."])
        .lose()
        .sees("The board needed 1 mine count.");
}

#[test]
fn only_files_that_hold_a_level_take_the_version_that_the_first_release_leaves_alone() {
    let mut player = Player::new(Start::Menu);
    for (version, boards) in [(1, "no-guess"), (2, "gentle")] {
        player
            .choose("Start Game")
            .sees(boards)
            .choose("Easy")
            .win(10);
        player.press("n").dig().flag_a_mine().leave();
        for file in ["scores.json", "history.jsonl", "saved.json"] {
            assert_eq!(version_of(&player, file), version, "{file}");
        }
        player.choose("Start Game").choose("Boards").press("Esc");
    }
    player.restart().choose("Continue").sees("Easy gentle");
}
