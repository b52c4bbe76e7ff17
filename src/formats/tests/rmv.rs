use super::*;

const DIG: u8 = 3;

/// The parts of an RMV file.
pub struct Rmv {
    version: u8,
    player: Vec<Vec<u8>>,
    layout: Layout,
    early_flags: Vec<u8>,
    question_marks: bool,
    mode: u8,
    events: Vec<u8>,
}

impl Rmv {
    fn new(version: u8, layout: Layout) -> Self {
        Self {
            version,
            player: ["Ada", "nick", "UK", "secret"].map(Vec::from).into(),
            layout,
            early_flags: Vec::new(),
            question_marks: false,
            mode: 0,
            events: Vec::new(),
        }
    }

    /// Version 2 gets cells of 24 pixels. Each click is in the last pixel of its cell.
    fn click(&mut self, codes: &[u8], ms: u64, pos: Pos) {
        let (x, y) = match self.version {
            1 => (16 * pos.x + 15 + 12, 16 * pos.y + 15 + 56),
            _ => (24 * pos.x + 23, 24 * pos.y + 23),
        };
        for &code in codes {
            self.events.push(code);
            self.events.extend(&ms.to_be_bytes()[5..]);
            self.events
                .extend([&[0][..], &x.to_be_bytes(), &y.to_be_bytes()].concat());
        }
    }

    fn end(mut self, ms: u64) -> Self {
        self.events.push(17);
        self.events.extend(&ms.to_be_bytes()[5..]);
        self
    }

    /// `game` starts with a dig.
    pub fn of(game: &Replay, version: u8) -> Self {
        let mut file = Self::new(version, game.record.layout.clone());
        file.player[0] = game.player.as_str().into();
        for (number, (ms, made)) in moves(game).into_iter().enumerate() {
            let codes: &[u8] = match made {
                Move::Dig(_) if number == 0 => &[DIG],
                Move::Dig(_) => &[2, 3],
                Move::Chord(_) if number % 2 == 0 => &[6, 7],
                Move::Chord(_) => &[2, 4, 5, 3],
                Move::Flag(_) | Move::FlagAround(_) => &[4, 5],
            };
            file.click(codes, ms, made.pos());
        }
        file.end(game.ms)
    }

    /// A dig, events that bear on nothing, and a flag after one second.
    pub fn short_game(version: u8) -> Self {
        let mut file = Self::new(version, layout(&ROWS));
        file.click(&[DIG], 0, Pos::new(0, 0));
        file.events.extend([9, 0, 0, 27, 1, 1]);
        file.events.extend(if version == 1 {
            &[0, 9, 9, 9, 9][..]
        } else {
            &[28, 9, 0x1f]
        });
        file.click(&[4, 5], 1000, Pos::new(1, 0));
        file.end(1500)
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut player = vec![0, self.player.len() as u8];
        for field in &self.player {
            player.push(field.len() as u8);
            player.extend(field);
        }
        let board = [
            &1_800_000_000u32.to_be_bytes()[..],
            &mbf::write(&self.layout).unwrap(),
        ]
        .concat();
        let mut properties = vec![self.question_marks.into(), 0, self.mode, 3];
        let mut bytes = [b"*rmv\0", &[self.version][..]].concat();
        let mut sections = vec![
            b"a program".to_vec(),
            player,
            board,
            self.early_flags.clone(),
        ];
        if self.version == 1 {
            sections.insert(0, b"\nWidth:1\nBoard:\n".to_vec());
            sections.push(properties);
        } else {
            bytes.extend([1, 5]);
            properties.extend([6, 0, 24, 99]);
            sections.extend([properties, b"extension".to_vec()]);
        }
        bytes.extend([0; 4]);
        for section in &sections {
            bytes.extend((section.len() as u16).to_be_bytes());
        }
        bytes.extend((self.events.len() as u32).to_be_bytes());
        [bytes, vec![0, 0], sections.concat(), self.events.clone()].concat()
    }
}

#[test]
fn both_versions_give_the_game_from_its_unrecorded_first_press() {
    for version in [1, 2] {
        let game = replay(
            Rmv {
                mode: 3,
                ..Rmv::short_game(version)
            }
            .bytes(),
        );
        assert_eq!(
            moves(&game),
            [
                (0, Move::Dig(Pos::new(0, 0))),
                (1000, Move::Flag(Pos::new(1, 0)))
            ]
        );
        assert_eq!(
            (game.player.as_str(), game.ms, game.mode, game.record.layout),
            (
                "Ada",
                1500,
                Some(PlayedMode::DENSITY),
                layout(&["S*..", "...*"])
            )
        );
        assert_eq!(
            game.ended,
            Timestamp::from_millisecond(1_800_000_001_500).ok()
        );
    }
}

#[test]
fn early_flags_come_before_the_first_dig_and_question_marks_follow_flags() {
    let mut file = Rmv::new(2, layout(&ROWS));
    (file.early_flags, file.question_marks) = (vec![0, 2, 3, 1, 1, 0], true);
    file.click(&[DIG], 0, Pos::new(0, 0));
    file.click(&[4, 5, 4, 5], 9, Pos::new(1, 0));
    let game = replay(file.end(9).bytes());
    assert_eq!(
        moves(&game)[..2],
        [
            (0, Move::Flag(Pos::new(3, 1))),
            (0, Move::Flag(Pos::new(1, 0)))
        ]
    );
    assert_eq!(game.record.final_board().flags(), 1);
}

#[test]
fn the_player_is_the_name_or_the_nickname_and_never_the_token() {
    let player = |fields: &[&[u8]]| {
        let player = fields.iter().map(|field| field.to_vec()).collect();
        replay(
            Rmv {
                player,
                ..Rmv::short_game(1)
            }
            .bytes(),
        )
        .player
        .to_string()
    };
    assert_eq!(player(&[b"\xcd\xf5\xd0\xa1\xc3\xf7"]), "王小明");
    assert_eq!(player(&[b"", b"nick", b"UK", b"secret"]), "nick");
    assert_eq!(player(&[b"", b"", b"", b"secret"]), "unknown");
}

#[test]
fn a_damaged_rmv_is_refused_with_its_byte() {
    let whole = Rmv::short_game(2).bytes();
    for length in 5..whole.len() {
        assert_refused(
            &whole[..length],
            &format!("byte {length}: the file is cut short"),
        );
    }
    assert_refused(Rmv::short_game(3).bytes(), "byte 5: RMV version 3");
    assert_refused(
        Rmv {
            mode: 12,
            ..Rmv::short_game(2)
        }
        .bytes(),
        "RMV mode 12 is not supported",
    );
    assert_refused(
        Rmv {
            events: vec![28, 0, 0],
            ..Rmv::short_game(1)
        }
        .bytes(),
        "28 is no RMV event",
    );
    assert_refused(
        Rmv {
            early_flags: vec![0, 1, 4, 0],
            ..Rmv::short_game(1)
        }
        .bytes(),
        "off the board",
    );
    assert_refused(
        Rmv {
            early_flags: vec![0, 2, 0, 0],
            ..Rmv::short_game(1)
        }
        .bytes(),
        "a section ends",
    );
}
