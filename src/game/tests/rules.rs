//! The no-luck rule, tournament rules, and the questions that keep a slip from costing anything.

use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Up};

use super::player::Player;
use crate::board::{Cell, Mode, Pos};
use crate::formats::{NoRace, Race};
use crate::game::Start;
use crate::solver::{analyse, sealed_set};

fn no_luck(size: &str, seed: Option<u64>) -> Player {
    Player::new(Start::Deal {
        size: size.parse().unwrap(),
        mode: Mode::NoLuck,
        seed,
    })
}

fn under_tournament_rules() -> Player {
    Player::with_files(&[("settings.json", r#"{"rules": "tournament"}"#)])
}

fn evf_mode(player: &Player) -> u16 {
    player.last_replay().mode.unwrap().into()
}

#[test]
fn a_no_luck_game_is_won_by_digging_mines_that_could_not_be_known() {
    let (mut player, mut guesses) = (no_luck("hard", None), 0);
    player.dig();
    while !player.shows("You win") {
        let board = player.board().clone();
        let analysis = analyse(&board.position()).unwrap();
        if let Some(safe) = analysis.safe().next() {
            player.click_cell(safe).sees_no("was forced, so");
            continue;
        }
        let is_unknown_mine =
            |&pos: &Pos| board.layout().is_mine(pos) && analysis.odds(pos) < Some(1.0);
        player.click_cell(board.grid().cells().find(is_unknown_mine).unwrap());
        guesses += 1;
        if guesses == 1 {
            let layout = player
                .sees("That guess was forced")
                .board()
                .layout()
                .clone();
            player = player.restart();
            assert_eq!(*player.choose("Continue").board().layout(), layout);
        }
    }
    player
        .press("Esc")
        .sees("Rank 1 in Hard no-luck")
        .sees(&format!("{guesses} guesses were forced"));
    player
        .sees_no("share")
        .press("r c")
        .sees("You win")
        .sees_no("clipboard");
    assert_eq!(
        (Race::of(&player.last_replay()), evf_mode(&player)),
        (Err(NoRace::NoLuck), 7)
    );
    player
        .press("v")
        .settle()
        .sees_no("race")
        .sees_no("take over");
}

#[test]
fn a_needless_guess_loses_and_shows_the_cell_that_was_safe() {
    let mut player = no_luck("medium", Some(2));
    let board = player.dig().board().clone();
    let (position, analysis) = (board.position(), analyse(&board.position()).unwrap());
    let is_lucky = |&pos: &Pos| {
        analysis.odds(pos) > Some(0.0)
            && !board.layout().is_mine(pos)
            && sealed_set(&position, &analysis, pos).is_none()
    };
    let guess = board.grid().cells().find(is_lucky).unwrap();
    player
        .click_cell(guess)
        .sees("Game over")
        .sees("You did not have to guess.");
    assert!(
        analysis
            .safe()
            .any(|safe| player.drawn(safe.x, safe.y).symbol() == "✓")
    );
    assert_eq!(player.drawn(guess.x, guess.y).symbol(), "✸");
    assert_eq!(player.press("u").board().position(), position);
    player
        .click_cell(analysis.safe().next().unwrap())
        .sees_no("Game over");
}

#[test]
fn a_hint_says_when_a_no_luck_guess_is_allowed() {
    let mut player = no_luck("9x9/35", Some(1));
    player.dig();
    while !player.press("t").shows("you may guess") {
        player.dig_a_proven_cell();
    }
    player.press("t e").sees("That guess was forced");
}

#[test]
fn only_under_tournament_rules_may_a_classic_first_dig_open_nothing() {
    for (mut player, mode, is_sure) in [
        (Player::new(Start::Menu), 4, true),
        (under_tournament_rules(), 0, false),
    ] {
        player
            .choose("Start Game")
            .press("a")
            .sees("classic")
            .choose("Hard");
        let opened = Vec::from_iter((0..12).map(|_| player.press("n e").board().dug_cells() > 1));
        assert_eq!(opened.iter().all(|&it| it), is_sure);
        assert_eq!(evf_mode(player.lose()), mode);
        assert_eq!(evf_mode(player.press("r").lose()), 1);
    }
}

#[test]
fn under_tournament_rules_one_button_does_nothing_on_a_number_but_counts_as_a_click() {
    let mut player = under_tournament_rules();
    player.paste("S*\nS.").uncover();
    let [number, mine] = [(0, 0), (1, 0)].map(|(x, y)| player.point_of(x, y).unwrap());
    player
        .click(Right, mine)
        .click(Left, number)
        .sees("Dug 2/3")
        .press("e")
        .sees("You win");
    assert_eq!(player.games()[0].clicks, 3);

    player.press("Esc").paste("S*..\nSS..").uncover();
    let number = player.point_of(0, 0).unwrap();
    player
        .click(Right, number)
        .sees("Mines 1")
        .press("q")
        .sees("Mines 0");
}

#[test]
fn under_tournament_rules_a_new_game_is_one_key_or_one_fresh_click_away() {
    let mut player = under_tournament_rules();
    player
        .start("Medium")
        .dig()
        .wait(20_000)
        .dig_safely()
        .press("F2")
        .sees("Dug 0/");
    player.dig().wait(2340).dig_safely().lose();
    player
        .sees("Time 2.34")
        .sees("3BV/s")
        .sees("Efficiency")
        .sees("On pace for");
    let cell = player.point_of(3, 3).unwrap();
    player
        .wait(400)
        .mouse(Down(Left), cell)
        .wait(200)
        .mouse(Up(Left), cell)
        .sees("Game over");
    player.click(Left, cell).sees("Dug 0/").leave();
    player.open_daily().press("F2").sees("today's only attempt");

    let mut friendly = Player::on(&["S*.", "..."]);
    friendly
        .lose()
        .wait(900)
        .click_cell(Pos::new(0, 0))
        .sees("Game over");
}

#[test]
fn with_the_left_button_held_each_right_click_chords_and_its_release_digs_nothing() {
    let mut player = Player::on(&["S*S..", "...*."]);
    let [first, mine, hidden] =
        [(0, 0), (1, 0), (3, 1)].map(|(x, y)| player.point_of(x, y).unwrap());
    player
        .mouse(Down(Left), hidden)
        .click(Right, hidden)
        .mouse(Up(Left), hidden)
        .sees("Mines 2")
        .sees("Dug 2/8");
    player
        .click(Right, mine)
        .mouse(Down(Left), hidden)
        .click(Right, hidden)
        .click(Right, first)
        .sees("Dug 4/8");
}

#[test]
fn a_right_press_on_a_number_flags_around_it_only_if_no_chord_follows() {
    let mut player = Player::on(&["S*..", "SS.."]);
    let [number, hidden, beside] =
        [(0, 0), (3, 0), (3, 1)].map(|(x, y)| player.point_of(x, y).unwrap());
    player
        .mouse(Down(Right), number)
        .click(Left, number)
        .mouse(Up(Right), number)
        .sees("Mines 1");
    assert_eq!(
        player.click(Right, number).board().cell(Pos::new(1, 0)),
        Cell::Flagged
    );

    let colour = |player: &Player| player.buffer()[(beside.column, beside.row)].bg;
    let raised = colour(&player);
    assert_ne!(
        colour(player.mouse(Down(Left), hidden).mouse(Down(Right), hidden)),
        raised
    );
}

#[test]
fn a_quick_second_press_is_a_yes() {
    for gap in [60, 100] {
        let mut player = Player::new(Start::Menu);
        player.start("Medium").dig().wait(20_000).dig_safely();
        player
            .press("F2")
            .wait(gap)
            .press("F2")
            .wait(120)
            .sees("Dug 0/");
    }
}

#[test]
fn the_keys_of_a_first_game_neither_end_a_streak_nor_dig_in_an_unfinished_game() {
    let mut player = Player::new(Start::Menu);
    player.start("Easy").win(10).press("n").dig().flag_a_mine();
    let unfinished = player.board().position();
    let mut player = player.restart();
    player
        .press("Enter Enter e")
        .sees("unfinished game of Easy");
    assert_eq!(
        player.press("e").sees("Mines 9").board().position(),
        unfinished
    );
    assert_eq!(player.easy_stats().streak, 1);
    player
        .leave()
        .start("Easy")
        .dig()
        .choose("End my streak")
        .sees("Mines 10")
        .sees_no("Dug 0/");
    assert_eq!(player.easy_stats().streak, 0);
}

#[test]
fn help_asks_once_in_the_days_attempt() {
    for key in ["t", "o", "u"] {
        let mut player = Player::new(Start::Menu);
        player
            .open_daily()
            .dig_safely()
            .press(key)
            .sees("again takes help");
        player.press("d").wait(500).sees_no("With help");
        player
            .press(key)
            .wait(200)
            .press(key)
            .wait(120)
            .sees("With help");
        player
            .press("t")
            .sees_no("again takes help")
            .press("Esc")
            .lose()
            .press("Esc");
        player.sees("Daily Board lost");
    }
}

#[test]
fn the_first_name_goes_on_the_games_before_it_and_a_later_one_does_not() {
    let names = |player: &Player| {
        Vec::from_iter(
            player
                .games()
                .into_iter()
                .map(|it| it.player.unwrap().to_string()),
        )
    };
    let mut player = Player::new(Start::Menu);
    player.start("Easy").dig().lose().press("n").clear_board(10);
    player.wait(500).type_text("Ann").press("Enter Esc");
    assert_eq!(names(&player), ["Ann", "Ann"]);
    player
        .choose("Settings")
        .choose("Name")
        .type_text("a")
        .press("Enter Esc")
        .start("Easy")
        .dig()
        .lose();
    assert_eq!(names(&player), ["Ann", "Ann", "Anna"]);

    let mut player = Player::new(Start::Menu);
    player
        .start("Easy")
        .win(10)
        .press("Esc")
        .choose("Settings")
        .choose("Name")
        .type_text("Bo")
        .press("Enter Esc");
    player.choose("High Scores").sees("Bo").sees_no("guest");
    assert_eq!(names(&player), ["Bo"]);
}
