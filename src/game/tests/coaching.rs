use insta::assert_snapshot;

use super::player::{Player, WORLD, deal};
use crate::board::{Cell, Pos};
use crate::coach::advise;
use crate::game::screen::Screen;
use crate::game::{Environment, Start};
use crate::testing::layout;

const CORNERS: [&str; 3] = [".*.....*.", ".........", "....S...."];

#[test]
fn a_hint_takes_three_presses_and_never_digs() {
    let home = Player::new(Start::Menu).home;
    let mut player = Player::in_home(
        home,
        Environment {
            utf8: false,
            no_color: true,
            ..WORLD
        },
        Start::Layout(layout(&CORNERS)),
    );
    player
        .uncover()
        .press("Home t")
        .sees("This 1 (marked <) has one hidden neighbour. What must that be?")
        .sees("T why");
    assert_snapshot!("hint", player.press("t").text());
    player
        .press("Tab")
        .sees("Step 1 of 2")
        .press("Tab")
        .sees("This 1 already touches a mine, so its other neighbour is safe.");
    assert_eq!(
        (
            player.press("t").cursor(),
            player.board().cell(Pos::new(0, 0))
        ),
        (Pos::new(0, 0), Cell::Normal)
    );
    player.press("e").sees_no("mine, so");
}

#[test]
fn help_unranks_a_game_unless_it_has_ended_or_not_begun() {
    for key in ["t", "o"] {
        let mut player = Player::new(deal("medium"));
        player
            .press(key)
            .sees("first dig is always safe")
            .press("e")
            .sees_no("Unranked")
            .lose()
            .press(key)
            .sees_no("Unranked");
        player
            .press("n")
            .dig()
            .press(key)
            .sees("Unranked")
            .win(1)
            .sees("Unranked: with help");
    }
}

#[test]
fn every_hint_fits_under_a_whole_hard_board() {
    let mut player = Player::new(deal("hard"));
    for _ in 0..3 {
        player.press("e");
        while matches!(player.game.screen, Screen::Board(_)) {
            player.press("t t").sees("╰──").press("t e");
        }
        player
            .sees("You win")
            .sees("No needless guesses")
            .press("n");
    }
}

#[test]
fn with_nothing_certain_the_hint_offers_a_guess() {
    Player::on(&["*..S", "...."])
        .press("t")
        .sees("Nothing is certain")
        .sees("50% chance");
}

#[test]
fn the_odds_map_follows_the_board_and_the_cursor() {
    let mut player = Player::new(deal("medium"));
    assert_snapshot!("odds", player.press("e o Home PgUp").text());
    let safe = advise(player.board(), Pos::new(0, 0)).unwrap().cell();
    player
        .go_to(safe)
        .sees("0%, certainly safe")
        .press("e")
        .sees("Select a hidden cell")
        .press("o")
        .sees_no("chance");
}

#[test]
fn the_coach_thinks_in_the_background_on_a_huge_board() {
    let mut player = Player::new(deal("1000x1000/200000"));
    player
        .press("e")
        .settle()
        .press("t")
        .sees("Thinking")
        .press("d")
        .settle()
        .sees("marked");
}

#[test]
fn a_loss_gets_a_verdict_and_a_proof_on_the_board_as_it_stood() {
    let mut player = Player::on(&CORNERS);
    player
        .go_to(Pos::new(1, 0))
        .press("e")
        .sees("Avoidable")
        .sees("showed that this cell was a mine");
    player
        .resize(50, 24)
        .press("t")
        .sees("has only one hidden neighbour")
        .sees_no("✸")
        .sees_no("✱")
        .press("Esc")
        .sees("✸");
    Player::on(&["*..S", "...."])
        .press("Home e")
        .sees("Forced guess")
        .sees("You chose a 50% chance of a mine; none was safer");
}

#[test]
fn a_needless_guess_is_told_of_whether_it_wins_or_loses() {
    let rows = ["S.*....", "..*...*", "SSS...."];
    Player::on(&rows)
        .go_to(Pos::new(6, 1))
        .dig()
        .sees("Avoidable")
        .sees("another could be proven safe")
        .press("t")
        .sees("safe.");
    let mut player = Player::on(&rows);
    player.go_to(Pos::new(5, 0)).dig();
    while !player.shows("You win") {
        player.press("t t t e");
    }
    player.sees("You got away with 1 needless guess.");
}

#[test]
fn a_guess_that_no_dig_could_settle_is_forced_at_the_ending_too_and_makes_no_puzzle() {
    Player::on(&["*.S..*.", "...S.S."])
        .press("Home e")
        .sees("Forced guess")
        .sees("No dig could ever have settled that cell")
        .sees_no("X practise")
        .press("x")
        .sees("Game over");
}

#[test]
fn the_auto_player_gives_a_reason_for_each_move() {
    let mut player = Player::new(Start::Menu);
    let first = player
        .choose("Train")
        .choose("Watch it play")
        .sees("safe")
        .text();
    assert_ne!(player.wait(2000).text(), first);
    while !player.shows("The best guess is marked ?") {
        player.press("Tab");
    }
    while player.shows("Won 0/0") {
        player.press("Tab");
    }
}
