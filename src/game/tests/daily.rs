//! The daily board.

use insta::assert_snapshot;

use super::player::{Player, WORLD};
use crate::game::{Environment, Start};

fn on_day(player: Player, calendar: fn() -> jiff::Zoned) -> Player {
    Player::in_home(
        player.home,
        Environment {
            calendar,
            seed: calendar().day() as u64,
            ..WORLD
        },
        Start::Menu,
    )
}

#[test]
fn a_daily_attempt_outlives_a_kill() {
    let mut player = Player::new(Start::Menu);
    player.open_daily().flag_a_mine().flag_a_mine();
    player
        .killed()
        .open_daily()
        .sees("Mines 38")
        .win(0)
        .sees("streak 1");
}

#[test]
fn a_daily_attempt_that_the_database_refuses_goes_on_after_a_kill() {
    let mut player = Player::new(Start::Menu);
    player
        .break_disk(true)
        .open_daily()
        .flag_a_mine()
        .sees("waiting file");
    player
        .killed_on_a_broken_disk()
        .open_daily()
        .sees("Mines 39")
        .win(0)
        .sees("streak 1");
}

#[test]
fn a_daily_win_that_the_database_refuses_is_kept_with_its_streak() {
    let mut player = Player::new(Start::Menu);
    player.open_daily().win(0);
    let mut player = on_day(player, || "2026-12-26T12:00Z[UTC]".parse().unwrap());
    player.open_daily().break_disk(true).win(0).sees("streak 2");
    let mut player = player.killed_on_a_broken_disk();
    player.sees("won, streak 2");
    assert_eq!(player.games().len(), 2);
}

#[test]
fn help_with_a_daily_board_in_another_window_is_told() {
    let mut first = Player::new(Start::Menu);
    let mut second = first.open_daily().flag_a_mine().twin(Start::Menu);
    second.open_daily().insist("t");
    first.wait(0).choose("Go on here").win(0).sees("with help");
}

#[test]
fn a_window_that_starts_second_joins_the_attempt() {
    let mut first = Player::new(Start::Menu);
    first.choose("Daily Board").press("Enter").sees("uncovers");
    let mut second = first.twin(Start::Menu);
    second.choose("Daily Board").press("Enter").sees("uncovers");
    first.press("Enter");
    second.press("Enter").sees_no("Practice").insist("t");
    first.wait(0).choose("Go on here").win(0).sees("with help");
}

#[test]
fn the_daily_screen_opens_the_new_board_after_midnight() {
    let mut player = Player::new(Start::Menu);
    player.choose("Daily Board").sees("first attempt counts");
    player.game.cx.environment.calendar = || "2026-12-26T00:00:01Z[UTC]".parse().unwrap();
    player
        .press("Enter")
        .sees("Daily 2026-12-26")
        .sees("uncovers");
}

#[test]
fn first_attempts_make_a_streak_which_the_menu_and_the_calendar_show() {
    let mut player = Player::new(Start::Menu);
    player
        .sees("Daily Board new")
        .open_daily()
        .win(100)
        .sees("Minesweeper daily 2026-12-25: won in")
        .sees("streak 1")
        .sees("╰──");
    // It is the 26th in UTC already.
    let mut player = on_day(player, || "2026-12-25T20:00-05:00[-05:00]".parse().unwrap());
    player
        .sees("new, streak 1")
        .open_daily()
        .insist("t")
        .sees("With help")
        .win(0)
        .sees("daily 2026-12-26: won in 0.32 with help, streak 2");
    assert_snapshot!(
        "calendar",
        player
            .press("Esc")
            .sees("won, streak 2")
            .choose("Daily")
            .text()
    );
    player
        .press("e")
        .sees("Practice")
        .uncover()
        .lose()
        .sees_no("Minesweeper daily")
        .press("Esc")
        .choose("Daily")
        .sees("2 days");
    let mut player = on_day(player, || "2026-12-28T12:00Z[UTC]".parse().unwrap());
    player
        .sees_no("streak")
        .open_daily()
        .win(0)
        .sees("streak 1");
}

#[test]
fn the_board_is_covered_until_the_player_starts_and_the_clock_runs_from_then() {
    let mut player = Player::new(Start::Daily(jiff::civil::date(2026, 12, 25)));
    player
        .press("t o q n")
        .wait(60_000)
        .sees("Dug 0/216")
        .sees("0:00")
        .sees("attempt counts")
        .sees_no("Unranked");
    player
        .press("Esc")
        .sees("Daily Board new")
        .open_daily()
        .wait(3000)
        .sees_no("Dug 0/")
        .sees("0:03")
        .sees_no("Unranked");
    player
        .restart()
        .sees("Daily Board begun")
        .open_daily()
        .wait(1000)
        .sees("0:04")
        .win(0)
        .sees_no("with help");
}

#[test]
fn an_attempt_can_be_left_and_resumed_but_not_begun_again() {
    let mut player = Player::new(Start::Menu);
    player.open_daily().press("End q Ctrl-c");
    let mut player = player.restart();
    player
        .open_daily()
        .sees("Mines 39")
        .sees_no("Practice")
        .press("r")
        .sees("only attempt")
        .wait(200)
        .press("r")
        .wait(120)
        .sees("Practice")
        .win(0)
        .sees("Practice")
        .press("Esc")
        .choose("Daily")
        .sees("given up");
}

#[test]
fn undo_and_hints_are_told_of_even_after_a_restart() {
    for (keys, helped) in [("u", true), ("t", true), ("r", false)] {
        let mut player = Player::new(Start::Menu);
        player.open_daily();
        if keys == "u" {
            player.flag_a_mine();
        }
        if helped {
            player.insist(keys);
        } else {
            player.press(keys);
        }
        let mut player = player.restart();
        assert_eq!(
            player
                .open_daily()
                .win(0)
                .sees("streak 1")
                .shows("with help"),
            helped,
            "{keys}"
        );
    }
}

#[test]
fn any_earlier_day_of_the_calendar_is_there_for_practice() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Daily")
        .press("Right Down")
        .sees("Today's board")
        .press("Up Left")
        .sees("board of 2026-12-17, for practice");
    player
        .choose("23 ")
        .sees("Daily 2026-11-23")
        .sees("Practice")
        .win(0)
        .press("Esc")
        .sees("Daily Board new");
}

#[test]
fn the_daily_screen_shows_the_code_that_it_copies() {
    let mut player = Player::new(Start::Menu);
    player
        .open_daily()
        .win(100)
        .press("Esc")
        .choose("Daily")
        .press("c")
        .settle();
    let Some(crate::game::Request::Copy(line)) = player.game.take_requests().pop() else {
        panic!("nothing was copied");
    };
    let shown = player
        .sees("if your terminal allows")
        .text()
        .replace([' ', '│', '\n'], "");
    assert!(shown.contains(line.rsplit(' ').next().unwrap()));
}
