//! Whatever takes the player away from a game stops its time.

use crossterm::event::Event::FocusLost;

use super::player::{Player, deal};
use crate::game::Start;

#[test]
fn only_a_game_that_runs_is_paused_and_only_once() {
    let twenty48 = |timed| Start::Twenty48 { side: 4, timed };
    for (start, keys, runs) in [
        (deal("hard"), "e", true),
        (twenty48(true), "a s d", true),
        (twenty48(false), "a s d", false),
        (Start::Breakout(None), "Space", true),
    ] {
        let mut player = Player::new(start);
        player.send(FocusLost).sees_no("Paused").press(keys);
        assert_eq!(player.send(FocusLost).send(FocusLost).shows("Paused"), runs);
        assert_eq!(player.press("p").shows("Paused"), !runs);
    }
    Player::new(Start::Menu).send(FocusLost).sees("Start Game");
}

#[test]
fn the_time_away_is_not_counted_and_the_game_is_saved() {
    let mut player = Player::new(deal("hard"));
    player.dig().flag_a_mine().send(FocusLost).wait(9000);
    player.killed().sees("Continue");
    player = Player::new(deal("hard"));
    player.dig().wait(2000).send(FocusLost).wait(9000);
    player.unpause().sees("0:02");
}

#[test]
fn auto_pause_is_turned_off_on_the_screen_or_in_the_file() {
    let mut player = Player::new(Start::Menu);
    player.choose("Settings").choose("Auto-pause");
    let from_file = Player::with_files(&[("settings.json", r#"{"auto-pause": false}"#)]);
    for mut player in [player.restart(), from_file] {
        player.start("Hard").dig().send(FocusLost).wait(9000);
        player.sees("0:09");
    }
}

/// Each leads from the main menu to a screen on which time runs.
const TIMED: [fn(&mut Player) -> &mut Player; 8] = [
    |player| player.start("Hard").dig(),
    |player| player.open_daily(),
    |player| player.choose("Train").choose("Rush"),
    |player| player.choose("Train").choose("Drills").press("e"),
    |player| player.choose("Train").choose("Puzzles"),
    |player| player.start("Easy").dig().dig_a_certain_mine().press("x"),
    |player| {
        player
            .choose("More Games")
            .choose("2048")
            .press("s s e w w e a s d")
    },
    |player| player.choose("More Games").choose("Breakout").press("e"),
];

#[test]
fn every_timed_screen_stands_still_while_the_player_is_away() {
    type Step = fn(&mut Player) -> &mut Player;
    let absences: [(Step, Step); 5] = [
        (|player| player.press("p"), Player::unpause),
        (|player| player.send(FocusLost), Player::unpause),
        (|player| player.press("Ctrl-z"), Player::unpause),
        (
            |player| player.press("?"),
            |player| player.sees("Help: ").press("Esc"),
        ),
        (|player| player.resize(9, 9), |player| player.resize(80, 24)),
    ];
    for (open, (go, come_back)) in TIMED
        .into_iter()
        .flat_map(|open| absences.map(|it| (open, it)))
    {
        let mut player = Player::new(Start::Menu);
        let before = (open(&mut player).wait(100).text(), player.game.cx.now);
        let after = come_back(go(&mut player).wait(90_000)).text();
        assert_eq!((after, player.game.cx.now), before);
    }
}
