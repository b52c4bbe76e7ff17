use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::{Board, Cell, Grid, Layout, Mode, Pos, Size, TimedMove};
use crate::coach::tests::simplest_by_numbers;
use crate::coach::{Puzzle, Verdict, judge};
use crate::placer::{Placer, Random};
use crate::solver::{Technique, analyse, sealed_set};
use crate::testing::{any_layout, brute_odds, layout, seeded};
use crate::wording::report_text::tip_text;

fn game(layout: Layout, moves: &[(u64, Move)]) -> Record {
    let timed = |&(ms, made)| TimedMove { ms, made };
    Record {
        layout,
        starts_dug: true,
        moves: moves.iter().map(timed).collect(),
    }
}

fn review(record: &Record) -> Review {
    review_under(Circumstances::default(), record)
}

fn review_under(circumstances: Circumstances, record: &Record) -> Review {
    let ms = record.moves.last().map_or(0, |last| last.ms);
    Review::of(record, ms, circumstances)
}

fn kinds(review: &Review) -> Vec<&'static str> {
    review
        .tips(&[], false)
        .iter()
        .map(|tip| tip.kind(review))
        .collect()
}

fn first_tip(review: &Review) -> String {
    tip_text(review.tips(&[], false)[0], review, "X")
}

/// The verdict on a move as it stood, before the review looks at what came of the cell.
fn verdict_then(finding: &Finding) -> Option<&'static str> {
    match finding.is_sealed() {
        true => Some(Verdict::NeedlessGuess.name()),
        false => finding.verdict.map(Verdict::name),
    }
}

fn dig(x: u16, y: u16) -> Move {
    Move::Dig(Pos::new(x, y))
}

fn flag(x: u16, y: u16) -> Move {
    Move::Flag(Pos::new(x, y))
}

/// A player who knows the mines and keeps near the open cells, with now and then a slip.
fn random_game(layout: Layout, seed: u64, slips: f64) -> Record {
    let (mut dice, grid) = (Random::seed_from_u64(seed), layout.grid());
    let (mut board, mut moves) = (Board::new(layout.clone()), Vec::new());
    while board.outcome().is_none() {
        let is_at_the_edge = |&pos: &Pos| {
            let differs = |near| board.is_open(near) != board.is_open(pos);
            grid.neighbours(pos).any(differs)
        };
        let edge: Vec<Pos> = grid.cells().filter(is_at_the_edge).collect();
        let anywhere = grid.nth(dice.random_range(0..grid.area()));
        let pos = *edge
            .choose(&mut dice)
            .filter(|_| dice.random_ratio(9, 10))
            .unwrap_or(&anywhere);
        let looks_mined = layout.is_mine(pos) != dice.random_bool(slips);
        let made = match board.cell(pos) {
            Cell::Dug(_) if dice.random() => Move::Chord(pos),
            Cell::Dug(_) => Move::FlagAround(pos),
            cell if looks_mined != (cell == Cell::Flagged) => Move::Flag(pos),
            _ => Move::Dig(pos),
        };
        board.play(made);
        moves.push((100 * moves.len() as u64, made));
    }
    game(layout, &moves)
}

/// From the odds of every hidden cell.
fn verdict_name(board: &Board, made: Move, odds: &[(Pos, f64)]) -> Option<&'static str> {
    let dug = board.cells_dug_by(made);
    let of_dug = odds.iter().filter(|(pos, _)| dug.contains(pos));
    let worst = of_dug.map(|&(_, odds)| odds).reduce(f64::max)?;
    let has_safe_cell = odds.iter().any(|&(_, odds)| odds == 0.0);
    (board.dug_cells() > 0).then_some(match worst {
        0.0 => "proven",
        1.0 => "certain-mine",
        _ if has_safe_cell => "needless-guess",
        _ => "forced-guess",
    })
}

/// The parts of 3BV are what one dig each would open.
fn solved_bbbv(board: &Board) -> u32 {
    let (layout, mut fresh) = (board.layout(), Board::hidden(board.layout().clone()));
    let safe = layout.grid().cells().filter(|&pos| !layout.is_mine(pos));
    let (zeros, numbers): (Vec<Pos>, Vec<Pos>) = safe.partition(|&pos| layout.number(pos) == 0);
    let mut solved = 0;
    for pos in zeros.into_iter().chain(numbers) {
        let mut needed = Vec::new();
        fresh.play_and_tell(Move::Dig(pos), &mut |cell| needed.push(cell));
        needed.retain(|&cell| cell == pos || layout.number(cell) == 0);
        solved += u32::from(!needed.is_empty() && needed.iter().all(|&it| board.is_open(it)));
    }
    solved
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn verdicts_and_solved_3bv_agree_with_brute_force(layout in any_layout(5, 4), seed: u64) {
        let record = random_game(layout, seed, 0.05);
        let (review, mut board) = (review(&record), record.board_before(0));
        for finding in &review.moves {
            let (made, odds) = (finding.timed.made, brute_odds(&board.position()).unwrap());
            prop_assert_eq!(verdict_then(finding), verdict_name(&board, made, &odds));
            let alone = judge(&board, made).filter(|_| board.dug_cells() > 0);
            prop_assert_eq!(verdict_then(finding), alone.map(Verdict::name));
            prop_assert!(finding.verdict != Some(Verdict::Proven) || finding.topic().is_some());
            board.play(made);

        }
        prop_assert_eq!(review.figures.solved_bbbv, solved_bbbv(&board));
        let spent: u64 = review.moves.iter().map(|finding| finding.thought_ms).sum();
        prop_assert_eq!(spent, review.figures.ms);
    }

    #[test]
    fn a_first_move_gets_the_simplest_technique_that_proves_its_cell(layout in any_layout(6, 4)) {
        let board = Board::new(layout.clone());
        let position = board.position();
        let is_under_way = board.dug_cells() > 0 && board.outcome().is_none();
        for (cell, odds) in brute_odds(&position).unwrap().into_iter().filter(|_| is_under_way) {
            let by_numbers = simplest_by_numbers(&position, |safe, mines| {
                safe.contains(&cell) || mines.contains(&cell)
            });
            let expected = (odds == 0.0 || odds == 1.0).then(|| by_numbers.unwrap_or(Technique::Count));
            let made = if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Dig(cell) };
            let topic = review(&game(layout.clone(), &[(0, made)])).moves[0].topic();
            prop_assert_eq!(topic.map(|topic| topic.technique), expected);
        }
    }
}

#[test]
fn looking_only_nearby_gives_the_verdicts_of_a_whole_analysis() {
    for (size, seed) in [("hard", 1), ("hard", 2), ("40x24/190", 3)] {
        let size: Size = size.parse().unwrap();
        let mut placer = Placer::new(size, Mode::Classic, size.grid().centre(), seed).unwrap();
        let record = random_game(placer.deal(), seed, 0.0);
        let (mut board, mut guesses) = (record.board_before(0), 0);
        for (timed, finding) in record.moves.iter().zip(review(&record).moves) {
            if !board.cells_dug_by(timed.made).is_empty() {
                let analysis = analyse(&board.position()).unwrap();
                let odds_of = |pos| Some((pos, analysis.odds(pos)?));
                let odds: Vec<_> = size.grid().cells().filter_map(odds_of).collect();
                assert_eq!(
                    verdict_then(&finding),
                    verdict_name(&board, timed.made, &odds)
                );
                guesses += usize::from(finding.verdict.is_some_and(Verdict::is_guess));
            }
            board.play(timed.made);
        }
        assert!(guesses > 10);
    }
}

/// The numbers under the top row are 1 1 2 1 2 1 1, which one number alone cannot break.
fn wall() -> Layout {
    layout(&[".*.*.*.", ".......", "...S..."])
}

#[test]
fn mines_that_were_flagged_or_needed_are_given_from_then_on() {
    let titles = |moves: &[Move]| -> Vec<String> {
        let moves: Vec<_> = (1..).zip(moves.iter().copied()).collect();
        let findings = review(&game(wall(), &moves)).moves;
        findings
            .iter()
            .map(|it| it.topic().unwrap().title())
            .collect()
    };
    assert_eq!(titles(&[dig(0, 0)]), ["1-2-1"]);
    assert_eq!(titles(&[flag(3, 0), dig(4, 0)]), ["1-2-1", "One number"]);
    assert_eq!(titles(&[dig(0, 0), dig(4, 0)]), ["1-2-1", "One number"]);
}

#[test]
fn the_moves_that_one_pattern_settles_are_timed_as_one() {
    let record = game(
        layout(&["..*.*.", ".*....", "*.....", "..S..."]),
        &[(1400, flag(4, 0)), (1600, dig(1, 0))],
    );
    let spent = Vec::from_iter(review(&record).topic_times().into_values());
    assert_eq!(spent, [Timing { times: 1, ms: 1600 }]);
}

/// A strip in which one number proves each cell of the top row.
fn strip() -> Layout {
    let top = ".*.".repeat(12);
    let rows = [top, ".".repeat(36), "S".repeat(36)];
    layout(&rows.each_ref().map(String::as_str))
}

#[test]
fn clicks_are_counted_by_kind_up_to_the_end() {
    let (number, mine) = (Pos::new(0, 1), Pos::new(1, 0));
    let moves = [
        Move::Chord(number),
        Move::Flag(mine),
        Move::Dig(mine),
        Move::Chord(number),
        Move::FlagAround(number),
        flag(5, 0),
        dig(3, 0),
        dig(6, 0),
    ];
    let review = review(&game(wall(), &Vec::from_iter((1..).zip(moves))));
    let (dig, flag, chord) = (2, 3, 2);
    assert_eq!(review.clicks, Clicks { dig, flag, chord });
    assert_eq!((review.wasted(), review.given_digs), (3, 1));
    assert_eq!(review.useful_clicks, 3);
    let loss = Moment {
        number: 6,
        cause: Cause::Loss,
    };
    assert_eq!(review.moments_to_practise()[0], loss);
    assert_eq!(kinds(&review), ["easy-move"]);
}

#[test]
fn a_guess_that_no_dig_could_settle_is_forced_whenever_it_is_taken() {
    let judged = |rows: &[&str], guess| {
        let review = review(&game(layout(rows), &[(9000, guess)]));
        let causes = Vec::from_iter(review.moments_to_practise().iter().map(|it| it.cause));
        (review.moves[0].verdict.unwrap(), causes, kinds(&review))
    };
    let coin_toss = ["*.S..*.", "...S.S."];
    let board = Board::new(layout(&coin_toss));
    assert!(analyse(&board.position()).unwrap().safe().next().is_some());
    for guess in [dig(0, 1), dig(0, 0)] {
        assert_eq!(
            judged(&coin_toss, guess),
            (
                Verdict::ForcedGuess,
                vec![],
                if guess == dig(0, 0) {
                    vec!["guesses"]
                } else {
                    vec![]
                }
            )
        );
    }
    assert_eq!(
        judged(&["S.*....", "..*...*", "SSS...."], dig(5, 0)),
        (Verdict::NeedlessGuess, vec![Cause::Guess], vec![])
    );
}

#[test]
fn a_forced_guess_is_held_against_the_best_that_was_to_be_had() {
    let layout = layout(&["S*......", "*.......", "........", ".......*"]);
    let odds = brute_odds(&Board::new(layout.clone()).position());
    let best = odds.unwrap().iter().map(|it| it.1).fold(1.0, f64::min);
    let moves = [(0, dig(0, 0)), (900, dig(1, 0))];
    let record = Record {
        starts_dug: false,
        ..game(layout, &moves)
    };
    let review = review_under(
        Circumstances {
            mode: Some(crate::board::Mode::Classic),
            inherited: 0,
        },
        &record,
    );
    let risk = review.moves[1].risk.unwrap();
    assert_eq!(review.moves[1].verdict, Some(Verdict::ForcedGuess));
    assert!((risk.odds - 2.0 / 3.0).abs() < 1e-9 && (risk.best - best).abs() < 1e-9);
    assert_eq!(
        first_tip(&review),
        "Nothing was certain. You chose a 67% chance of a mine; the safest was 4%."
    );
}

/// The safe cells of the strip's top row, from the left.
fn along_the_strip() -> impl Iterator<Item = Move> {
    (0..36).filter(|x| x % 3 != 1).map(|x| dig(x, 0))
}

fn at_a_steady_pace(moves: impl Iterator<Item = Move>) -> Vec<(u64, Move)> {
    (300..).step_by(300).zip(moves).collect()
}

#[test]
fn the_place_where_most_clicks_were_lost_against_par_is_found() {
    let fidgets = [flag(19, 0); 5];
    let record = game(
        strip(),
        &at_a_steady_pace(fidgets.into_iter().chain(along_the_strip())),
    );
    let detour = review(&record)
        .detour(&Vec::from_iter(along_the_strip()))
        .unwrap();
    assert!(detour.centre.steps_to(Pos::new(19, 0)) <= 2);
    assert_eq!((detour.clicks - detour.par, detour.number), (5, 0));
}

#[test]
fn the_search_for_an_opening_is_no_mistake_in_a_classic_game() {
    let size: Size = "hard".parse().unwrap();
    let dealt = Placer::new(size, Mode::Classic, size.grid().centre(), 5)
        .unwrap()
        .deal();
    let is_number = |&pos: &Pos| !dealt.is_mine(pos) && dealt.number(pos) > 0;
    let far = size
        .grid()
        .cells()
        .filter(is_number)
        .take(40)
        .step_by(10)
        .map(Move::Dig);
    let moves = Vec::from_iter([Move::Dig(size.grid().centre())].into_iter().chain(far));
    let mistakes = |is_classic: bool, gap_ms| {
        let timed = Vec::from_iter((0..).step_by(gap_ms).zip(moves.iter().copied()));
        let record = Record {
            starts_dug: false,
            ..game(dealt.clone(), &timed)
        };
        let review = review_under(
            Circumstances {
                mode: is_classic.then_some(crate::board::Mode::Classic),
                inherited: 0,
            },
            &record,
        );
        let is_mistake = |it: &&Finding| it.verdict.is_some_and(Verdict::is_mistake);
        review.moves.iter().filter(is_mistake).count()
    };
    assert_eq!(mistakes(true, 300), 0);
    assert_eq!(mistakes(false, 300), 4);
    assert_eq!(mistakes(true, 6000), 4);
}

#[test]
fn a_loss_on_a_provable_mine_has_the_proof_of_that_mine_and_the_easy_move_as_its_puzzle() {
    // Only a 1-2-1 proves the mine at 5,0, and one number proves 11,0 safe.
    let layout = layout(&[
        ".*.*.*.*....",
        "..........*.",
        "............",
        "...S........",
    ]);
    let record = game(layout, &[(900, dig(3, 0))]);
    let review = review(&record);
    let (fatal, tips) = (review.moves[0], review.tips(&[], false));
    assert!(fatal.topic().unwrap().technique > Technique::Single);
    let single = Some(Technique::Single.into());
    assert_eq!(
        (kinds(&review), tips[0].topic(&review)),
        (vec!["easy-move"], fatal.topic())
    );
    assert_eq!(fatal.proven_cell(), Some(Pos::new(3, 0)));
    let puzzle = Puzzle::about(&record.board_before(0), dig(3, 0));
    assert_eq!(puzzle.map(|it| it.topic), single);
}

#[test]
fn the_moves_of_a_replay_that_was_taken_over_are_not_the_players() {
    let moves = [
        (0, dig(0, 0)),
        (9000, dig(2, 0)),
        (9000, dig(2, 0)),
        (9300, dig(3, 0)),
    ];
    let record = game(strip(), &moves);
    assert_eq!(review(&record).moments_to_practise().len(), 1);
    let review = review_under(
        Circumstances {
            mode: None,
            inherited: 3,
        },
        &record,
    );
    assert_eq!(review.moments_to_practise(), []);
    assert_eq!((review.figures.clicks, review.wasted()), (4, 0));
    let single = Technique::Single.into();
    assert_eq!(
        Vec::from_iter(review.topic_times()),
        [(single, Timing { times: 1, ms: 300 })]
    );
}

#[test]
fn a_sealed_guess_is_forced_and_is_held_only_against_the_cells_that_are_sealed_with_it() {
    let mut random = Random::seed_from_u64(2);
    let sealed_guess = |_| {
        let mines = Layout::new(Grid::new(7, 5).unwrap(), |_| random.random_bool(0.3));
        let starts = mines
            .grid()
            .cells()
            .filter(|&pos| !mines.is_mine(pos) && random.random_bool(0.75));
        let layout = mines.clone().with_starts(starts).unwrap();
        let position = Board::new(layout.clone()).position();
        let analysis = analyse(&position).unwrap();
        analysis.safe().next()?;
        let set = layout
            .grid()
            .cells()
            .find_map(|pos| sealed_set(&position, &analysis, pos))?;
        Some((
            review(&game(layout, &[(1, Move::Dig(set[0]))])).moves[0],
            set.len(),
        ))
    };
    let guesses = Vec::from_iter((0..1000).filter_map(sealed_guess));
    assert!(guesses.iter().filter(|&&(_, cells)| cells >= 4).count() >= 5);
    for (guess, _) in guesses {
        assert!(guess.verdict == Some(Verdict::ForcedGuess) && guess.risk.unwrap().best > 0.0);
    }
}

/// Digs along the strip at 300 ms a move, and stops for longer before some.
fn with_stops(stops: &[(usize, u64)]) -> Review {
    let mut moves = at_a_steady_pace(along_the_strip());
    for &(before, ms) in stops {
        moves[before..].iter_mut().for_each(|timed| timed.0 += ms);
    }
    review(&game(strip(), &moves))
}

#[test]
fn the_longest_pause_leads_with_its_one_length_and_a_break_is_no_tip() {
    let review = with_stops(&[(3, 500), (6, 1200), (9, 2100), (12, 600_000)]);
    let pauses = Vec::from_iter(review.pauses().map(|(number, it)| (number, it.thought_ms)));
    assert_eq!(pauses, [(6, 1500), (9, 2400), (12, 600_300)]);
    assert_eq!(review.tips(&[], false)[..2], [Tip::Pause(9), Tip::Pause(6)]);
    assert_eq!(
        first_tip(&review),
        "You stopped for 2.40 s at X, where one number was enough."
    );
    assert_eq!(
        Vec::from_iter(review.moments_to_practise().iter().map(|it| it.number)),
        [9, 6]
    );
    assert_eq!(review.distance(), 35.0);
}

#[test]
fn clicks_over_par_lead_only_where_efficiency_cost_most() {
    let mut moves = at_a_steady_pace([dig(2, 1); 4].into_iter().chain(along_the_strip()));
    moves.last_mut().unwrap().0 += 3000;
    let review = review(&game(strip(), &moves));
    let par = review.fitting_par(&strip());
    assert_eq!(par.len() as u32, strip().metrics().bbbv);
    let lead = |clicks_cost_most| review.tips(&par, clicks_cost_most)[0].kind(&review);
    assert_eq!([lead(false), lead(true)], ["pauses", "over-par"]);
}

#[test]
fn start_cells_are_not_the_players_work() {
    let figures = review(&game(layout(&["S*S*S*.", "SSSSSSS"]), &[(500, dig(6, 0))])).figures;
    assert_eq!(
        (figures.solved_bbbv, figures.efficiency(), figures.speed()),
        (11, Some(100.0), Some(2.0))
    );
}

/// The figures are those that ms_toollib 1.5.20 gives for two real games.
#[test]
fn stnb_is_that_of_the_ranking_sites() {
    let stnb = |size: &str, solved_bbbv, bbbv, ms| {
        let figures = Figures {
            bbbv,
            solved_bbbv,
            given_bbbv: 0,
            ms,
            clicks: 1,
        };
        figures
            .stnb(size.parse().unwrap())
            .map(|it| format!("{it:.3}"))
    };
    assert_eq!(stnb("8x8/10", 28, 28, 3070).unwrap(), "149.736");
    assert_eq!(stnb("hard", 11, 180, 65_620).unwrap(), "0.964");
    assert_eq!(stnb("easy", 20, 20, 5000), None);
}
