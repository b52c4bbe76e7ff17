use super::*;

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
    let stats = Category::Preset(EASY).stats(&history, today);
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
    assert_eq!(Category::Custom.stats(&history, today), Stats::default());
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
    let stats = Category::Preset(EASY).stats(&history, today);
    assert_eq!(
        (stats.played, stats.played_today, stats.won_today),
        (15, 1, 0)
    );
    assert_eq!(stats.last_twelve_ms, Some(7500));
}

#[test]
fn an_imported_game_feeds_progress_but_no_streak_or_win_rate() {
    let imported = Finished {
        imported: true,
        ranked: false,
        standing: Some(Standing::of([Fact::Given])),
        ..finished(true, 1000)
    };
    let games = [imported, finished(false, 10), finished(true, 4000)];
    let today = games[0].date.unwrap();
    let (stats, course) = (
        Category::Preset(EASY).stats(&games, today),
        Course::of(games.iter(), today),
    );
    for stats in [&stats, &course.stats] {
        assert_eq!((stats.played, stats.won, stats.best_streak), (2, 1, 1));
    }
    assert_eq!(
        (stats.best_ms, course.stats.best_ms),
        (Some(4000), Some(1000))
    );
    assert_eq!((course.games, course.bests[&20]), (3, 1000));
}
