//! Imports, progress and the list of games.

use super::player::{Player, WORLD, deal};
use crate::board::{Mode, Move, Pos, Record, TimedMove};
use crate::formats::{Replay, json};
use crate::game::{Environment, Start};
use crate::testing::layout;

/// A folder with so many wins, a week apart and each a second quicker than the last.
fn career(wins: u64) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for game in 0..wins {
        let ms = 1000 * (60 - game);
        let dig = |ms, x| TimedMove {
            ms,
            made: Move::Dig(Pos::new(x, 0)),
        };
        let record = Record {
            layout: layout(&[".*S.", "...."]),
            starts_dug: false,
            moves: vec![
                dig(0, 3),
                dig(ms / 2, 0),
                TimedMove {
                    ms: ms - 1,
                    made: Move::Dig(Pos::new(0, 1)),
                },
                TimedMove {
                    ms,
                    made: Move::Dig(Pos::new(1, 1)),
                },
            ],
        };
        let replay = Replay {
            began: Some(
                jiff::civil::date(2020, 1, 1).at(9, 0, 0, 0) + jiff::Span::new().weeks(game as i64),
            ),
            ..Replay::new("Ada".to_owned().into(), record, ms)
        };
        std::fs::write(
            folder.path().join(format!("{game}.json")),
            json::write_replay(&replay).unwrap(),
        )
        .unwrap();
    }
    folder
}

fn with_career(wins: u64) -> Player {
    let (mut player, folder) = (Player::new(Start::Menu), career(wins));
    std::fs::write(folder.path().join("notes.txt"), "hello").unwrap();
    player.paste(folder.path().to_str().unwrap()).settle();
    player.sees(&format!(
        "Added {wins} games. Players found: Ada ({wins}). Skipped 1 file"
    ));
    player.press("e").settle();
    player
}

#[test]
fn a_dropped_folder_is_imported_and_progress_tells_its_story() {
    let mut player = with_career(40);
    player.sees("4x2/1").sees("Imported 40").sees_no("Streak");
    player.sees(
        "Your last 20 wins take about 30.50: 20.00 s faster than your first 20 (Jan to May 2020)",
    );
    insta::assert_snapshot!("career", player.resize(120, 35).text());
    player
        .press("Tab d")
        .settle()
        .sees("no flags")
        .sees("Imported 40");
    player.press("Tab d").sees("No games like these");
    for (width, height) in [(30, 12), (60, 16), (80, 24)] {
        player.resize(width, height).press("a s s s s s s s s d");
    }
}

#[test]
fn a_new_player_gets_a_word_of_cheer_and_no_chart() {
    let mut player = Player::new(Start::Menu);
    player.open_progress().sees("Play a game").press("Esc");
    player.start("Easy").dig().wait(9000).win(0).press("n");
    player
        .dig()
        .lose()
        .press("n")
        .dig()
        .wait(7000)
        .win(0)
        .press("Esc");
    player
        .open_progress()
        .sees("You have come from 9.00 to 7.00 already");
    player
        .sees("After 6 more wins")
        .press("s")
        .sees_no("average of");
}

#[test]
fn the_list_is_sorted_and_filtered_and_opens_replays_and_reports() {
    let mut player = with_career(3);
    player
        .press("e")
        .sees("3 games")
        .sees("▸ 2020-01-15 4x2/1 Won 58.00");
    player
        .press("Shift-Tab d")
        .sees("by oldest")
        .sees("▸ 2020-01-01");
    player.press("d").sees("by time").sees("▸ 2020-01-15");
    player
        .press("s e")
        .sees("Replay of Ada")
        .press("Esc g")
        .sees("59.00")
        .press("Esc");
    player
        .press("Tab Tab d d")
        .sees("< lost >")
        .sees("No games like these");
}

#[test]
fn a_game_is_deleted_only_after_asking_and_takes_its_score_along() {
    let mut player = Player::new(deal("easy"));
    player
        .dig()
        .wait(5000)
        .win(0)
        .press("n")
        .dig()
        .wait(6000)
        .win(0)
        .press("Esc");
    player.choose("High Scores").sees("3BV").press("Esc");
    player.open_progress().press("e s Delete e").sees("2 games");
    player
        .press("Delete")
        .confirm()
        .sees("1 game")
        .press("Esc")
        .settle()
        .sees("Played 1");
    let mut player = player.restart();
    assert_eq!(
        Vec::from_iter(
            player
                .games()
                .iter()
                .map(|game| (game.ms, game.is_deleted()))
        ),
        [(5000, true), (6000, false)]
    );
    let scores = player.store().scores().unwrap();
    assert_eq!(scores.table(scores.latest().unwrap()).len(), 1);
    player.choose("High Scores").sees_no("5.00");
}

#[test]
fn a_pasted_position_shows_its_hint_and_its_odds() {
    let mut player = Player::new(Start::Menu);
    player
        .paste("3x2x1\nHHH\n110")
        .sees("so its hidden neighbours are safe");
    player
        .press("Home PgUp")
        .sees("100%, certainly a mine")
        .press("Esc");
    player.paste("???\n110").sees("does not say how many mines");
}

/// A data folder with one win by this player.
fn folder_of(name: &str, seed: u64) -> Player {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(
        home.path().join("settings.json"),
        format!(r#"{{"name":"{name}"}}"#),
    )
    .unwrap();
    let mut player = Player::in_home(home.into(), Environment { seed, ..WORLD }, deal("easy"));
    player.win(10).press("Esc");
    player
}

#[test]
fn a_dropped_data_folder_is_merged_at_once_only_if_it_is_plainly_ones_own() {
    let (laptop, friend) = (folder_of("Ada", 2), folder_of("Bo", 3));
    let (mut player, path) = (folder_of("Ada", 1), |of: &Player| {
        of.home.path().to_str().unwrap().to_owned()
    });
    player
        .paste(&path(&laptop))
        .settle()
        .sees("Added 1 game")
        .sees("merged as your own")
        .press("Esc");
    player
        .paste(&(path(&friend) + "/games.sqlite"))
        .settle()
        .sees("Whose are they?");
    player
        .dig()
        .settle()
        .sees("only imported replays")
        .press("Esc");
    assert_eq!((player.easy_stats().won, player.games().len()), (2, 3));
    player
        .paste(&path(&friend))
        .settle()
        .choose("Mine")
        .settle()
        .press("Esc");
    assert_eq!((player.easy_stats().won, player.games().len()), (3, 3));
    player.choose("High Scores").sees("Bo");
}

#[test]
fn of_several_players_the_one_that_is_chosen_is_imported() {
    let (mut player, folder) = (Player::new(Start::Menu), career(3));
    for (file, name) in [("0.json", "Bo"), ("1.json", "Ada 77")] {
        let text = std::fs::read_to_string(folder.path().join(file)).unwrap();
        std::fs::write(folder.path().join(file), text.replace("Ada", name)).unwrap();
    }
    player
        .paste(folder.path().to_str().unwrap())
        .settle()
        .sees("▸ Ada 2 games");
    player
        .choose("Bo")
        .settle()
        .sees("Added 1 game")
        .sees("2 games by players other than Bo");
    assert_eq!(player.games()[0].player, Some("Bo".to_owned().into()));
}

#[test]
fn an_ending_knows_the_best_imported_game_of_its_size() {
    let mut elsewhere = Player::new(Start::Deal {
        size: "easy".parse().unwrap(),
        mode: Mode::Classic,
        seed: None,
    });
    let replay = elsewhere.dig().wait(10_160).win(0).last_replay();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("best.json"),
        json::write_replay(&replay).unwrap(),
    )
    .unwrap();
    let home = Player::new(Start::Menu).home;
    let mut player = Player::in_home(home, Environment { seed: 5, ..WORLD }, Start::Menu);
    player
        .paste(folder.path().to_str().unwrap())
        .settle()
        .press("Esc")
        .start("Easy");
    player.dig().wait(24_700).sees("Best 10.16").sees("behind");
    player
        .win(0)
        .sees("Your first here")
        .sees("14.54 s off your best");
}
