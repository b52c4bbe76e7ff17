//! Several windows on one data folder. A game belongs to one of them at a time.

use std::time::Duration;

use super::player::{Player, deal};
use crate::game::Start;
use crate::game::screen::Screen;
use crate::input::{Action, Direction};
use crate::store::End;

/// The first has paused its game after the first dig and a flag, and the second has resumed it.
fn taken_over() -> (Player, Player) {
    let mut first = Player::new(deal("easy"));
    let mut second = first
        .dig()
        .flag_a_mine()
        .wait(1000)
        .pause()
        .twin(Start::Menu);
    second.choose("Continue").sees("Mines 9").sees("0:01");
    (first, second)
}

#[test]
fn the_first_window_covers_its_board_and_can_take_the_game_back_with_its_clock() {
    let (mut first, mut second) = taken_over();
    second.flag_a_mine().wait(10_000).press("o").leave();
    first
        .unpause()
        .sees("Another window has taken this game over")
        .sees_no("Mines");
    first.choose("Go on here").sees("Mines 8").sees("0:11");
    first.win(0).sees("Unranked: with help");
}

#[test]
fn a_window_that_is_playing_stops_when_the_game_is_taken() {
    let mut first = Player::new(deal("easy"));
    let mut second = first.dig().wait(2000).twin(Start::Menu);
    second.choose("Continue").sees("0:02").flag_a_mine().leave();
    first.wait(90_000).sees("Another window");
    first
        .restart()
        .choose("Continue")
        .sees("Mines 9")
        .sees("0:02");
}

#[test]
fn a_game_that_has_ended_elsewhere_cannot_be_won_or_brought_back() {
    let (mut first, mut second) = taken_over();
    second.lose();
    first
        .unpause()
        .sees("it has ended there")
        .sees_no("Go on here");
    first.dig().sees("Start Game").sees_no("Continue");
    assert!(matches!(&first.games()[..], [game] if game.end == End::Lost));
    assert_eq!(first.store().scores().unwrap().latest(), None);
}

#[test]
fn a_window_that_has_not_heard_of_the_takeover_changes_nothing() {
    let mut first = Player::on(&["*.*S"]);
    let mut second = first.press("Home q d").wait(1000).twin(Start::Menu);
    first.game.cx.profile.keep_off_disk()(&mut || {
        second.choose("Continue").wait(10_000).leave();
        first.game.handle(Action::Dig, Duration::ZERO);
        assert!(matches!(first.game.screen, Screen::Win(_)));
    });
    first.wait(0).sees("Another window");
    assert_eq!((first.games(), first.saves()[0].ms), (vec![], 11_000));
}

#[test]
fn a_save_that_has_gone_on_since_it_was_read_is_resumed_as_it_is_now() {
    let mut first = Player::new(deal("easy"));
    let mut second = first.dig().pause().twin(Start::Menu);
    let hold_back = second.game.cx.profile.keep_off_disk();
    hold_back(&mut || {
        first.unpause().flag_a_mine().wait(7000).pause();
        second
            .game
            .handle(Action::Step(Direction::Up), Duration::ZERO);
        second.game.handle(Action::Dig, Duration::ZERO);
        assert_eq!(second.board().flags(), 0);
    });
    second.wait(0).sees("Mines 9").sees("0:07");
}

#[test]
fn discarding_judges_the_save_as_it_is_now() {
    let mut first = Player::new(deal("hard"));
    first
        .dig()
        .flag_a_mine()
        .leave()
        .start("Medium")
        .dig()
        .pause();
    let mut second = first.twin(Start::Menu);
    second.choose("Continue");
    first.unpause().flag_a_mine().pause();
    second.press("Delete").confirm();
    assert!(matches!(&second.games()[..], [game] if game.end == End::GivenUp && game.mines == 40));
    first.unpause().sees("Another window");
}

#[test]
fn the_menu_follows_other_windows_and_keeps_its_selection() {
    let mut first = Player::new(Start::Menu);
    first.press("s").sees_no("Continue");
    let mut second = first.twin(deal("easy"));
    second.dig();
    first.wait(0).sees("Continue").sees("▸ High Scores");
}
