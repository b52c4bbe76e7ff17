use proptest::prelude::*;

use super::properties::any_replay;
use super::*;
use crate::board::{Board, Mode, Size, Split, TimedMove};
use crate::placer::Placer;
use crate::testing::seeded;

fn race(text: &str) -> Result<Race, String> {
    match read_argument(text).unwrap() {
        Ok(Content::Race(race)) => Ok(race),
        other => Err(other.unwrap_err().to_string()),
    }
}

fn digs(layout: Layout, digs: &[(u64, Pos)]) -> Replay {
    let moves = digs.iter().map(|&(ms, pos)| TimedMove {
        ms,
        made: Move::Dig(pos),
    });
    let record = Record {
        layout,
        starts_dug: false,
        moves: moves.collect(),
    };
    Replay::new(
        "Alexander".to_owned().into(),
        record,
        digs.last().unwrap().0,
    )
}

fn hard_win(seed: u64) -> Race {
    let size: Size = "hard".parse().unwrap();
    let layout = Placer::new(size, Mode::NoGuess, size.grid().centre(), seed)
        .unwrap()
        .deal();
    let mut board = Board::hidden(layout.clone());
    let cells = [size.grid().centre()]
        .into_iter()
        .chain(size.grid().cells());
    let dug = cells.filter(|&pos| !layout.is_mine(pos) && board.play(Move::Dig(pos)));
    let timed = Vec::from_iter((0..).step_by(3217).zip(dug));
    Race::of(&digs(layout, &timed)).unwrap()
}

fn reached(race: &Race, dug: u32) -> u64 {
    race.splits
        .iter()
        .find(|split| split.dug >= dug)
        .unwrap()
        .ms
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_race_code_round_trips(mut replay in any_replay(), name in "\\PC{0,70}", slowness in prop::sample::select(vec![1, 77, 1 << 45])) {
        replay.player = name.into();
        replay.ms *= slowness;
        replay.record.moves.iter_mut().for_each(|timed| timed.ms *= slowness);
        let Ok(sent) = Race::of(&replay) else { return Ok(()) };
        let code = race_code::write(&sent);
        let got = race(&code).unwrap();
        prop_assert_eq!((&got.layout, &got.player, got.end, got.is_won), (&sent.layout, &sent.player, sent.end, sent.is_won));
        prop_assert_eq!(race_code::write(&got), code);
        // On a board this small, every cell has a split of its own.
        let start = Board::new(sent.layout.clone()).dug_cells();
        for dug in (start + 1..=sent.end.dug).filter(|_| sent.end.dug - start <= 24) {
            prop_assert!(reached(&sent, dug).abs_diff(reached(&got, dug)) <= sent.end.ms / 1000 + 1);
        }
    }

    #[test]
    fn a_race_code_with_a_typo_or_cut_short_is_refused(replay in any_replay(), at: usize, typo in "[0-9a-hjkmnp-z]") {
        let Ok(sent) = Race::of(&replay) else { return Ok(()) };
        let code = race_code::write(&sent);
        let at = 4 + at % (code.len() - 4);
        let mistyped = format!("{}{typo}{}", &code[..at], &code[at + 1..]);
        for damaged in [&code[..at], &mistyped].into_iter().filter(|&damaged| damaged != code) {
            let line = format!("Won in 47.21. Race me: {damaged}");
            prop_assert!(race(&line).unwrap_err().contains("typo"), "{}", line);
        }
    }
}

#[test]
fn a_hard_race_takes_under_200_characters_and_paces_like_its_game() {
    for seed in 0..20 {
        let sent = hard_win(seed);
        let code = race_code::write(&sent);
        assert!(code.len() < 160, "{}", code.len());
        let got = race(&code).unwrap();
        for &Split { ms, dug } in &sent.splits {
            assert!(reached(&got, dug).abs_diff(ms) < sent.end.ms / 12);
        }
    }
}

#[test]
fn a_race_code_never_changes_and_is_read_from_a_chat() {
    let game = digs(
        layout(&["S.*.", "...."]),
        &[
            (0, Pos::new(0, 0)),
            (900, Pos::new(2, 1)),
            (1500, Pos::new(3, 0)),
            (47_210, Pos::new(3, 1)),
        ],
    );
    let sent = Race::of(&game).unwrap();
    let code = race_code::write(&sent);
    assert_eq!(code, "mr1skt25z3gwgkkshgmqjm6e881garjdettwymn");
    let (front, back) = code.split_at(20);
    for text in [
        format!("Minesweeper 4x2/1: won in 1:47.21. Race me: {code}"),
        format!("> Minesweeper daily 2026-12-25: won in 47.21, streak 3. Race me: `{code}`!"),
        format!("{front}\n{back}").to_uppercase(),
    ] {
        let Content::Race(got) = read(text.as_bytes()).unwrap() else {
            panic!("{text}")
        };
        assert_eq!((got.end, got.player.as_str()), (sent.end, "Alexander"));
    }
    assert!(
        race(&code.replacen("mr1", "mr2", 1))
            .unwrap_err()
            .contains("newer version")
    );
}

#[test]
fn a_race_starts_after_the_clicks_that_looked_for_an_opening() {
    let mines = layout(&["S*..*....", "....*....", "*...*...."]);
    let at = Pos::new;
    let clicks = [
        (0, at(0, 0)),
        (700, at(3, 2)),
        (9000, at(8, 0)),
        (9500, at(2, 0)),
    ];
    let race = Race::of(&digs(mines.clone(), &clicks)).unwrap();
    assert_eq!(
        race.layout,
        mines
            .clone()
            .with_starts(clicks[..3].iter().map(|it| it.1))
            .unwrap()
    );
    assert_eq!(race.splits, [Split { ms: 500, dug: 15 }]);

    // A slow dig beside a number is play, and no opening click.
    let race = Race::of(&digs(
        mines.clone(),
        &[(0, at(0, 0)), (9000, at(1, 1)), (9500, at(8, 0))],
    ))
    .unwrap();
    assert_eq!((race.layout.starts().len(), race.end.ms), (1, 9500));
    assert_eq!(Race::of(&digs(mines, &[(0, at(1, 0))])), Err(NoRace::NoDig));
}
