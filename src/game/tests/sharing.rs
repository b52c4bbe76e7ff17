//! The daily board, share codes and replays.

use crossterm::event::MouseButton;
use insta::assert_snapshot;

use super::player::{Player, WORLD, deal};
use crate::board::Pos;
use crate::formats::read_argument;
use crate::game::{Request, Start, Surroundings};
use crate::input::Point;

fn on_day(player: Player, calendar: fn() -> jiff::Zoned) -> Player {
    Player::in_home(
        player.home,
        Surroundings {
            calendar,
            seed: calendar().day() as u64,
            ..WORLD
        },
        Start::Menu,
    )
}

#[test]
fn first_attempts_at_daily_boards_make_a_streak() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Daily")
        .sees("Daily")
        .win(100)
        .sees("Minesweeper daily 2026-12-25: won in")
        .sees("streak 1")
        .sees("╰──");
    // It is the 26th in UTC already.
    let mut player = on_day(player, || "2026-12-25T20:00-05:00[-05:00]".parse().unwrap());
    player
        .choose("Daily")
        .press("t")
        .win(0)
        .sees("daily 2026-12-26: won in 00:00:00.000 with help, streak 2");
    assert_snapshot!("daily", player.press("Esc").choose("Daily").text());
    player
        .press("e")
        .lose()
        .sees_no("Minesweeper daily")
        .press("Esc")
        .choose("Daily")
        .sees("2 days");
    let mut player = on_day(player, || "2026-12-28T12:00Z[UTC]".parse().unwrap());
    player.choose("Daily").win(0).sees("streak 1");
}

#[test]
fn a_daily_attempt_can_be_left_and_resumed_but_not_begun_again() {
    let mut player = Player::new(Start::Menu);
    player.choose("Daily").press("End q Ctrl-c");
    let mut player = player.restart();
    player
        .choose("Daily")
        .sees("Mines 39")
        .sees("the one that counts")
        .press("r")
        .sees("only attempt")
        .confirm()
        .sees("Practice")
        .win(0)
        .sees("Practice")
        .press("Esc")
        .choose("Daily")
        .sees("given up");
}

#[test]
fn an_ending_shows_a_code_for_its_board_on_one_line_and_copies_it() {
    let mut player = Player::new(deal("hard"));
    let layout = player.press("e").board().layout().clone();
    player
        .lose()
        .sees_no("ms1")
        .press("c")
        .sees("Copied")
        .sees("╰──");
    let [Request::Copy(code)] = &player.game.take_requests()[..] else {
        panic!("nothing was copied")
    };
    assert!(player.text().contains(code));
    assert_eq!(read_argument(code), Some(Ok(layout)));
}

#[test]
fn a_replay_opens_from_its_ending_the_scores_and_the_statistics() {
    let mut player = Player::new(deal("easy"));
    player
        .win(100)
        .press("v")
        .sees("Replay of guest")
        .press("End")
        .sees("Won")
        .press("Esc")
        .sees("You win");
    let mut player = player.restart();
    player
        .choose("High Scores")
        .press("e")
        .sees("Replay of guest")
        .press("Esc Esc");
    player
        .choose("Statistics")
        .press("e")
        .sees("Replays: Easy")
        .press("e")
        .sees("Replay of guest");
}

/// A proven dig, a needless guess after a long think, a flag, and a certain mine.
fn reviewed() -> Player {
    let mut player = Player::on(&["*.S..*.", "...S.S."]);
    for (x, y, ms, key) in [
        (6, 0, 0, "e"),
        (0, 1, 8000, "e"),
        (0, 0, 1000, "q"),
        (5, 0, 1000, "e"),
    ] {
        player.go_to(Pos::new(x, y)).wait(ms).press(key);
    }
    player.sees("Game over").press("v");
    player
}

#[test]
fn a_replay_plays_pauses_speeds_up_steps_and_seeks() {
    let mut player = reviewed();
    player
        .sees("Playing 1x")
        .sees("Move 2/4")
        .wait(7900)
        .sees("Move 2/4")
        .wait(100)
        .sees("Move 3/4: flag");
    player
        .press("e")
        .wait(5000)
        .sees("Paused")
        .sees("Move 3/4")
        .press("a a")
        .sees("Move 1/4")
        .sees("Proven")
        .press("d")
        .sees("Move 2/4");
    player
        .press("w w e")
        .wait(2250)
        .sees("Move 4/4")
        .wait(250)
        .sees("Lost 00:00:10.000")
        .sees("Paused 4x");
    let end = player.find("●");
    player
        .click(
            MouseButton::Left,
            Point {
                column: end.column - 22,
                ..end
            },
        )
        .sees("00:00:05")
        .press("Shift-Left")
        .sees("00:00:04");
}

#[test]
fn the_review_finds_mistakes_and_hesitations_and_explains_them() {
    let mut player = reviewed();
    assert_snapshot!("replay", player.press("Home Tab").text());
    player
        .sees("Needless guess, 50%")
        .press("Tab")
        .sees("Certain mine")
        .press("t")
        .sees("is a mine")
        .press("Esc q")
        .sees("after 8.00 s");
    player.press("o").sees("Chance of a mine: 50%");
}

#[test]
fn the_player_can_take_over_unranked() {
    reviewed()
        .press("End r")
        .sees("Unranked")
        .sees("Mines 1")
        .sees("00:00:09")
        .wait(1000)
        .sees("00:00:10")
        .win(0);
}

#[test]
fn help_or_undo_begins_the_daily_attempt_and_a_needless_retry_does_not() {
    for (keys, helped) in [("End q u", true), ("t", true), ("r", false)] {
        let mut player = Player::new(Start::Menu);
        player.choose("Daily").press(keys);
        let mut player = player.restart();
        assert_eq!(
            player
                .choose("Daily")
                .win(0)
                .sees("streak 1")
                .shows("with help"),
            helped,
            "{keys}"
        );
    }
}

#[test]
fn a_daily_attempt_outlives_a_kill() {
    let mut player = Player::new(Start::Menu);
    player.choose("Daily").flag_a_mine().flag_a_mine();
    player
        .killed()
        .choose("Daily")
        .sees("Mines 38")
        .win(0)
        .sees("streak 1");
}

#[test]
fn a_daily_attempt_that_cannot_be_saved_is_not_used_up() {
    let mut player = Player::new(Start::Menu);
    let saves = player.home.path().join("saved.json");
    std::fs::create_dir(&saves).unwrap();
    player.choose("Daily").flag_a_mine().sees("Game not saved");
    std::fs::remove_dir(&saves).unwrap();
    player.killed().choose("Daily").win(0).sees("streak 1");
}

#[test]
fn a_daily_board_opened_before_midnight_counts_after_it() {
    let mut player = on_day(Player::new(Start::Menu), || {
        "2026-12-25T23:59:58Z[UTC]".parse().unwrap()
    });
    player.choose("Daily").sees("the one that counts");
    player.game.cx.surroundings.calendar = || "2026-12-26T00:00:03Z[UTC]".parse().unwrap();
    player.win(0).sees("daily 2026-12-25: won");
}

#[test]
fn help_with_a_daily_board_in_another_window_is_told() {
    let mut first = Player::new(Start::Menu);
    first
        .choose("Daily")
        .flag_a_mine()
        .twin(Start::Menu)
        .choose("Daily")
        .press("t");
    first.win(0).sees("with help");
}
