//! Races against a code, a replay and a daily line.

use insta::assert_snapshot;

use super::player::{Player, deal};
use crate::board::Pos;
use crate::game::{Request, Start};
use crate::ui::Symbol;

/// One number proves each of the six safe cells of its top row.
const STRIP: [&str; 3] = [".*..*..*.", ".........", "....S...."];

fn copied(player: &mut Player) -> String {
    match &player.press("c").game.take_requests()[..] {
        [Request::Copy(text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

fn named(name: &str) -> Player {
    Player::with_files(&[("settings.json", &format!(r#"{{"name": "{name}"}}"#))])
}

/// The line of a win on the strip at a dig a second.
fn adas_line() -> String {
    let mut ada = named("Ada");
    copied(ada.paste(&STRIP.join("\n")).uncover().win(1000))
}

#[test]
fn a_win_is_one_key_to_send_and_one_paste_to_race() {
    let line = adas_line();
    assert!(
        line.starts_with("Minesweeper 9x3/3: won in 6.00. Race me: mr1") && !line.contains('\n')
    );
    let mut bob = named("Bob");
    bob.paste(&line)
        .sees("Race Ada, who took 6.00")
        .sees("Dug 0/24");
    bob.wait(5000)
        .press("d q t")
        .sees("0:00")
        .press("e")
        .sees("Dug 18/24");
    bob.wait(2500).sees("0:02").sees("1.50 s behind");
    assert_snapshot!("race", bob.resize(120, 35).text());
    bob.win(100).sees("You beat Ada (6.00) by 2.90 s");
    assert_snapshot!("race_won", bob.resize(80, 24).text());
    assert!(!bob.games()[0].flags.is_ranked());

    let mut ada = named("Ada");
    ada.paste(&copied(&mut bob)).sees("Race Bob, who took 3.10");
    ada.uncover()
        .win(1000)
        .sees("Bob (3.10) beat you by 2.90 s");
    ada.press("r")
        .sees("Race Bob")
        .sees("Seen before")
        .uncover()
        .lose()
        .sees("Bob (3.10) beat you");
}

#[test]
fn the_rival_has_a_bar_in_every_layout_and_never_a_cell() {
    let mut ada = named("Ada");
    let line = copied(ada.start("Hard").win(100));
    let mut bob = Player::new(Start::Menu);
    let cells = |bob: &Player| {
        Vec::from_iter(
            bob.board()
                .grid()
                .cells()
                .map(|pos| Symbol::at(pos, bob.board())),
        )
    };
    let start = cells(bob.paste(&line).uncover());
    bob.wait(9000);
    for (width, height) in [
        (80, 24),
        (120, 34),
        (120, 35),
        (160, 45),
        (80, 20),
        (40, 15),
    ] {
        bob.resize(width, height)
            .sees("Ada")
            .sees("━━─")
            .sees("behind");
    }
    assert_eq!(cells(&bob), start);
}

#[test]
fn a_race_is_saved_with_its_rival() {
    let mut bob = Player::new(Start::Menu);
    bob.paste(&adas_line()).uncover().dig_safely().wait(2000);
    let mut bob = bob.restart();
    bob.choose("Continue").sees("Ada").win(0).sees("by 4.00 s");
}

#[test]
fn a_rivals_name_stays_text() {
    let mut rogue = named("{dig}\\u001b[2J\\u202e");
    let line = copied(rogue.paste(&STRIP.join("\n")).uncover().win(10));
    Player::new(Start::Menu)
        .paste(&line)
        .sees("Race {dig}?[2J?, who");
}

#[test]
fn a_replay_is_raced_from_its_viewer_and_from_the_list_as_a_board_seen_before() {
    let mut player = Player::on(&STRIP);
    player
        .win(1000)
        .press("v b")
        .sees("Race guest, who took 6.00")
        .sees("Seen before");
    player.press("Esc Esc").open_progress().press("e b");
    player
        .uncover()
        .win(500)
        .sees("You beat guest (6.00) by 3.00 s");
    assert!(copied(&mut player).contains("won in 3.00 on a board seen before"));
}

#[test]
fn a_game_that_was_lost_can_be_raced_and_one_with_no_dig_cannot() {
    let mut player = Player::on(&STRIP);
    player
        .dig_safely()
        .wait(1000)
        .lose()
        .press("v b")
        .sees("who stopped after 1.00");
    player
        .uncover()
        .dig_safely()
        .dig_safely()
        .sees("ahead")
        .lose()
        .sees("You got further than guest");
    player
        .press("r")
        .uncover()
        .win(900)
        .sees("You beat guest, who did not finish");
    Player::on(&["*.", ".."])
        .lose()
        .press("v b")
        .sees("nothing to race");
}

#[test]
fn against_a_replay_the_report_opens_where_most_was_lost_in_both_games() {
    let mut ada = named("Ada");
    ada.paste(&STRIP.join("\n")).uncover().win(1000);
    let replay = ada.last_replay();
    let mut bob = Player::new(Start::Replay(replay));
    bob.press("b").uncover();
    for (x, ms) in [(8, 500), (6, 500), (5, 500), (3, 500), (2, 500), (0, 9000)] {
        bob.go_to(Pos::new(x, 0)).wait(ms).dig();
    }
    bob.press("g")
        .sees("Ada (6.00) beat you by 5.50 s")
        .sees("You lost most around the marked cell, where you spent 9.50 s");
    bob.press("e")
        .sees("Move 6/6")
        .press("Esc Tab")
        .sees("Ada spent 2.00 s there")
        .press("e")
        .sees("Move 1/6")
        .press("t t")
        .sees("Replay of Ada");
    let mut bob = bob.restart();
    bob.open_progress()
        .press("e g Tab")
        .sees("Ada spent 2.00 s there");
}

#[test]
fn the_daily_line_takes_a_friend_to_their_own_attempt_first() {
    let mut ada = named("Ada");
    let line = copied(ada.open_daily().win(100));
    assert!(
        line.starts_with("Minesweeper daily 2026-12-25: won in")
            && line.contains("streak 1. Race me: mr1")
    );
    assert_eq!(copied(ada.press("Esc").choose("Daily")), line);

    let mut bob = Player::new(Start::Menu);
    bob.paste(&line)
        .sees("your first attempt counts")
        .sees_no("Seen before");
    bob.uncover().win(50).sees("streak 1").sees("You beat Ada");
    bob.press("Esc")
        .sees("won, streak 1")
        .paste(&line)
        .sees_no("attempt counts")
        .sees("Race Ada");
}

#[test]
fn a_dealt_game_is_raced_from_its_first_dig() {
    let mut player = Player::new(deal("easy"));
    let dug = player.dig().board().dug_cells();
    let line = copied(player.win(100));
    assert_eq!(
        Player::new(Start::Menu)
            .paste(&line)
            .uncover()
            .board()
            .dug_cells(),
        dug
    );
}
