use std::collections::HashSet;

use ratatui_core::style::{Color, Style};

use super::*;
use crate::board::Outcome;
use crate::ui::{Highlight, Symbol, Tile};

/// Relative luminance as WCAG 2 defines it, of a colour in xterm's cube or its greys.
fn luminance(colour: Color) -> f64 {
    let channels = channels(colour).expect("it is not the same in every terminal");
    let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(ink: Color, paper: Color) -> f64 {
    let [ink, paper] = [ink, paper].map(|colour| luminance(colour) + 0.05);
    (ink / paper).max(paper / ink)
}

const DARK_TERMINALS: [Color; 2] = [Color::Rgb(0, 0, 0), Color::Rgb(0x00, 0x2b, 0x36)];
const LIGHT_TERMINALS: [Color; 2] = [Color::Rgb(255, 255, 255), Color::Rgb(0xfd, 0xf6, 0xe3)];

fn fixed_themes() -> [Theme; 5] {
    [
        Theme::following(Background::Dark),
        Theme::following(Background::Light),
        Theme::light(),
        Theme::high_contrast(),
        Theme::retro(),
    ]
}

#[test]
fn the_measure_gives_the_known_ratios() {
    assert!((contrast(Color::Indexed(16), Color::Indexed(231)) - 21.0).abs() < 1e-9);
    assert!((contrast(Color::Indexed(243), Color::Indexed(231)) - 4.54).abs() < 0.01);
}

#[test]
fn every_glyph_of_a_board_reads_on_its_ground() {
    use Symbol::*;
    let mut signs = vec![
        Hidden, Question, Flag, Mine, Exploded, WrongFlag, FoundMine, Candidate,
    ];
    signs.extend(
        [false, true]
            .into_iter()
            .flat_map(|flagged| [Safe { flagged }, CertainMine { flagged }]),
    );
    signs.extend((1..=8).flat_map(|number| [Number(number), Finished(number), Clue(number)]));
    signs.extend((0..=100).map(Odds));
    let lights = [
        Highlight::Plain,
        Highlight::Hovered,
        Highlight::Pressed,
        Highlight::Selected,
        Highlight::Wave(Outcome::Won),
        Highlight::Wave(Outcome::Lost),
    ];
    for theme in fixed_themes() {
        for (&symbol, light) in signs
            .iter()
            .flat_map(|symbol| lights.map(|light| (symbol, light)))
        {
            for is_chequered in [false, true] {
                let TileColours { ink, top } = Tile {
                    light,
                    ..Tile::of(symbol)
                }
                .face(&theme.board, is_chequered);
                let least = if matches!(symbol, Finished(_)) {
                    3.0
                } else {
                    4.5
                };
                assert!(
                    contrast(ink, top) >= least,
                    "{symbol:?} {light:?}: {ink:?} on {top:?}"
                );
            }
        }
        for tile in [theme.board.hidden.top, theme.board.open[0]] {
            assert!(contrast(theme.board.frame, tile) >= 1.8, "{tile:?}");
        }
    }
}

#[test]
fn all_text_reads_on_its_ground() {
    let inks = |theme: &Theme| {
        [
            theme.dim,
            theme.accent,
            theme.good,
            theme.bad,
            theme.warning,
            theme.invitation,
            theme.prompt,
        ]
        .map(|style| style.fg.unwrap())
    };
    let papers = [DARK_TERMINALS, LIGHT_TERMINALS]
        .map(Some)
        .into_iter()
        .chain([None; 3]);
    for (theme, papers) in fixed_themes().into_iter().zip(papers) {
        for paper in papers.unwrap_or([theme.base.bg.unwrap(); 2]) {
            for ink in inks(&theme).into_iter().chain([theme.board.wall]) {
                assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}");
            }
        }
        let solids = [theme.cursor, theme.button, theme.badge, theme.plain_tile];
        for Style { fg, bg, .. } in solids.into_iter().chain(theme.rainbow) {
            assert!(
                contrast(fg.unwrap(), bg.unwrap()) >= 4.5,
                "{fg:?} on {bg:?}"
            );
        }
    }
    // No colour has 4.5 on both black and Solarized's white.
    for paper in DARK_TERMINALS.into_iter().chain(LIGHT_TERMINALS) {
        for ink in inks(&Theme::following(Background::Unknown)) {
            assert!(contrast(ink, paper) >= 3.0, "{ink:?} on {paper:?}");
        }
    }
}

#[test]
fn each_number_has_its_own_colour_which_no_flag_shares() {
    for Theme { board, .. } in fixed_themes().into_iter().chain([Theme::sixteen_colours()]) {
        let inks: HashSet<Color> = board.numbers.into_iter().chain([board.flag]).collect();
        assert_eq!(inks.len(), 9);
    }
}

#[test]
fn each_role_of_a_text_has_its_own_colour() {
    for it in fixed_themes().into_iter().chain([
        Theme::sixteen_colours(),
        Theme::following(Background::Unknown),
    ]) {
        let roles = [
            it.accent,
            it.good,
            it.bad,
            it.warning,
            it.invitation,
            it.prompt,
        ];
        assert_eq!(
            HashSet::from(roles.map(|style| style.fg)).len(),
            roles.len()
        );
    }
}
