use proptest::prelude::*;

use super::ball::{Ball, Vector};
use super::level::Flaw;
use super::power::Power;
use super::wall::{BOSS_HITS, FIELD_WIDTH};
use super::*;
use crate::testing::seeded;

const STEPS_A_SECOND: usize = 200;

fn level(rows: &[&str]) -> Result<Level, (usize, Flaw)> {
    Level::new(
        rows.iter()
            .map(|row| {
                row.chars()
                    .map(|sign| Brick::from_sign(sign).unwrap())
                    .collect()
            })
            .collect(),
    )
}

fn playing(rows: &[&str]) -> Breakout {
    let mut run = Breakout::new(vec![level(rows).unwrap(); 2], 1).unwrap();
    run.launch();
    run
}

/// Puts the one ball at a place, heading straight up or down, and lets `seconds` pass.
fn throw(run: &mut Breakout, x: f64, y: f64, down: f64, seconds: f64) {
    run.balls = vec![Ball {
        at: Vector { x, y },
        heading: Vector { x: 0.0, y: down },
        idle: 0.0,
    }];
    for _ in 0..(seconds * STEPS_A_SECOND as f64) as usize {
        run.step();
    }
}

/// Steers as a player on the keys does, for the ball that is nearest to falling.
fn follow_ball(run: &mut Breakout, offset: f64) {
    run.launch();
    let danger = |ball: &&Ball| (ball.heading.y > 0.0, ball.at.y as i32);
    let gap = run
        .balls
        .iter()
        .max_by_key(danger)
        .map_or(0.0, |ball| ball.at.x + offset - run.paddle);
    run.steer(if gap.abs() < 0.5 {
        0
    } else {
        gap.signum() as i32
    });
    run.step();
}

#[test]
fn a_simulated_paddle_clears_every_shipped_level() {
    let levels = crate::game::level_text::shipped();
    assert!(
        levels.len() == 6
            && levels[5]
                .rows()
                .iter()
                .flatten()
                .any(|&brick| brick == Some(Brick::Boss))
    );
    for seed in 0..5 {
        let mut run = Breakout::new(levels.clone(), seed).unwrap();
        let mut steps = 0;
        while !run.is_over() {
            follow_ball(&mut run, [-3.0, 2.0, 0.0, 3.0, -1.5][steps / 700 % 5]);
            steps += 1;
            assert!(
                steps < 3600 * STEPS_A_SECOND,
                "an hour is not enough for level {}",
                run.level + 1
            );
        }
        assert_eq!(run.phase, Phase::Won);
    }
}

#[test]
fn where_the_ball_meets_the_paddle_sets_its_angle() {
    let headings = [-6.0, -2.0, 2.0, 6.0].map(|offset| {
        let mut run = playing(&["1"]);
        throw(&mut run, FIELD_WIDTH / 2.0 + offset, 33.0, 1.0, 0.1);
        run.balls[0].heading
    });
    assert!(
        headings.is_sorted_by(|a, b| a.x < b.x)
            && headings[1].x < 0.0
            && headings[2].x > 0.0
            && headings.iter().all(|heading| heading.y < 0.0)
    );
}

#[test]
fn a_lost_ball_costs_a_life_and_returns_to_the_paddle() {
    let mut run = playing(&["1"]);
    for lives in [2, 1] {
        throw(&mut run, 1.0, 33.0, 1.0, 0.1);
        assert_eq!(
            (run.lives, run.phase, run.balls[0].at.x),
            (lives, Phase::Serving, run.paddle)
        );
        run.launch();
    }
    throw(&mut run, 1.0, 33.0, 1.0, 0.1);
    assert_eq!((run.lives, run.phase), (0, Phase::Lost));
}

#[test]
fn a_level_is_cleared_when_only_permanent_bricks_remain() {
    let mut run = playing(&["#2#"]);
    throw(&mut run, 30.0, 5.0, -1.0, 0.1);
    throw(&mut run, 38.0, 5.0, -1.0, 0.1);
    assert_eq!(
        run.wall.rows[1],
        [
            Some(Brick::Permanent),
            Some(Brick::Normal(1)),
            Some(Brick::Permanent)
        ]
    );
    throw(&mut run, 38.0, 5.0, -1.0, 0.1);
    assert_eq!((run.level, run.phase, run.points), (1, Phase::Serving, 220));
}

#[test]
fn the_boss_posts_guards_and_regenerates() {
    let mut run = playing(&[".B."]);
    for _ in 0..3 {
        throw(&mut run, 38.0, 4.5, -1.0, 0.05);
    }
    assert_eq!(
        (
            run.wall.boss_hits,
            run.wall
                .rows
                .iter()
                .flatten()
                .filter(|&&brick| brick == Some(Brick::Guard))
                .count()
        ),
        (BOSS_HITS - 3, 1)
    );
    for _ in 0..90 {
        throw(&mut run, 1.0, 20.0, -1.0, 0.1);
    }
    assert_eq!(run.wall.boss_hits, BOSS_HITS - 2);
}

#[test]
fn a_powered_brick_drops_something_for_the_paddle_to_catch() {
    let mut run = playing(&["1P1"]);
    throw(&mut run, 38.0, 5.0, -1.0, 0.1);
    assert_eq!(run.drops.len(), 1);
    run.drops[0].0 = Power::ExtraLife;
    for _ in 0..40 {
        throw(&mut run, 1.0, 20.0, -1.0, 0.1);
    }
    assert_eq!((run.drops.len(), run.lives), (0, 4));
}

#[test]
fn each_power_does_what_it_says_and_wears_off() {
    let with = |powers: &[Power]| {
        let mut run = playing(&["1"]);
        for &power in powers.iter() {
            run.catch(power);
        }
        run
    };
    assert_eq!(
        [&[Power::Grow][..], &[], &[Power::Grow, Power::Shrink]]
            .map(|powers| with(powers).paddle_width().round()),
        [18.0, 12.0, 8.0]
    );
    let height_after = |powers: &[Power]| {
        let mut run = with(powers);
        throw(&mut run, 1.0, 30.0, -1.0, 0.5);
        run.balls[0].at.y
    };
    assert!(
        [&[Power::Faster][..], &[], &[Power::Slower]]
            .map(height_after)
            .is_sorted_by(|a, b| a < b)
    );
    assert_eq!(with(&[Power::ExtraBall]).balls.len(), 2);
    let mut run = with(&[Power::Invincible]);
    throw(&mut run, 1.0, 33.0, 1.0, 0.1);
    assert_eq!(run.lives, 3);
    for _ in 0..120 {
        throw(&mut run, 1.0, 20.0, -1.0, 0.1);
    }
    assert!(!run.floor_bounces());
}

#[test]
fn a_ball_does_not_stay_in_a_rut() {
    // Straight up and down beside the only brick, over a floor that always bounces.
    let mut run = playing(&["1"]);
    throw(&mut run, 5.0, 20.0, -1.0, 0.0);
    let cleared = (0..600 * STEPS_A_SECOND).any(|_| {
        run.catch(Power::Invincible);
        run.step();
        run.level == 1
    });
    assert!(cleared);
}

#[test]
fn a_level_that_cannot_be_played_is_refused_with_its_row() {
    assert_eq!(level(&["..#"]), Err((0, Flaw::NothingToBreak)));
    assert_eq!(level(&["1#.", "#1#", ".#."]), Err((1, Flaw::WalledIn)));
    assert_eq!(
        level(&[&"1".repeat(19), &"#".repeat(19)]),
        Err((0, Flaw::WalledIn))
    );
    assert_eq!(level(&[&"1".repeat(39)]), Err((0, Flaw::Shape)));
    assert!(level(&["111", "###"]).is_ok());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_ball_stays_in_the_field_and_out_of_bricks(
        signs in "[...137P#B]{228}", columns in 1..=38usize, seed: u64, turns in prop::collection::vec((-7.0..7.0f64, 0..12usize), 40),
    ) {
        let rows: Vec<&str> = (0..6).map(|row| &signs[38 * row..][..columns]).collect();
        let Ok(level) = level(&rows) else { return Ok(()) };
        let mut run = Breakout::new(vec![level; 20], seed).unwrap();
        run.level = 12;
        for (offset, power) in turns {
for &power in Power::ALL.get(power).into_iter() {
run.catch(power);
}
            for _ in 0..STEPS_A_SECOND {
                let before = run.balls.clone();
                follow_ball(&mut run, offset);
                for ball in &run.balls {
                    prop_assert!((0.0..FIELD_WIDTH).contains(&ball.at.x) && (0.0..run.floor()).contains(&ball.at.y));
                    prop_assert_eq!(run.wall.brick_at(ball.at), None);
                }
                // Too short a way to have passed through anything.
                if let (Phase::Playing, [before], [after]) = (run.phase, &before[..], &run.balls[..]) {
                    prop_assert!((before.at.y - after.at.y).abs() < 0.5);
                }
            }
        }
    }
}
