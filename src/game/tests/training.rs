//! Puzzles from the player's games, Rush, drills, and the lessons on clicks.

use crossterm::event::MouseButton;
use insta::assert_snapshot;

use super::player::{Player, WORLD, deal};
use crate::board::{Cell, Pos};
use crate::coach::{Lesson, LessonTask, Topic};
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
    player.sees("This one takes").press("Esc").sees_no("due");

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

fn practise(player: &mut Player) -> Vec<String> {
    let mut topics = Vec::new();
    player.choose("Today's practice");
    while !player.shows("Done for today") {
        topics.extend(
            Topic::all()
                .map(Topic::phrase)
                .find(|it| player.shows(&format!("takes {it}."))),
        );
        player.wait(1000).solve().press("e");
    }
    topics
}

#[test]
fn a_days_practice_gets_harder_and_has_an_end_and_a_streak() {
    let mut player = at_train_on(on!("2026-12-25"), Player::new(Start::Menu));
    let topics = practise(&mut player);
    let rank = |phrase: &String| Topic::all().position(|it| it.phrase() == *phrase).unwrap();
    assert_eq!((topics.len(), rank(&topics[0])), (15, 0));
    assert!(rank(&topics[12]) >= 3, "{topics:?}");
    player
        .sees("15 of 15 at the first try")
        .sees("Streak: 1 day");
    player.press("e").sees("done, streak 1");

    let mut player = at_train_on(on!("2026-12-26"), player);
    player
        .sees("Today's practice streak 1")
        .choose("Today's practice");
    for _ in 0..5 {
        player.wait(60_000).solve().press("e");
    }
    player.sees("5 of 5").sees("Streak: 2 days");
    at_train_on(on!("2026-12-28"), player).sees_no("streak");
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
    player.wait(2000).sees("Time 00:00:02");
    player.solve().press("e").wait(900_000).solve();
    player.sees("Streak 2 Best 2 Average 2.00 s");
}

#[test]
fn reading_the_help_in_todays_practice_is_no_thinking_time() {
    let mut player = Player::new(Start::Menu);
    player.choose("Train").choose("Today's practice");
    player.wait(1500).press("?").wait(20_000).press("Esc");
    player.wait(500).solve();
    let training = player.game.cx.snapshot().training.clone();
    let timed = Topic::all().filter_map(|topic| training.in_drills(topic).mean_ms());
    assert_eq!(Vec::from_iter(timed), [2000]);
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
        .sees("Time left 00:03:00");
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
        .sees("Time left 00:00:01");
    player
        .solve()
        .wait(1000)
        .sees("Time is up")
        .sees("3 points");
    player
        .press("e")
        .sees("3 points")
        .press("n")
        .sees("Time left 00:03:00");
}

#[test]
fn the_points_of_a_rush_are_kept_on_any_way_out() {
    assert_eq!(rush_scores(&in_a_rush().restart()), [ScoreValue::Points(2)]);
    assert_eq!(rush_scores(in_a_rush().leave()), [ScoreValue::Points(2)]);
}

#[test]
fn a_lesson_on_clicks_is_done_only_within_its_count() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("Train")
        .choose("Lessons")
        .choose("two chords");
    while player.puzzle().outcome().is_none() {
        player.solve();
    }
    player
        .sees("That took 7 clicks")
        .sees_no("Well done")
        .press("e")
        .sees("Then chord on the cell that you dug");
    player.click_cell(Pos::new(2, 1)).press("d q a e d d e");
    player.sees("Clicks 4/4").sees("Well done").press("e");
    player.click_cell(Pos::new(0, 1)).press("d q a e d d e");
    player
        .click_cell(Pos::new(6, 0))
        .sees("Clicks 5/5")
        .sees("Well done");
}

#[test]
fn a_killed_rush_keeps_its_points() {
    assert_eq!(rush_scores(&in_a_rush().killed()), [ScoreValue::Points(2)]);
}

fn in_a_lesson(title: &str) -> Player {
    let mut player = Player::new(Start::Menu);
    player.choose("Train").choose("Lessons").choose(title);
    player
}

#[test]
fn a_lesson_marks_the_cells_that_each_page_speaks_of() {
    let mut player = in_a_lesson("The 1-1 pattern");
    player
        .resize(40, 15)
        .sees("The mine of (a)")
        .sees("1a")
        .sees_no("1b")
        .sees_no("✓");
    player
        .press("e")
        .sees("Page 2 of 3")
        .sees("1a1b")
        .press("Tab");
    assert_eq!(player.drawn(2, 1).symbol(), "✓");
    player.click_cell(Pos::new(2, 1));
    assert_eq!(player.drawn(2, 1).symbol(), "1");
}

#[test]
fn every_lesson_takes_the_moves_of_its_own_hints() {
    for (index, lesson) in Lesson::ALL
        .iter()
        .enumerate()
        .filter(|(_, it)| it.task() != LessonTask::Flag)
    {
        let mut player = in_a_lesson("The first dig");
        for _ in 0..index {
            player.press("n");
        }
        while player.puzzle().outcome().is_none() {
            let dug = player.puzzle().dug_cells();
            player.press("t t t e");
            assert!(player.puzzle().dug_cells() > dug, "{}", lesson.id);
        }
    }
}

#[test]
fn the_lesson_on_chords_is_done_only_with_a_chord() {
    let mut player = in_a_lesson("Chords");
    while player.puzzle().outcome().is_none() {
        player.solve();
    }
    player
        .sees("with no chord")
        .press("e")
        .sees("That is a chord");
    player
        .click(MouseButton::Right, player.point_of(1, 1).unwrap())
        .click_cell(Pos::new(2, 0));
    while player.puzzle().outcome().is_none() {
        player.solve();
    }
    player.sees("Well done");
}

#[test]
fn a_lesson_speaks_up_on_a_flag_that_is_wrong_or_unproven() {
    let flag = |title, x, y| {
        let mut player = in_a_lesson(title);
        player.click(MouseButton::Right, player.point_of(x, y).unwrap());
        player
    };
    flag("Flags", 0, 0)
        .sees("That flag is wrong")
        .press("t")
        .sees("is wrong");
    flag("Flags", 1, 0)
        .sees_no("wrong")
        .sees_no("Nothing proves");
    flag("Full numbers", 7, 2).sees("Nothing proves a mine there");
}

#[test]
fn a_days_practice_goes_on_where_it_was_left() {
    let mut player = at_train_on(on!("2026-12-25"), Player::new(Start::Menu));
    player.choose("Today's practice").solve().press("e").solve();
    let mut player = at_train_on(on!("2026-12-25"), player.restart());
    player
        .sees_no("streak")
        .choose("Today's practice")
        .sees("Solved 2/15");
}

#[test]
fn in_the_lesson_on_flags_the_hint_leads_to_a_mine() {
    let mut player = Player::new(Start::Menu);
    player.choose("Train").choose("Lessons").choose("Flags");
    for _ in 0..3 {
        player.sees_no("Well done").press("t").settle().press("q");
    }
    player.sees("Well done");
}
