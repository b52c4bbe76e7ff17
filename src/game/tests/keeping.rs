//! Nothing that the player earned is lost.

use std::fs;

use super::player::{Player, deal};
use crate::game::Start;

#[test]
fn a_score_is_highlighted_when_new_and_listed_after_a_restart() {
    let mut player = Player::new(deal("medium"));
    player
        .press("e")
        .wait(1000)
        .win(0)
        .press("n e")
        .wait(2500)
        .win(0)
        .press("Esc s e")
        .sees("▸ 2 guest 00:00:02.500 2026-12-25 new");
    player
        .restart()
        .press("s e")
        .sees("1 guest 00:00:01.000 2026-12-25 2 guest 00:00:02.500")
        .sees_no("new");
}

#[test]
fn continue_brings_back_board_flags_cursor_and_clock() {
    for leave in ["Ctrl-c", "p s s e"] {
        let mut player = Player::new(deal("hard"));
        player.press("e PgUp q d").wait(7000);
        let before = player.buffer.clone();
        player.press(leave);
        let mut player = player.restart();
        player.sees("Continue ▸ Start Game").wait(5000).press("w e");
        assert_eq!(player.buffer, before);
        player
            .wait(1000)
            .sees("00:00:08")
            .go_to([15, 0].into())
            .press("q")
            .win(0)
            .sees("Rank 1");
        assert!(!player.home.path().join("saved.json").exists());
    }
}

#[test]
fn leaving_a_second_game_keeps_the_first() {
    let mut player = Player::new(deal("hard"));
    player
        .press("e p s s e e e e p s s e")
        .choose("Continue")
        .sees("/71")
        .lose()
        .press("Esc")
        .choose("Continue")
        .sees("/381");
    player
        .press("p s s e e e e p s s e")
        .choose("Saved Games")
        .sees("Easy")
        .press("q s e")
        .sees_no("Easy")
        .press("e")
        .sees("/381");
}

#[test]
fn one_save_cannot_be_won_twice() {
    let mut first = Player::new(deal("easy"));
    let mut second = first.press("e p").twin(Start::Menu);
    second.choose("Continue");
    first.press("p").lose();
    second.win(10).sees("it had ended already");
    assert_eq!(
        (
            first.store().history().unwrap().len(),
            first.store().scores().unwrap().latest()
        ),
        (1, None)
    );
}

#[test]
fn a_game_is_saved_as_it_goes() {
    let mut player = Player::new(deal("easy"));
    player
        .press("e")
        .wait(31_000)
        .twin(Start::Menu)
        .choose("Continue")
        .sees("00:00:31");
}

#[test]
fn damaged_and_newer_files_give_a_notice() {
    Player::with_files(&[("scores.json", "{oops")]).sees("set aside as scores.json.damaged-1");
    Player::with_files(&[("saved.json", "[]")])
        .sees("set aside as saved.json.damaged-1")
        .sees_no("Continue");
    Player::with_files(&[("scores.json", r#"{"version":9}"#)])
        .sees("newer version")
        .press("e e")
        .win(10)
        .sees("Score not saved");
}

#[test]
fn what_cannot_be_written_counts_for_the_run_and_is_written_when_it_can_be() {
    let mut player = Player::new(deal("easy"));
    let lock = player.home.path().join(".lock");
    fs::create_dir(&lock).unwrap();
    player
        .win(10)
        .sees("Score not saved")
        .sees("Rank 1")
        .press("n e p s s e")
        .sees("Game not saved")
        .sees("Continue");
    fs::remove_dir(&lock).unwrap();
    player
        .restart()
        .sees("Continue")
        .choose("High Scores")
        .sees("1 guest");
}

#[test]
fn a_replay_and_a_line_of_history_are_written_later_too_and_an_ended_save_is_not_offered() {
    let mut player = Player::new(deal("easy"));
    player.press("e p p");
    let lock = player.home.path().join(".lock");
    fs::remove_file(&lock)
        .and_then(|()| fs::create_dir(&lock))
        .unwrap();
    player.lose().press("Esc").sees_no("Continue");
    fs::remove_dir(&lock).unwrap();
    let player = player.restart();
    let store = player.store();
    assert_eq!(
        (store.history().unwrap().len(), store.replay_ids().len()),
        (1, 1)
    );
}

#[test]
fn help_in_another_process_unranks_the_game() {
    let mut first = Player::new(deal("easy"));
    first
        .press("e p")
        .twin(Start::Menu)
        .choose("Continue")
        .press("o");
    first.press("p d p p").win(10).sees("the coach helped");
}

#[test]
fn new_game_in_the_pause_menu_keeps_the_old_one() {
    Player::new(deal("easy"))
        .press("e p s e")
        .sees("Dug 0/71")
        .sees("last game is saved")
        .press("p w e")
        .choose("Continue")
        .sees_no("Dug 0/71");
}

#[test]
fn an_edited_save_is_unranked_and_still_saves() {
    let record =
        r#"{"rows":["*.*..","....S"],"starts_dug":true,"moves":[{"ms":500,"flag":[0,0]}]}"#;
    let origin = r#"{"dealt":{"size":"hard","mode":"no-guess","seed":null}}"#;
    let text = format!(
        r#"{{"version":1,"games":[{{"id":"1","origin":{origin},"unranked":null,"recorded":false,"ms":0,"cursor":[99,99],"record":{record}}}]}}"#
    );
    let mut player = Player::with_files(&[("saved.json", &text)]);
    player.choose("Continue").sees("Unranked").press("w q");
    player.restart().sees("Continue").sees_no("damaged");
}

#[test]
fn a_board_that_its_start_wins_is_not_recorded() {
    assert_eq!(
        Player::on(&["*.S"])
            .sees("You win")
            .store()
            .history()
            .unwrap(),
        []
    );
}
