//! What the database does not take is not dropped.

use rusqlite::Connection;

use super::*;

fn waiting_files(home: &TempDir) -> usize {
    let names = Folder(Some(home.path().into())).names();
    names
        .iter()
        .filter(|name| name.starts_with("waiting"))
        .count()
}

fn locked(home: &TempDir, how: &str) -> Connection {
    let other_program = Connection::open(path(home)).unwrap();
    other_program.execute_batch(how).unwrap();
    other_program
}

const LOCKS: [&str; 2] = [
    "BEGIN EXCLUSIVE",
    "BEGIN; CREATE TEMP TABLE t AS SELECT * FROM games",
];

#[test]
fn a_lock_holds_nothing_up_and_the_game_is_written_once_it_is_free() {
    let home = tempdir().unwrap();
    run(&home, [win(9)]);
    let (mut profile, lock) = (profile(&home), locked(&home, LOCKS[0]));
    profile.write(win(5));
    assert_eq!(ids(&profile.snapshot().scores), [5, 9]);
    profile.flush();
    assert_eq!(
        profile.take_notices(),
        ["Your game is safe in a waiting file for now: games.sqlite is locked by another program."]
    );
    assert_eq!((waiting_files(&home), profile.unsaved()), (1, None));
    drop(lock);
    while !profile.is_all_written() {
        std::thread::yield_now();
    }
    assert_eq!((times(&home), waiting_files(&home)), (vec![9, 5], 0));
}

#[test]
fn a_game_that_ends_under_a_lock_cannot_be_resumed_and_comes_in_later() {
    for how in LOCKS {
        let home = tempdir().unwrap();
        run(&home, [save_of(&round(1, 2, 100), 100)]);
        let (mut other_window, lock) = (profile(&home), locked(&home, how));
        run(&home, [real_win(1)]);
        other_window.flush();
        other_window.take_fresh_snapshot();
        for snapshot in [other_window.snapshot(), &snapshot(&home)] {
            assert_eq!((snapshot.saves.len(), ids(&snapshot.scores)), (0, vec![1]));
        }
        drop((other_window, lock));
        assert_eq!(
            (run(&home, []), game_ids(&home), waiting_files(&home)),
            (String::new(), vec![1], 0)
        );
    }
}

#[test]
fn a_write_that_is_refused_holds_up_no_other_and_none_is_made_twice() {
    let home = tempdir().unwrap();
    run(&home, [win(1)]);
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON games WHEN new.ms = 2 BEGIN SELECT raise(ABORT, 'no'); END";
    let drilled = Write::Drilled {
        topic: "pair".to_owned(),
        streak: 1,
        ms: 70,
    };
    let lock = locked(&home, &format!("{refuse}; {}", LOCKS[0]));
    run(&home, [win(2), drilled, win(3)]);
    lock.execute_batch("COMMIT").unwrap();
    run(&home, [win(4)]);
    assert_eq!(times(&home), [1, 3, 4]);
    lock.execute_batch("DROP TRIGGER refuse").unwrap();
    let drills = snapshot(&home)
        .training
        .in_drills(crate::solver::Technique::Pair.into());
    assert_eq!(
        (drills.ms, times(&home), waiting_files(&home)),
        (70, vec![1, 3, 4, 2], 0)
    );
}

#[test]
fn a_damaged_line_costs_that_write_alone() {
    let home = tempdir().unwrap();
    run(&home, [win(1)]);
    let lock = locked(&home, LOCKS[0]);
    run(&home, [win(2), win(3)]);
    drop(lock);
    let name = Folder(Some(home.path().into())).names().pop().unwrap();
    let text = fs::read_to_string(home.path().join(&name)).unwrap();
    fs::write(home.path().join(&name), &text[9..]).unwrap();
    assert!(run(&home, []).contains(&format!("{name}.damaged-1")));
    assert_eq!(times(&home), [1, 3]);
}

#[test]
fn a_game_that_goes_from_window_to_window_under_a_lock_keeps_every_move() {
    // The files are named after their windows, so they are listed in either order.
    for (windows, first_stays) in [([1, 2], false), ([2, 1], false), ([1, 2], true)] {
        let home = tempdir().unwrap();
        run(&home, [win(9)]);
        let open =
            |window| Profile::open(Store::in_folder(home.path()), window, Waker::noop().clone());
        let lock = locked(&home, LOCKS[1]);
        let mut first = open(windows[0]);
        first.write(Write::EndStreak(EASY));
        first.write(save_of(&round(1, 2, 100), 100));
        first.flush();
        let mut first = first_stays.then_some(first);
        let mut second = open(windows[1]);
        assert!(second.take_over(GameId(1)).is_some());
        second.write(save_of(&round(1, 3, 100), 200));
        second.close();
        drop(lock);
        first.iter_mut().for_each(Profile::close);
        assert!(
            matches!(&snapshot(&home).saves[..], [Save::Minesweeper(game, _)] if game.clicks == 3)
        );
        assert_eq!(waiting_files(&home), 0);
    }
}
