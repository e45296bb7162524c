use crate::board::Hex;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// From one row of hexes to the next.
    pub const ROW: f64 = 0.866_025_403_784_438_6;

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The middle of a hex.
    pub fn of(hex: Hex) -> Self {
        Self::new(f64::from(hex.q) + f64::from(hex.r) / 2.0, f64::from(hex.r) * Self::ROW)
    }

    pub fn hex(self) -> Hex {
        const FINE: f64 = 1024.0;
        let fine = |part: f64| (part.clamp(-1e4, 1e4) * FINE) as i32;
        let r = self.y / Self::ROW;
        Hex::nearest(fine(self.x - r / 2.0), fine(r), FINE as i32)
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// Its sign says to which side of this direction the other turns.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
