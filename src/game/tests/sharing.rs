//! Share codes and replays.

use crossterm::event::MouseButton;
use insta::assert_snapshot;

use super::player::{Player, deal};
use crate::board::Pos;
use crate::formats::{Content, read_argument};
use crate::game::{Request, Start};
use crate::input::Point;
use crate::store::KeptGame;

#[test]
fn an_ending_shows_a_code_for_its_board_on_one_line_and_copies_it() {
    let mut player = Player::new(deal("hard"));
    let layout = player.press("e").board().layout().clone();
    player
        .lose()
        .sees_no("ms1")
        .press("c")
        .sees("Sent to the clipboard")
        .sees("╰──");
    let [Request::Copy(code)] = &player.game.take_requests()[..] else {
        panic!("nothing was copied")
    };
    assert!(player.text().contains(code));
    assert_eq!(read_argument(code), Some(Ok(Content::Board(layout))));
}

#[test]
fn a_replay_keeps_the_mode_that_was_played() {
    let mut player = Player::new(Start::Menu);
    player
        .start("Easy")
        .dig()
        .lose()
        .press("r")
        .lose()
        .press("Esc");
    player
        .choose("Start Game")
        .press("Left")
        .choose("Easy")
        .dig()
        .lose();
    let modes: Vec<u16> = (player.games().iter())
        .map(|game| player.replay(KeptGame::Id(game.id)))
        .map(|replay| u16::from(replay.mode.unwrap()))
        .collect();
    assert_eq!(modes, [5, 1, 4]);
}

#[test]
fn a_replay_opens_from_its_ending_the_scores_and_the_list() {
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
        .open_progress()
        .press("e")
        .sees("1 game")
        .press("e")
        .sees("Replay of guest");
}

/// A proven dig, a needless guess after a long think, a flag, and a certain mine.
fn reviewed() -> Player {
    let mut player = Player::on(&["S.*....", "..*...*", "SSS...."]);
    for (x, y, ms, key) in [
        (3, 2, 0, "e"),
        (5, 0, 8000, "e"),
        (2, 0, 1000, "q"),
        (2, 1, 1000, "e"),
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
        .sees("Lost 10.00")
        .sees("Paused 4x");
    let end = player.find("●");
    player
        .click(
            MouseButton::Left,
            Point {
                column: end.column - 15,
                ..end
            },
        )
        .sees("0:05")
        .press("Shift-Left")
        .sees("0:04");
}

#[test]
fn the_review_finds_mistakes_and_hesitations_and_explains_them() {
    let mut player = reviewed();
    assert_snapshot!("replay", player.press("Home Tab").text());
    player
        .sees("Needless guess, 13%")
        .press("Tab")
        .sees("Certain mine")
        .press("t")
        .sees("is a mine")
        .press("Esc y y")
        .sees("dig after 8.00 s");
    player.press("o").sees("Chance of a mine: 13%");
}

#[test]
fn the_player_can_take_over_unranked() {
    reviewed()
        .press("End r")
        .sees("Unranked")
        .sees("Mines 2")
        .sees("0:09")
        .wait(1000)
        .sees("0:10")
        .win(0);
}
