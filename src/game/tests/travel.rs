//! Getting about the board.

use rand::{Rng, SeedableRng};

use super::player::Player;
use crate::board::{Board, Cell, Mode, Move, Pos, Preset};
use crate::game::board_view::Cursor;
use crate::input::Action;
use crate::placer::{Placer, Random};
use crate::solver::analyse;

fn dealt(preset: Preset, games: usize) -> impl Iterator<Item = Board> {
    let size = preset.size();
    let mut placer = Placer::new(size, Mode::NoGuess, size.grid().centre(), 1).unwrap();
    (0..games).map(move |_| Board::new(placer.deal()))
}

fn has_work(pos: Pos, board: &Board) -> bool {
    matches!(board.cell(pos), Cell::Dug(_)) && board.count_around(pos, Cell::Normal) > 0
}

#[test]
fn with_wrap_the_cursor_leaves_one_edge_and_enters_at_the_other() {
    let mut player = Player::with_files(&[("settings.json", r#"{"wrap": true}"#)]);
    player.start("Easy");
    for (keys, x, y) in [
        ("Home a", 8, 4),
        ("PgDn PgDn s", 8, 0),
        ("Shift-Right", 4, 0),
    ] {
        assert_eq!(player.press(keys).cursor(), Pos::new(x, y), "{keys}");
    }
}

#[test]
fn tab_follows_an_edge_round_and_shift_tab_goes_back() {
    let mut player = Player::on(&["*.*.*", ".SSS.", "*S*S*", ".SSS.", "*.*.*"]);
    let stops: Vec<Pos> = (0..8).map(|_| player.press("Tab").cursor()).collect();
    assert!(
        stops.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1),
        "{stops:?}"
    );
    assert_eq!(stops[7], Pos::new(1, 1));
    assert_eq!(
        ["Shift-Tab", "Shift-Tab", "Tab"].map(|key| player.press(key).cursor()),
        [stops[6], stops[5], stops[6]]
    );
}

#[test]
fn tab_reaches_every_number_with_work_left_once_in_a_round_from_any_cell() {
    let mut dice = Random::seed_from_u64(1);
    for mut board in dealt(Preset::Hard, 20) {
        let grid = board.grid();
        for _ in 0..5 {
            for safe in analyse(&board.position()).unwrap().safe() {
                board.play(Move::Dig(safe));
            }
        }
        let start = grid.nth(dice.next_u32() as usize % grid.area());
        let expected: Vec<Pos> = grid
            .cells()
            .filter(|&pos| pos != start && has_work(pos, &board))
            .collect();
        let (mut cursor, mut stops) = (Cursor::at(start, &board), Vec::new());
        for _ in &expected {
            cursor.travel(Action::Next, &board, false);
            stops.push(cursor.pos);
        }
        stops.sort_by_key(|&pos| grid.index(pos));
        assert_eq!(stops, expected);
    }
}

/// The moves that a player could see to make: a chord or flags on a number where there are any,
/// and else a dig or a flag that takes more thought.
fn useful_moves(board: &Board) -> Vec<Move> {
    let numbers = board.grid().cells().filter(|&pos| has_work(pos, board));
    let on_numbers: Vec<Move> = numbers
        .flat_map(|pos| [Move::Chord(pos), Move::FlagAround(pos)])
        .filter(|&made| board.clone().play(made))
        .collect();
    if !on_numbers.is_empty() {
        return on_numbers;
    }
    let analysis = analyse(&board.position()).unwrap();
    let mines = analysis
        .mines()
        .filter(|&pos| board.cell(pos) == Cell::Normal);
    analysis
        .safe()
        .map(Move::Dig)
        .chain(mines.map(Move::Flag))
        .collect()
}

#[derive(Clone, Copy, Debug)]
enum Habit {
    /// Presses Tab until the cursor is on a useful move, or near one that is not on a number.
    Tabbing,
    /// Foresees where up to eight Tabs lead, and takes the cheapest mix of those and the arrows.
    Planning,
}

/// The keys of a game that only move the cursor, and all of them.
fn keys_to_win(mut board: Board, habit: Habit, tab: fn(&mut Cursor, &Board)) -> [usize; 2] {
    let (mut cursor, mut travel, mut moves) = (Cursor::at(board.grid().centre(), &board), 0, 0);
    while board.outcome().is_none() {
        let (useful, mut ways) = (useful_moves(&board), Vec::new());
        for tabs in 0..=if matches!(habit, Habit::Tabbing) {
            60
        } else {
            8
        } {
            let made = *useful
                .iter()
                .min_by_key(|made| cursor.pos.steps_to(made.pos()))
                .unwrap();
            let arrows = cursor.pos.steps_to(made.pos());
            ways.push((tabs + arrows, made, cursor.clone()));
            let is_there = arrows == 0 || (arrows <= 2 && !has_work(made.pos(), &board));
            if is_there && matches!(habit, Habit::Tabbing) {
                ways.drain(..tabs);
                break;
            }
            tab(&mut cursor, &board);
        }
        let (keys, made, after_tabs) = ways.into_iter().min_by_key(|way| way.0).unwrap();
        (cursor, travel, moves) = (after_tabs, travel + keys, moves + 1);
        cursor.pos = made.pos();
        board.play(made);
    }
    [travel, travel + moves]
}

/// `cargo test keys_per_game -- --nocapture` prints the figures.
#[test]
fn following_the_frontier_takes_fewer_keys_per_game_than_reading_order() {
    const GAMES: usize = 30;
    let reading_order: fn(&mut Cursor, &Board) = |cursor, board| {
        let grid = board.grid();
        let mut cells =
            (1..=grid.area()).map(|step| grid.nth((grid.index(cursor.pos) + step) % grid.area()));
        cursor.pos = cells
            .find(|&pos| has_work(pos, board))
            .unwrap_or(cursor.pos);
    };
    let frontier: fn(&mut Cursor, &Board) =
        |cursor, board| cursor.travel(Action::Next, board, false);
    let mean_keys = |habit, tab| {
        let games: Vec<[usize; 2]> = dealt(Preset::Medium, GAMES)
            .map(|board| keys_to_win(board, habit, tab))
            .collect();
        [0, 1].map(|kind| games.iter().map(|keys| keys[kind]).sum::<usize>() / GAMES)
    };
    let [tabbing, _] = [Habit::Tabbing, Habit::Planning].map(|habit| {
        let (before, after) = (mean_keys(habit, reading_order), mean_keys(habit, frontier));
        println!(
            "{habit:?}, travel and all keys: {before:?} in reading order, {after:?} on the frontier"
        );
        after[0] as f64 / before[0] as f64
    });
    assert!(tabbing <= 2.0 / 3.0);
}
