//! Puzzles from the player's games, rated puzzles, Rush and drills.

use crossterm::event::MouseButton;
use insta::assert_snapshot;

use super::player::{Player, WORLD, deal};
use crate::board::{Cell, Pos};
use crate::game::{Environment, Start};
use crate::store::{ScoreValue, Table};

fn after_a_blunder() -> Player {
    let mut player = Player::new(deal("medium"));
    player.dig().dig_a_certain_mine();
    player
}

fn at_train_on(calendar: fn() -> jiff::Zoned, player: Player) -> Player {
    let world = Environment { calendar, ..WORLD };
    let mut player = Player::in_home(player.restart().home, world, Start::Menu);
    player.choose("Train");
    player
}

macro_rules! on {
    ($date:literal) => {
        || concat!($date, "T12:00Z[UTC]").parse().unwrap()
    };
}

#[test]
fn a_mistake_comes_back_after_longer_and_longer_gaps_and_soon_if_it_is_missed() {
    let mut player = at_train_on(on!("2026-12-25"), after_a_blunder());
    assert_snapshot!("train", player.text());
    player.choose("1 due").sees("You lost a game here");
    player.solve().sees("comes back in 1 day").press("e");
    player.sees("Today 1/10").press("Esc").sees_no("due");

    let mut player = at_train_on(on!("2026-12-26"), player);
    player.choose("1 due").solve().sees("comes back in 3 days");
    let mut player = at_train_on(on!("2026-12-28"), player);
    player.sees_no("due");

    let mut player = at_train_on(on!("2026-12-29"), player);
    player
        .choose("1 due")
        .miss()
        .solve()
        .sees("comes back soon");
    player.press("e").solve().sees("comes back in 1 day");
}

#[test]
fn a_puzzle_that_was_solved_under_a_wrong_clock_does_not_stay_away() {
    let mut player = at_train_on(on!("2036-12-25"), after_a_blunder());
    player.choose("1 due").solve().sees("comes back in 1 day");
    at_train_on(on!("2026-12-26"), player).sees("1 due");
}

#[test]
fn a_puzzle_goes_on_where_the_logic_does() {
    let mut player = Player::new(Start::Menu);
    player.choose("Train").choose("Drills").choose("One number");
    player.dig_a_proven_cell().sees("Go on").sees_no("Right!");
    player.solve().sees("Right!");
}

#[test]
fn a_break_in_a_drill_is_no_thinking_time() {
    let mut player = Player::new(Start::Menu);
    player.choose("Train").choose("Drills").choose("One number");
    player.wait(2000).sees("Time 0:02");
    player.solve().press("e").wait(900_000).solve();
    player.sees("Streak 2 Best 2 Average 2.00 s");
}

#[test]
fn a_miss_or_a_hint_counts_even_if_the_player_walks_away() {
    let ways: [fn(&mut Player) -> &mut Player; 2] = [Player::miss, |player| player.press("t")];
    for spoil in ways {
        let mut player = at_train_on(on!("2026-12-25"), after_a_blunder());
        player.choose("1 due").solve();
        let mut player = at_train_on(on!("2026-12-26"), player);
        spoil(player.choose("1 due"));
        let mut player = at_train_on(on!("2026-12-26"), player);
        player.choose("1 due").solve().sees("comes back in 1 day");
    }
}

#[test]
fn the_ending_offers_the_fatal_position_at_once_and_it_stays_one_puzzle() {
    let mut player = after_a_blunder();
    let stored = |player: &mut Player| player.choose("X practise").puzzle().layout().clone();
    let looks: Vec<_> = (0..4)
        .map(|_| (stored(&mut player), player.press("Esc")).0)
        .collect();
    assert!(looks.iter().any(|look| *look != looks[0]));
    player
        .press("x")
        .solve()
        .sees("Right!")
        .press("e")
        .sees("Game over");
    player.press("Esc").choose("Train").sees_no("due");

    let mut player = Player::on(&["*..S", "...."]);
    player
        .press("Home e")
        .sees_no("X practise")
        .press("x")
        .sees("Game over");
}

#[test]
fn a_long_thought_becomes_a_puzzle_and_progress_times_its_topic() {
    let mut player = Player::on(&[".*.*.*.*.", ".........", "....S...."]);
    for (x, ms) in [(0, 0), (2, 300), (4, 300), (6, 8000), (8, 300)] {
        player.go_to(Pos::new(x, 0)).wait(ms).dig();
    }
    player.sees("You win").press("Esc").open_progress();
    player
        .sees("1 of 1 won")
        .press("s")
        .sees("One number 2.22 s")
        .press("Esc");
    player
        .choose("Train")
        .choose("1 due")
        .sees("You paused for long here");
}

#[test]
fn a_drill_times_first_tries_and_the_slowest_comes_first() {
    let mut player = Player::new(Start::Menu);
    player.choose("Train").choose("Drills").sees("▸ One number");
    player.choose("Two numbers");
    for (streak, ms) in [(1, 2000), (2, 4000)] {
        player.wait(ms).pause().wait(9000).unpause().solve();
        player.sees(&format!("Right! {}.00 s", ms / 1000));
        player.sees(&format!("Streak {streak}")).press("e");
    }
    player
        .miss()
        .wait(9000)
        .solve()
        .sees("Streak 0 Best 2 Average 3.00 s");
    player.press("Esc Home s d d").sees("< 1-1, reduced >");
    for _ in 0..3 {
        player.press("e").wait(5000).solve();
    }
    let mut player = player.restart();
    player.choose("Train").choose("Drills");
    player
        .sees("▸ 1-1 patterns 5.00 s < 1-1, reduced > One number -")
        .sees("3 times, 5.00 s each, best streak 3");
}

fn in_a_rush() -> Player {
    let mut player = Player::new(Start::Menu);
    player.choose("Train").choose("Rush").solve().solve();
    player
}

fn rush_scores(player: &Player) -> Vec<ScoreValue> {
    let scores = player.store().scores().unwrap();
    scores
        .table(Table::Rush)
        .iter()
        .map(|it| it.value)
        .collect()
}

#[test]
fn a_rush_explains_each_miss_with_its_clock_stopped_and_ends_at_the_third() {
    let mut player = in_a_rush();
    let missed = player
        .press("t o")
        .sees_no("marked")
        .sees_no("chance")
        .puzzle();
    player
        .miss()
        .sees("Misses 1/3")
        .wait(200_000)
        .sees("Time left 3:00");
    assert_eq!(player.puzzle().layout(), missed.layout());
    assert!(player.shows("There is a mine") || player.shows("Nothing proves"));
    player.dig().solve().miss().dig().miss().dig();
    player
        .sees("Three misses")
        .sees("3 points")
        .sees("Rank 1 in Rush");
    player
        .press("Tab")
        .sees("guest 3")
        .press("Esc Esc")
        .sees("best 3");
    assert_eq!(rush_scores(&player), [ScoreValue::Points(3)]);
}

#[test]
fn a_miss_by_a_chord_is_explained_with_the_flag_that_it_trusted() {
    let mut player = in_a_rush();
    let (board, grid) = (player.puzzle(), player.puzzle().grid());
    let safe_beside = |one: Pos| {
        let is_safe = |&pos: &Pos| board.cell(pos) == Cell::Normal && !board.layout().is_mine(pos);
        grid.neighbours(one).find(is_safe).map(|safe| (one, safe))
    };
    let mut ones = grid.cells().filter(|&pos| {
        board.cell(pos) == Cell::Dug(1) && board.count_around(pos, Cell::Flagged) == 0
    });
    let (one, Pos { x, y }) = ones.find_map(safe_beside).unwrap();
    player.click(MouseButton::Right, player.point_of(x, y).unwrap());
    player.click_cell(one);
    player.sees("a cell that this chord would dig");
}

#[test]
fn a_rush_lasts_three_minutes_not_counting_a_pause() {
    let mut player = in_a_rush();
    player
        .wait(179_000)
        .pause()
        .wait(60_000)
        .unpause()
        .sees("Time left 0:01");
    player
        .solve()
        .wait(1000)
        .sees("Time is up")
        .sees("3 points");
    player
        .press("e")
        .sees("3 points")
        .press("n")
        .sees("Time left 3:00");
}

#[test]
fn the_points_of_a_rush_are_kept_on_any_way_out() {
    assert_eq!(rush_scores(&in_a_rush().restart()), [ScoreValue::Points(2)]);
    assert_eq!(rush_scores(in_a_rush().leave()), [ScoreValue::Points(2)]);
}

#[test]
fn a_killed_rush_keeps_its_points() {
    assert_eq!(rush_scores(&in_a_rush().killed()), [ScoreValue::Points(2)]);
}

fn at_puzzles() -> Player {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Train")
        .sees("rating 800")
        .choose("Puzzles")
        .settle();
    player
}

fn next_puzzle(player: &mut Player) -> &mut Player {
    player.solve().press("e").settle()
}

#[test]
fn a_puzzle_counts_for_the_day_on_which_it_is_tried() {
    let mut player = at_puzzles();
    next_puzzle(next_puzzle(&mut player)).sees("Today 2/10");
    player.game.cx.environment.calendar = || "2027-01-01T00:00:01Z[UTC]".parse().unwrap();
    next_puzzle(&mut player).sees("Today 1/10");
}

#[test]
fn the_days_set_goes_on_while_nothing_can_be_written() {
    let mut player = at_puzzles();
    player.break_disk(true);
    next_puzzle(next_puzzle(&mut player)).sees("Today 2/10");
}

#[test]
fn ten_puzzles_make_a_days_set_which_keeps_a_streak_and_goes_on_where_it_was_left() {
    let mut player = at_puzzles();
    for _ in 0..4 {
        next_puzzle(&mut player);
    }
    let mut player = at_train_on(on!("2026-12-25"), player);
    player
        .sees_no("streak")
        .choose("4/10 today")
        .settle()
        .sees("Today 4/10");
    next_puzzle(next_puzzle(player.miss()));
    for _ in 0..5 {
        next_puzzle(&mut player);
    }
    player
        .sees("Streak: 1 day")
        .sees("9 of 10 at the first try")
        .sees("over 10 puzzles: 800");
    player
        .sees("most trouble")
        .press("y")
        .sees("Page 1 of")
        .press("Esc e")
        .settle()
        .sees("Today done");
    at_train_on(on!("2026-12-28"), player.restart()).sees_no("streak");
}

#[test]
fn a_miss_lowers_the_rating_once_and_gets_one_retry_and_then_fresh_ones_of_its_kind() {
    let mut player = at_puzzles();
    player.solve().sees("(+").press("e").settle();
    next_puzzle(player.miss().sees("(-")).sees("once more");
    let missed = player.puzzle();
    next_puzzle(player.miss()).sees("another of that kind");
    assert_ne!(player.puzzle().layout(), missed.layout());
    next_puzzle(next_puzzle(&mut player)).sees_no("another");
    let tries = player.store().snapshot().unwrap().path.tries;
    assert_eq!(
        Vec::from_iter(tries.iter().map(|it| it.is_solved)),
        [true, false, true, true]
    );
    assert!(tries[2..].iter().all(|it| it.topic == tries[1].topic));
}

#[test]
fn a_skip_always_moves_on() {
    let mut player = at_train_on(on!("2026-12-25"), after_a_blunder());
    player.choose("1 due").settle().sees("You lost a game here");
    for _ in 0..3 {
        player
            .miss()
            .press("n")
            .settle()
            .sees_no("You lost")
            .sees_no("once more")
            .sees_no("another");
    }
}

#[test]
fn a_strong_player_starts_high_and_gets_no_mistake_that_is_far_below_them() {
    let mut player = after_a_blunder();
    player.press("Esc").start("Hard").win(100);
    let mut player = at_train_on(on!("2026-12-25"), player);
    player
        .sees_no("due")
        .choose("rating 1500")
        .settle()
        .solve()
        .sees_no("one number");
}
