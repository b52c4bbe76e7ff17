//! How the board is laid out, and how it answers the hand.

use crossterm::event::MouseButton::{Left, Middle};
use crossterm::event::MouseEventKind::{Down, Moved, Up};
use ratatui_core::style::{Color, Modifier};

use super::player::{Player, WORLD, deal};
use crate::board::Pos;
use crate::game::{Capabilities, Environment, Start};
use crate::input::Point;
use crate::ui::{Background, Theme};

const ROWS: [&str; 3] = ["S*...", ".....", "...*."];

fn cell_size(player: &Player) -> (u16, u16) {
    let [first, next] = [0, 1].map(|both| player.corner_of(both, both).unwrap());
    (next.column - first.column, next.row - first.row)
}

#[test]
fn cells_are_as_large_as_fits_unless_they_are_to_be_small() {
    let sizes = [
        ("easy", (80, 24), (4, 2)),
        ("easy", (120, 35), (4, 2)),
        ("easy", (200, 50), (8, 4)),
        ("hard", (80, 24), (2, 1)),
        ("medium", (120, 35), (4, 2)),
        ("hard", (120, 35), (4, 2)),
        ("hard", (120, 30), (2, 1)),
        ("medium", (200, 50), (4, 2)),
        ("hard", (200, 50), (4, 2)),
        ("evil", (80, 24), (2, 1)),
    ];
    for (difficulty, (width, height), expected) in sizes {
        assert_eq!(
            cell_size(Player::new(deal(difficulty)).resize(width, height)),
            expected,
            "{difficulty}"
        );
    }
    for settings in [r#"{"cells": "small"}"#, r#"{"glyphs": "ascii"}"#] {
        let mut player = Player::with_files(&[("settings.json", settings)]);
        assert_eq!(cell_size(player.start("Easy").resize(200, 50)), (2, 1));
    }
}

#[test]
fn a_click_on_any_character_of_a_tile_lands_on_that_tile() {
    for (width, height) in [(40, 15), (80, 24), (120, 35), (200, 50)] {
        let mut player = Player::new(deal("easy"));
        player.resize(width, height).go_to(Pos::new(2, 3));
        let colours = Theme::following(Background::Dark).board;
        let is_cursor = |colour: Color| colour == colours.cursor.top;
        let drawn = player.buffer().clone();
        let parts = drawn
            .area
            .positions()
            .filter(|&at| is_cursor(drawn[at].bg) || is_cursor(drawn[at].fg));
        let parts: Vec<Point> = parts
            .map(|at| Point {
                column: at.x,
                row: at.y,
            })
            .collect();
        assert!(parts.len() >= 2);
        for point in parts {
            assert_eq!(
                player.press("Home PgUp").mouse(Down(Left), point).cursor(),
                Pos::new(2, 3)
            );
        }
    }
}

#[test]
fn a_whole_board_stays_still_whatever_is_said_beside_it() {
    for difficulty in ["easy", "medium", "hard", "evil"] {
        for (width, height) in [(80, 24), (100, 30), (120, 35), (200, 50)] {
            let mut player = Player::new(deal(difficulty));
            let frame = player.resize(width, height).dig().board_frame();
            for key in ["t", "t", "o", "o"] {
                assert_eq!(player.press(key).sees_no("enlarge").board_frame(), frame);
            }
            assert_eq!(player.lose().sees_no("enlarge").board_frame(), frame);
            assert_eq!(player.press("c").sees_no("enlarge").board_frame(), frame);
        }
    }
}

#[test]
fn a_number_is_dimmed_once_it_has_nothing_left_to_do() {
    let mut player = Player::on(&["S*.", "SS*"]);
    player.resize(30, 12);
    let is_bold = |player: &Player, x, y| player.drawn(x, y).modifier.contains(Modifier::BOLD);
    assert!(is_bold(&player, 0, 1));
    player.press("d q");
    assert!(!is_bold(&player, 0, 1) && is_bold(&player, 1, 1));
}

#[test]
fn the_panel_races_the_best_game_by_cells_dug() {
    let mut player = Player::new(deal("easy"));
    player.sees_no("Best").dig().wait(5000).win(0).press("n");
    player.sees("Best 5.00").sees("Pace -");
    // With so many cells, the best game had more within its five seconds and no sooner.
    player.dig();
    while player.board().dug_cells() < 68 {
        player.dig_safely();
    }
    player
        .wait(2000)
        .sees("3.00 s ahead")
        .wait(4500)
        .sees("1.00 s behind");
}

#[test]
fn the_pointer_lights_a_cell_and_a_held_button_presses_what_it_would_open() {
    let mut player = Player::on(&ROWS);
    let colours = Theme::following(Background::Dark).board;
    let coloured = |player: &Player, top: Color| {
        let cells = player.board().grid().cells();
        Vec::from_iter(
            cells
                .filter(|pos| player.drawn(pos.x, pos.y).bg == top)
                .map(<[u16; 2]>::from),
        )
    };
    let [number, far] = [(0, 0), (4, 2)].map(|(x, y)| player.point_of(x, y).unwrap());
    assert_eq!(
        coloured(player.mouse(Moved, far), colours.hovered_hidden.top),
        [[4, 2]]
    );
    assert!(coloured(player.press("d"), colours.hovered_hidden.top).is_empty());
    let pressed = colours.hovered_open.top;
    assert_eq!(coloured(player.mouse(Down(Left), far), pressed), [[4, 2]]);
    assert_eq!(
        coloured(player.mouse(Down(Middle), number), pressed),
        [[1, 0], [0, 1], [1, 1]]
    );
    assert!(coloured(player.mouse(Up(Middle), number), pressed).is_empty());
}

#[test]
fn a_move_on_a_number_that_cannot_be_made_says_why_for_a_moment() {
    let mut player = Player::on(&ROWS);
    player
        .dig()
        .sees("This 1 has 0 flags")
        .wait(1400)
        .sees("a chord needs exactly 1")
        .wait(100)
        .sees_no("chord");
    player
        .press("q")
        .sees("This 1 has 3 hidden neighbours")
        .press("d")
        .sees_no("neighbours");
}

#[test]
fn an_ending_has_a_wave_that_time_or_any_key_ends() {
    for key in [None, Some("q")] {
        let mut player = Player::new(deal("hard"));
        let first = player.dig().lose().buffer().clone();
        assert_ne!(player.wait(100).buffer(), &first);
        match key {
            Some(key) => player.press(key),
            None => player.wait(500),
        };
        assert_eq!(
            (player.buffer(), player.game.next_tick()),
            (&first, None),
            "{key:?}"
        );
    }
}

#[test]
fn the_odds_are_in_large_cells_and_the_pointer_reads_a_small_one() {
    let mut player = Player::on(&["*..S", "...."]);
    assert_eq!(player.press("o").text().matches("50% ").count(), 2);
    player.resize(40, 15).sees_no("mine: 50%");
    player
        .mouse(Moved, player.point_of(0, 1).unwrap())
        .sees("Chance of a mine: 50%")
        .sees("Dug 6/7");
}

#[test]
fn the_default_theme_follows_the_terminals_answer() {
    for background in [Background::Light, Background::Dark] {
        let mut player = Player::new(deal("easy"));
        player.game.cx.environment.background = Background::Unknown;
        player.game.cx.learn(Capabilities {
            background: Some(background),
            ..Capabilities::default()
        });
        let hidden = Theme::following(background).board.hidden.top;
        assert_eq!(player.wait(0).drawn(0, 0).bg, hidden);
    }
}

#[test]
fn only_a_notice_that_warns_has_the_colour_of_a_warning() {
    for (key, words, warns) in [
        ("-", "The size of cells", false),
        ("ש", "Letter keys", true),
    ] {
        let mut player = Player::new(deal("easy"));
        let at = player.press(key).find(words);
        let (colour, warning) = (
            player.buffer()[(at.column, at.row)].fg,
            player.game.cx.look().theme.warning.fg,
        );
        assert_eq!(Some(colour) == warning, warns, "{words}");
    }
}

#[test]
fn the_odds_cover_no_cell_of_hard_in_a_common_window() {
    let mut player = Player::new(deal("hard"));
    player
        .resize(120, 35)
        .dig()
        .press("o")
        .sees("Away from the numbers");
    let grid = player.board().grid();
    assert!(
        grid.cells()
            .all(|pos| player.point_of(pos.x, pos.y).is_some())
    );
}

#[test]
fn a_card_leaves_in_sight_what_it_speaks_of_and_takes_the_clicks_on_it() {
    for (keys, corner) in [("Home PgUp", (29, 15)), ("End PgDn", (0, 0))] {
        let mut player = Player::new(deal("hard"));
        // This window has room for one line, and not for a notice too.
        player.resize(120, 34).dig();
        let under = player.point_of(corner.0, corner.1).unwrap();
        let (dug, cursor) = (player.board().dug_cells(), player.press(keys).cursor());
        player
            .press("o")
            .sees("Chance of a mine")
            .press("ש")
            .sees("keyboard layout")
            .click(Left, under);
        assert!(player.point_of(cursor.x, cursor.y).is_some());
        assert_eq!((player.board().dug_cells(), player.cursor()), (dug, cursor));
    }
}

#[test]
fn digits_are_made_of_blocks_in_the_largest_cells_only() {
    for (width, height, least_rows) in [(80, 24, 1), (120, 35, 1), (200, 50, 3)] {
        let mut player = Player::new(deal("easy"));
        player.resize(width, height).dig();
        let board = player.board();
        let is_number = |&pos: &Pos| matches!(board.cell(pos), crate::board::Cell::Dug(1..));
        let Pos { x, y } = board.grid().cells().find(is_number).unwrap();
        let (corner, (columns, rows)) = (player.corner_of(x, y).unwrap(), cell_size(&player));
        let colours = Theme::following(Background::Dark).board;
        let is_inked = |row: &u16| {
            (corner.column..corner.column + columns).any(|column| {
                let cell = &player.buffer()[(column, *row)];
                cell.symbol() != " " && colours.numbers.contains(&cell.fg)
            })
        };
        assert_eq!(
            (corner.row..corner.row + rows).filter(is_inked).count(),
            least_rows
        );
    }
}

#[test]
fn a_chosen_theme_wins_over_no_color_and_sixteen_colours_are_kept_to() {
    let colours = |settings: &str, world| {
        let home = Player::with_files(&[("settings.json", settings)]).home;
        let mut player = Player::in_home(home, world, Start::Menu);
        let cells = &player.start("Hard").dig().press("o t t").buffer().content;
        Vec::from_iter(
            cells
                .iter()
                .flat_map(|cell| [cell.fg, cell.bg])
                .filter(|&colour| colour != Color::Reset),
        )
    };
    let is_fixed = |colour: &Color| matches!(colour, Color::Indexed(16..));
    let no_color = Environment {
        no_color: true,
        ..WORLD
    };
    assert_eq!(colours("{}", no_color), []);
    let retro = colours(r#"{"theme": "retro"}"#, no_color);
    assert!(!retro.is_empty() && retro.iter().all(is_fixed));
    let sixteen = colours(
        "{}",
        Environment {
            has_256_colours: false,
            ..WORLD
        },
    );
    assert!(
        !sixteen.is_empty() && !sixteen.iter().any(is_fixed) && !sixteen.contains(&Color::DarkGray)
    );
}

#[test]
fn keys_step_the_cells_from_small_to_larger_than_fits_and_settings_show_the_size() {
    let mut player = Player::new(deal("easy"));
    player.resize(200, 50);
    for (key, size) in [("-", (4, 2)), ("-", (2, 1)), ("=", (4, 2)), ("=", (8, 4))] {
        assert_eq!(cell_size(player.press(key)), size);
    }
    let mut player = Player::new(deal("hard"));
    assert_eq!(cell_size(player.press("= Home PgUp")), (4, 2));
    assert!(
        player.point_of(29, 15).is_none() && player.press("End PgDn").point_of(29, 15).is_some()
    );

    let mut player = player.restart();
    let tile_width = |player: &mut Player| player.surface.placed()[0].unwrap().area.width;
    assert_eq!(tile_width(player.choose("Settings").sees("larger")), 8);
    assert_eq!(tile_width(player.choose("Cells").sees("small")), 2);
}

#[test]
fn no_hint_covers_a_cell_of_hard_in_120_by_35() {
    let mut player = Player::new(deal("hard"));
    player.resize(120, 35).dig();
    for _ in 0..60 {
        for _ in 0..3 {
            assert!(
                player
                    .press("t")
                    .sees("? help")
                    .surface
                    .placed()
                    .iter()
                    .all(Option::is_some),
                "{}",
                player.text()
            );
        }
        player.dig();
    }
}

#[test]
fn the_real_cursor_rests_on_the_selection() {
    let resting = |player: &Player| {
        let cursor = player.surface.cursor;
        Some(Point {
            column: cursor.x,
            row: cursor.y,
        })
    };
    let mut player = Player::new(Start::Menu);
    assert_eq!(resting(player.press("s")), Some(player.find("High Scores")));
    for (width, height) in [(80, 24), (200, 50)] {
        let mut player = Player::new(deal("easy"));
        player
            .resize(width, height)
            .dig()
            .go_to(Pos::new(1, 7))
            .wait(3000);
        assert_eq!(resting(&player), player.point_of(1, 7));
    }
}

#[test]
fn the_selection_is_a_whole_cyan_tile_in_sixteen_colours() {
    let world = Environment {
        has_256_colours: false,
        ..WORLD
    };
    let mut player = Player::in_home(Player::new(Start::Menu).home, world, deal("easy"));
    for (width, height, characters) in [(40, 15, 2), (80, 24, 6), (200, 50, 28)] {
        let cells = &player.resize(width, height).buffer().content;
        assert_eq!(
            cells.iter().filter(|cell| cell.bg == Color::Cyan).count(),
            characters
        );
    }
}
