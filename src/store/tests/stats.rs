use super::*;
use crate::board::Outcome;

#[test]
fn statistics_count_every_game_and_time_ranked_wins() {
    let helped = Finished {
        ranked: false,
        ..finished(true, 1)
    };
    let history = [
        finished(true, 4000),
        finished(true, 10_000),
        helped,
        finished(true, 5000),
        finished(false, 10),
        finished(true, 20_000),
    ];
    let today = history[0].date.unwrap();
    let stats = Stats::of(&history, Category::Preset(EASY), today);
    assert_eq!(
        (stats.played, stats.won, stats.streak, stats.best_streak),
        (6, 5, 1, 3)
    );
    assert_eq!((stats.best_ms, stats.median_ms), (Some(4000), Some(7500)));
    assert_eq!(
        (
            stats.best_bbbv_per_second,
            stats.mean_bbbv_per_second,
            stats.best_efficiency
        ),
        (Some(5.0), Some(3.0), Some(80.0))
    );
    assert_eq!(
        Stats::of(&history, Category::Custom, today),
        Stats::default()
    );
}

#[test]
fn progress_counts_losses_and_today_and_does_without_what_an_old_game_lacks() {
    let today = jiff::civil::date(2026, 1, 3);
    let loss = Finished {
        solved_bbbv: Some(6),
        date: Some(today),
        ..finished(false, 4000)
    };
    let wins = (1..=13).map(|seconds| finished(true, 1000 * seconds));
    let history: Vec<Finished> = wins.chain([finished(false, 9000), loss]).collect();
    let stats = Stats::of(&history, Category::Preset(EASY), today);
    assert_eq!(
        (stats.played, stats.played_today, stats.won_today),
        (15, 1, 0)
    );
    assert_eq!(stats.last_twelve_ms, Some(7500));
    assert_eq!(
        stats.trend[12..],
        [(20.0 / 13.0, Outcome::Won), (1.5, Outcome::Lost)]
    );
}
