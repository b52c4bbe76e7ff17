//! From one game to the next.

use super::player::{Player, deal};
use crate::board::Pos;
use crate::game::Start;
use crate::store::End;

/// Played, given up, and the streak.
fn easy_figures(player: &Player) -> (u32, u32, u32) {
    let stats = player.easy_stats();
    (stats.played, stats.given_up, stats.streak)
}

/// In a new Easy game, after a win.
fn on_a_streak() -> Player {
    let mut player = Player::new(deal("easy"));
    player.win(10).press("n");
    player
}

#[test]
fn one_key_restarts_after_the_first_dig_alone_and_that_costs_nothing() {
    for key in ["n", "F2"] {
        let mut player = on_a_streak();
        player
            .press("q d")
            .dig()
            .wait(5000)
            .press(key)
            .sees("Dug 0/71");
        assert_eq!(easy_figures(&player), (1, 0, 1));
        player.restart().sees_no("Continue");
    }
}

#[test]
fn later_a_line_says_what_is_lost_and_only_the_same_key_confirms() {
    let mut player = Player::new(deal("easy"));
    let before = player.dig().flag_a_mine().wait(10_000).text();
    player
        .press("n")
        .sees("N again gives up this game")
        .sees("cells dug")
        .sees("╰──");
    for keys in ["Home", "n Home", "r n Home", "r Esc"] {
        assert_eq!(player.press(keys).text(), before, "{keys}");
    }
    player
        .insist("n")
        .sees("Dug 0/71")
        .leave()
        .sees_no("Continue");
}

#[test]
fn a_first_dig_is_free_after_one_that_met_a_flag_and_on_a_board_with_no_start() {
    Player::new(deal("easy"))
        .press("q e q e n")
        .sees("Dug 0/71");
    Player::on(&["*....", "...*.", "....."])
        .press("e n")
        .sees_no("gives up");
}

#[test]
fn a_game_given_up_after_its_first_dig_was_undone_keeps_its_size() {
    let mut player = Player::new(deal("medium"));
    player.press("e u n");
    assert_eq!(player.games()[0].mines, 40);
}

#[test]
fn a_button_by_the_board_restarts_in_play_and_after_it() {
    for difficulty in ["easy", "hard"] {
        let mut player = Player::new(deal(difficulty));
        player.dig().choose("New game").sees("Dug 0/");
        player
            .dig()
            .flag_a_mine()
            .wait(10_000)
            .choose("New game")
            .wait(400)
            .choose("Give up?")
            .wait(120)
            .sees("Dug 0/");
        player.dig().lose().choose("New game").sees("Dug 0/");
    }
}

#[test]
fn a_tap_of_the_dig_key_restarts_after_an_ending_and_one_too_soon_says_why() {
    let mut player = Player::new(deal("easy"));
    player
        .dig()
        .lose()
        .wait(100)
        .dig()
        .sees("Wait a moment")
        .wait(500)
        .sees("Game over");
    player.dig().wait(150).sees("Dug 0/71");
}

#[test]
fn giving_up_ends_the_streak_and_is_not_played() {
    let ways: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.insist("n"),
        |player| player.insist("r"),
        |player| player.press("u u").insist("n"),
        |player| {
            player
                .leave()
                .start("Hard")
                .dig()
                .leave()
                .choose("Continue")
                .press("s Delete")
                .confirm()
        },
    ];
    for give_up in ways {
        let mut player = on_a_streak();
        give_up(player.dig().flag_a_mine());
        assert_eq!(easy_figures(&player), (1, 1, 0));
        player
            .restart()
            .open_progress()
            .sees("Given up 1")
            .dig()
            .sees("Given up");
    }
}

#[test]
fn a_game_with_only_its_first_dig_is_saved_until_another_is_started() {
    let mut player = Player::new(deal("hard"));
    player
        .dig()
        .pause()
        .choose("New Game")
        .leave()
        .sees_no("Continue");
    player.start("Hard").dig();
    let mut player = player.restart();
    player
        .sees("Continue")
        .start("Easy")
        .leave()
        .sees_no("Continue");
    assert_eq!(player.games(), []);
}

#[test]
fn a_held_or_bouncing_key_gives_no_game_up() {
    for key in ["n", "r"] {
        let mut player = Player::new(deal("medium"));
        let dug = player.dig().dig_safely().wait(10_000).board().dug_cells();
        player.press(key).wait(20).press(key).wait(2000);
        player.sees("again gives up").press("Esc");
        player.sees_no("again gives up").sees_no("Paused");
        player.press(key).wait(500);
        for _ in 0..20 {
            player.press(key).wait(40);
        }
        assert_eq!(player.wait(2000).board().dug_cells(), dug);
        assert!(player.games().is_empty());
        // The next key need not wait.
        player.press(key).press("d");
        assert!(player.games()[0].end == End::GivenUp);
    }
}

#[test]
fn the_button_keeps_its_place_from_game_to_game() {
    let mut player = Player::new(deal("easy"));
    let place = player.resize(120, 35).find("New game");
    assert_eq!(player.win(10).find("New game"), place);
    assert_eq!(player.press("n").sees("Best").find("New game"), place);
}

#[test]
fn enter_enter_is_the_last_game_started_from_the_menus() {
    let mut player = Player::new(Start::Menu);
    player.choose("Start Game").press("Left").choose("Medium");
    let mut player = player.restart();
    player.press("Enter Enter").sees("Medium classic").leave();
    player.start("Custom").type_text("11").choose("Start");
    player
        .twin(deal("easy"))
        .sees("Dug 0/71")
        .sees_no("classic")
        .win(0);
    let mut player = player.restart();
    player.press("Enter Enter").sees("11x12/40").sees("Classic");
    assert!(!player.home.path().join("settings.json").exists());
}

#[test]
fn with_aids_off_no_key_unranks_a_game() {
    let mut player = Player::with_files(&[("settings.json", r#"{"aids": false}"#)]);
    player.start("Easy").dig().sees_no("hint");
    for key in ["t", "o", "u"] {
        player
            .press(key)
            .sees("undo are off")
            .sees_no("Unranked")
            .sees_no("Dug 0/");
    }
    player.lose().press("o").sees("Chance of a mine");
    player
        .press("r t")
        .sees("marked")
        .leave()
        .open_daily()
        .press("t")
        .sees("undo are off");
}

#[test]
fn a_question_mark_follows_the_flag_is_a_hidden_cell_to_every_rule_and_is_saved() {
    let home = Player::with_files(&[("settings.json", r#"{"marks": true}"#)]);
    let mut player = Player::in_home(
        home.home,
        super::player::WORLD,
        Start::Layout(crate::testing::layout(&["S*.", "..*"])),
    );
    let shown = |player: &Player| player.drawn(0, 1).symbol().to_owned();
    player.uncover().resize(40, 12).press("s");
    assert_eq!(
        [(); 5].map(|()| shown(player.press("q"))),
        ["⚑", "?", "·", "⚑", "?"]
    );
    let mut player = player.restart();
    assert_eq!(
        shown(player.choose("Continue").resize(40, 12).sees("Mines 2")),
        "?"
    );
    player.flag_a_mine().go_to(Pos::new(0, 0)).dig();
    assert_eq!(shown(&player), "1");
}

#[test]
fn the_menu_is_short_and_one_toggle_picks_the_kind_of_board() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Start Game")
        .press("Left")
        .choose("Medium")
        .win(10)
        .press("Esc");
    player.sees(
        "Start Game High Scores Daily Board new Train next: the first dig Progress More Games Open code, file or folder Settings Exit",
    );
    player
        .choose("High Scores")
        .sees("< classic >")
        .sees("guest")
        .press("Tab")
        .sees("< Medium classic >")
        .sees("Played 1")
        .press("Esc")
        .choose("Boards")
        .sees("< no-guess >")
        .sees("No scores");
}
