// Reference: check whole rows at once with vectors.
//
// This file is here to be read and to be measured against. It is not a lesson to learn by heart.
//
// A vector is a row of numbers, called lanes, that one instruction works on together. Here it has
// a 32-bit lane for each column. A digit is one of nine bits, and a blank is none, so two cells
// clash if they share a bit. To check the columns, it is enough to `&` one row with another.
//
// Rows and boxes need lanes to be compared with each other, which costs more. So first pack three
// sets of nine bits into each lane. One comparison then checks three rows, or all nine boxes. A
// band is three boxes side by side, and a mini-column is a column's three cells in one band.
//
//            column   1   2   3   4   5   6   7   8   9     To check rows   To check boxes
//                   +---+---+---+---+---+---+---+---+---+
//   bits 18 to 26   |   |   |   |   |   |   |   |   |   |   row 3           rows 7 | 8 | 9
//   bits  9 to 17   |   |   |   |   |   |   |   |   |   |   row 2           rows 4 | 5 | 6
//   bits  0 to  8   |   |   |   |   |   |   |   |   |   |   row 1           rows 1 | 2 | 3
//                   +---+---+---+---+---+---+---+---+---+
//             rows   \_________________________________/    No two lanes in a bracket
//            boxes   \_________/ \_________/ \_________/    may share a bit.
//
// The algorithm is written once, over the trait `Vector`. The back ends are at the end of the
// file, and AVX2 is picked at run time if the CPU has it.
//
// Cost: O(n²) time and O(n) space for an n by n board, since vectors only divide the time by a
// constant. A board takes about 250 instructions with AVX2, and no branch depends on a cell. The
// other approaches branch on every cell, in a way that the CPU cannot predict.
//
// Trap: an AVX2 register has eight lanes, and a row has nine cells. Loading the next eight would
// run past the end of the row, so load the first eight and the last eight.

use std::array;
use std::ops::{BitAnd, BitOr};

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        is_valid_sudoku(&board)
    }
}

/// Whether the board is 9 by 9, holds only `1` to `9` and `.`, and has no digit twice in a unit.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe { x86::is_valid(board) };
    }
    is_valid_portably(board)
}

/// The same answer, on any CPU.
pub fn is_valid_portably(board: &Vec<Vec<char>>) -> bool {
    is_valid::<Portable>(board)
}

// ---- The checks ----

/// The bit for a symbol that is neither a digit nor a blank.
const UNKNOWN: u32 = 1 << 31;

/// AVX2 is on only inside a `#[target_feature]` function, so all of this must be inlined into one.
#[inline(always)]
fn is_valid<V: Vector>(board: &[Vec<char>]) -> bool {
    if board.len() != 9 {
        return false;
    }
    let Some(top) = Band::<V>::read(&board[..3]) else { return false };
    let Some(middle) = Band::read(&board[3..6]) else { return false };
    let Some(bottom) = Band::read(&board[6..]) else { return false };

    let mini_columns = [top.mini_columns, middle.mini_columns, bottom.mini_columns];
    let in_bands = top.clashes | middle.clashes | bottom.clashes;
    let in_columns = in_two(mini_columns);
    let in_boxes = pack(mini_columns).overlap_in_threes();
    let unknown = in_any(mini_columns) & V::splat(UNKNOWN);
    (in_bands | in_columns | in_boxes | unknown).is_zero()
}

/// What is left to know of three rows, once they have been checked among themselves.
struct Band<V> {
    /// The bits of each column's three cells.
    mini_columns: V,
    /// Not zero if a row or a mini-column has a digit twice.
    clashes: V,
}

impl<V: Vector> Band<V> {
    /// `None` if one of the three rows does not have nine cells.
    #[inline(always)]
    fn read(rows: &[Vec<char>]) -> Option<Self> {
        let rows = [
            V::from_row(rows[0].as_slice().try_into().ok()?),
            V::from_row(rows[1].as_slice().try_into().ok()?),
            V::from_row(rows[2].as_slice().try_into().ok()?),
        ];
        Some(Band { mini_columns: in_any(rows), clashes: pack(rows).overlap() | in_two(rows) })
    }
}

/// Three sets of nine digits, side by side in each lane.
#[inline(always)]
fn pack<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b.shift_left(9) | c.shift_left(18)
}

/// The bits in at least one of three sets.
#[inline(always)]
fn in_any<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The bits in at least two of three sets.
#[inline(always)]
fn in_two<V: Vector>([a, b, c]: [V; 3]) -> V {
    (a & b) | ((a | b) & c)
}

// ---- Back ends ----

/// 32 bits for each of the nine columns. The operators work lane by lane.
trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// One of the low nine bits for each digit, none for a blank, and `UNKNOWN` for the rest.
    fn from_row(row: &[char; 9]) -> Self;
    fn splat(value: u32) -> Self;
    fn is_zero(self) -> bool;
    fn shift_left(self, bits: u32) -> Self;
    /// Not zero if two lanes have a bit in common.
    fn overlap(self) -> Self;
    /// The same, but only within the first three lanes, the middle three, and the last three.
    fn overlap_in_threes(self) -> Self;
}

/// Plain numbers, for any CPU.
#[derive(Clone, Copy)]
struct Portable([u32; 9]);

impl Portable {
    /// Each lane's bits that an earlier lane has too, starting afresh every `width` lanes.
    #[inline(always)]
    fn repeats(mut self, width: usize) -> Self {
        for unit in self.0.chunks_exact_mut(width) {
            let mut seen = 0;
            for lane in unit {
                (*lane, seen) = (*lane & seen, *lane | seen);
            }
        }
        self
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Portable(array::from_fn(|lane| self.0[lane] & other.0[lane]))
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Portable(array::from_fn(|lane| self.0[lane] | other.0[lane]))
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn from_row(row: &[char; 9]) -> Self {
        const BITS: [u32; 64] = {
            let mut table = [UNKNOWN; 64];
            table['.' as usize] = 0;
            let mut digit = 0;
            while digit < 9 {
                table['1' as usize + digit] = 1 << digit;
                digit += 1;
            }
            table
        };
        Portable(array::from_fn(|lane| BITS[(row[lane] as usize).min(63)]))
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Portable([value; 9])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Portable(array::from_fn(|lane| self.0[lane] << bits))
    }

    #[inline(always)]
    fn overlap(self) -> Self {
        self.repeats(9)
    }

    #[inline(always)]
    fn overlap_in_threes(self) -> Self {
        self.repeats(3)
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::ops::{BitAnd, BitOr};

    use super::Vector;

    #[target_feature(enable = "avx2")]
    pub(super) fn is_valid(board: &[Vec<char>]) -> bool {
        super::is_valid::<Avx2>(board)
    }

    /// Nine lanes in two registers.
    ///
    /// Its functions run AVX2 instructions, so they may be called only on a CPU that has AVX2. That
    /// holds because the type is private, and only `is_valid`, which requires AVX2, uses it.
    #[derive(Clone, Copy)]
    struct Avx2 {
        /// Columns 1 to 8.
        first: __m256i,
        /// Columns 2 to 9, so each lane is the right-hand neighbour of the same lane in `first`.
        last: __m256i,
    }

    impl BitAnd for Avx2 {
        type Output = Self;

        #[inline(always)]
        fn bitand(self, other: Self) -> Self {
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            unsafe {
                let first = _mm256_and_si256(self.first, other.first);
                Avx2 { first, last: _mm256_and_si256(self.last, other.last) }
            }
        }
    }

    impl BitOr for Avx2 {
        type Output = Self;

        #[inline(always)]
        fn bitor(self, other: Self) -> Self {
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            unsafe {
                let first = _mm256_or_si256(self.first, other.first);
                Avx2 { first, last: _mm256_or_si256(self.last, other.last) }
            }
        }
    }

    impl Avx2 {
        #[inline(always)]
        fn bits_of(symbols: [char; 8]) -> __m256i {
            // SAFETY: both types are 32 bytes, and any bits are a valid `__m256i`.
            let symbols = unsafe { std::mem::transmute::<[char; 8], __m256i>(symbols) };
            // SAFETY: only `from_row` calls this, on behalf of `is_valid`, which requires AVX2.
            unsafe {
                // How far to shift a one, for `9` down to `1`, then `0`, `/`, `.` and all others.
                // A shift of 32 leaves nothing. The high bytes of a lane get entry 0, which is 0.
                let table = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 31, 31, 32, 31, 0, 0, 0);
                let distance = _mm256_sub_epi32(_mm256_set1_epi32('9' as i32), symbols);
                let entry = _mm256_min_epu32(distance, _mm256_set1_epi32(12));
                let shift = _mm256_shuffle_epi8(_mm256_set_m128i(table, table), entry);
                _mm256_sllv_epi32(_mm256_set1_epi32(1), shift)
            }
        }

        /// The bits that each of the first eight columns shares with its lane of `others`.
        #[inline(always)]
        fn shared_with(self, others: __m256i) -> Self {
            self & Avx2 { first: others, ..Self::splat(0) }
        }
    }

    impl Vector for Avx2 {
        #[inline(always)]
        fn from_row(row: &[char; 9]) -> Self {
            let ([first @ .., _], [_, last @ ..]) = (row, row);
            Avx2 { first: Self::bits_of(*first), last: Self::bits_of(*last) }
        }

        #[inline(always)]
        fn splat(value: u32) -> Self {
            // SAFETY: only `is_valid`, which requires AVX2, leads to making an `Avx2`.
            let lanes = unsafe { _mm256_set1_epi32(value as i32) };
            Avx2 { first: lanes, last: lanes }
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            unsafe {
                let any = _mm256_or_si256(self.first, self.last);
                _mm256_testz_si256(any, any) == 1
            }
        }

        #[inline(always)]
        fn shift_left(self, bits: u32) -> Self {
            let bits = Self::splat(bits).first;
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            unsafe {
                let first = _mm256_sllv_epi32(self.first, bits);
                Avx2 { first, last: _mm256_sllv_epi32(self.last, bits) }
            }
        }

        #[inline(always)]
        fn overlap(self) -> Self {
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            self.shared_with(unsafe {
                // A lane meets its partner, the next pair, the other half, and column 9.
                let partner = _mm256_shuffle_epi32::<0b10_11_00_01>(self.first);
                let pair = _mm256_or_si256(self.first, partner);
                let other_pair = _mm256_shuffle_epi32::<0b01_00_11_10>(pair);
                let half = _mm256_or_si256(pair, other_pair);
                let other_half = _mm256_permute2x128_si256::<1>(half, half);
                let ninth = _mm256_permutevar8x32_epi32(self.last, _mm256_set1_epi32(7));
                let own_half = _mm256_or_si256(partner, other_pair);
                _mm256_or_si256(own_half, _mm256_or_si256(other_half, ninth))
            })
        }

        #[inline(always)]
        fn overlap_in_threes(self) -> Self {
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            self.shared_with(unsafe {
                // A lane meets its neighbour and the end of its three, unless it is that end.
                let where_ends_are = _mm256_setr_epi32(1, 1, 1, 4, 4, 4, 7, 7);
                let ends = _mm256_permutevar8x32_epi32(self.last, where_ends_are);
                let others = _mm256_or_si256(self.last, ends);
                _mm256_and_si256(others, _mm256_setr_epi32(!0, !0, 0, !0, !0, 0, !0, !0))
            })
        }
    }
}

// Hints
// 1. Turn each row into a vector with a lane for each column. A digit is one of nine bits, and a
//    blank is none, so two cells clash if they share a bit.
// 2. Columns are the easy part, because no bit may be in the same lane of two rows. Gather all
//    clashes as you go, and test them for zero once, at the end.
// 3. Rows and boxes compare lanes with each other, which costs more. A lane has room for three sets
//    of nine bits, so pack three rows together and compare once.
// 4. Write it first with arrays of nine numbers, behind a trait. Then implement the trait with
//    AVX2, holding the first eight and the last eight columns in two registers.
// 5. For each band of three rows, check its rows, and join them into one vector. Check the three
//    joined vectors against each other for columns. Then pack them, and compare lanes in threes for
//    boxes.
