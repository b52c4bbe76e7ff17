//! Records that mean what they say.

use jiff::civil::date;

use super::player::{Player, WORLD};
use crate::formats::{Content, Replay, code, json};
use crate::game::{Environment, Start};
use crate::placer::daily;
use crate::store::Finished;

fn with_a_streak() -> Player {
    let mut player = Player::new(Start::Menu);
    player.start("Easy").win(10).press("n").win(10).press("n");
    assert_eq!(player.easy_stats().streak, 2);
    player
}

#[test]
fn a_day_that_has_not_come_is_refused() {
    Player::new(Start::Daily(date(2026, 12, 26)))
        .sees("comes on that day")
        .sees("Start Game");
}

#[test]
fn practice_never_takes_the_place_of_the_attempt() {
    let calendar = || "2026-12-30T12:00Z[UTC]".parse().unwrap();
    let home = Player::new(Start::Menu).home;
    let mut early = Player::in_home(
        home,
        Environment {
            calendar,
            seed: 9,
            ..WORLD
        },
        Start::Daily(date(2026, 12, 25)),
    );
    early.uncover().sees("Practice").flag_a_mine().leave();
    let mut player = Player::in_home(early.restart().home, WORLD, Start::Menu);
    player
        .open_daily()
        .sees("Mines 40")
        .win(10)
        .sees("on a board seen before, streak 1");
    player
        .press("Esc")
        .choose("Continue")
        .sees("Mines 39")
        .sees("Practice");
}

#[test]
fn a_board_that_was_played_looked_at_or_watched_is_marked_so() {
    let layout = daily(date(2026, 12, 25)).unwrap();
    let code = code::write(&layout);
    let daily_line = |player: Player| player.restart().open_daily().win(10).shows("seen before");
    let after = |meet: fn(&mut Player) -> &mut Player| {
        let mut player = Player::new(Start::Menu);
        meet(player.paste(&code));
        daily_line(player)
    };
    assert!(after(|player| player.uncover().win(10)));
    assert!(after(|player| player.uncover().press("n")));
    assert!(!after(|player| player.press("Esc")));

    let record = crate::board::Record {
        layout,
        starts_dug: true,
        moves: Vec::new(),
    };
    assert!(daily_line(Player::new(Start::Replay(Replay::new(
        Default::default(),
        record,
        0
    )))));
}

#[test]
fn a_new_game_from_the_pause_menu_keeps_the_game_and_asks_before_it_ends_the_streak() {
    let mut player = with_a_streak();
    player.dig().flag_a_mine().pause().choose("New Game");
    assert_eq!(player.easy_stats().streak, 2);
    player
        .dig()
        .sees("ends your streak")
        .choose("End my streak");
    let stats = player.easy_stats();
    assert_eq!(
        (
            stats.streak,
            stats.best_streak,
            stats.played,
            stats.given_up
        ),
        (0, 2, 2, 0)
    );
    player
        .leave()
        .choose("Continue")
        .choose("69% dug")
        .sees("Mines 9")
        .win(10);
    assert_eq!(player.easy_stats().streak, 1);
}

#[test]
fn a_double_click_confirms_nothing() {
    use crossterm::event::MouseButton::Left;
    let mut player = with_a_streak();
    player.dig().flag_a_mine().wait(1000);
    let button = player.find("New game");
    player
        .click(Left, button)
        .wait(150)
        .click(Left, button)
        .wait(2000);
    player
        .sees("Give up?")
        .press("Esc")
        .leave()
        .start("Easy")
        .dig();
    let yes = player.find("End my streak");
    player.press("Esc");
    let on_a_cell =
        (yes.column..yes.column + 20).map(|column| crate::input::Point { column, ..yes });
    for point in on_a_cell.skip(10) {
        player.click(Left, point).sees("ends your streak").wait(150);
        player
            .click(Left, point)
            .sees("ends your streak")
            .press("Esc");
    }
    assert_eq!(player.easy_stats().streak, 2);
    player.dig().wait(500).click(Left, yes);
    assert_eq!(player.easy_stats().streak, 0);
}

#[test]
fn a_first_dig_beside_an_unfinished_game_of_its_table_ends_the_streak() {
    let mut player = with_a_streak();
    player
        .dig()
        .flag_a_mine()
        .leave()
        .start("Medium")
        .sees_no("streak")
        .dig()
        .leave();
    let mut player = player.restart();
    player.start("Easy").dig().sees("ends your streak");
    assert_eq!(player.easy_stats().streak, 2);
    assert_eq!(player.choose("End my streak").easy_stats().streak, 0);
    assert_eq!(player.win(10).easy_stats().streak, 1);
}

#[test]
fn a_restart_is_asked_about_only_after_ten_seconds_or_with_a_streak_at_stake() {
    let mut player = Player::new(Start::Menu);
    player
        .start("Easy")
        .dig()
        .flag_a_mine()
        .wait(9999)
        .press("n")
        .sees("Dug 0/");
    player
        .dig()
        .flag_a_mine()
        .wait(10_000)
        .press("n")
        .sees("N again gives up")
        .sees_no("streak");
    assert_eq!(player.easy_stats().given_up, 1);
    with_a_streak()
        .dig()
        .flag_a_mine()
        .press("n")
        .sees("and your streak");
}

#[test]
fn games_with_help_are_left_out_of_the_rate() {
    let mut player = Player::new(Start::Menu);
    player
        .start("Easy")
        .dig()
        .lose()
        .press("n")
        .dig()
        .press("t")
        .win(10);
    player
        .press("Esc")
        .open_progress()
        .sees("Played 1, and 1 with help")
        .sees("Won 0 (0%)");
    let stats = player.easy_stats();
    assert_eq!(
        [stats.played, stats.won, stats.helped, stats.helped_won],
        [2, 1, 1, 1]
    );
}

#[test]
fn deleting_a_loss_lifts_neither_the_streak_nor_the_win_rate() {
    let mut player = with_a_streak();
    player
        .dig()
        .lose()
        .press("Esc")
        .open_progress()
        .press("e Delete")
        .confirm();
    let stats = player.easy_stats();
    assert_eq!((stats.played, stats.streak, stats.best_streak), (3, 0, 2));
}

#[test]
fn an_exported_game_keeps_its_level_and_its_help() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Start Game")
        .choose("Boards")
        .choose("Easy")
        .dig()
        .press("t")
        .win(10);
    let replay = player.last_replay();
    let text = json::write_replay(&replay).unwrap();
    let Ok(Content::Replay(replay)) = crate::formats::read(text.as_bytes()) else {
        panic!("{text}")
    };
    let game = Finished::imported(&replay);
    assert_eq!(
        (game.table.to_string(), game.flags.is_fair()),
        ("easy-gentle".to_owned(), false)
    );
}

#[test]
fn a_report_goes_by_earlier_games_alone() {
    let mut player = with_a_streak();
    for _ in 0..4 {
        player.win(10).press("n");
    }
    player
        .leave()
        .open_progress()
        .resize(160, 45)
        .press("e g")
        .settle()
        .sees("usually");
    player
        .press("Esc s g")
        .settle()
        .sees("Efficiency")
        .sees_no("usually");
}
