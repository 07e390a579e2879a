//! Turn a whole row into bits at once with vectors, and look for bits that overlap.
//!
//! A vector has a 32-bit lane for each column. A digit is one of nine bits, and a blank is none, so
//! two cells clash if they share a bit. Down a column that is an `&` between rows. Comparing lanes
//! with each other costs more, so first pack three sets of nine bits into each lane, and check
//! three rows, or three bands of boxes, for the price of one.
//!
//! ```text
//!                 column  1   2   3   4   5   6   7   8   9
//!                       +---+---+---+---+---+---+---+---+---+
//!   bits 18 to 26       |   |   |   |   |   |   |   |   |   |   row 3     or band 3
//!   bits  9 to 17       |   |   |   |   |   |   |   |   |   |   row 2     or band 2
//!   bits  0 to  8       |   |   |   |   |   |   |   |   |   |   row 1     or band 1
//!                       +---+---+---+---+---+---+---+---+---+
//!   rows: no overlap in  \_________________________________/
//!   boxes: none in any of \_________/ \_________/ \_________/
//! ```
//!
//! The algorithm is written once, over the trait `Vector`. The back ends are at the end of the
//! file, and AVX2 is picked at run time if the CPU has it.
//!
//! Cost: a few hundred instructions, and no branch that depends on a cell. Such branches, which
//! no predictor can learn, are where the other approaches spend their time.
//!
//! Trap: an AVX2 register has eight lanes, and a row has nine cells. A second load of eight would
//! run past the end of the row, so the ninth cell travels beside the register.

use std::ops::{BitAnd, BitOr};

/// Whether the board is 9 by 9, holds only `1` to `9` and `.`, and has no digit twice in a unit.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe { x86::is_valid(board) };
    }
    is_valid::<Portable>(board)
}

// ---- The checks ----

/// A symbol's bit is its distance from `.`, so `1` to `9` are bits 3 to 11. Any symbol that is
/// further away, or comes before `.`, gets this bit.
const FURTHEST: u32 = 12;
const FIRST_DIGIT: u32 = '1' as u32 - '.' as u32;
const KNOWN_SYMBOLS: u32 = 0x1ff << FIRST_DIGIT | 1;

/// AVX2 is on only inside a `#[target_feature]` function, so all of this must be inlined into one.
#[inline(always)]
pub(crate) fn is_valid<V: Vector>(board: &[Vec<char>]) -> bool {
    let Ok([a, b, c, d, e, f, g, h, i]) = <&[Vec<char>; 9]>::try_from(board) else { return false };
    let Some(top) = Band::<V>::read([a, b, c]) else { return false };
    let Some(middle) = Band::read([d, e, f]) else { return false };
    let Some(bottom) = Band::read([g, h, i]) else { return false };

    let mini_columns = [top.mini_columns, middle.mini_columns, bottom.mini_columns];
    let faults = top.faults | middle.faults | bottom.faults | column_clashes(mini_columns);
    faults.is_zero() & (box_clashes(mini_columns) == 0)
}

/// What matters of three rows once they have been checked among themselves.
struct Band<V> {
    /// The digits in each column's three cells.
    mini_columns: V,
    /// Not zero if there is an unknown symbol, or a clash in a row or a mini-column.
    faults: V,
}

impl<V: Vector> Band<V> {
    /// `None` if a row does not have nine cells.
    #[inline(always)]
    fn read([a, b, c]: [&[char]; 3]) -> Option<Self> {
        let a = V::symbol_bits(a.try_into().ok()?);
        let b = V::symbol_bits(b.try_into().ok()?);
        let c = V::symbol_bits(c.try_into().ok()?);
        let unknown = (a | b | c) & V::splat(!KNOWN_SYMBOLS);

        let rows = [a.down(FIRST_DIGIT), b.down(FIRST_DIGIT), c.down(FIRST_DIGIT)];
        let faults = unknown | row_clashes(rows) | column_clashes(rows);
        Some(Band { mini_columns: rows[0] | rows[1] | rows[2], faults })
    }
}

/// The digits that come twice along any of three rows.
#[inline(always)]
fn row_clashes<V: Vector>(rows: [V; 3]) -> V {
    pack(rows).shared_between_lanes()
}

/// The digits that come twice down a column, given three rows or three bands.
#[inline(always)]
fn column_clashes<V: Vector>(parts: [V; 3]) -> V {
    in_two(parts)
}

/// The digits that two mini-columns of one box share.
#[inline(always)]
fn box_clashes<V: Vector>(mini_columns: [V; 3]) -> u32 {
    let [a, b, c, d, e, f, g, h, i] = pack(mini_columns).to_lanes();
    in_two([a, b, c]) | in_two([d, e, f]) | in_two([g, h, i])
}

/// Three sets of nine digits, side by side in each lane.
#[inline(always)]
fn pack<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b.up(9) | c.up(18)
}

/// The bits in at least two of three sets.
#[inline(always)]
fn in_two<T: Copy + BitAnd<Output = T> + BitOr<Output = T>>([a, b, c]: [T; 3]) -> T {
    (a & b) | ((a | b) & c)
}

// ---- Back ends ----

/// 32 bits for each of the nine columns.
pub(crate) trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// `symbol_bit` of each cell.
    fn symbol_bits(row: &[char; 9]) -> Self;
    fn splat(value: u32) -> Self;
    fn to_lanes(self) -> [u32; 9];
    fn is_zero(self) -> bool;
    /// `self << bits`, lane by lane.
    fn up(self, bits: u32) -> Self;
    /// `self >> bits`, lane by lane.
    fn down(self, bits: u32) -> Self;
    /// Not zero if two lanes have a bit in common.
    fn shared_between_lanes(self) -> Self;
}

#[inline(always)]
fn symbol_bit(symbol: char) -> u32 {
    1 << (symbol as u32).wrapping_sub('.' as u32).min(FURTHEST)
}

/// Plain numbers, for any CPU.
#[derive(Clone, Copy)]
pub(crate) struct Portable([u32; 9]);

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Portable(std::array::from_fn(|lane| self.0[lane] & other.0[lane]))
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Portable(std::array::from_fn(|lane| self.0[lane] | other.0[lane]))
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn symbol_bits(row: &[char; 9]) -> Self {
        Portable(std::array::from_fn(|lane| symbol_bit(row[lane])))
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Portable([value; 9])
    }

    #[inline(always)]
    fn to_lanes(self) -> [u32; 9] {
        self.0
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        Portable(std::array::from_fn(|lane| self.0[lane] << bits))
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        Portable(std::array::from_fn(|lane| self.0[lane] >> bits))
    }

    #[inline(always)]
    fn shared_between_lanes(mut self) -> Self {
        let mut seen = 0;
        for lane in &mut self.0 {
            (*lane, seen) = (*lane & seen, *lane | seen);
        }
        self
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;
    use std::ops::{BitAnd, BitOr};

    use super::{FURTHEST, Vector, symbol_bit};

    #[target_feature(enable = "avx2")]
    pub(super) fn is_valid(board: &[Vec<char>]) -> bool {
        super::is_valid::<Avx2>(board)
    }

    /// Its methods need AVX2, so only `is_valid` may use it.
    #[derive(Clone, Copy)]
    struct Avx2 {
        eight: __m256i,
        ninth: u32,
    }

    macro_rules! avx2 {
        ($intrinsics:expr) => {
            // SAFETY: `Avx2` is private, and used only by a function that requires AVX2.
            unsafe { $intrinsics }
        };
    }

    impl BitAnd for Avx2 {
        type Output = Self;

        #[inline(always)]
        fn bitand(self, other: Self) -> Self {
            let eight = avx2!(_mm256_and_si256(self.eight, other.eight));
            Avx2 { eight, ninth: self.ninth & other.ninth }
        }
    }

    impl BitOr for Avx2 {
        type Output = Self;

        #[inline(always)]
        fn bitor(self, other: Self) -> Self {
            let eight = avx2!(_mm256_or_si256(self.eight, other.eight));
            Avx2 { eight, ninth: self.ninth | other.ninth }
        }
    }

    impl Vector for Avx2 {
        #[inline(always)]
        fn symbol_bits(&[ref eight @ .., ninth]: &[char; 9]) -> Self {
            // SAFETY: both types are 32 bytes, and any bits are a valid `__m256i`.
            let symbols = unsafe { transmute::<[char; 8], __m256i>(*eight) };
            let distances = avx2!(_mm256_sub_epi32(symbols, Self::splat('.' as u32).eight));
            let distances = avx2!(_mm256_min_epu32(distances, Self::splat(FURTHEST).eight));
            let eight = avx2!(_mm256_sllv_epi32(Self::splat(1).eight, distances));
            Avx2 { eight, ninth: symbol_bit(ninth) }
        }

        #[inline(always)]
        fn splat(value: u32) -> Self {
            Avx2 { eight: avx2!(_mm256_set1_epi32(value as i32)), ninth: value }
        }

        #[inline(always)]
        fn to_lanes(self) -> [u32; 9] {
            // SAFETY: both types are 32 bytes, and any bits are valid for either.
            let [a, b, c, d, e, f, g, h] = unsafe { transmute::<__m256i, [u32; 8]>(self.eight) };
            [a, b, c, d, e, f, g, h, self.ninth]
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            (avx2!(_mm256_testz_si256(self.eight, self.eight)) == 1) & (self.ninth == 0)
        }

        #[inline(always)]
        fn up(self, bits: u32) -> Self {
            let eight = avx2!(_mm256_sllv_epi32(self.eight, Self::splat(bits).eight));
            Avx2 { eight, ninth: self.ninth << bits }
        }

        #[inline(always)]
        fn down(self, bits: u32) -> Self {
            let eight = avx2!(_mm256_srlv_epi32(self.eight, Self::splat(bits).eight));
            Avx2 { eight, ninth: self.ninth >> bits }
        }

        #[inline(always)]
        fn shared_between_lanes(self) -> Self {
            // Each lane meets its neighbour, then the other pair in its half, then the other half.
            let neighbour = avx2!(_mm256_shuffle_epi32::<0b10_11_00_01>(self.eight));
            let pair = avx2!(_mm256_or_si256(self.eight, neighbour));
            let other_pair = avx2!(_mm256_shuffle_epi32::<0b01_00_11_10>(pair));
            let half = avx2!(_mm256_or_si256(pair, other_pair));
            let other_half = avx2!(_mm256_permute2x128_si256::<1>(half, half));

            let others = |eight| Avx2 { eight, ninth: 0 };
            let ninth = Self::splat(self.ninth).eight;
            self & (others(neighbour) | others(other_pair) | others(other_half) | others(ninth))
        }
    }
}
