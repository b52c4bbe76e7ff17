//! A snapshot of each screen, reached as a player reaches it.

use insta::assert_snapshot;
use ratatui_core::style::{Color, Modifier};

use super::player::{Player, WORLD, deal};
use crate::game::{Environment, Start};
use crate::round::GameId;
use crate::store::Finished;
use crate::testing::{ending, finished};

const CYAN: Color = Color::Indexed(44);

#[test]
fn menus() {
    let mut player = Player::new(Start::Menu);
    assert_snapshot!("menu", player.text());
    assert_snapshot!("help", player.press("?").text());
    assert_snapshot!("settings", player.press("Esc").choose("Settings").text());
    assert_snapshot!("keys", player.choose("Keys").text());
    assert_snapshot!("difficulty", player.press("Esc Esc Home Enter").text());
    assert_snapshot!("custom", player.choose("Custom").text());
}

#[test]
fn a_game_from_start_to_high_scores() {
    let mut player = Player::new(deal("hard"));
    assert_snapshot!("board", player.press("e End q").wait(61_000).text());
    assert_snapshot!("pause", player.press("p").text());
    assert_snapshot!("confirm", player.press("p n").text());
    assert_snapshot!("win", player.press("q").win(321).text());
    assert_snapshot!("high_scores", player.press("Tab").text());
}

#[test]
fn a_loss_in_ascii_shows_every_mine_and_the_wrong_flags() {
    let home = Player::new(Start::Menu).home;
    let layout = crate::testing::layout(&["S..*.", "...*.", "....*", "*...."]);
    let mut player = Player::in_home(
        home,
        Environment {
            utf8: false,
            ..WORLD
        },
        Start::Layout(layout),
    );
    player.uncover().press("End q a q s e").sees("Game over");
    assert!(player.text().is_ascii());
    assert_snapshot!("lose_ascii", player.text());
}

#[test]
fn progress() {
    let mut player = Player::new(Start::Menu);
    for game in 0..40 {
        let finished = Finished {
            id: GameId(game),
            ..finished(game % 5 > 0, 9000 + game * game * 977 % 21_000)
        };
        player.game.cx.profile.write(ending(finished));
    }
    assert_snapshot!("progress", player.wait(0).open_progress().text());
    assert_snapshot!("progress_times", player.press("s").text());
    player.press("w");
    player
        .resize(40, 15)
        .sees("Your last 16 wins")
        .press("s")
        .sees("Time ▄ average of 3")
        .press("s")
        .sees("Median time")
        .press("s")
        .sees("3BV/s ▄ average of 3")
        .press("s")
        .sees("Best time for each 3BV")
        .press("s")
        .sees("Wins by time");
}

#[test]
fn a_board_larger_than_the_terminal_shows_where_there_is_more() {
    let mut player = Player::new(deal("hard"));
    assert_snapshot!(
        "scrolled",
        player.resize(40, 15).press("e Home PgUp").text()
    );
    player
        .press("End PgDn")
        .sees("▴")
        .sees("◂")
        .sees_no("▾")
        .sees_no("▸");
    assert_eq!(player.drawn(29, 15).bg, CYAN);
}

#[test]
fn evil_fits_whole_with_its_ending_beside_it() {
    let mut player = Player::new(deal("evil"));
    player.press("e").lose();
    assert!(
        player.point_of(0, 0).is_some()
            && player.point_of(29, 19).unwrap().column < player.find("Game over").column
    );
}

#[test]
fn a_small_terminal_says_what_it_needs_and_the_game_goes_on_after() {
    let mut player = Player::new(deal("easy"));
    let before = player.press("e").text();
    player
        .resize(20, 6)
        .sees("needs 30x12")
        .press("q d e")
        .wait(5000)
        .resize(12, 1)
        .sees("30x12");
    assert_eq!(player.resize(80, 24).text(), before);
}

#[test]
fn the_cursor_is_cyan_or_else_reversed() {
    let mut player = Player::new(deal("easy"));
    assert_eq!(player.drawn(4, 4).bg, CYAN);
    player.resize(40, 15);
    assert_eq!(
        (player.drawn(4, 4).bg, player.drawn(4, 3).bg == CYAN),
        (CYAN, false)
    );

    player = Player::in_home(
        player.home,
        Environment {
            no_color: true,
            ..WORLD
        },
        deal("easy"),
    );
    assert!(
        player
            .press("e")
            .drawn(4, 4)
            .modifier
            .contains(Modifier::REVERSED)
    );
    assert!(
        player
            .lose()
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[test]
fn text_that_does_not_fit_says_so() {
    Player::new(deal("hard"))
        .press("e")
        .win(10)
        .resize(30, 12)
        .sees("You win")
        .sees("enlarge for more");
}

#[test]
fn notes_beside_a_board_keep_clear_of_its_status() {
    let mut player = Player::new(deal("easy"));
    player
        .resize(40, 15)
        .press("e")
        .wait(1000)
        .win(0)
        .sees("You win")
        .sees("Dug 71/71")
        .sees("00:00:01.00");
}
