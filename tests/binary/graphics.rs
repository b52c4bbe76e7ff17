//! Follows the images that the binary places, as a terminal would, and holds them against the board
//! that its characters show.

use std::collections::{BTreeMap, HashMap};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::home::Home;
use crate::pty::{ATTRIBUTES, Pty};

/// A row and a column.
type Place = (u16, u16);

#[derive(Default)]
struct Follower {
    /// How many of the binary's bytes it has taken.
    taken: usize,
    text: vt100::Parser,
    /// Whether tiles are 2x1, and not 4x2.
    is_small: bool,
    /// The image that is on its way: its number, and its text so far.
    upload: (String, String),
    images: HashMap<String, Vec<u8>>,
    /// By image and placement.
    placements: HashMap<(String, String), Place>,
    /// Each tile's characters that have been seen, and the pixels that lay over them.
    looks: HashMap<String, Vec<u8>>,
}

impl Follower {
    fn take(&mut self, pty: &Pty) {
        let (rows, columns) = pty.screen().size();
        self.text.screen_mut().set_size(rows, columns);
        while let Some(&first) = pty.bytes.get(self.taken) {
            let rest = &pty.bytes[self.taken..];
            let is_cut_short = |whole: &[u8]| rest.len() < whole.len() && whole.starts_with(rest);
            if [&b"\x1b_G"[..], b"\x1b[2J", b"\x1b[?1049l"]
                .into_iter()
                .any(is_cut_short)
            {
                return;
            }
            if rest.starts_with(b"\x1b_G") {
                let Some(end) = rest.windows(2).position(|two| two == b"\x1b\\") else {
                    return;
                };
                self.obey(str::from_utf8(&rest[3..end]).unwrap());
                self.taken += end + 2;
                continue;
            }
            // Here one terminal keeps its placements, and another frees its images.
            if rest.starts_with(b"\x1b[2J") || rest.starts_with(b"\x1b[?1049l") {
                assert!(self.placements.is_empty());
                self.images.clear();
            }
            self.text.process(&[first]);
            self.taken += 1;
        }
    }

    fn obey(&mut self, command: &str) {
        let (keys, text) = command.split_once(';').unwrap_or((command, ""));
        let keys: HashMap<_, _> = keys
            .split(',')
            .map(|key| key.split_once('=').unwrap())
            .collect();
        let key = |name| keys.get(name).copied().unwrap_or_default();
        assert!(key("q") == "2" || key("a") == "q");
        let placement = (key("i").to_owned(), key("p").to_owned());
        match (key("a"), key("d")) {
            ("q", _) => {}
            ("p", _) => {
                assert!(self.images.contains_key(key("i")));
                let size = if self.is_small {
                    ["2", "1"]
                } else {
                    ["4", "2"]
                };
                assert_eq!(([key("c"), key("r")], key("C")), (size, "1"));
                self.placements
                    .insert(placement, self.text.screen().cursor_position());
            }
            ("d", "i") => assert!(self.placements.remove(&placement).is_some()),
            ("d", "a") => self.placements.clear(),
            ("d", "A") => (self.placements, self.images) = Default::default(),
            (action, _) => {
                assert!(text.len() <= 4096);
                if action == "t" {
                    self.upload = (key("i").to_owned(), String::new());
                }
                self.upload.1 += text;
                if key("m") == "0" {
                    let packed = BASE64_STANDARD.decode(&self.upload.1).unwrap();
                    let pixels = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
                    self.images.insert(self.upload.0.clone(), pixels);
                }
            }
        }
    }

    /// The tiles of 2x1 on the screen: all inside the walls, with the chequer taken off.
    fn small_tiles(&self) -> BTreeMap<Place, String> {
        use vt100::Color::Idx;
        let (screen, mut tiles) = (self.text.screen(), BTreeMap::new());
        for row in 0..screen.size().0 {
            let paper = |column| screen.cell(row, column).map(|cell| cell.bgcolor());
            let is_tile = |&column: &u16| matches!(paper(column), Some(Idx(_)));
            // The panel's button is as blue as a tile, and well to the right.
            for column in (0..94).filter(is_tile).step_by(2) {
                let paper = match paper(column) {
                    Some(Idx(60 | 61)) => "hidden".to_owned(),
                    Some(Idx(235 | 236)) => "open".to_owned(),
                    other => format!("{other:?}"),
                };
                let cell = screen.cell(row, column).unwrap();
                let ink = Some(cell.fgcolor()).filter(|_| cell.contents() != " ");
                tiles.insert(
                    (row, column),
                    format!("{} {ink:?} {paper}", cell.contents()),
                );
            }
        }
        tiles
    }

    /// The tiles of 4x2 on the screen, found by their lower edge, with all that they show.
    fn tiles(&self) -> BTreeMap<Place, String> {
        let screen = self.text.screen();
        let (rows, columns) = screen.size();
        let is_edge = |row, column| {
            screen
                .cell(row, column)
                .is_some_and(|it| it.contents() == "▅")
        };
        let look = |row, column| {
            let cell = screen.cell(row, column).unwrap();
            let ink = Some(cell.fgcolor()).filter(|_| cell.contents() != " ");
            format!("{} {ink:?} {:?}", cell.contents(), cell.bgcolor())
        };
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        places
            .filter(|&(row, column)| (0..3).all(|step| is_edge(row + 1, column + step)))
            .map(|(row, column)| {
                let parts = [(0, 0), (0, 1), (0, 2), (1, 1)];
                (
                    (row, column),
                    parts
                        .map(|(down, right)| look(row + down, column + right))
                        .concat(),
                )
            })
            .collect()
    }

    /// Whether there are so many tiles, each with one image, and no image elsewhere. Two tiles have
    /// the same pixels just if they have the same characters, now or at any earlier time.
    fn agrees(&mut self, count: impl Fn(usize) -> bool, pixels_of_a_tile: usize) -> bool {
        let tiles = if self.is_small {
            self.small_tiles()
        } else {
            self.tiles()
        };
        let mut looks = self.looks.clone();
        looks.retain(|_, pixels| pixels.len() == 3 * pixels_of_a_tile);
        let over: BTreeMap<_, _> = (self.placements.iter())
            .map(|((image, _), place)| (place, &self.images[image]))
            .collect();
        let agrees = count(tiles.len())
            && self.placements.len() == tiles.len()
            && tiles.iter().all(|(place, characters)| {
                over.get(place).is_some_and(|&pixels| {
                    looks
                        .entry(characters.clone())
                        .or_insert_with(|| pixels.clone());
                    pixels.len() == 3 * pixels_of_a_tile
                        && looks
                            .iter()
                            .all(|(other, its)| (other == characters) == (its == pixels))
                })
            });
        if agrees {
            self.looks = looks;
        }
        agrees
    }
}

struct Window {
    pty: Pty,
    follower: Follower,
    pixels_of_a_tile: usize,
}

impl Window {
    fn running(home: &Home, script: &str) -> Self {
        let script =
            format!("read; unset TMUX STY; export LC_ALL=C.UTF-8 TERM=xterm-kitty; {script}");
        let mut pty = Pty::script(home, &script);
        pty.answers = format!("\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t{ATTRIBUTES}");
        pty.resize(120, 35).send("\n");
        Self {
            pty,
            follower: Follower::default(),
            pixels_of_a_tile: 40 * 40,
        }
    }

    #[track_caller]
    fn after(&mut self, keys: &str, words: &str, tiles: impl Fn(usize) -> bool) -> &mut Self {
        let (follower, before) = (&mut self.follower, self.pty.bytes.len());
        self.pty.send(keys).until_all(|pty| {
            follower.take(pty);
            pty.bytes.len() > before
                && pty.screen().contents().contains(words)
                && follower.agrees(&tiles, self.pixels_of_a_tile)
        });
        self
    }
}

fn whole(tiles: usize) -> bool {
    tiles == 480
}

fn none(tiles: usize) -> bool {
    tiles == 0
}

fn some(tiles: usize) -> bool {
    (1..480).contains(&tiles)
}

#[test]
fn the_images_are_the_board_whatever_happens_to_it() {
    let home = Home::new();
    let script = "set -m; $GAME play hard --seed 1; echo 'in the shell'; read; fg; echo over; read";
    let mut window = Window::running(&home, script);
    window
        .after("", "Dug 0/", whole)
        .after("qde", "Mines 98", whole)
        .after("p", "Paused", none)
        .after("p", "Mines 98", whole)
        .after("?", "Esc back", none)
        .after("\x1b", "Mines 98", whole)
        .after("\x0c", "Mines 98", whole)
        .after("\x1a", "in the shell", none)
        .after("\n", "Paused", none)
        .after("p", "Mines 98", whole);
    window.pty.zoom(12, 25);
    window.pixels_of_a_tile = 48 * 50;
    window.after("", "Mines 98", whole);
    window.pty.resize(124, 36);
    window
        .after("", "Mines 98", whole)
        .after("\x1b[<0;10;10M", "Mines 98", whole)
        .after("\x1b[<0;1;1mpse", "Dug 0/", whole)
        .after("pwe", "Start Game", |tiles| tiles == 28)
        .after("\x03", "over", none);
}

#[test]
fn no_image_lies_under_a_card() {
    let home = Home::new();
    let mut window = Window::running(&home, "exec $GAME play hard --no-luck --seed 1");
    window.pty.resize(120, 34);
    // The card of the ending keeps clear of the cursor, so it moves across the board.
    window
        .after("", "Dug 0/", whole)
        .after("e\x1b[H\x1b[5~e", "Game over", some)
        .after("\x1b[F\x1b[6~", "Game over", some)
        .after("n", "Dug 0/", whole);
}

#[test]
fn the_images_scroll_with_the_board() {
    let home = Home::new();
    let mut window = Window::running(&home, "exec $GAME play 200x200/6000 --seed 1");
    window.follower.is_small = true;
    window.pixels_of_a_tile = 20 * 20;
    let many = |tiles| tiles > 1000;
    window.after("", "Dug", many).after("qde", "24/34000", many);
    for (keys, mines) in [
        ("\x1b[H", 5998),
        ("\x1b[<65;30;10M", 5997),
        ("\x1b[6~", 5996),
    ] {
        window.after(&format!("{keys}dq"), &mines.to_string(), many);
    }
}

#[test]
fn with_pixels_a_cursor_move_takes_under_600_bytes() {
    let home = Home::new();
    let mut window = Window::running(&home, "exec $GAME play hard --seed 1");
    window.after("", "Dug 0/", whole);
    for key in ["d", "s", "\x1b[D"] {
        let before = window.pty.bytes.len();
        window.after(key, "Dug 0/", whole);
        assert!(window.pty.bytes.len() - before < 600);
    }
}

#[test]
fn the_setting_or_a_multiplexer_keeps_to_characters() {
    for (settings, variables, is_asked) in [
        (r#"{"graphics": "characters"}"#, "", true),
        (r#"{"theme": "no colour"}"#, "", true),
        ("{}", "TMUX=1", false),
    ] {
        let home = Home::new();
        home.write("settings.json", settings);
        let Window { mut pty, .. } =
            Window::running(&home, &format!("{variables} exec $GAME play hard"));
        if !is_asked {
            pty.answers = ATTRIBUTES.to_owned();
        }
        pty.sees("Dug 0/").send("q").sees("Mines 98");
        assert_eq!(
            (pty.has_written("a=q"), pty.has_written("a=p")),
            (is_asked, false)
        );
    }
}

#[test]
fn a_late_answer_brings_the_images_unless_the_terminals_name_rules_them_out() {
    for (name, tiles) in [("kitty(0.26.5)", 480), ("xterm.js(5.6.0)", 0)] {
        let home = Home::new();
        let mut window = Window::running(&home, "exec $GAME play hard --seed 1");
        window.pty.answers.clear();
        window.pty.sees("Mines 99");
        window.pty.send(&format!(
            "\x1bP>|{name}\x1b\\\x1b[6;20;10t\x1b_Gi=31;OK\x1b\\{ATTRIBUTES}q"
        ));
        window.pty.until_all(|pty| {
            window.follower.take(pty);
            pty.screen().contents().contains("Mines 98   Dug 0/")
                && window.follower.placements.len() == tiles
        });
    }
}
