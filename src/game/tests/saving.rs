//! Nothing that the player earned is lost.

use super::player::{Player, WORLD, deal};
use crate::game::{Request, Start};
use crate::store::KeptGame;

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
        .sees("▸ 2 guest 2.50 68 3BV 27.20/s 2026-12-25 new");
    player
        .restart()
        .choose("High Scores")
        .sees("1 guest 1.00 71 3BV 71.00/s 2026-12-25 2 guest 2.50")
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
            .sees("0:08")
            .go_to([15, 0].into())
            .press("q")
            .win(0)
            .sees("Rank 1");
        assert_eq!(player.saves(), []);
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
        .press("Delete")
        .confirm()
        .sees_no("Easy")
        .press("e")
        .sees("/381");
}

#[test]
fn a_game_is_saved_as_it_goes() {
    let mut player = Player::new(deal("easy"));
    player
        .press("e")
        .wait(31_000)
        .twin(Start::Menu)
        .choose("Continue")
        .sees("0:31");
}

#[test]
fn damaged_and_newer_files_give_a_notice() {
    Player::with_files(&[("scores.json", "{oops")]).sees("set aside as scores.json.damaged-1");
    Player::with_files(&[("saved.json", "[]")])
        .sees("saved.json could not be read")
        .sees_no("Continue");
    Player::with_files(&[("scores.json", r#"{"version":9}"#)])
        .sees("newer version")
        .press("e e")
        .win(10)
        .sees("Rank 1");
}

#[test]
fn what_cannot_be_written_counts_for_the_run_and_is_written_when_it_can_be() {
    let mut player = Player::new(deal("easy"));
    player.break_disk(true);
    player
        .win(10)
        .sees("safe in a waiting file")
        .sees("Rank 1")
        .press("Tab e")
        .sees("Replay of guest")
        .press("Esc Esc n")
        .dig()
        .leave()
        .sees("Continue");
    player.break_disk(false);
    player
        .restart()
        .sees("Continue")
        .choose("High Scores")
        .sees("1 guest");
}

#[test]
fn an_ending_is_written_later_too_and_an_ended_save_is_not_offered() {
    let mut player = Player::new(deal("easy"));
    player.dig().pause().unpause().break_disk(true);
    player.lose().press("Esc").sees_no("Continue");
    player.break_disk(false);
    let player = player.restart();
    assert!(matches!(&player.games()[..], [game] if game.has_replay()));
    assert_eq!(player.saves(), []);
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
    assert_eq!(Player::on(&["*.S"]).sees("You win").games(), []);
}

#[test]
fn a_win_reaches_its_table_though_the_game_is_killed_before_that_is_written() {
    let mut player = Player::new(deal("easy"));
    let scores = player.home.path().join("scores.json");
    std::fs::create_dir(&scores).unwrap();
    player.win(10).sees("Scores not saved").sees("Rank 1");
    let mut player = player.killed_and_then(|_| std::fs::remove_dir(&scores).unwrap());
    player
        .sees_no("Continue")
        .choose("High Scores")
        .sees("1 guest");
    assert!(std::fs::read_to_string(scores).unwrap().contains("guest"));
}

#[test]
fn a_win_that_the_database_did_not_take_survives_a_kill() {
    let mut player = Player::new(deal("easy"));
    player.dig().break_disk(true).win(10);
    let mut player = player.killed_on_a_broken_disk();
    player
        .sees_no("Continue")
        .choose("High Scores")
        .sees("1 guest");
    assert_eq!(player.games().len(), 1);
}

#[test]
fn no_replay_is_ever_dropped() {
    let mut player = Player::new(deal("easy"));
    player.win(10);
    let first = player.last_replay();
    std::fs::remove_file(player.home.path().join("scores.json")).unwrap();
    for _ in 0..110 {
        player.press("n").dig().lose();
    }
    let player = player.restart();
    let id = player.games()[0].id;
    assert_eq!(player.replay(KeptGame::Id(id)), first);
    assert_eq!(player.games().len(), 111);
}

#[test]
fn a_killed_game_loses_half_a_second_at_most() {
    let mut player = Player::new(deal("hard"));
    player.dig().flag_a_mine();
    let mut clock_ms = 0;
    // Only by the ticks that the game asks for.
    while clock_ms < 4000 {
        let wait = player.game.next_tick().unwrap().as_millis() as u64;
        assert!(clock_ms + wait - player.saves()[0].ms <= 500);
        clock_ms += wait;
        player.wait(wait);
    }
    player
        .killed()
        .choose("Continue")
        .sees("Mines 98")
        .sees("0:04");
}

#[test]
fn a_damaged_save_comes_back_from_the_backup() {
    let mut player = Player::new(deal("hard"));
    player
        .dig()
        .flag_a_mine()
        .leave()
        .start("Easy")
        .dig()
        .flag_a_mine()
        .leave();
    let player = player.restart();
    let damage = "UPDATE saved_records SET record = x'ff' WHERE length(record) < 40";
    player
        .killed_and_then(|home| {
            let database = rusqlite::Connection::open(home.join("games.sqlite")).unwrap();
            assert_eq!(database.execute(damage, ()), Ok(1));
        })
        .sees("games.sqlite.damaged-1")
        .sees("2 games")
        .choose("Continue")
        .dig()
        .sees("/71");
}

#[test]
fn nothing_is_claimed_for_the_logic_of_a_given_board() {
    let game = Player::on(&["*..S", "...."]).win(10).games().remove(0);
    assert_eq!(
        (game.mode, game.table.to_string()),
        (None, "4x2/1".to_owned())
    );
}

#[test]
fn a_database_that_was_rebuilt_from_a_dump_keeps_its_games() {
    let mut player = Player::new(deal("easy"));
    player.win(10);
    let mut player = player.restart().killed_and_then(|home| {
        let file = rusqlite::Connection::open(home.join("games.sqlite")).unwrap();
        file.pragma_update(None, "user_version", 0).unwrap();
    });
    assert_eq!(player.start("Easy").win(10).games().len(), 2);
}

#[test]
fn exit_asks_first_if_not_even_a_waiting_file_can_be_written() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::in_home(home.into(), WORLD, deal("easy"));
    let folder = player.home.path().to_owned();
    std::fs::remove_dir(&folder).unwrap();
    std::fs::write(&folder, "").unwrap();
    player
        .win(10)
        .sees("Game not saved")
        .press("Esc")
        .choose("Exit");
    player
        .sees("you lose 1 finished game")
        .dig()
        .sees("Start Game");
    assert_eq!(player.game.take_requests(), []);
    player.choose("Exit").confirm();
    assert_eq!(player.game.take_requests(), [Request::Quit]);
    std::fs::remove_file(&folder).unwrap();
    assert_eq!(player.restart().games().len(), 1);
}
