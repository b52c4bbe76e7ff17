use super::*;

fn stats_of(games: &[Finished], today: jiff::civil::Date) -> Stats {
    Stats::of(games, |game| game.flags.is_ranked(), today)
}

#[test]
fn statistics_count_every_game_and_time_ranked_wins() {
    let helped = Finished {
        flags: GameFlags::of([GameFlag::Help]),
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
    let stats = stats_of(&history, today);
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
    let stats = stats_of(&history, today);
    assert_eq!(
        (stats.played, stats.played_today, stats.won_today),
        (15, 1, 0)
    );
    assert_eq!(stats.last_twelve_ms, Some(7500));
}

#[test]
fn an_imported_game_feeds_progress_but_no_streak_or_win_rate() {
    let imported = Finished {
        flags: GameFlags::of([GameFlag::Given, GameFlag::Imported]),
        ..finished(true, 1000)
    };
    let games = [imported, finished(false, 10), finished(true, 4000)];
    let today = games[0].date.unwrap();
    let (stats, history) = (stats_of(&games, today), History::of(games.iter(), today));
    for stats in [&stats, &history.stats] {
        assert_eq!((stats.played, stats.won, stats.best_streak), (2, 1, 1));
    }
    assert_eq!(
        (stats.best_ms, history.stats.best_ms),
        (Some(4000), Some(1000))
    );
    assert_eq!((history.games, history.bests[&20]), (3, 1000));
}

#[test]
fn deleting_a_game_lifts_no_win_rate_and_mends_no_streak() {
    let deleted = |game| Finished {
        flags: GameFlags::of([GameFlag::Deleted]),
        ..game
    };
    let games = [
        finished(true, 4),
        deleted(finished(false, 5)),
        finished(true, 6),
        deleted(finished(true, 1)),
    ];
    let (today, history) = (
        games[0].date.unwrap(),
        History::of(games.iter(), games[0].date.unwrap()),
    );
    for stats in [stats_of(&games, today), history.stats] {
        assert_eq!(
            (stats.played, stats.won, stats.best_streak, stats.best_ms),
            (3, 2, 1, Some(4))
        );
    }
    assert_eq!(history.games, 2);
}
