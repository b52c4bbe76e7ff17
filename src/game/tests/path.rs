//! The path: its map, lessons, puzzles and boards.

use crossterm::event::MouseButton;
use insta::assert_snapshot;

use super::player::Player;
use crate::board::Pos;
use crate::coach::{Lesson, PATH, StepKind, Task};
use crate::game::Start;
use crate::store::StepState;

/// Opens the step with this key from the map, by keys.
fn at_step(key: &str) -> Player {
    let mut player = Player::new(Start::Menu);
    let place = PATH.steps.iter().position(|step| step.key == key).unwrap();
    let step = &PATH.steps[place];
    player.choose("Train").press(&format!(
        "{}{}e",
        "s ".repeat(step.chapter),
        "d ".repeat(place - step.chapter().steps.start)
    ));
    player.settle();
    player
}

fn stored(player: &Player, key: &str) -> StepState {
    player.store().snapshot().unwrap().path.steps[key].clone()
}

fn finish(player: &mut Player) -> &mut Player {
    while !player.shows("Well done") && player.puzzle().outcome().is_none() {
        player.dig_a_proven_cell();
    }
    player
}

#[test]
fn a_chapter_leads_from_its_lesson_to_a_real_game_and_the_menu_says_what_is_next() {
    let mut player = Player::new(Start::Menu);
    assert_snapshot!("map", player.choose("new to the game? start here").text());
    assert_snapshot!("lesson", player.press("e").settle().text());
    player
        .press("End a e")
        .sees("There is a mine in that cell")
        .sees_no("Game over");
    for next in [
        "Puzzle 1 of 3",
        "Puzzle 2 of 3",
        "Puzzle 3 of 3",
        "Clear the board",
        "Chapter done",
    ] {
        finish(&mut player).press("e").settle().sees(next);
    }
    player
        .sees("5 of its 5 steps, 4 with no miss")
        .press("y")
        .sees("Easy gentle");
    player
        .restart()
        .choose("next: flags")
        .sees("The first dig ✓ ◆ ◆ ◆ ◆ ▸ 2 Flags");
}

#[test]
fn a_half_done_board_is_kept_with_its_misses_and_a_restart_does_not_clear_those() {
    let mut player = at_step("one-two/4");
    let board = player.dig_a_proven_cell().miss().puzzle();
    assert_eq!(board.outcome(), None);
    let mut player = player.killed();
    player
        .choose("Train")
        .press("s s s s s s a")
        .sees("half done")
        .press("e")
        .settle()
        .sees("Misses 1");
    assert_eq!(player.puzzle().position(), board.position());
    assert!(player.press("r").sees("Misses 1").puzzle().dug_cells() < board.dug_cells());
    finish(&mut player).sees("You had 1 miss");
    assert_eq!(
        stored(&player, "one-two/4"),
        StepState {
            misses: Some(1),
            is_perfect: false,
            unfinished: None
        }
    );
    finish(player.press("r t")).sees("You had a hint");
    assert!(!stored(&player, "one-two/4").is_perfect);
    finish(player.press("r")).sees("No miss and no hint");
    assert!(stored(&player, "one-two/4").is_perfect);
}

#[test]
fn a_slip_in_the_lesson_on_one_one_gets_no_proof_with_more_than_two_numbers() {
    let mut player = at_step("one-one");
    let board = player.puzzle();
    for mine in board
        .grid()
        .cells()
        .filter(|&pos| board.layout().is_mine(pos))
    {
        player
            .click_cell(mine)
            .sees("Nothing proves that cell safe")
            .sees_no("Suppose");
        assert_eq!(player.puzzle().position(), board.position());
    }
}

#[test]
fn every_step_takes_the_moves_of_its_own_hints() {
    for step in PATH.steps.iter().filter(|it| it.task != Task::Flag) {
        let mut player = at_step(&step.key);
        while !player.shows("Well done") && player.puzzle().outcome().is_none() {
            let dug = player.puzzle().dug_cells();
            player.press("t t t e");
            assert!(player.puzzle().dug_cells() > dug, "{}", step.key);
        }
        assert!(
            step.kind != StepKind::Puzzle || stored(&player, &step.key).misses == Some(0),
            "{}",
            step.key
        );
    }
}

#[test]
fn every_lesson_shows_all_its_words_in_a_small_terminal() {
    for lesson in Lesson::ALL {
        let mut player = at_step(lesson.id);
        player.resize(60, 15).sees("╰──").resize(40, 15);
        for page in lesson.pages() {
            let last_word = page.text.split(' ').next_back().unwrap();
            let last_word = last_word
                .replace("{mine}", "!")
                .replace("{safe}", "✓")
                .replace("{flag}", "Q");
            player
                .sees(&lesson.field("title"))
                .sees(&last_word)
                .sees_no("enlarge")
                .sees_no("{")
                .press("Tab");
        }
    }
}

#[test]
fn a_lesson_on_clicks_is_done_only_within_its_count() {
    let mut player = at_step("shared-flags");
    finish(&mut player);
    player
        .sees("That took 7 clicks")
        .sees_no("Well done")
        .press("e")
        .sees("Then chord on the cell that you dug");
    player.click_cell(Pos::new(2, 1)).press("d q a e d d e");
    player.sees("Clicks 4/4").sees("Well done");
    let mut player = at_step("bare-mines");
    player.click_cell(Pos::new(0, 1)).press("d q a e d d e");
    player
        .click_cell(Pos::new(6, 0))
        .sees("Clicks 5/5")
        .sees("Well done");
}

#[test]
fn a_lesson_marks_the_cells_that_each_page_speaks_of() {
    let mut player = at_step("one-one");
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
fn the_lesson_on_chords_is_done_only_with_a_chord() {
    let mut player = at_step("chords");
    finish(&mut player);
    player
        .sees("with no chord")
        .press("e")
        .sees("That is a chord");
    player
        .click(MouseButton::Right, player.point_of(1, 1).unwrap())
        .click_cell(Pos::new(2, 0));
    finish(&mut player);
    player.sees("Well done");
}

#[test]
fn a_lesson_speaks_up_on_a_flag_that_is_wrong_or_unproven() {
    let flag = |key, x, y| {
        let mut player = at_step(key);
        player.click(MouseButton::Right, player.point_of(x, y).unwrap());
        player
    };
    flag("full-numbers", 4, 2)
        .sees("That flag is wrong")
        .press("t")
        .sees("is wrong");
    flag("flags", 1, 0)
        .sees_no("wrong")
        .sees_no("Nothing proves");
    flag("full-numbers", 7, 2).sees("Nothing proves a mine there");
}

#[test]
fn in_the_lesson_on_flags_the_hint_leads_to_a_mine() {
    let mut player = at_step("flags");
    for _ in 0..3 {
        player.sees_no("Well done").press("t").settle().press("q");
    }
    player.sees("Well done");
}

#[test]
fn a_page_that_asks_for_a_flag_turns_with_it_and_a_flag_without_proof_is_a_miss() {
    use crossterm::event::MouseButton::Right;
    let mut player = Player::new(Start::Menu);
    player
        .choose("Train")
        .choose("Chords")
        .settle()
        .sees("Page 1 of 2");
    player
        .click(Right, player.point_of(1, 1).unwrap())
        .sees("Page 2 of 2");
    player.press("Esc").choose("Flags").settle();
    player
        .click(Right, player.point_of(0, 0).unwrap())
        .sees("Nothing proves a mine")
        .sees("Misses 1")
        .sees("Mines 3");
}
