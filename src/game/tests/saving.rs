//! Nothing that the player earned is lost.

use super::player::{Player, deal};
use crate::board::Mode;
use crate::game::Start;
use crate::store::SavedGame;

#[test]
fn a_score_is_highlighted_when_new_and_listed_after_a_restart() {
    let mut player = Player::new(deal("medium"));
    player
        .press("e")
        .wait(1000)
        .win(0)
        .press("n")
        .dig()
        .wait(2500)
        .win(0)
        .press("Esc")
        .choose("High Scores")
        .sees("▸ 2 guest 00:00:02.500 2026-12-25 new");
    player
        .restart()
        .choose("High Scores")
        .sees("1 guest 00:00:01.000 2026-12-25 2 guest 00:00:02.500")
        .sees_no("new");
}

#[test]
fn continue_brings_back_board_flags_cursor_and_clock() {
    for by_the_menu in [false, true] {
        let mut player = Player::new(deal("hard"));
        player.press("e PgUp q d").wait(7000);
        let before = player.buffer().clone();
        if by_the_menu {
            player.leave();
        } else {
            player.press("Ctrl-c");
        }
        let mut player = player.restart();
        player
            .sees("Continue ▸ Start Game")
            .wait(5000)
            .choose("Continue");
        assert_eq!(player.buffer(), &before);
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
        .dig()
        .flag_a_mine()
        .leave()
        .start("Easy")
        .dig()
        .flag_a_mine()
        .leave()
        .choose("Continue")
        .dig()
        .sees("/71")
        .lose()
        .press("Esc")
        .choose("Continue")
        .sees("/381");
    player
        .leave()
        .start("Easy")
        .dig()
        .flag_a_mine()
        .leave()
        .sees("Continue 2 games")
        .choose("Continue")
        .sees("Easy")
        .press("q")
        .confirm()
        .sees_no("Easy")
        .press("e")
        .sees("/381");
}

#[test]
fn one_save_cannot_be_won_twice() {
    let mut first = Player::new(deal("easy"));
    let mut second = first.dig().pause().twin(Start::Menu);
    second.choose("Continue");
    first.unpause().lose();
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
    player.break_disk(true);
    player
        .win(10)
        .sees("Score not saved")
        .sees("Rank 1")
        .press("n")
        .dig()
        .leave()
        .sees("Game not saved")
        .sees("Continue");
    player.break_disk(false);
    player
        .restart()
        .sees("Continue")
        .choose("High Scores")
        .sees("1 guest");
}

#[test]
fn a_replay_and_a_line_of_history_are_written_later_too_and_an_ended_save_is_not_offered() {
    let mut player = Player::new(deal("easy"));
    player.dig().pause().unpause().break_disk(true);
    player.lose().press("Esc").sees_no("Continue");
    player.break_disk(false);
    let player = player.restart();
    let mut store = player.store();
    assert_eq!(
        (store.history().unwrap().len(), store.replay_ids().len()),
        (1, 1)
    );
    assert!(store.saved_games::<SavedGame>().unwrap().is_empty());
}

#[test]
fn help_in_another_process_unranks_the_game() {
    let mut first = Player::new(deal("easy"));
    first
        .dig()
        .pause()
        .twin(Start::Menu)
        .choose("Continue")
        .press("o");
    first
        .unpause()
        .press("d")
        .pause()
        .unpause()
        .win(10)
        .sees("the coach helped");
}

#[test]
fn new_game_in_the_pause_menu_keeps_the_old_one() {
    Player::new(deal("easy"))
        .dig()
        .flag_a_mine()
        .pause()
        .choose("New Game")
        .sees("Dug 0/71")
        .sees("last game is saved")
        .leave()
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

#[test]
fn an_idle_window_cannot_set_a_save_back() {
    for closes_by_giving_up in [false, true] {
        let mut busy = Player::new(deal("hard"));
        let mut idle = busy.dig().pause().twin(Start::Menu);
        idle.choose("Continue");
        busy.unpause()
            .flag_a_mine()
            .flag_a_mine()
            .wait(1000)
            .leave();
        idle.wait(90_000);
        if closes_by_giving_up {
            idle.press("n");
        }
        idle.restart()
            .choose("Continue")
            .sees("Mines 97")
            .sees("00:00:01");
    }
}

#[test]
fn an_idle_window_cannot_bring_back_a_game_that_has_ended() {
    let mut busy = Player::new(deal("easy"));
    let mut idle = busy.dig().pause().twin(Start::Menu);
    idle.choose("Continue");
    busy.unpause().win(10);
    idle.wait(1000);
    idle.restart().sees_no("Continue");
}

#[test]
fn a_save_stays_until_its_result_is_on_disk() {
    let mut player = Player::new(deal("easy"));
    // Of all the files, only this one cannot be written.
    let scores = player.home.path().join("scores.json");
    std::fs::create_dir(&scores).unwrap();
    player
        .dig()
        .pause()
        .unpause()
        .win(10)
        .sees("Score not saved");
    assert_eq!(player.store().saved_games::<SavedGame>().unwrap().len(), 1);
    std::fs::remove_dir(&scores).unwrap();
    player
        .restart()
        .sees_no("Continue")
        .choose("High Scores")
        .sees("1 guest");
}

#[test]
fn a_win_whose_score_was_never_written_can_be_won_again() {
    let mut player = Player::new(deal("easy"));
    let scores = player.home.path().join("scores.json");
    std::fs::create_dir(&scores).unwrap();
    player.dig().pause().unpause().win(10);
    std::fs::remove_dir(&scores).unwrap();
    let mut player = player.killed();
    player.choose("Continue").win(10).sees("Rank 1 in Easy");
    assert_eq!(player.store().history().unwrap().len(), 1);
}

#[test]
fn discarding_judges_the_save_as_it_is_now() {
    let mut first = Player::new(deal("hard"));
    first
        .dig()
        .flag_a_mine()
        .leave()
        .start("Medium")
        .dig()
        .pause();
    let mut second = first.twin(Start::Menu);
    second.choose("Continue");
    first.unpause().flag_a_mine().pause();
    second.press("q").confirm();
    let history = second.store().history().unwrap();
    assert!(history[0].given_up && history[0].mines == 40);
}

#[test]
fn a_killed_game_loses_two_seconds_at_most() {
    let mut player = Player::new(deal("hard"));
    player.dig().flag_a_mine().wait(2000);
    player.killed().choose("Continue").sees("Mines 98");
}

#[test]
fn a_damaged_save_costs_no_other_and_can_be_discarded() {
    let mut player = Player::new(deal("hard"));
    player
        .dig()
        .flag_a_mine()
        .leave()
        .start("Easy")
        .dig()
        .flag_a_mine()
        .leave();
    let path = player.home.path().join("saved.json");
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::write(path, text.replacen("\"rows\":[\"", "\"rows\":[\"x", 1)).unwrap();
    player
        .restart()
        .choose("Continue")
        .dig()
        .sees("That game is damaged")
        .sees("A damaged game")
        .press("q")
        .confirm()
        .dig()
        .sees("/381");
}

#[test]
fn a_given_board_is_in_the_history_as_what_it_is() {
    let boards = [
        (["*..S", "...."], Mode::Classic),
        (["*.*.", "S.SS"], Mode::NoGuess),
    ];
    for (rows, mode) in boards {
        assert_eq!(
            Player::on(&rows).win(10).store().history().unwrap()[0].mode,
            mode
        );
    }
}
