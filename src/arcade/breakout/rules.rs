//! A run of Breakout, advanced in fixed steps.

use std::mem::discriminant;
use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::ball::{Ball, FLATTEST, Vector};
use super::power::{Power, PowerEffect};
use super::wall::{FIELD_WIDTH, ROW_HEIGHT, Wall};
use super::{Brick, Level};
use crate::arcade::Random;

/// A step is so short that the fastest ball moves a third of a pixel, and cannot pass through anything.
pub const STEP: Duration = Duration::from_millis(5);
const STEP_SECONDS: f64 = STEP.as_secs_f64();

const LIVES: u32 = 3;
const MOST_BALLS: usize = 6;
const LEVEL_POINTS: u64 = 200;
/// These lengths are in pixels.
const LEAST_HEIGHT: f64 = 34.0;
const FREE_HEIGHT: f64 = 16.0;
const PADDLE_WIDTH: f64 = 12.0;
/// These speeds are in pixels a second.
const BALL_SPEED: f64 = 26.0;
const SPEED_PER_LEVEL: f64 = 1.5;
const TOP_SPEED: f64 = 40.0;
const PADDLE_SPEED: f64 = 52.0;
const DROP_SPEED: f64 = 11.0;
/// These times are in seconds.
const POWER_TIME: f64 = 12.0;
/// A ball that has damaged nothing for this long is turned a little at each bounce.
const RUT_TIME: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The ball sits on the paddle.
    Serving,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    ClearLevel,
    AddLife,
    ResetBall,
    DropPower,
}

#[derive(Clone, Debug)]
pub struct Breakout {
    pub levels: Vec<Level>,
    /// The first level is 0.
    pub level: usize,
    pub lives: u32,
    pub points: u64,
    pub phase: Phase,
    pub(super) wall: Wall,
    /// The middle of the paddle.
    pub(super) paddle: f64,
    /// -1, 0 or 1.
    steering: i32,
    pub(super) balls: Vec<Ball>,
    pub(super) drops: Vec<(Power, Vector)>,
    /// The power-ups in force, each with the seconds that it has left.
    pub(super) powers: Vec<(Power, f64)>,
    dice: Random,
}

impl Breakout {
    /// `None` if there are no levels.
    pub fn new(levels: Vec<Level>, seed: u64) -> Option<Self> {
        let mut run = Self {
            wall: Wall::new(levels.first()?),
            levels,
            level: 0,
            lives: LIVES,
            points: 0,
            phase: Phase::Serving,
            paddle: FIELD_WIDTH / 2.0,
            steering: 0,
            balls: Vec::new(),
            drops: Vec::new(),
            powers: Vec::new(),
            dice: Random::seed_from_u64(seed),
        };
        run.serve();
        Some(run)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// Whether a step would change anything.
    pub fn is_moving(&self) -> bool {
        self.phase == Phase::Playing
            || (self.phase == Phase::Serving
                && (self.steering != 0 || !self.drops.is_empty() || !self.powers.is_empty()))
    }

    /// The paddle goes left (-1) or right (1) until told otherwise, or stops (0).
    pub fn steer(&mut self, steering: i32) {
        self.steering = steering.signum();
    }

    pub fn steering(&self) -> i32 {
        self.steering
    }

    /// Puts the paddle this far across the field, from 0 to 1.
    pub fn aim(&mut self, fraction: f64) {
        if !self.is_over() {
            self.steering = 0;
            self.move_paddle(fraction * FIELD_WIDTH);
        }
    }

    pub fn launch(&mut self) {
        if self.phase == Phase::Serving {
            self.phase = Phase::Playing;
        }
    }

    pub fn cheat(&mut self, cheat: Cheat) {
        match cheat {
            _ if self.is_over() => {}
            Cheat::ClearLevel => self.next_level(),
            Cheat::AddLife => self.lives = self.lives.saturating_add(1),
            Cheat::ResetBall => self.serve(),
            Cheat::DropPower => self.drop_power(Vector {
                x: self.paddle,
                y: self.wall.height(),
            }),
        }
    }

    pub fn step(&mut self) {
        if self.is_over() {
            return;
        }
        for (_, left) in &mut self.powers {
            *left -= STEP_SECONDS;
        }
        self.powers.retain(|&(_, left)| left > 0.0);
        self.move_paddle(self.paddle + f64::from(self.steering) * PADDLE_SPEED * STEP_SECONDS);
        self.move_drops();
        if self.phase != Phase::Playing {
            return;
        }
        self.wall.pass_time(STEP_SECONDS);
        for index in (0..self.balls.len()).rev() {
            match self.moved(self.balls[index]) {
                Some(ball) => self.balls[index] = ball,
                None => {
                    self.balls.remove(index);
                }
            }
        }
        if self.wall.is_cleared() {
            self.points += LEVEL_POINTS;
            self.next_level();
        } else if self.balls.is_empty() {
            self.lives -= 1;
            if self.lives == 0 {
                self.phase = Phase::Lost
            } else {
                self.serve()
            }
        }
    }

    /// Where the top of the paddle is. No ball is ever below it.
    pub(super) fn floor(&self) -> f64 {
        LEAST_HEIGHT.max(self.wall.height() + FREE_HEIGHT)
    }

    pub(super) fn paddle_width(&self) -> f64 {
        self.effects().fold(PADDLE_WIDTH, |width, effect| {
            if let PowerEffect::Paddle(factor) = effect {
                width * factor
            } else {
                width
            }
        })
    }

    pub(super) fn floor_bounces(&self) -> bool {
        self.effects().any(|effect| effect == PowerEffect::Floor)
    }

    pub(super) fn catch(&mut self, power: Power) {
        match power.effect() {
            PowerEffect::Life => self.lives = self.lives.saturating_add(1),
            PowerEffect::Ball if self.balls.len() >= MOST_BALLS => {}
            PowerEffect::Ball => {
                let ball = self.ball_on_paddle();
                self.balls.push(ball);
            }
            // A power takes the place of its opposite.
            effect @ (PowerEffect::Paddle(_) | PowerEffect::Speed(_) | PowerEffect::Floor) => {
                self.powers
                    .retain(|(other, _)| discriminant(&other.effect()) != discriminant(&effect));
                self.powers.push((power, POWER_TIME));
                self.move_paddle(self.paddle);
            }
        }
    }

    fn effects(&self) -> impl Iterator<Item = PowerEffect> {
        self.powers.iter().map(|(power, _)| power.effect())
    }

    fn serve(&mut self) {
        (self.phase, self.steering) = (Phase::Serving, 0);
        self.drops.clear();
        self.powers.clear();
        self.balls = vec![self.ball_on_paddle()];
    }

    fn ball_on_paddle(&mut self) -> Ball {
        let side = if self.dice.random() { 1.0 } else { -1.0 };
        Ball::rising(
            Vector {
                x: self.paddle,
                y: self.floor() - ROW_HEIGHT / 4.0,
            },
            side * self.dice.random_range(0.2..0.6),
        )
    }

    fn next_level(&mut self) {
        match self.levels.get(self.level + 1) {
            Some(next) => {
                (self.level, self.wall) = (self.level + 1, Wall::new(next));
                self.serve();
            }
            None => self.phase = Phase::Won,
        }
    }

    fn move_paddle(&mut self, to: f64) {
        let reach = self.paddle_width() / 2.0;
        self.paddle = to.clamp(reach, FIELD_WIDTH - reach);
        if self.paddle != to {
            self.steering = 0;
        }
        if self.phase == Phase::Serving {
            for ball in &mut self.balls {
                ball.at.x = self.paddle;
            }
        }
    }

    /// Where `x` is on the paddle, from -1 to 1, if it is within `slack` of it.
    fn on_paddle(&self, x: f64, slack: f64) -> Option<f64> {
        Some((x - self.paddle) / (self.paddle_width() / 2.0 + slack))
            .filter(|offset| offset.abs() <= 1.0)
    }

    fn drop_power(&mut self, at: Vector) {
        self.drops
            .push((Power::ALL[self.dice.random_range(0..Power::ALL.len())], at));
    }

    fn move_drops(&mut self) {
        let floor = self.floor();
        for (_, at) in &mut self.drops {
            at.y += DROP_SPEED * STEP_SECONDS;
        }
        for (power, at) in self
            .drops
            .extract_if(.., |(_, at)| at.y >= floor)
            .collect::<Vec<_>>()
        {
            if self.on_paddle(at.x, 1.5).is_some() {
                self.catch(power);
            }
        }
    }

    /// The ball one step later, or `None` if it is lost. It moves along one axis and then the
    /// other, and turns round in place of entering anything, so it cannot slip between corners.
    fn moved(&mut self, mut ball: Ball) -> Option<Ball> {
        let speed = TOP_SPEED.min(BALL_SPEED + SPEED_PER_LEVEL * self.level as f64);
        let distance = self.effects().fold(speed, |speed, effect| {
            if let PowerEffect::Speed(factor) = effect {
                speed * factor
            } else {
                speed
            }
        }) * STEP_SECONDS;
        let heading = ball.heading;
        ball.idle += STEP_SECONDS;

        let across = Vector {
            x: ball.at.x + heading.x * distance,
            ..ball.at
        };
        if !(0.0..FIELD_WIDTH).contains(&across.x) || self.strikes(across, &mut ball) {
            ball.heading.x = -heading.x;
        } else {
            ball.at = across;
        }
        let along = Vector {
            y: ball.at.y + heading.y * distance,
            ..ball.at
        };
        if along.y >= self.floor() {
            match self.on_paddle(ball.at.x, 1.0) {
                Some(offset) => ball.heading = Ball::rising(ball.at, offset * FLATTEST).heading,
                None if self.floor_bounces() => ball.heading.y = -heading.y,
                None => return None,
            }
        } else if along.y < 0.0 || self.strikes(along, &mut ball) {
            ball.heading.y = -heading.y;
        } else {
            ball.at = along;
        }
        if ball.heading != heading && ball.idle > RUT_TIME {
            ball.turn(self.dice.random_range(-0.15..0.15));
        }
        Some(ball)
    }

    /// Whether there is a brick at `point`. If so, `ball` has hit it.
    fn strikes(&mut self, point: Vector, ball: &mut Ball) -> bool {
        let Some(brick) = self.wall.brick_at(point) else {
            return false;
        };
        if brick != Brick::Permanent {
            ball.idle = 0.0;
        }
        let balls: Vec<Vector> = self
            .balls
            .iter()
            .map(|ball| ball.at)
            .chain([ball.at])
            .collect();
        if let Some(hit) = self.wall.hit(point, &balls, &mut self.dice) {
            self.points += hit.points;
            if hit.drops_power {
                self.drop_power(point);
            }
        }
        true
    }
}
