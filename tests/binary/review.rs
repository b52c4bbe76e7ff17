//! The `review` command.

use serde_json::{Value, json};

use crate::home::Home;

/// The top row lies over 1 1 2 1 2 1 1. The last move is after the end.
fn lost_game() -> String {
    let moves = json!([
        {"ms": 0, "dig": [3, 2]},
        {"ms": 1500, "dig": [0, 0]},
        {"ms": 1600, "chord": [0, 1]},
        {"ms": 1800, "flag-around": [0, 0]},
        {"ms": 2000, "dig": [3, 0]},
        {"ms": 2100, "dig": [6, 0]},
    ]);
    let record =
        json!({"rows": [".*.*.*.", ".......", "......."], "starts_dug": false, "moves": moves});
    json!({"version": 1, "player": "Zoë", "ended": null, "ms": 2000, "record": record}).to_string()
}

#[test]
fn the_json_has_the_figures_and_every_move() {
    let report = Home::new().pipe(lost_game(), "review - --json").json();
    let keys = [
        "won",
        "seconds",
        "bbbv",
        "solved_bbbv",
        "par",
        "clicks",
        "wasted",
    ];
    assert_eq!(
        Value::from_iter(keys.map(|key| report[key].clone())),
        json!([false, 2.0, 5, 2, 5, {"dig": 3, "flag": 1, "chord": 1}, 1])
    );
    assert_eq!(
        (&report["pauses"], &report["clicks_per_second"]),
        (&json!([{"move": 1, "ms": 1500}]), &json!(2.5))
    );
    assert_eq!(report["distance"], 13_f64.sqrt() + 5.0);
    let moves = report["moves"].as_array().unwrap();
    let found = |made: &Value| json!([made["verdict"], made["technique"], made["pattern"]]);
    assert_eq!(
        Value::from_iter(moves.iter().map(found)),
        json!([
            [null, null, null],
            ["proven", "pair", "1-2-1"],
            [null, null, null],
            [null, "single", null],
            ["certain-mine", "single", null],
            [null, null, null],
        ])
    );
    assert_eq!(
        (&moves[3]["ms"], &moves[3]["flag-around"]),
        (&json!(1800), &json!([0, 0]))
    );
}

#[test]
fn the_text_says_what_happened_and_what_to_work_on() {
    let text = Home::new().pipe(lost_game(), "review -").out;
    for words in [
        "7x3/3, lost after 2.00, by Zoë",
        "Your speed   2.5 clicks a second",
        "3BV              2/5",
        "On pace for      5.00",
        "The numbers showed that this cell was a mine.",
        "You stopped for 1.50 s at move 2 (1.50), where a 1-2-1 pattern was to be",
    ] {
        assert!(text.contains(words), "no {words:?} in\n{text}");
    }
}

#[test]
fn a_board_with_no_moves_has_no_report() {
    Home::new().pipe("*.S", "review -").fails(1, "no moves");
}
