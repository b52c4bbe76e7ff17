//! A ball's place and heading.

/// A place, in pixels from the top left of the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

/// These angles are in radians from the vertical. A flatter ball would take for ever to come down, and
/// a steeper one could go up and down for ever.
pub const FLATTEST: f64 = 1.1;
const STEEPEST: f64 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub at: Vector,
    /// The direction has length 1.
    pub heading: Vector,
    /// Seconds since it last damaged a brick.
    pub idle: f64,
}

impl Ball {
    /// A ball that goes up, at `angle` to the right of the vertical.
    pub fn rising(at: Vector, angle: f64) -> Self {
        let mut ball = Self {
            at,
            heading: Vector { x: 0.0, y: -1.0 },
            idle: 0.0,
        };
        ball.turn(angle);
        ball
    }

    /// Turns towards the right by `angle`, and keeps going up or down.
    pub fn turn(&mut self, angle: f64) {
        let angle = self.heading.x.asin() + angle;
        let angle = angle.abs().clamp(STEEPEST, FLATTEST).copysign(angle);
        self.heading = Vector {
            x: angle.sin(),
            y: angle.cos().copysign(self.heading.y),
        };
    }
}
