use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use insta::assert_snapshot;

use super::player::Player;
use crate::game::Start;
use crate::input::Point;
use crate::round::GameId;
use crate::store::{Save, Saved2048, ScoreValue, Table, Write};

/// A 4x4 game with these tiles first and the rest empty, continued from its save.
fn twenty48(tiles: &[u64], timed: bool) -> Player {
    let mut player = Player::new(Start::Menu);
    let tiles = tiles.iter().copied().chain([0; 16]).take(16).collect();
    player.game.cx.profile.write(Write::Save(
        Save::Twenty48(Saved2048 {
            id: GameId(7),
            tiles,
            points: 100,
            timed,
            ms: 61_000,
        }),
        None,
    ));
    player.choose("More Games").press("e").choose("Continue");
    player
}

fn scores(player: &Player, table: Table) -> Vec<ScoreValue> {
    player
        .store()
        .scores()
        .unwrap()
        .table(table)
        .iter()
        .map(|score| score.value)
        .collect()
}

fn play_on(player: &mut Player, frames: usize) -> &mut Player {
    (0..frames).fold(player, |player, _| player.wait(20))
}

#[test]
fn the_2048_start_screen_sets_size_and_mode() {
    let mut player = Player::new(Start::Menu);
    assert_snapshot!("more_games", player.choose("More Games").text());
    assert_snapshot!("2048_start", player.press("e").text());
    player
        .choose("Size")
        .press("d d d d")
        .sees("8x8")
        .choose("Mode")
        .choose("Start")
        .sees("0:00")
        .sees("Unranked");
    assert_eq!(
        player.text().matches('·').count(),
        62 + 1,
        "one marks the newest tile"
    );
}

#[test]
fn reaching_2048_wins_and_a_standard_game_goes_on() {
    let mut player = twenty48(&[1024, 1024, 8, 2], false);
    assert_snapshot!("2048_won", player.press("a").text());
    player
        .press("s")
        .sees("You win")
        .press("e s")
        .sees_no("You win")
        .sees("Best 2148");
}

#[test]
fn leaving_a_standard_game_keeps_its_points_and_the_game() {
    let mut player = twenty48(&[8, 8, 16], false);
    player
        .press("a Esc")
        .sees("Start Game")
        .choose("More Games")
        .press("e")
        .choose("Continue")
        .press("a");
    let mut player = player.restart();
    assert_eq!(
        scores(&player, Table::Standard2048),
        [ScoreValue::Points(148)]
    );
    player
        .choose("High Scores")
        .sees_no("2048")
        .sees_no("Breakout");
    player
        .press("Esc")
        .choose("More Games")
        .choose("Scores")
        .sees("1 guest 148");
}

#[test]
fn a_timed_game_ends_at_2048_with_its_time() {
    let mut player = twenty48(&[1024, 1024], true);
    player
        .wait(1000)
        .press("p")
        .wait(9000)
        .press("p")
        .wait(500)
        .press("d")
        .sees("You win Rank 1")
        .wait(5000)
        .sees("1:02");
    assert_eq!(
        (scores(&player, Table::Timed2048), player.saves_of_2048()),
        (vec![ScoreValue::Ms(62_500)], vec![])
    );
    player.press("Tab").sees("guest 1:02.50");
}

#[test]
fn with_no_move_left_2048_is_over() {
    twenty48(
        &[
            0, 8, 16, 32, 16, 32, 64, 128, 8, 16, 32, 64, 16, 32, 64, 128,
        ],
        false,
    )
    .press("a")
    .sees("Game over")
    .press("Esc")
    .sees("Start Game");
}

#[test]
fn the_paddle_keeps_going_until_it_is_stopped_released_or_the_mouse_moves() {
    let mut player = Player::new(Start::Breakout(None));
    assert_snapshot!("breakout", player.text());
    let paddle = |player: &mut Player| play_on(player, 10).find("▀▀▀▀").column;
    let places = [
        paddle(&mut player),
        paddle(player.press("a")),
        paddle(&mut player),
        paddle(player.press("s")),
    ];
    assert!(
        places[0] > places[1] && places[1] > places[2] && places[2] == places[3],
        "{places:?}"
    );
    assert_eq!(player.game.next_tick(), None);
    player.press("d").send(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Char('d'),
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    assert_eq!(paddle(&mut player), places[3]);
    assert_eq!(
        paddle(player.mouse(MouseEventKind::Moved, Point { column: 60, row: 3 })),
        55
    );
}

#[test]
fn a_key_that_is_still_held_keeps_the_paddle_going() {
    let mut player = Player::new(Start::Breakout(None));
    let release = |code, modifiers| {
        Event::Key(KeyEvent::new_with_kind(
            code,
            modifiers,
            KeyEventKind::Release,
        ))
    };
    let travel = |player: &mut Player| {
        let before = player.find("▀▀▀▀").column;
        play_on(player, 5).find("▀▀▀▀").column.cmp(&before)
    };
    assert!(travel(player.press("Left Right")).is_gt());
    assert!(travel(player.send(release(KeyCode::Right, KeyModifiers::NONE))).is_lt());
    assert!(travel(player.send(release(KeyCode::Left, KeyModifiers::SHIFT))).is_eq());
    assert!(travel(player.press("Right").send(Event::FocusLost)).is_eq());
}

#[test]
fn breakout_stands_still_while_paused_or_too_small_and_ends_with_a_score() {
    let mut player = Player::new(Start::Breakout(None));
    let before = play_on(player.press("Space"), 20).text();
    play_on(player.press("p"), 500)
        .press("p")
        .resize(35, 13)
        .sees("needs 40x13");
    assert_eq!(play_on(&mut player, 500).resize(80, 24).text(), before);
    while !player.shows("Game over") {
        play_on(player.press("Space a"), 20);
    }
    player.sees("Lives 0").sees("Rank 1");
    assert_eq!(scores(&player, Table::Breakout).len(), 1);
}

#[test]
fn cheats_are_in_the_help_and_make_a_run_unranked() {
    let mut player = Player::new(Start::Breakout(None));
    play_on(player.press("Space"), 75).sees_no("Score 0");
    player
        .press("? End")
        .sees("] Cheat: clear the level")
        .press("Esc +")
        .sees("Lives 4")
        .sees("Unranked");
    play_on(player.press("Space"), 100)
        .press("[")
        .sees("Launch the ball");
    while !["Grow", "Shrink", "Faster", "Slower", "Invincible"]
        .iter()
        .any(|power| player.shows(power))
    {
        play_on(player.press("*"), 130);
    }
    player
        .press("] ] ] ] ]")
        .sees("Boss 20")
        .press("]")
        .sees("You win")
        .press("Esc");
    assert_eq!(scores(&player, Table::Breakout), []);
}

#[test]
fn a_new_game_of_2048_does_not_cost_the_saved_one() {
    let mut player = twenty48(&[64, 64], false);
    player
        .press("a Esc")
        .choose("More Games")
        .choose("2048")
        .choose("Start")
        .press("Left Down Right Esc");
    player
        .choose("More Games")
        .choose("2048")
        .choose("228 points, 4x4")
        .resize(60, 24)
        .sees("128")
        .press("d");
    player
        .press("Esc")
        .choose("More Games")
        .choose("2048")
        .press("Home Delete")
        .confirm();
    player.sees_no("228 points").sees("Continue");
    assert_eq!(player.saves_of_2048().len(), 1);
}

#[test]
fn the_timed_clock_keeps_the_time_spent_thinking() {
    let mut player = twenty48(&[2, 4], true);
    player.wait(30_000).press("Esc");
    player
        .choose("More Games")
        .choose("2048")
        .choose("Continue")
        .sees("1:31");
}

#[test]
fn a_game_of_2048_belongs_to_one_window() {
    let mut first = twenty48(&[64, 64], true);
    let mut second = first.twin(Start::Menu);
    second
        .choose("More Games")
        .choose("2048")
        .choose("Continue");
    second.press("Left").wait(9000).press("Esc");
    first.wait(5000).sees("Another window").sees_no("Score");
    first.choose("Go on here").sees("Score 228").sees("1:10");
}

#[test]
fn a_killed_side_game_loses_a_second_at_most() {
    let mut player = twenty48(&[64, 64], true);
    play_on(player.press("Left"), 100);
    let mut player = player.killed();
    player
        .choose("More Games")
        .choose("2048")
        .choose("Continue");
    player.sees("Score 228").sees("1:03");

    let mut player = Player::new(Start::Breakout(None));
    play_on(player.press("Space"), 75).sees_no("Score 0");
    let [ScoreValue::Points(points)] = scores(&player.killed(), Table::Breakout)[..] else {
        panic!("the run is lost");
    };
    assert!(points > 0);
}

#[test]
fn a_cheat_takes_back_points_that_another_window_has_entered() {
    let mut player = Player::new(Start::Breakout(None));
    play_on(player.press("Space"), 75);
    assert_eq!(scores(&player, Table::Breakout).len(), 1);
    assert_eq!(scores(player.press("+"), Table::Breakout), []);
}

#[test]
fn bricks_are_evenly_spaced_in_any_window() {
    for width in [45, 57, 80, 100, 120, 173] {
        let mut player = Player::new(Start::Breakout(None));
        let text = player.resize(width, 50).text();
        let top_row = text
            .lines()
            .find(|row| row.matches('2').count() > 5)
            .unwrap();
        let columns = Vec::from_iter(
            (0..)
                .zip(top_row.chars())
                .filter(|it| it.1 == '2')
                .map(|it| it.0),
        );
        assert!(
            columns
                .windows(2)
                .all(|two| two[1] - two[0] == columns[1] - columns[0]),
            "{text}"
        );
    }
}
