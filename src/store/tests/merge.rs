//! The merge, between folders that have grown apart.

use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::round::{DailyAttempt, Origin};
use crate::testing::seeded;

fn import(home: &TempDir, from: &TempDir) -> (u64, u64) {
    let merged = OtherFolder::open(from.path())
        .unwrap()
        .merge_into(&Store::in_folder(home.path()))
        .unwrap();
    (merged.changed, merged.unchanged)
}

fn remove(home: &TempDir, from: &TempDir) {
    OtherFolder::open(from.path())
        .unwrap()
        .remove_from(&Store::in_folder(home.path()))
        .unwrap();
}

fn home_of(writes: impl IntoIterator<Item = Write>) -> TempDir {
    let home = tempdir().unwrap();
    let (store, window) = (Store::in_folder(home.path()), saves::WindowId(1));
    let writes = Vec::from_iter(writes);
    store
        .write(|database| {
            writes
                .iter()
                .try_for_each(|write| write.apply(database, window))
        })
        .unwrap();
    home
}

/// All that a player can see of a folder. The statistics follow from the games and their order.
fn content(home: &TempDir) -> impl PartialEq + std::fmt::Debug + use<> {
    let (store, mut games) = (Store::in_folder(home.path()), found(home).0);
    let Snapshot {
        mut saves,
        progress,
        path,
        ..
    } = store.snapshot().unwrap();
    games
        .iter_mut()
        .for_each(|game| game.flags.set(GameFlag::Merged, false));
    saves.sort_by_key(|save| save.id().0);
    let scores = Vec::from_iter(
        store
            .scores()
            .unwrap()
            .all()
            .map(|(table, score)| (table, score.clone())),
    );
    (games, scores, saves, progress, path)
}

fn on_a_daily(mut round: Round, day: i8) -> Round {
    round.origin = Origin::Daily(date(2026, 1, day));
    round.flags.add(GameFlag::Daily);
    round
}

fn daily_end(id: u64, day: i8, minute: i64) -> Write {
    match end_of(&on_a_daily(round(id, usize::MAX, 100), day), minute, "Ada") {
        Write::End(game, replay, _) => Write::End(game, replay, Some(date(2026, 1, day))),
        _ => unreachable!(),
    }
}

fn rush(id: u64, points: u64) -> Write {
    let (name, value) = (Default::default(), ScoreValue::Points(points));
    Write::Score(
        Table::Rush,
        Score {
            name,
            value,
            date: date(2026, 1, 1),
            id: GameId(id),
        },
    )
}

/// Few ids, times and days, so that two folders often clash. Clocks jump about.
fn any_write() -> impl Strategy<Value = Write> {
    let game = (
        1..12_u64,
        prop_oneof![2..4_usize, Just(usize::MAX)],
        1..3_u64,
        prop::bool::weighted(0.2),
    )
        .prop_map(|(id, moves, pace, helped)| {
            let mut round = round(id, moves, 100 * pace);
            round.flags.set(GameFlag::Help, helped);
            round
        });
    let name = prop_oneof![Just("Ada"), Just("guest")];
    prop_oneof![
        6 => (game.clone(), 0..5000_i64, name).prop_map(|(round, minute, name)| end_of(&round, minute, name)),
        2 => (game, 1000..1003_u64).prop_map(|(round, ms)| save_of(&round, ms)),
        2 => (0..3_u64, 1..3_i8, 0..5000_i64).prop_map(|(id, day, minute)| daily_end(20 + 3 * day as u64 + id, day, minute)),
        2 => (40..45_u64, 1..3_u64).prop_map(|(id, points)| rush(id, points)),
        1 => Just(Write::EndStreak(EASY)),
        1 => ("[ab]", 0..3_u32).prop_map(|(key, misses)| step_done(&key, misses)),
        1 => (1..4_u32).prop_map(|streak| Write::Drilled { topic: "pair".to_owned(), streak, ms: 9 }),
    ]
}

/// What was played before the folder was copied, and then in each of the two.
fn any_two_folders() -> impl Strategy<Value = [Vec<Write>; 2]> {
    let writes = || prop::collection::vec(any_write(), 0..9);
    (writes(), writes(), writes())
        .prop_map(|(both, a, b)| [[both.clone(), a].concat(), [both, b].concat()])
}

impl std::fmt::Debug for Write {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.330}", serde_json::to_string(self).unwrap())
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn twice_is_the_same_as_once(writes in any_two_folders()) {
        let [home, other] = writes.map(home_of);
        import(&home, &other);
        let once = content(&home);
        prop_assert_eq!(import(&home, &other).0, 0);
        prop_assert_eq!(content(&home), once);
    }

    #[test]
    fn two_folders_that_have_imported_each_other_hold_the_same(writes in any_two_folders()) {
        let [a, b] = writes.map(home_of);
        import(&a, &b);
        import(&b, &a);
        prop_assert_eq!(content(&a), content(&b));
    }

    #[test]
    fn each_folders_order_stays_and_times_only_interleave(sides in prop::collection::vec((0..3_u8, 0..50_u64), 0..12)) {
        let games = Vec::from_iter((0..).zip(sides).map(|(id, (side, time))| (GameId(100 * time + id), side)));
        let [ours, theirs] = [1, 2].map(|other| Vec::from_iter(games.iter().filter(|game| game.1 != other).map(|game| game.0)));
        let interleaved = |a, b| super::super::merge::interleaved(a, b, |a, b| Ok(a.0 < b.0)).unwrap();
        let order = interleaved(&ours, &theirs);
        prop_assert_eq!(&order, &interleaved(&theirs, &ours));
        for side in [&ours, &theirs] {
            prop_assert!(order.iter().filter(|id| side.contains(id)).eq(side));
        }
    }
}

#[test]
fn games_interleave_by_time_but_a_reset_clock_reorders_nothing() {
    let at = |id, minute| end_of(&round(id, usize::MAX, 100), minute, "Ada");
    let (home, other) = (
        home_of([at(1, 10), at(2, -9000), at(3, 30)]),
        home_of([at(4, 20), at(5, 40)]),
    );
    assert_eq!(
        (import(&home, &other), game_ids(&home)),
        ((2, 0), vec![1, 2, 4, 3, 5])
    );
}

#[test]
fn an_ending_beats_a_save_and_the_earlier_ending_counts() {
    let home = home_of([
        save_of(&round(1, 2, 100), 900),
        end_of(&round(2, usize::MAX, 100), 50, "Ada"),
    ]);
    let other = home_of([real_win(1), end_of(&round(2, 2, 100), 40, "guest")]);
    import(&home, &other);
    let (games, snapshot) = (found(&home).0, snapshot(&home));
    assert_eq!((games[0].end, games[1].end), (End::Won, End::GivenUp));
    assert_eq!(games[1].player, Some("Ada".to_owned().into()));
    assert_eq!((snapshot.saves, ids(&snapshot.scores)), (vec![], vec![1]));
}

#[test]
fn of_two_saves_the_one_with_more_moves_stays_with_the_larger_clock_and_all_help() {
    let mut helped = round(1, 2, 100);
    helped.flags.add(GameFlag::Help);
    let (home, other) = (
        home_of([save_of(&helped, 9000)]),
        home_of([save_of(&round(1, 3, 100), 500)]),
    );
    import(&home, &other);
    assert!(
        matches!(&snapshot(&home).saves[..], [Save::Minesweeper(game, record)]
        if (game.ms, record.moves.len(), game.flags.was_helped()) == (9000, 3, true))
    );
}

#[test]
fn the_earlier_attempt_at_a_daily_counts() {
    let (home, other) = (
        home_of([daily_end(1, 1, 20)]),
        home_of([daily_end(2, 1, 10)]),
    );
    import(&home, &other);
    let attempt = snapshot(&home).progress.daily(date(2026, 1, 1));
    assert!(matches!(
        attempt,
        Some(DailyAttempt {
            id: GameId(2),
            result: Some(_)
        })
    ));
}

#[test]
fn what_was_deleted_stays_deleted_there_and_deletes_nothing_elsewhere() {
    let both = || [real_win(1), save_of(&round(2, 2, 100), 900)];
    let deletions = [Write::DeleteGame(GameId(1)), Write::RemoveSave(GameId(2))];
    let (tidy, full, fresh) = (
        home_of(both().into_iter().chain(deletions)),
        home_of(both()),
        home_of([]),
    );
    let before = [content(&tidy), content(&full)];
    import(&tidy, &full);
    import(&full, &tidy);
    assert_eq!([content(&tidy), content(&full)], before);
    import(&fresh, &tidy);
    import(&fresh, &full);
    assert_eq!(content(&fresh), before[1]);
}

#[test]
fn removing_takes_out_all_that_an_import_brought_and_nothing_that_was_done_here() {
    let lesson = |id: &str| step_done(id, 0);
    let own = || [real_win(1), rush(7, 2), lesson("a")];
    let theirs = [
        real_win(2),
        rush(8, 9),
        lesson("b"),
        lesson("c"),
        save_of(&round(3, 2, 100), 900),
        daily_end(4, 1, 9),
    ];
    let (home, other) = (home_of(own()), home_of(own().into_iter().chain(theirs)));
    import(&home, &other);
    run(&home, [lesson("c")]);
    remove(&home, &other);
    assert_eq!(
        content(&home),
        content(&home_of(own().into_iter().chain([lesson("c")])))
    );
    import(&home, &other);
    assert_eq!(content(&home), content(&other));
}

#[test]
fn removing_leaves_a_game_that_the_source_could_not_bring_back() {
    let (home, old) = (home_of([]), home_of([real_win(1)]));
    import(&home, &old);
    remove(&home, &home_of([real_win(1), Write::DeleteGame(GameId(1))]));
    assert_eq!(content(&home), content(&old));
}

#[test]
fn a_step_that_is_done_on_one_side_is_not_half_done_again() {
    let half_done = |moves| {
        let unfinished = UnfinishedStep {
            moves: vec![Move::Dig([0, 0].into()); moves],
            misses: 2,
            has_had_help: false,
        };
        Write::Step(
            "a".to_owned(),
            StepState {
                unfinished: Some(unfinished),
                ..StepState::default()
            },
        )
    };
    let moves_after_merging = |writes: [Vec<Write>; 2]| {
        let [a, b] = writes.map(home_of);
        import(&a, &b);
        import(&b, &a);
        assert_eq!(content(&a), content(&b));
        Some(
            snapshot(&a).path.steps["a"]
                .unfinished
                .as_ref()?
                .moves
                .len(),
        )
    };
    assert_eq!(
        moves_after_merging([vec![half_done(1)], vec![half_done(3)]]),
        Some(3)
    );
    assert_eq!(
        moves_after_merging([vec![step_done("a", 0)], vec![half_done(3)]]),
        None
    );
    assert_eq!(
        moves_after_merging([vec![half_done(3)], vec![step_done("a", 0), half_done(1)]]),
        Some(1)
    );
}
