use crossterm::event::MouseButton::{Left, Middle, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Moved, ScrollDown, Up};

use super::player::{Player, deal};
use crate::board::Pos;
use crate::game::Start;
use crate::input::Point;

const ROWS: [&str; 3] = ["S*...", ".....", "...*."];

#[test]
fn right_flags_and_left_or_middle_chords() {
    for button in [Left, Middle] {
        let mut player = Player::on(&ROWS);
        let [number, mine] = [0, 1].map(|x| player.point_of(x, 0).unwrap());
        player
            .click(Right, mine)
            .sees("Mines 1")
            .click(button, number)
            .sees("Dug 3/13");
    }
}

#[test]
fn a_two_button_chord_is_one_click_whichever_button_is_first() {
    for (first, second) in [(Left, Right), (Right, Left)] {
        for (let_go, then) in [(Left, Right), (Right, Left)] {
            let mut player = Player::on(&["S*", ".."]);
            let [number, mine] = [0, 1].map(|x| player.point_of(x, 0).unwrap());
            player.click(Right, mine);
            for kind in [Down(first), Down(second), Up(let_go), Up(then)] {
                player.mouse(kind, number);
            }
            assert_eq!(clicks_of_the_win(&mut player), 2, "{first:?} first");
        }
    }
}

#[test]
fn a_right_click_that_was_no_part_of_the_chord_still_counts() {
    let outside = Point { column: 0, row: 0 };
    let mut player = Player::on(&["S*", ".."]);
    let [number, mine] = [0, 1].map(|x| player.point_of(x, 0).unwrap());
    player.click(Right, mine).click(Right, number);
    player.mouse(Down(Right), outside).click(Left, number);
    assert_eq!(clicks_of_the_win(&mut player), 3);

    let mut player = Player::on(&["S*", ".."]);
    player.mouse(Down(Right), mine).click(Left, number);
    assert_eq!(clicks_of_the_win(&mut player), 2);
}

fn clicks_of_the_win(player: &mut Player) -> u32 {
    player.sees("You win").games()[0].clicks
}

#[test]
fn a_slip_can_be_dragged_away() {
    let mut player = Player::on(&ROWS);
    let (mine, safe, outside) = (
        player.point_of(1, 0).unwrap(),
        player.point_of(2, 0).unwrap(),
        Point { column: 0, row: 0 },
    );
    player
        .mouse(Down(Left), mine)
        .mouse(Drag(Left), outside)
        .mouse(Up(Left), outside)
        .sees("Dug 1/13");
    player
        .mouse(Down(Left), mine)
        .mouse(Drag(Left), safe)
        .mouse(Up(Left), safe)
        .sees("Dug 2/13")
        .sees_no("Game over");
}

#[test]
fn a_nudged_mouse_leaves_the_cursor_alone() {
    let mut player = Player::on(&ROWS);
    assert_eq!(
        player.mouse(Moved, player.point_of(4, 2).unwrap()).cursor(),
        Pos::new(0, 0)
    );
}

#[test]
fn the_wheel_scrolls_and_a_click_at_the_edge_does_not() {
    let mut player = Player::new(deal("40x60/100"));
    let top = (0..60).find(|&y| player.point_of(20, y).is_some()).unwrap();
    let edge = player.point_of(20, top).unwrap();
    assert_eq!(player.click(Right, edge).point_of(20, top), Some(edge));
    assert_eq!(
        player.mouse(ScrollDown, edge).point_of(20, top + 3),
        Some(edge)
    );
}

#[test]
fn menus_and_key_lines_take_clicks_unless_the_mouse_is_off() {
    let mut player = Player::new(Start::Menu);
    player
        .choose("High Scores")
        .choose("Hard")
        .choose("Esc back")
        .choose("Settings")
        .choose("Mouse");
    assert!(!player.game.wants_mouse());
    player.choose("Esc back").sees("Theme");
}

#[test]
fn after_a_click_the_keys_act_at_the_pointer_until_one_moves_the_cursor() {
    let mut player = Player::on(&ROWS);
    let [near, far] = [(2, 0), (3, 2)].map(|(x, y)| player.point_of(x, y).unwrap());
    player.click(Left, near).mouse(Moved, far).press("q");
    assert_eq!(
        player.board().cell(Pos::new(3, 2)),
        crate::board::Cell::Flagged
    );
    assert_eq!(
        player.press("a").mouse(Moved, near).cursor(),
        Pos::new(2, 2)
    );
}

#[test]
fn the_selection_is_at_a_still_pointer_in_a_new_game_and_after_a_scroll() {
    let mut player = Player::new(deal("easy"));
    player
        .click(Left, player.point_of(1, 2).unwrap())
        .press("n");
    assert_eq!(player.sees("Dug 0/71").cursor(), Pos::new(1, 2));

    let mut player = Player::new(deal("40x60/100"));
    let middle = player.point_of(20, 30).unwrap();
    player.click(Right, middle).mouse(ScrollDown, middle);
    assert_eq!(player.cursor(), Pos::new(20, 33));
}
