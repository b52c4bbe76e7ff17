//! Random keys, clicks, ticks and sizes, through every screen.

use std::collections::HashSet;
use std::mem::discriminant;

use crossterm::event::MouseButton::{Left, Middle, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Moved, ScrollDown, ScrollRight, Up};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::player::{Player, WORLD};
use crate::game::job::held;
use crate::game::screen::Screen;
use crate::game::{Environment, Start};
use crate::input::{Action, Binding, Direction, Key, Point, Typing};
use crate::placer::Random;

/// Each leads from the main menu to another screen.
pub const ROUTES: &[fn(&mut Player) -> &mut Player] = &[
    |player| player,
    |player| player.choose("Start Game"),
    |player| player.choose("Start Game").choose("Custom"),
    |player| player.start("Hard").dig().press("t t"),
    |player| player.start("Evil").dig().press("o"),
    |player| player.start("Easy").dig().pause(),
    |player| player.choose("More Games").choose("Breakout").press("n"),
    |player| player.start("Easy").win(10),
    |player| player.start("Easy").dig().lose(),
    |player| player.start("Easy").dig().lose().press("v"),
    |player| player.start("Easy").win(10).press("Tab"),
    |player| player.paste("3x2x1\nHH1\nH11"),
    |player| {
        let folder = player.home.path().display().to_string();
        player.paste(&folder).settle()
    },
    |player| player.start("Easy").win(10).press("Esc").open_progress(),
    |player| {
        player
            .start("Easy")
            .dig()
            .lose()
            .press("Esc")
            .open_progress()
            .press("e")
    },
    |player| {
        player
            .start("Easy")
            .dig()
            .flag_a_mine()
            .leave()
            .start("Easy")
            .dig()
            .flag_a_mine()
            .leave()
            .choose("Continue")
    },
    |player| player.open_daily().lose().press("Esc").choose("Daily"),
    |player| {
        player.start("Easy").win(10).press("Tab");
        held::set(true);
        player.dig()
    },
    |player| {
        player
            .start("Easy")
            .dig()
            .twin(Start::Menu)
            .choose("Continue");
        player.game.cx.profile.flush();
        player.wait(0)
    },
    |player| player.start("Easy").clear_board(10),
    |player| player.start("Easy").win(900).press("v b e"),
    |player| player.start("Easy").win(10).press("v b e").win(20),
    |player| player.choose("Open"),
    |player| player.choose("Settings"),
    |player| player.press("?"),
    |player| player.choose("Daily").press("Enter"),
    |player| player.choose("Settings").choose("Keys"),
    |player| player.choose("Train"),
    |player| player.choose("More Games"),
    |player| player.choose("More Games").choose("2048"),
    |player| player.choose("Train").press("e"),
    |player| player.choose("Train").press("Tab w e"),
    |player| player.choose("Train").press("s a e n"),
    |player| player.choose("Train").choose("Puzzles"),
    |player| player.choose("Train").choose("Drills"),
    |player| {
        player
            .choose("Train")
            .choose("Drills")
            .choose("Many numbers")
    },
    |player| player.choose("Train").choose("Rush"),
    |player| {
        player
            .choose("Train")
            .choose("Rush")
            .miss()
            .dig()
            .miss()
            .dig()
            .miss()
            .dig()
    },
    |player| player.start("Easy").dig().lose().press("x"),
    |player| player.start("Easy").dig().lose().press("g"),
    |player| player.start("Easy").win(10).press("g e"),
    |player| player.start("Easy").win(10).press("g d"),
    |player| player.start("Easy").win(10).press("g Shift-Tab e"),
    |player| player.choose("Train").choose("Watch it play"),
    |player| player.choose("More Games").choose("2048").choose("Start"),
    |player| player.choose("More Games").choose("Breakout"),
];

fn do_something(player: &mut Player, dice: &mut Random) {
    let area = player.buffer().area;
    let point = Point {
        column: dice.random_range(0..=area.width),
        row: dice.random_range(0..=area.height),
    };
    match dice.random_range(0..100) {
        0..3 => player.resize(dice.random_range(1..45), dice.random_range(1..18)),
        3..10 => player.resize(dice.random_range(30..130), dice.random_range(12..45)),
        10..18 => player.wait(dice.random_range(0..2000)),
        18..26 => player.click(*[Left, Left, Right, Middle].choose(dice).unwrap(), point),
        26..32 => player.mouse(
            *[
                Down(Left),
                Up(Left),
                Down(Right),
                Drag(Left),
                Moved,
                ScrollDown,
                ScrollRight,
            ]
            .choose(dice)
            .unwrap(),
            point,
        ),
        32..36 => player.press(
            [
                "1",
                "0",
                "山",
                "Backspace",
                "Ctrl-z",
                "Ctrl-l",
                "F5",
                "\u{301}",
            ]
            .choose(dice)
            .unwrap(),
        ),
        36..38 => player.paste(["12", "S.*\r...", "山\x1b[2J\n", ""].choose(dice).unwrap()),
        38 => player.send(crossterm::event::Event::FocusLost),
        39..42 => {
            held::set(dice.random());
            player.wait(0)
        }
        42..60 => player.press(["e", "e", "w", "a", "s", "d", "t"].choose(dice).unwrap()),
        _ => {
            let key = player
                .game
                .keymap()
                .key(Vec::from_iter(Binding::all()).choose(dice).unwrap().action);
            key.into_iter()
                .fold(player, |player, key| player.send(key.event()))
        }
    };
}

/// With whatever keys the player has by now.
fn find_the_menu(player: &mut Player) -> bool {
    let press = |player: &mut Player, action| {
        let is_typing = matches!(player.game.typing(), Typing::Text | Typing::AKey);
        player.send(
            if is_typing {
                Key::named("Esc")
            } else {
                player.game.keymap().key(action)
            }
            .unwrap()
            .event(),
        );
    };
    for _ in 0..8 {
        press(player, Action::Back);
        // Back on a board opens the pause menu, whose last entry is the main menu.
        if player.shows("▸ Resume") || player.shows("> Resume") {
            for action in [Action::Step(Direction::Up), Action::Dig].into_iter() {
                press(player, action);
            }
        }
    }
    matches!(player.game.screen, Screen::Menu(_))
}

#[test]
fn nothing_panics_and_the_menu_can_always_be_reached() {
    let mut visited = HashSet::new();
    for (seed, route) in (0..).zip(ROUTES.iter().cycle().take(5 * ROUTES.len())) {
        let mut dice = Random::seed_from_u64(seed);
        let world = Environment {
            seed,
            utf8: dice.random(),
            no_color: dice.random(),
            ..WORLD
        };
        let mut player = Player::in_home(Player::new(Start::Menu).home, world, Start::Menu);
        route(&mut player);
        for (width, height) in [
            (1, 1),
            (30, 12),
            (31, 13),
            (40, 15),
            (300, 12),
            (30, 100),
            (80, 24),
        ] {
            player.resize(width, height);
        }
        for _ in 0..300 {
            visited.insert(discriminant(&player.game.screen));
            do_something(&mut player, &mut dice);
            if dice.random_ratio(1, 8) {
                assert_eq!(&player.fresh_buffer(), player.buffer(), "seed {seed}");
            }
        }
        held::set(false);
        assert!(
            find_the_menu(player.resize(80, 24)),
            "seed {seed} is stuck at\n{}",
            player.text()
        );
    }
    assert_eq!(visited.len(), Screen::COUNT);
}
