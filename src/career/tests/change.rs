use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::prelude::*;

use crate::board::{Board, Figures, Mode, Move, Pos, Record, Size, TimedMove};
use crate::career::{Baseline, BestImprovement, Comparison, Factors, History, study};
use crate::coach::{Step, Weakness, advise};
use crate::formats::Replay;
use crate::placer::Placer;
use crate::round::GameFlag;
use crate::solver::Technique;
use crate::store::Finished;
use crate::testing::{finished, seeded};
use crate::wording::progress_text;

fn figures(bbbv: u32, clicks: u32, ms: u64) -> Figures {
    Figures {
        bbbv,
        solved_bbbv: bbbv,
        given_bbbv: 0,
        ms,
        clicks,
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_three_parts_add_up_to_the_difference(games in prop::array::uniform2((1..300_u32, 1..900_u32, 10..900_000_u64))) {
        let [now, then] = games.map(|(bbbv, clicks, ms)| Factors::of(figures(bbbv, clicks, ms)).unwrap());
        let parts = now.against(then);
        prop_assert_eq!(parts.total_ms(), now.ms as i64 - then.ms as i64);
        prop_assert!(parts.all().iter().all(|ms| ms % 10 == 0));
    }
}

#[test]
fn a_change_in_one_thing_alone_goes_to_that_part() {
    let against = |bbbv, clicks| {
        let usual = Factors::of(figures(100, 200, 50_000)).unwrap();
        Factors::of(figures(bbbv, clicks, 60_000))
            .unwrap()
            .against(usual)
            .all()
    };
    assert_eq!(against(120, 240), [10_000, 0, 0]);
    assert_eq!(against(100, 200), [0, 10_000, 0]);
    assert_eq!(against(100, 240), [0, 0, 10_000]);
}

/// Imported wins a day apart, each of about `ms`.
fn wins(first: Date, count: i64, ms: u64, no_flags: bool) -> Vec<Finished> {
    let win = |day: i64| {
        let mut game = finished(true, ms + day as u64 % 2 * 200);
        game.flags.add(GameFlag::Imported);
        Finished {
            date: Some(first + day.days()),
            no_flags: Some(no_flags),
            ..game
        }
    };
    (0..count).map(win).collect()
}

fn told(games: &[Vec<Finished>], baseline: Baseline) -> String {
    let history = History::of(games.iter().flatten(), date(2030, 1, 1));
    progress_text::change(&history, Comparison::of(&history.wins, baseline).as_ref())
}

#[test]
fn the_latest_wins_are_held_against_a_year_before_or_a_chosen_period_and_a_new_style_is_named() {
    let career = [
        wins(date(2019, 1, 1), 40, 70_000, true),
        wins(date(2020, 5, 1), 40, 60_000, false),
        wins(date(2021, 5, 1), 40, 50_000, false),
    ];
    assert_eq!(
        told(&career, Baseline::YearBefore),
        "Your last 30 wins take about 50.10: 10.00 s faster than a year before (May to Jun 2020)."
    );
    let first = told(&career, Baseline::First);
    assert!(first.ends_with(
        "than your first 30 (Jan 2019). You played without flags then, and use them now."
    ));
    assert!(told(&career, Baseline::Year(2019)).contains("20.00 s faster than in Jan to Feb 2019"));
}

#[test]
fn games_dated_by_a_reset_clock_are_not_the_first_of_a_short_career() {
    let career = [
        wins(date(2002, 1, 1), 89, 40_000, true),
        wins(date(2021, 1, 1), 70, 50_000, true),
    ];
    assert!(
        told(&career, Baseline::YearBefore)
            .ends_with("your first 30 (Jan 2021), which may be chance.")
    );
}

#[test]
fn few_games_tell_nothing() {
    let few = |count| {
        told(
            &[wins(date(2021, 1, 1), count, 9000, true)],
            Baseline::YearBefore,
        )
    };
    assert!(few(15).ends_with("It takes 16 dated wins to tell what has changed."));
    assert!(few(3).ends_with("After 5 more wins, this page shows where your time goes."));
}

/// A win by the nearest simplest move, at 300 ms a click but for one weakness.
fn scripted(seed: u64, weakness: Option<Weakness>) -> Replay {
    let size: Size = "medium".parse().unwrap();
    let layout = Placer::new(size, Mode::Tricky, size.grid().centre(), seed)
        .unwrap()
        .deal();
    let (mut board, mut at, mut ms, mut moves) = (
        Board::new(layout.clone()),
        size.grid().centre(),
        0,
        Vec::new(),
    );
    while board.outcome().is_none() {
        let across = Pos::new(15 - at.x, 15 - at.y);
        let advice = advise(
            &board,
            if weakness == Some(Weakness::Jumps) {
                across
            } else {
                at
            },
        )
        .unwrap();
        let is_pattern = Step::hardest(advice.steps()) > Some(Technique::Single);
        ms += match weakness {
            Some(Weakness::Pauses) if moves.len() % 12 == 5 && !is_pattern => 2500,
            Some(Weakness::Patterns) if is_pattern => 4000,
            Some(Weakness::Jumps) => 200 + 40 * at.steps_to(advice.cell()) as u64,
            _ => 300,
        };
        at = advice.cell();
        board.play(Move::Dig(at));
        moves.push(TimedMove {
            ms,
            made: Move::Dig(at),
        });
        if weakness == Some(Weakness::Clicks) && board.outcome().is_none() {
            ms += 150;
            moves.push(TimedMove {
                ms,
                made: Move::Chord(at),
            });
        }
    }
    Replay::new(
        Default::default(),
        Record {
            layout,
            starts_dug: true,
            moves,
        },
        ms,
    )
}

#[test]
fn each_player_is_told_of_their_own_weakness_and_one_with_none_of_nothing() {
    use Weakness::*;
    for planted in [
        None,
        Some(Pauses),
        Some(Patterns),
        Some(Clicks),
        Some(Jumps),
    ] {
        let games = Vec::from_iter((0..4).map(|seed| scripted(seed, planted)));
        let best = BestImprovement::among(
            &Vec::from_iter(games.iter().map(study::analyse)),
            games[0].ms,
        );
        assert_eq!(best.map(|it| it.weakness), planted);
    }
}
