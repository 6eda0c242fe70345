//! The unit in which moves and leaves are valued.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// Points, held in whole 256ths so that sums and ties repeat exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Equity(i32);

impl Equity {
    pub(crate) const ZERO: Self = Self(0);
    /// Less than any move is worth.
    pub(crate) const MIN: Self = Self(i32::MIN);
    /// More than any move is worth, with room to add to it.
    pub(crate) const HUGE: Self = Self(i32::MAX / 2);
    const UNITS_PER_POINT: i32 = 256;

    #[inline(always)]
    pub(crate) const fn points(points: i32) -> Self {
        Self(points * Self::UNITS_PER_POINT)
    }

    pub(crate) const fn tenths(tenths: i32) -> Self {
        Self(tenths * Self::UNITS_PER_POINT / 10)
    }

    /// The value nearest to a number of points.
    pub(crate) fn nearest(points: f64) -> Self {
        Self((points * f64::from(Self::UNITS_PER_POINT)).round() as i32)
    }

    /// So many 256ths of a point, as files and tables store them.
    #[inline(always)]
    pub(crate) const fn from_units(units: i32) -> Self {
        Self(units)
    }

    #[inline(always)]
    pub(crate) const fn units(self) -> i32 {
        self.0
    }

    pub(crate) fn as_points(self) -> f64 {
        f64::from(self.0) / f64::from(Self::UNITS_PER_POINT)
    }

    /// The fewest whole points that come to at least this.
    #[inline(always)]
    pub(crate) const fn points_rounded_up(self) -> i32 {
        self.0.saturating_add(Self::UNITS_PER_POINT - 1).div_euclid(Self::UNITS_PER_POINT)
    }
}

impl Add for Equity {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Equity {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Equity {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Equity {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl AddAssign for Equity {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Equity {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}
