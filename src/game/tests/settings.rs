use ratatui_core::style::Color;

use super::player::Player;
use crate::game::Start;

#[test]
fn names_in_any_script_line_up_in_the_table() {
    let mut player = Player::new(Start::Menu);
    player
        .start("Easy")
        .win(10)
        .press("Esc")
        .choose("Settings")
        .press("e")
        .type_text("山田 wasdq!")
        .press("Backspace Enter");
    let mut player = player.restart();
    player
        .start("Easy")
        .win(900)
        .press("Tab")
        .sees("山田 wasdq ");
    let columns: Vec<usize> = player
        .text()
        .lines()
        .filter_map(|line| {
            line.find(" 3BV")
                .map(|at| unicode_width::UnicodeWidthStr::width(&line[..at]))
        })
        .collect();
    assert_eq!(columns, [columns[0]; 2]);
}

#[test]
fn the_end_of_a_name_shows_as_it_is_typed_in_the_smallest_window() {
    let mut player = Player::new(Start::Menu);
    player.choose("Settings").resize(30, 12).press("e");
    player
        .type_text("a name that is far too long")
        .sees("long_");
}

#[test]
fn theme_and_glyphs_apply_at_once_and_are_remembered() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Settings")
        .press("s d")
        .sees("light")
        .press("s a")
        .sees("ascii");
    let player = player.restart();
    assert!(
        player.text().is_ascii()
            && player
                .buffer()
                .content
                .iter()
                .all(|cell| cell.bg != Color::Reset)
    );
}

#[test]
fn a_new_key_works_and_shows_in_the_key_line_and_the_help() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Settings")
        .choose("Keys")
        .choose("Flag")
        .sees("Press the key to add")
        .press("x")
        .sees("X, Q, F");
    let mut player = player.restart();
    player
        .start("Easy")
        .press("x")
        .sees("Mines 9")
        .sees("X flag")
        .press("?")
        .sees("X, Q, F");
    player
        .restart()
        .choose("Settings")
        .choose("Keys")
        .choose("Flag")
        .press("Esc u")
        .sees_no("X, Q, F");
}

#[test]
fn the_last_key_of_a_needed_action_cannot_be_taken() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Settings")
        .choose("Keys")
        .choose("Flag")
        .press("e")
        .sees("E is taken from \"Dig, or choose\"")
        .press("Enter Space Enter Enter")
        .sees("would leave \"dig\" with no key");
    player.press("Esc Esc Home Enter").sees("Difficulty");
}

#[test]
fn a_mistake_in_the_file_gives_a_notice_and_the_rest_applies() {
    let text = r#"{"mouse": "sideways", "keys": {"up": ["z"], "left": ["q"], "flag": ["a"]}}"#;
    let mut player = Player::with_files(&[("settings.json", text)]);
    player
        .sees("settings.json: \"mouse\"")
        .choose("Settings")
        .press("s d")
        .sees("for this run only")
        .press("Esc")
        .start("Easy")
        .sees("ZQSD move");
    assert_eq!(
        std::fs::read_to_string(player.home.path().join("settings.json")).unwrap(),
        text
    );
}

#[test]
fn a_key_can_be_removed_on_the_screen_or_in_the_file() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Settings")
        .choose("Keys")
        .choose("Go back")
        .press("Esc Delete Esc Delete x")
        .sees("X is not a key of");
    player
        .choose("Help")
        .choose("hint")
        .press("Esc Delete t")
        .sees("hint (no key)");
    let from_file = Player::with_files(&[("settings.json", r#"{"unbind": ["t", "Shift-Tab"]}"#)]);
    for mut player in [player.restart(), from_file] {
        player
            .start("Easy")
            .dig()
            .press("t е")
            .sees_no("Unranked")
            .sees_no("hint");
        player
            .leave()
            .choose("Settings")
            .choose("Keys")
            .choose("Help")
            .choose("hint")
            .press("Esc u")
            .sees("hint T");
    }
}
