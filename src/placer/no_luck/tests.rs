use rand::seq::IteratorRandom;

use super::*;
use crate::board::{Mode, Outcome, Record, Size, TimedMove};
use crate::coach::{Circumstances, Review, Verdict};
use crate::placer::Placer;
use crate::solver::{Analysis, analyse, best_move};
use crate::testing::layout;

/// Plays a game with the digs that `choose` picks. Returns how it ended, and the guesses as they were judged.
fn play(
    size: &str,
    seed: u64,
    mut choose: impl FnMut(&Position, &Analysis) -> Pos,
) -> (Option<Outcome>, Vec<Guess>) {
    let size: Size = size.parse().unwrap();
    let dealt = Placer::new(size, Mode::NoLuck, size.grid().centre(), seed)
        .unwrap()
        .deal();
    let (mut game, mut moves, mut guesses) =
        (NoLuck::new(Board::new(dealt), seed), Vec::new(), Vec::new());
    while game.board().outcome().is_none() {
        let position = game.board().position();
        let made = Move::Dig(choose(&position, &analyse(&position).unwrap()));
        guesses.extend(game.play(made));
        moves.push(TimedMove { ms: 1, made });
    }
    // The last layout tells the whole game, and the review judges it as the rule did.
    let record = Record {
        layout: game.board().layout().clone(),
        starts_dug: true,
        moves,
    };
    assert_eq!(record.final_board().position(), game.board().position());
    assert_eq!(record.layout.mine_count(), size.mines());
    let review = Review::of(&record, 1, Circumstances::default());
    let reviewed = review.moves.iter().filter_map(|it| match it.verdict? {
        Verdict::ForcedGuess => Some(Guess::Forced),
        Verdict::NeedlessGuess => Some(Guess::Needless),
        _ => None,
    });
    assert_eq!(Vec::from_iter(reviewed), guesses);
    (game.board().outcome(), guesses)
}

#[test]
fn the_auto_player_wins_every_game_and_so_does_one_who_guesses_at_random() {
    let (mut dice, mut forced) = (Random::seed_from_u64(1), 0);
    for (size, games) in [("8x8/20", 60), ("medium", 10), ("hard", 6), ("evil", 3)] {
        for seed in 0..games {
            let best = play(size, seed, |position, analysis| {
                best_move(position, analysis).unwrap()
            });
            let any = play(size, seed, |position, analysis| {
                let undecided = position
                    .grid()
                    .cells()
                    .filter(|&pos| analysis.odds(pos).is_some_and(|it| it < 1.0));
                analysis
                    .safe()
                    .next()
                    .or_else(|| undecided.choose(&mut dice))
                    .unwrap()
            });
            assert_eq!([best.0, any.0], [Some(Outcome::Won); 2], "{size} {seed}");
            forced += best.1.len() + any.1.len();
        }
    }
    assert!(forced > 300, "{forced}");
}

#[test]
fn one_needless_guess_loses_every_game() {
    let (mut dice, mut lost) = (Random::seed_from_u64(1), 0);
    for seed in 0..100 {
        let (mut digs_before, mut has_guessed) = (seed % 30, false);
        let (outcome, guesses) = play("12x12/30", seed, |position, analysis| {
            digs_before = digs_before.saturating_sub(1);
            let is_needless = |&pos: &Pos| {
                matches!(analysis.chance(pos), Some(Chance::Unproven(_)))
                    && sealed_set(position, analysis, pos).is_none()
            };
            let may_guess = digs_before == 0 && analysis.safe().next().is_some();
            let guess = may_guess
                .then(|| {
                    position
                        .grid()
                        .cells()
                        .filter(is_needless)
                        .choose(&mut dice)
                })
                .flatten();
            assert!(!has_guessed, "the game went on");
            has_guessed = guess.is_some();
            guess.or(analysis.safest()).unwrap()
        });
        assert_eq!(outcome == Some(Outcome::Lost), has_guessed);
        assert_eq!(guesses.last() == Some(&Guess::Needless), has_guessed);
        lost += u32::from(has_guessed);
    }
    assert!(lost > 90);
}

fn after(rows: &[&str], moves: &[Move]) -> (Option<Guess>, bool) {
    let mut game = NoLuck::new(Board::new(layout(rows)), 1);
    let guess = moves.iter().map(|&made| game.play(made)).last().flatten();
    (guess, game.board().outcome() != Some(Outcome::Lost))
}

#[test]
fn a_sealed_pair_may_be_taken_early_and_a_proven_mine_loses() {
    let rows = ["*SS.*.", ".SS..."];
    let dig = |x, y| after(&rows, &[Move::Dig(Pos::new(x, y))]);
    assert_eq!([dig(0, 0), dig(0, 1)], [(Some(Guess::Forced), true); 2]);
    assert_eq!(dig(5, 0), (None, true));
    assert_eq!(
        after(&["*S.", "SS."], &[Move::Dig(Pos::new(0, 0))]),
        (None, false)
    );
}

#[test]
fn a_flag_is_no_evidence_for_a_chord() {
    let chord = |rows: &[&str], (x, y), (number_x, number_y)| {
        after(
            rows,
            &[
                Move::Flag(Pos::new(x, y)),
                Move::Chord(Pos::new(number_x, number_y)),
            ],
        )
    };
    // The flag is wrong, but the guess is forced.
    assert_eq!(
        chord(&["*S.", ".S."], (0, 1), (1, 0)),
        (Some(Guess::Forced), true)
    );
    // The flag is right, but nothing showed that, and the bottom row is safe.
    assert_eq!(
        chord(&["*..", ".S.", "...", "..."], (0, 0), (1, 1)),
        (Some(Guess::Needless), false)
    );
}

#[test]
fn a_guess_in_a_position_that_is_too_tangled_to_judge_is_freed() {
    let dealt = Placer::new(
        "40x40/400".parse().unwrap(),
        Mode::Classic,
        Pos::new(0, 0),
        1,
    )
    .unwrap()
    .deal();
    let is_scattered =
        |&pos: &Pos| pos.x % 2 + pos.y % 2 == 0 && !dealt.is_mine(pos) && dealt.number(pos) > 0;
    let board = Board::new(
        dealt
            .clone()
            .with_starts(dealt.grid().cells().filter(is_scattered))
            .unwrap(),
    );
    let mines = dealt
        .grid()
        .cells()
        .filter(|&pos| dealt.is_mine(pos))
        .step_by(20);
    let is_freed = |&mine: &Pos| {
        let mut game = NoLuck::new(board.clone(), 1);
        assert_eq!(game.play(Move::Dig(mine)), Some(Guess::Unclear));
        let layout = game.board().layout();
        assert!(
            board
                .open_cells()
                .all(|pos| layout.number(pos) == dealt.number(pos))
        );
        assert_eq!(layout.mine_count(), 400);
        game.board().outcome().is_none()
    };
    assert!(mines.filter(is_freed).count() >= 16);
}
