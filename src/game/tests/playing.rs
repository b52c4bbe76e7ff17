use std::time::Duration;

use super::player::{Player, deal};
use crate::board::{Cell, Mode, Pos};
use crate::game::{Request, Start};

#[test]
fn menus_move_with_either_set_of_keys_and_confirm_with_any_of_three() {
    for (down, confirm) in [("s", "e"), ("Down", "Space"), ("j", "Enter")] {
        let mut player = Player::new(Start::Menu);
        player
            .press(&format!("{confirm} {down} {down} {confirm}"))
            .sees("Mines 99   Dug 0/381   0:00");
        player
            .press("Esc")
            .choose("Main Menu")
            .press(confirm)
            .sees("▸ Hard")
            .press("Esc w")
            .sees("▸ Exit")
            .press(confirm);
        assert_eq!(player.game.take_requests(), [Request::Quit]);
    }
}

#[test]
fn the_cursor_stops_at_the_wall_and_travels_fast() {
    let mut player = Player::new(deal("medium"));
    let trips = [
        ("Shift-Left", 3, 8),
        ("Shift-Left a", 0, 8),
        ("PgUp w", 0, 0),
        ("Shift-Down", 0, 5),
        ("End d", 15, 5),
        ("PgDn s Home", 0, 15),
    ];
    for (keys, x, y) in trips {
        assert_eq!(player.press(keys).cursor(), Pos::new(x, y), "{keys}");
    }
}

#[test]
fn the_clock_starts_at_the_first_dig_ticks_by_itself_and_stops_at_the_end() {
    let mut player = Player::new(deal("easy"));
    player.press("q q").wait(9000).sees("0:00");
    assert_eq!(player.game.next_tick(), None);
    player.press("e").wait(3_725_250).sees("1:02:05");
    // First for the save, and then for the next second.
    assert_eq!(player.game.next_tick(), Some(Duration::from_millis(500)));
    player.wait(500);
    assert_eq!(player.game.next_tick(), Some(Duration::from_millis(250)));
    player
        .win(0)
        .wait(9000)
        .sees("01:02:05.75")
        .sees("Rank 1 in Easy");
    assert_eq!(player.game.next_tick(), None);
}

#[test]
fn flags_may_outnumber_the_mines_and_guard_their_cells() {
    let mut player = Player::new(deal("5x5/1"));
    player.press("q d q e").sees("Mines -1   Dug 0/24");
}

#[test]
fn a_dig_key_that_is_held_or_pressed_twice_leaves_the_ending_up() {
    let mut player = Player::new(deal("easy"));
    player.press("e").lose().wait(660);
    for _ in 0..100 {
        player.press("e").wait(30);
    }
    player
        .sees("Game over")
        .wait(2000)
        .press("Enter")
        .sees("Dug 0/71");
    player
        .win(10)
        .press("Space Space")
        .sees("You win")
        .press("Esc")
        .sees("▸ Start Game");
}

#[test]
fn the_caterpillar_eats_what_does_not_fit() {
    Player::new(deal("9x9/500"))
        .press("e")
        .sees("428 mines were eaten by the hungry hungry caterpillar");
}

#[test]
fn a_long_deal_says_so_and_starts_the_clock_after() {
    let mut player = Player::new(deal("1000x1000/200000"));
    player
        .press("e")
        .sees("Dealing")
        .settle()
        .sees_no("Dealing")
        .sees("0:00");
    assert_eq!(player.board().cell(Pos::new(500, 500)), Cell::Dug(0));
}

#[test]
fn dig_on_a_number_chords_and_flag_on_a_number_flags() {
    Player::on(&["S*.", "SS.", "..*"])
        .press("q")
        .sees("Mines 1")
        .press("s e")
        .sees("Dug 5/7");
    Player::on(&["S*.", "..."])
        .press("s q w e")
        .sees("Game over")
        .sees("wrong flag")
        .sees("The chord trusted a wrong flag, marked ✗.");
}

#[test]
fn pause_hides_the_board_and_stops_the_clock() {
    for key in ["p", "Esc", "Ctrl-z", "?"] {
        let mut player = Player::new(deal("easy"));
        player
            .press("e")
            .wait(2000)
            .press(key)
            .sees_no("■")
            .wait(60_000)
            .press("Esc")
            .wait(1000)
            .sees("0:03");
    }
    Player::new(deal("easy"))
        .dig()
        .pause()
        .choose("New Game")
        .sees("Dug 0/71");
}

#[test]
fn retry_plays_the_same_board_unranked() {
    let mut player = Player::new(deal("easy"));
    let (layout, dug) = (
        player.press("e").board().layout().clone(),
        player.board().dug_cells(),
    );
    player
        .sees_no("Unranked")
        .lose()
        .press("r")
        .sees("Unranked");
    assert_eq!(
        (player.board().layout(), player.board().dug_cells()),
        (&layout, dug)
    );
    assert_eq!(player.win(10).store().scores().unwrap().latest(), None);
    player.press("n").sees_no("Unranked");
}

#[test]
fn undo_takes_back_any_move_even_the_fatal_one() {
    let mut player = Player::new(deal("easy"));
    player
        .press("u")
        .sees("no move to take back")
        .press("e e")
        .lose()
        .press("u")
        .sees_no("Game over")
        .sees("Unranked");
    player
        .press("u")
        .sees("Dug 0/71")
        .win(10)
        .sees("Unranked: with help");
    let history = player.games();
    assert_eq!(
        (
            history.len(),
            history[0].is_won(),
            player.store().scores().unwrap().latest()
        ),
        (1, false, None)
    );
}

#[test]
fn seeds_and_custom_sizes_are_unranked() {
    Player::new(Start::Deal {
        size: "easy".parse().unwrap(),
        mode: Mode::NoGuess,
        seed: Some(3),
    })
    .sees("Unranked");
    Player::new(deal("9x9/11")).sees("Unranked");
}

#[test]
fn custom_shows_the_density_and_explains_a_bad_value() {
    let mut player = Player::new(Start::Menu);
    player
        .press("e")
        .choose("Custom")
        .type_text("1")
        .sees("Width: a side is 2 to 1000 cells")
        .press("s s Enter")
        .sees("▸ Width");
    player
        .type_text("10")
        .press("Enter")
        .type_text("10")
        .press("Enter Backspace Backspace")
        .sees("Mines: type a number");
    player
        .type_text("250")
        .sees("Only 91 mines fit")
        .press("Backspace")
        .sees("Density 25.0%")
        .press("Enter")
        .sees("Mines 25   Dug 0/75");
}

#[test]
fn classic_boards_have_tables_of_their_own() {
    let mut player = Player::new(Start::Menu);
    player
        .press("e")
        .press("Left")
        .choose("Easy")
        .sees("Easy classic")
        .win(10)
        .sees("Rank 1 in Easy classic");
}

#[test]
fn a_win_gives_its_rank_and_its_margin_to_the_old_best() {
    let mut player = Player::veteran();
    player
        .start("Easy")
        .dig()
        .wait(1000)
        .win(0)
        .sees("You win 00:00:01.00")
        .sees("Your first best time")
        .sees_no("(best)");
    player
        .press("n")
        .dig()
        .wait(90_000)
        .win(0)
        .sees("Rank 2 in Easy 1:29.00 off your best");
    player
        .press("n")
        .dig()
        .wait(10)
        .win(0)
        .sees("Rank 1 in Easy New best by 0.99 s")
        .sees("(best) Efficiency");
    assert_eq!(player.text().matches("0:00").count(), 1);
}

#[test]
fn full_width_letters_play_and_other_alphabets_are_told_once_of_the_arrows() {
    let mut player = Player::on(&["S*.", "..."]);
    player.type_text("ｄＱ").sees("Mines 0").sees_no("Latin");
    player
        .type_text("ק")
        .sees("The arrows, Enter and Space work");
    player
        .wait(5000)
        .press("Left")
        .type_text("قก")
        .sees_no("arrows");
}
