use proptest::prelude::*;

use super::*;
use crate::input::Direction;
use crate::testing::seeded;

/// A 4x4 grid with only this top row, after a slide and without the tile that appears.
fn slid(row: [u64; 4], direction: Direction) -> (Vec<u64>, u64) {
    let mut tiles = Tiles::from_values([&row[..], &[0; 12]].concat(), 0, 1).unwrap();
    tiles.slide(direction);
    let kept = |(place, &value)| {
        if tiles.newest() == Some(place) {
            0
        } else {
            value
        }
    };
    (
        tiles.values()[..4].iter().enumerate().map(kept).collect(),
        tiles.points(),
    )
}

#[test]
fn a_tile_merges_once_a_move_from_the_leading_edge() {
    assert_eq!(slid([2, 2, 2, 2], Direction::Left), (vec![4, 4, 0, 0], 8));
    assert_eq!(slid([4, 2, 2, 0], Direction::Left), (vec![4, 4, 0, 0], 4));
    assert_eq!(slid([2, 2, 0, 2], Direction::Right), (vec![0, 0, 2, 4], 4));
    assert_eq!(slid([2, 4, 2, 0], Direction::Left), (vec![2, 4, 2, 0], 0));
}

#[test]
fn nine_new_tiles_in_ten_are_twos() {
    let twos: usize = (0..5000)
        .map(|seed| {
            Tiles::new(4, seed)
                .values()
                .iter()
                .filter(|&&value| value == 2)
                .count()
        })
        .sum();
    assert!((8850..9150).contains(&twos), "{twos}");
}

#[test]
fn only_real_grids_are_taken_from_a_save() {
    for values in [
        vec![2; 5],
        vec![0; 9],
        vec![3; 9],
        vec![1; 9],
        vec![1 << 63; 9],
    ] {
        assert!(Tiles::from_values(values, 0, 0).is_none());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_sum_grows_only_by_the_new_tile(side in SIDES, seed: u64, moves in prop::collection::vec(0..4usize, 0..400)) {
        let mut tiles = Tiles::new(side, seed);
        // Each merge earns its tile, so the points can be read off the grid, but for the fours that were dealt.
        let built = |tiles: &Tiles| tiles.values().iter().filter(|&&value| value > 0).map(|&value| value * u64::from(value.ilog2() - 1)).sum::<u64>();
        let mut dealt = built(&tiles);
        for direction in moves {
            let before = tiles.clone();
            if tiles.slide(Direction::ALL[direction]) {
                let new = tiles.values()[tiles.newest().unwrap()];
                prop_assert!(new == 2 || new == 4);
                prop_assert_eq!(tiles.values().iter().sum::<u64>(), before.values().iter().sum::<u64>() + new);
                dealt += if new == 4 { 4 } else { 0 };
            } else {
                prop_assert_eq!(tiles.values(), before.values());
            }
            prop_assert_eq!(tiles.points(), built(&tiles) - dealt);
            let values = tiles.values();
            let has_twin = |at: usize| (!at.is_multiple_of(side) && values[at - 1] == values[at]) || (at >= side && values[at - side] == values[at]);
            prop_assert_eq!(tiles.can_move(), (0..values.len()).any(|at| values[at] == 0 || has_twin(at)));
        }
    }
}
