//! Smooth shapes on the pixels of one tile.

use ratatui_core::style::Color;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::strokes;
use crate::ui::look::channels;

#[derive(Clone, Copy)]
pub struct Rgb([u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// Mixes in this `share` of `other`.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix =
            |at: usize| f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share;
        Self([0, 1, 2].map(|at| mix(at).round() as u8))
    }

    fn paint(self) -> Paint<'static> {
        let (mut paint, [red, green, blue]) = (Paint::default(), self.0);
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    }
}

impl From<Color> for Rgb {
    fn from(colour: Color) -> Self {
        channels(colour).map_or(Self::BLACK, Self)
    }
}

/// Where a drawing of `strokes` goes: the pixel of its point 3,5, and the pixels to its unit.
#[derive(Clone, Copy)]
pub struct Origin {
    pub x: f32,
    pub y: f32,
    pub unit: f32,
}

impl Origin {
    /// Moves the origin so many units to the right and down.
    pub fn moved(self, right: f32, down: f32) -> Self {
        Self {
            x: self.x + right * self.unit,
            y: self.y + down * self.unit,
            ..self
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self {
            unit: self.unit * factor,
            ..self
        }
    }

    fn transform(self) -> Transform {
        let corner = self.moved(-3.0, -5.0);
        Transform::from_row(self.unit, 0.0, 0.0, self.unit, corner.x, corner.y)
    }
}

/// Left, top, right and bottom, in pixels.
#[derive(Clone, Copy)]
pub struct Sides(pub [f32; 4]);

impl Sides {
    /// Moves each side inwards.
    pub fn less(self, [left, top, right, bottom]: [f32; 4]) -> Self {
        let [x1, y1, x2, y2] = self.0;
        Self([x1 + left, y1 + top, x2 - right, y2 - bottom])
    }

    fn rounded(self, radius: f32) -> Option<Path> {
        let ([left, top, right, bottom], mut path) = (self.0, PathBuilder::new());
        if radius <= 0.0 {
            return Rect::from_ltrb(left, top, right, bottom).map(PathBuilder::from_rect);
        }
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.quad_to(right, top, right, top + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.quad_to(left, bottom, left, bottom - radius);
        path.line_to(left, top + radius);
        path.quad_to(left, top, left + radius, top);
        path.close();
        path.finish()
    }
}

pub struct TileImage(Pixmap);

impl TileImage {
    /// `None` if it would have no pixels.
    pub fn new(width: u16, height: u16) -> Option<Self> {
        Pixmap::new(width.into(), height.into()).map(Self)
    }

    /// Red, green and blue for each pixel.
    pub fn into_bytes(self) -> Vec<u8> {
        let pixels = self.0.data().chunks(4);
        pixels.flat_map(|pixel| &pixel[..3]).copied().collect()
    }

    pub fn block(&mut self, sides: Sides, radius: f32, ink: Rgb) {
        self.fill_path(sides.rounded(radius), ink, Transform::identity());
    }

    /// A line just inside `sides`.
    pub fn border(&mut self, sides: Sides, radius: f32, pen: f32, ink: Rgb) {
        let path = sides.less([pen / 2.0; 4]).rounded(radius - pen / 2.0);
        self.stroke_path(path, pen, ink, Transform::identity());
    }

    pub fn polygon(&mut self, corners: &[(f32, f32)], ink: Rgb) {
        let mut path = PathBuilder::new();
        for &(x, y) in corners {
            match path.is_empty() {
                true => path.move_to(x, y),
                false => path.line_to(x, y),
            }
        }
        self.fill_path(path.finish(), ink, Transform::identity());
    }

    pub fn fill(&mut self, shape: &str, spot: Origin, ink: Rgb) {
        self.fill_path(strokes::path(shape), ink, spot.transform());
    }

    /// `pen` is the width of the line, in the spot's units.
    pub fn stroke(&mut self, lines: &str, spot: Origin, pen: f32, ink: Rgb) {
        self.stroke_path(strokes::path(lines), pen, ink, spot.transform());
    }

    fn fill_path(&mut self, path: Option<Path>, ink: Rgb, transform: Transform) {
        if let Some(path) = path {
            (self.0).fill_path(&path, &ink.paint(), FillRule::Winding, transform, None);
        }
    }

    fn stroke_path(&mut self, path: Option<Path>, width: f32, ink: Rgb, transform: Transform) {
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            (self.0).stroke_path(&path, &ink.paint(), &pen, transform, None);
        }
    }
}
