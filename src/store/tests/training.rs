use super::*;
use crate::coach::{Cause, Puzzle, Topic};
use crate::solver::Technique;

fn mistake(seed: u64) -> Mistake {
    let puzzle = Puzzle::drill(Technique::Single.into(), seed).unwrap();
    Mistake::new(Cause::Loss, &puzzle)
}

#[test]
fn no_puzzle_that_was_tried_is_dropped() {
    let (today, home) = (jiff::civil::date(2026, 1, 3), tempdir().unwrap());
    let solved = |seed| {
        let mut mistake = mistake(seed);
        mistake.solve(today);
        Write::Puzzle(mistake)
    };
    run(&home, (0..300).map(solved));
    let training = snapshot(&home).training;
    assert_eq!(
        [today, today.tomorrow().unwrap()].map(|day| training.due(day).len()),
        [0, 300]
    );
}

#[test]
fn missed_puzzles_come_first_and_then_new_ones_from_the_latest_game_on() {
    let (today, home) = (jiff::civil::date(2026, 1, 3), tempdir().unwrap());
    let analyse = |id, seeds: &[u64]| {
        let analysis = GameAnalysis {
            mistakes: Some(seeds.iter().copied().map(mistake).collect()),
            ..GameAnalysis::default()
        };
        Store::in_folder(home.path())
            .write(|it| it.put_analysis(GameId(id), 1, &analysis))
            .unwrap();
    };
    let mut missed = mistake(2);
    missed.miss(today);
    run(
        &home,
        [real_win(1), real_win(2), Write::Puzzle(missed.clone())],
    );
    analyse(2, &[3, 4]);
    analyse(1, &[1, 2, 3]);
    let due = snapshot(&home).training.due(today);
    assert_eq!(due, [missed, mistake(3), mistake(4), mistake(1)]);
}

#[test]
fn an_earlier_account_of_a_puzzle_does_not_undo_a_later_one() {
    let (today, home, mut mistake) = (
        jiff::civil::date(2026, 1, 3),
        tempdir().unwrap(),
        mistake(0),
    );
    mistake.miss(today);
    let missed = Write::Puzzle(mistake.clone());
    assert_eq!((mistake.solve(today), mistake.solve(today)), (1, 1));
    run(&home, [Write::Puzzle(mistake), missed]);
    assert_eq!(snapshot(&home).training.due(today), []);
}

#[test]
fn a_drill_is_timed_over_its_last_ten_positions() {
    let (home, topic) = (tempdir().unwrap(), Topic::from(Technique::Pair));
    run(
        &home,
        (1..=12).map(|ms| Write::Drilled {
            topic: topic.key(),
            streak: 1,
            ms: ms * 100,
        }),
    );
    assert_eq!(
        snapshot(&home).training.in_drills(topic).mean_ms(),
        Some(750)
    );
}
