use std::collections::HashSet;

use super::*;
use crate::board::Outcome;

fn signs() -> Vec<Tile> {
    use Symbol::*;
    let mut signs = vec![
        Hidden,
        Question,
        Flag,
        Mine,
        Exploded,
        WrongFlag,
        FoundMine,
        Candidate,
        Number(0),
    ];
    signs.extend([false, true].map(|flagged| Safe { flagged }));
    signs.extend([false, true].map(|flagged| CertainMine { flagged }));
    signs.extend((1..=8).flat_map(|number| [Number(number), Finished(number), Clue(number)]));
    signs.extend((0..100).map(Odds));
    let marked = ('a'..='z').chain(['+', '◂']).map(|mark| Tile {
        mark,
        ..Tile::of(Clue(2))
    });
    signs.into_iter().map(Tile::of).chain(marked).collect()
}

#[test]
fn every_sign_has_a_picture_of_its_own_with_the_cursor_and_without() {
    use BoardColours as Colours;
    for colours in [
        Colours::dark(),
        Colours::light(),
        Colours::high_contrast(),
        Colours::retro(),
    ] {
        let mut seen = HashSet::new();
        for tile in signs() {
            for light in [Highlight::Plain, Highlight::Selected] {
                let pixels = picture(tile.lit(light), &colours, 20, 19);
                assert_eq!(pixels.len(), 3 * 20 * 19);
                assert!(seen.insert(pixels), "{tile:?} {light:?}");
            }
        }
    }
}

#[test]
fn every_light_shows_at_any_size() {
    use Highlight::*;
    let lights = [
        Plain,
        Hovered,
        Pressed,
        Selected,
        Wave(Outcome::Won),
        Wave(Outcome::Lost),
    ];
    for (width, height) in [(6, 6), (40, 38), (33, 200)] {
        let draw = |light| {
            picture(
                Tile::of(Symbol::Hidden).lit(light),
                &BoardColours::dark(),
                width,
                height,
            )
        };
        assert_eq!(HashSet::from(lights.map(draw)).len(), lights.len());
    }
}

#[test]
fn a_digit_is_in_the_middle_and_over_half_as_tall_as_its_tile() {
    const SIDE: usize = 60;
    let draw = |number| {
        picture(
            Tile::of(Symbol::Number(number)),
            &BoardColours::dark(),
            60,
            60,
        )
    };
    for number in 1..=8 {
        let (empty, digit) = (draw(0), draw(number));
        let inked = (0..SIDE * SIDE).filter(|at| empty[3 * at..][..3] != digit[3 * at..][..3]);
        let (columns, rows): (Vec<_>, Vec<_>) = inked.map(|at| (at % SIDE, at / SIDE)).unzip();
        let ends =
            |places: &[usize]| (*places.iter().min().unwrap(), *places.iter().max().unwrap());
        for (first, last) in [ends(&columns), ends(&rows)] {
            assert!((first + last + 1).abs_diff(SIDE) <= 3, "{number}");
        }
        assert!(ends(&rows).1 - ends(&rows).0 > SIDE / 2);
    }
}
