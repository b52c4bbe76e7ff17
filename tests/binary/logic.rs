//! Grades and levels on the command line.

use minesweeper::board::{Board, Grid, Layout, Move, Outcome, Pos};
use serde_json::json;

use crate::home::Home;

#[test]
fn generate_deals_each_level_and_check_names_it() {
    let home = Home::new();
    for level in ["gentle", "tricky", "fiendish"] {
        let ran = home.run(&format!(
            "generate medium --seed 3 --start 2,9 --logic {}",
            level.to_uppercase()
        ));
        assert_eq!((ran.status, &ran.err[..]), (Some(0), ""));
        let report = home.pipe(&ran.out, "check - --json").json();
        let [pair, group, count] =
            ["pair", "group", "count"].map(|key| report["logic"][key].as_u64().unwrap());
        assert!(
            matches!(
                (level, pair, group, count),
                ("gentle", 0, 0, 0) | ("tricky", 3.., 0, 0) | ("fiendish", _, 3.., _)
            ),
            "{level}: {report}"
        );
        let plain = home.pipe(&ran.out, "check -").out;
        assert!(plain.ends_with(&format!(" ({level})\n")), "{plain}");
    }
}

#[test]
fn check_counts_the_cruxes_of_a_no_guess_board_only() {
    let (home, one_two_one) = (Home::new(), "*.*\n...\n.S.\n");
    assert_eq!(
        home.pipe(one_two_one, "check - --json").json()["logic"],
        json!({"pair": 1, "group": 0, "count": 0})
    );
    let plain = home.pipe(one_two_one, "check -").out;
    assert!(plain.ends_with("\nLogic     two numbers once\n"), "{plain}");
    for board in ["*...\n....\n", "*..S\n....\n"] {
        let report = home.pipe(board, "check - --json").json();
        assert_eq!(report.get("logic"), Some(&json!(null)));
        assert!(!home.pipe(board, "check -").out.contains("Logic"));
    }
}

#[test]
fn generate_says_what_a_board_is_when_its_level_is_out_of_reach() {
    let home = Home::new();
    let ran = home.run("generate 3x3/1 --seed 1 --start 1,2 --logic fiendish");
    assert_eq!(
        (ran.status, &ran.err[..]),
        (
            Some(0),
            "No fiendish 3x3/1 board was found. This one is no-guess, and needs two numbers once.\n"
        )
    );
    assert_eq!(
        home.pipe(&ran.out, "check - --json").json()["no_guess"],
        true
    );
    let several = home.run("generate 3x3/0 --count 4 --logic fiendish").err;
    assert!(several.starts_with("4 of the 4 boards are not fiendish."));
    assert_eq!(several.lines().count(), 1);
}

#[test]
fn an_unknown_level_or_one_with_classic_is_wrong_usage() {
    let home = Home::new();
    for command in ["generate", "play"] {
        home.run(&format!("{command} easy --logic gentle --classic"))
            .fails(2, "--classic");
        home.run(&format!("{command} easy --logic evil"))
            .fails(2, "gentle, tricky, fiendish");
    }
}

#[test]
fn check_gives_par_and_its_clicks_only_when_asked() {
    // Eight digs without chords. With them: a dig, the flag and three more clicks.
    let (home, board) = (Home::new(), ".S.\n.*.\n...\n");
    let mut report = home.pipe(board, "check - --par --json").json();
    let fields = report.as_object_mut().unwrap();
    assert_eq!(fields.remove("par"), Some(json!(5)));
    let moves: Vec<Move> = serde_json::from_value(fields.remove("par_moves").unwrap()).unwrap();
    let mine = Pos::new(1, 1);
    let mut played = Board::new(Layout::new(Grid::new(3, 3).unwrap(), |pos| pos == mine));
    assert!(moves.iter().all(|&click| played.play(click)));
    assert_eq!((moves.len(), played.outcome()), (5, Some(Outcome::Won)));
    assert_eq!(report, home.pipe(board, "check - --json").json());
    let plain = home.pipe(board, "check -").out;
    assert_eq!(
        home.pipe(board, "check - --par").out,
        format!("{plain}Par       5\n")
    );
}
