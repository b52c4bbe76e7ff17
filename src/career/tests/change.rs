use super::*;
use crate::coach::{Part, Timing};
use crate::round::GameId;
use crate::store::GameAnalysis;
use crate::wording::progress_text::sentences;

/// The sentences on a career of `count` wins, whose game number tells its milliseconds of
/// travel and of pauses. A hundred moves on one number take 30 s more, give or take a second.
fn told(count: u64, parts_of: impl Fn(u64) -> [u64; 2]) -> Vec<String> {
    let singles = |game: u64| 29_000 + game * 977 % 2000;
    let games = Vec::from_iter((0..count).map(|game| Finished {
        id: GameId(game),
        no_flags: Some(false),
        ..finished(true, singles(game) + parts_of(game).iter().sum::<u64>())
    }));
    let history = History::of(games.iter(), games[0].date.unwrap());
    let analysis = |win: &Win| {
        let [travel, pauses] = parts_of(win.id.0);
        let parts = [
            (Part::Singles, 100, singles(win.id.0)),
            (Part::Travel, 20, travel),
            (Part::Pauses, (pauses / 2000) as u32, pauses),
        ];
        Some(GameAnalysis {
            parts: parts
                .map(|(part, times, ms)| (part, Timing { times, ms }))
                .into(),
            ..GameAnalysis::default()
        })
    };
    let sentences = sentences(&history, Comparison::with(&history.wins, analysis).as_ref());
    sentences.into_iter().map(|it| it.text).collect()
}

#[test]
fn what_has_changed_is_named_and_so_is_what_is_worth_most() {
    let told = told(100, |game| [if game < 50 { 15_000 } else { 10_000 }, 8000]);
    assert!(told[0].contains("in your first 30 (Jan 2026)"), "{told:?}");
    assert!(
        told[0].ends_with("You spend 5.00 s less on travel."),
        "{told:?}"
    );
    // Four pauses of 2 s, each in place of a move of 0.3 s.
    assert!(
        told[1].starts_with("Worth most next, up to 6.80 s a game: you pause"),
        "{told:?}"
    );
    assert!(told[1].ends_with("4 times a game."));
}

#[test]
fn noise_is_no_change_and_few_games_tell_nothing() {
    let noisy = told(60, |game| [10_000 + game * 7919 % 9000, 0]);
    assert!(
        noisy[0].contains("no clear change") && !noisy[0].contains("You spend") && noisy.len() == 1,
        "{noisy:?}"
    );
    let halving = |game| [20_000 - 1000 * game, 0];
    assert!(told(15, halving)[0].ends_with("It takes 16 dated wins to tell what has changed."));
    assert!(
        told(3, halving)[0].ends_with("After 5 more wins, this page shows where your time goes.")
    );
}
