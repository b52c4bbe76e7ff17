use super::*;
use crate::testing::layout;

#[test]
fn flags_merge_in_any_order_and_forget_no_help() {
    let daily = GameFlags::of([GameFlag::Daily, GameFlag::Ended]);
    let helped = GameFlags::of([GameFlag::Daily, GameFlag::Help]);
    let (mut one, mut other) = (daily, helped);
    one.merge(helped);
    other.merge(daily);
    assert_eq!(one, other);
    assert!(one.was_helped() && one.has(GameFlag::Ended) && !daily.was_helped());

    let custom = GameFlags::of([GameFlag::Undo, GameFlag::Custom]);
    assert!(custom.was_helped() && custom.why_unranked() == Some(GameFlag::Custom));
    assert!(GameFlags::of([GameFlag::Ended]).is_ranked());
}

/// If each undo replayed the game, this would take hours.
#[test]
fn a_long_game_can_be_undone_move_by_move() {
    let mut round = Round::on(GameId(1), Origin::Given, layout(&["*.*", "S.."]));
    for _ in 0..400_000 {
        round.play(Move::Flag(Pos::new(0, 0)), Duration::ZERO);
    }
    let undone = std::iter::from_fn(|| round.undo()).count();
    assert_eq!((undone, round.board().flags()), (400_000, 0));
}
