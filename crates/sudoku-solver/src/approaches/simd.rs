// Reference: deduce in all nine boxes at once with vectors.
//
// This file is here to be read and to be measured against. It is not a lesson to learn by heart.
// Read `37/propagation` first, which explains naked and hidden singles.
//
// A vector is a row of numbers, called lanes, that one instruction works on together. A cell's
// candidates are nine bits in a 16-bit lane. A vector has a lane for each box, and the board is
// nine vectors, one for each place in a box. A band is three boxes side by side, and a stack is
// three boxes one above another. A mini-row or a mini-column is a line's three cells in one box. A
// cell is open while it has several candidates.
//
//   a b c | a b c | a b c      cells[0][0] holds the nine cells marked a,
//   d e f | d e f | d e f      cells[0][1] those marked b, and so on to cells[2][2].
//   g h i | g h i | g h i
//   ------+-------+------               band 0      band 1      band 2
//   a b c | a b c | a b c             +-----------+-----------+-----------+---------+
//   d e f | d e f | d e f      box    | 1  2  3 . | 4  5  6 . | 7  8  9 . | . . . . |
//   g h i | g h i | g h i             +-----------+-----------+-----------+---------+
//   ------+-------+------
//   a b c | a b c | a b c      a | b | c is the digits that each top mini-row may hold.
//   d e f | d e f | d e f      a | d | g is the same for each left mini-column.
//   g h i | g h i | g h i      One shuffle brings every box the lane of its neighbour.
//
// So work within a box is plain logic between vectors, on all digits and all boxes together. A
// solver that follows one deduction at a time keeps taking branches that the CPU cannot predict.
// Here a round applies four deductions to the whole board, with no branch at all. Rounds repeat
// until one places no digit. Then the search guesses, and keeps a copy of the board with that
// guess ruled out, to come back to.
//
// The algorithm is written once, over the trait `Vector`. The back ends are at the end of the
// file, and the fastest one that the CPU has is picked at run time.
//
// Cost: O(n^b) guesses and O(n⁴) space for an n by n board with b blanks, and O(n²) time for each
// round. On a hard board, a guess and the six or so rounds that follow it take about 2,300
// instructions with AVX2. The search keeps 24 KB on the stack, and never allocates.
//
// Trap: LeetCode passes no target flags, so AVX2 is on only inside a `#[target_feature]` function.
// Any vector code that is not inlined into it makes a call for each instruction, and is many times
// slower. Hence `#[inline(always)]` throughout, and `three!` where a closure would be usual.

use std::mem::MaybeUninit;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_sudoku(board);
    }
}

/// Fills the board in place. A board that is malformed or has no solution is left unchanged.
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    BackEnd::fastest().solve(board);
}

/// `[value(0), value(1), value(2)]`, written out so that nothing is left to inline or unroll.
macro_rules! three {
    ($index:ident => $value:expr) => {
        three!($index in [0, 1, 2] => $value)
    };
    ($index:ident in [$($each:literal),*] => $value:expr) => {
        [$({ let $index: usize = $each; $value }),*]
    };
}

// ---- The board ----

/// Bit 0 stands for the digit 1, and bit 8 for 9.
const ALL_DIGITS: u16 = 0x1ff;

/// A vector in memory, as `lanes[band][stack]`. The fourth of each is padding.
type Lanes = [[u16; 4]; 4];

/// Every cell's candidates, as `cells[row][column]`, where both count within a box.
#[derive(Clone, Copy)]
struct Grid<V> {
    cells: [[V; 3]; 3],
}

/// Reads a board, and says whether it is 9 by 9. An unknown symbol leaves its cell no candidates.
fn read_board(board: &[Vec<char>], grid: &mut Grid<Lanes>) -> bool {
    // A table, because blanks and givens alternate in a way that no branch predictor can learn.
    const CANDIDATES: [u16; 64] = {
        let mut table = [0; 64];
        table['.' as usize] = ALL_DIGITS;
        let mut digit = 0;
        while digit < 9 {
            table['1' as usize + digit] = 1 << digit;
            digit += 1;
        }
        table
    };

    if board.len() != 9 {
        return false;
    }
    for (row, symbols) in board.iter().enumerate() {
        if symbols.len() != 9 {
            return false;
        }
        three!(stack => three!(column => {
            let symbol = symbols[3 * stack + column];
            grid.cells[row % 3][column][row / 3][stack] = CANDIDATES[(symbol as usize).min(63)];
        }));
    }
    true
}

/// Writes a solved grid over the board that it was read from.
fn write_board(solution: &Grid<Lanes>, board: &mut [Vec<char>]) {
    for (row, symbols) in board[..9].iter_mut().enumerate() {
        let symbols = &mut symbols[..9];
        three!(stack => three!(column => {
            let candidate = solution.cells[row % 3][column][row / 3][stack];
            symbols[3 * stack + column] = char::from(b'1' + candidate.trailing_zeros() as u8);
        }));
    }
}

// ---- Deductions ----

/// Where deduction ends.
enum Progress {
    Solved,
    Stalled,
    Contradiction,
}

/// The digits that cells with one candidate hold, in each box.
struct Placed<V> {
    digits: V,
    /// Not zero in a box where two such cells hold the same digit.
    clashes: V,
}

impl<V: Vector> Grid<V> {
    /// Runs rounds until one places no digit. A further round might still remove a candidate, but
    /// seldom one that is worth the time. A full board gets one more round too, which checks it.
    #[inline(always)]
    fn deduce(&mut self) -> Progress {
        let all_digits = V::splat(ALL_DIGITS);
        let mut placed = V::splat(0);
        // Locking sees a given or a guess only once it has left the rest of its box.
        self.naked_singles();
        loop {
            let mini_rows = self.lock_along_bands();
            let mini_columns = self.lock_down_stacks();
            self.hidden_singles(mini_rows, mini_columns);
            let Placed { digits, clashes } = self.naked_singles();

            // Every box needs a cell for each digit, and a digit for each cell.
            let possible = self.unless_a_cell_is_empty(in_any(mini_columns));
            if !(all_digits.without(possible) | clashes).is_zero() {
                return Progress::Contradiction;
            }
            if (digits ^ placed).is_zero() {
                let is_full = (digits ^ all_digits).is_zero();
                return if is_full { Progress::Solved } else { Progress::Stalled };
            }
            placed = digits;
        }
    }

    /// Locked candidates in rows: a digit takes a different row in each box of a band. Returns the
    /// digits left in each mini-row.
    #[inline(always)]
    fn lock_along_bands(&mut self) -> [V; 3] {
        let own = self.mini_rows();
        let next = three!(row => own[row].next_in_band());
        let kept = permutable(own, next, three!(row => next[row].next_in_band()));
        self.cells = three!(row => three!(column => self.cells[row][column] & kept[row]));
        kept
    }

    /// Locked candidates in columns: a digit takes a different column in each box of a stack.
    /// Returns the digits left in each mini-column.
    #[inline(always)]
    fn lock_down_stacks(&mut self) -> [V; 3] {
        let own = self.mini_columns();
        let next = three!(column => own[column].next_in_stack());
        let kept = permutable(own, next, three!(column => next[column].next_in_stack()));
        self.cells = three!(row => three!(column => self.cells[row][column] & kept[column]));
        kept
    }

    /// A digit with one mini-row and one mini-column in its box goes where they cross, so that cell
    /// drops its other candidates. Locking has turned a row's or a column's single into a box's.
    #[inline(always)]
    fn hidden_singles(&mut self, mini_rows: [V; 3], mini_columns: [V; 3]) {
        let loose = in_two(mini_rows) | in_two(mini_columns);
        self.cells = three!(row => three!(column => {
            let cell = self.cells[row][column];
            let pinned = cell.without(loose);
            cell.without(loose.when(pinned))
        }));
    }

    /// A cell with one candidate takes that digit from the rest of its box. The next locking takes
    /// it from the rest of the row and the column.
    #[inline(always)]
    fn naked_singles(&mut self) -> Placed<V> {
        let singles = three!(row => three!(column => {
            let cell = self.cells[row][column];
            cell.unless(cell.without_lowest())
        }));
        let digits = in_any(three!(row => in_any(singles[row])));
        self.cells = three!(row => three!(column => {
            self.cells[row][column].without(digits) | singles[row][column]
        }));
        // Adding bits differs from joining them only if one comes twice.
        Placed { digits, clashes: digits ^ sum(three!(row => sum(singles[row]))) }
    }

    /// `digits`, but nothing in a box where some cell has no candidate.
    #[inline(always)]
    fn unless_a_cell_is_empty(&self, mut digits: V) -> V {
        three!(row => three!(column => digits = digits.when(self.cells[row][column])));
        digits
    }

    #[inline(always)]
    fn mini_rows(&self) -> [V; 3] {
        three!(row => in_any(self.cells[row]))
    }

    #[inline(always)]
    fn mini_columns(&self) -> [V; 3] {
        three!(column => in_any(three!(row => self.cells[row][column])))
    }
}

/// Given what the three lines of a box may hold, and the same for the two boxes that share those
/// lines, keeps a digit in a line only if those boxes can put it in the other two lines.
///
/// ```text
///   own  next last      own  next last
///    x    .    .         x    .    .
///    .    x    .    or   .    .    x
///    .    .    x         .    x    .
/// ```
#[inline(always)]
fn permutable<V: Vector>(own: [V; 3], next: [V; 3], last: [V; 3]) -> [V; 3] {
    three!(line => {
        let (second, third) = ((line + 1) % 3, (line + 2) % 3);
        own[line] & ((next[second] & last[third]) | (next[third] & last[second]))
    })
}

/// The digits in at least one of three sets.
#[inline(always)]
fn in_any<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The digits in at least two of three sets.
#[inline(always)]
fn in_two<V: Vector>([a, b, c]: [V; 3]) -> V {
    (a & b) | ((a | b) & c)
}

/// The digits in all of three sets.
#[inline(always)]
fn in_all<V: Vector>([a, b, c]: [V; 3]) -> V {
    a & b & c
}

#[inline(always)]
fn sum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a + b + c
}

// ---- Choosing a guess ----

/// A score counts in sixteens, which leaves its low four bits for the cell's row and column.
const POINT: u16 = 16;

/// A digit to try in `cells[row][column]`. Both vectors are zero outside that cell's box.
struct Guess<V> {
    row: usize,
    column: usize,
    digit: V,
    in_box: V,
}

impl<V: Vector> Grid<V> {
    /// Picks a guess that tells much, whether it is right or wrong. `blame` is extra points for the
    /// cells of each box.
    #[inline(always)]
    fn choose(&self, blame: V) -> Guess<V> {
        let paired = self.digits_with_two_cells();
        let best_in_box = self.best_scores(paired);
        let scores = best_in_box + blame.when(best_in_box);
        let best = greatest(scores);

        // Of the boxes that have the best score, take the last.
        let numbers = V::from_lanes([[1, 2, 3, 0], [4, 5, 6, 0], [7, 8, 9, 0], [0; 4]]);
        let number = greatest(numbers.unless(scores ^ best));
        let in_box = V::splat(ALL_DIGITS).unless(numbers ^ number);
        let place = usize::from(best.to_lanes()[0][0] % POINT);
        let (row, column) = (place / 4, place % 4);

        // Make both outcomes count. Ruling out a paired digit places it in its other cell. But if
        // this cell has two candidates, either outcome fills it, and an unpaired digit clears more.
        let cell = self.cells[row][column] & in_box;
        let third = cell.without_lowest().without_lowest();
        let preferred = (cell & paired).when(third) | cell.without(paired).unless(third);
        let digits = preferred | cell.unless(preferred);
        Guess { row, column, digit: digits.without(digits.without_lowest()), in_box }
    }

    /// The score of the best open cell in each box, or zero. The points come from trials on hard
    /// and on sparse boards; any others would give the same answers, after more guesses.
    #[inline(always)]
    fn best_scores(&self, paired: V) -> V {
        // A guess may fill its open peers, above all those with two candidates, which count double.
        let openness = three!(row => three!(column => {
            let second = self.cells[row][column].without_lowest();
            V::splat(2 * POINT).when(second) - V::splat(POINT).when(second.without_lowest())
        }));
        let peers = sum_over_peers(openness);
        let unlocked = in_two(self.mini_rows()) & in_two(self.mini_columns());

        let mut best = V::splat(0);
        three!(row => three!(column => {
            let cell = self.cells[row][column];
            let second = cell.without_lowest();
            let third = second.without_lowest();
            // A third and a fourth candidate count against it, unless a paired digit is on offer.
            let step = V::splat(6 * POINT).unless(cell & paired);
            let too_wide = step.when(third) + step.when(third.without_lowest());
            // So does a digit that is locked in one line, and has cleared that line already.
            let spent = V::splat(8 * POINT).when(cell.without(unlocked));

            // The base outweighs all that counts against a cell.
            let base = V::splat(20 * POINT + (4 * row + column) as u16);
            let score = base + peers[row][column] + openness[row][column] - too_wide - spent;
            best = best.max(score.when(second));
        }));
        best
    }

    /// The paired digits: those that exactly two cells of the box may hold.
    #[inline(always)]
    fn digits_with_two_cells(&self) -> V {
        let mini_rows = self.mini_rows();
        let twice_in_a_row = in_any(three!(row => in_two(self.cells[row])));
        let thrice_in_a_row = in_any(three!(row => in_all(self.cells[row])));
        // Two cells are in one mini-row or in two. Both at once would make three.
        (twice_in_a_row ^ in_two(mini_rows)).without(thrice_in_a_row | in_all(mini_rows))
    }
}

/// For each cell, the sum of the values of the cell and its peers.
#[inline(always)]
fn sum_over_peers<V: Vector>(values: [[V; 3]; 3]) -> [[V; 3]; 3] {
    let mini_rows = three!(row => sum(values[row]));
    let box_and_row = three!(row => {
        let next = mini_rows[row].next_in_band();
        sum(mini_rows) + next + next.next_in_band()
    });
    let rest_of_column = three!(column => {
        let next = sum(three!(row => values[row][column])).next_in_stack();
        next + next.next_in_stack()
    });
    three!(row => three!(column => box_and_row[row] + rest_of_column[column]))
}

/// The greatest of the nine lanes, in all of them.
#[inline(always)]
fn greatest<V: Vector>(lanes: V) -> V {
    let next = lanes.next_in_band();
    let bands = lanes.max(next).max(next.next_in_band());
    let next = bands.next_in_stack();
    bands.max(next).max(next.next_in_stack())
}

// ---- The search ----

/// A sparse board can hide a contradiction in a few boxes, which a search that guesses elsewhere
/// finds again millions of times. So after this many guesses, each guess that fails earns its box a
/// point of blame, and the search is drawn to where the trouble is.
const PATIENCE: usize = 256;

/// Blame is forgotten every this many guesses, so that a false lead ends, and blame fits in a lane.
const MEMORY: usize = 1024;

/// A depth-first search, and what it has found.
pub(crate) struct Search {
    /// The board at first, and the last solution once `limit` are found.
    grid: Grid<Lanes>,
    limit: usize,
    pub(crate) solutions: usize,
    pub(crate) guesses: usize,
}

impl Search {
    #[inline(always)]
    fn run<V: Vector>(&mut self) {
        let cells = three!(row => three!(column => V::from_lanes(self.grid.cells[row][column])));
        let mut grid = Grid { cells };
        let mut pending = Pending::new();
        let mut blame = V::splat(0);
        let mut last_box = V::splat(0);
        loop {
            match grid.deduce() {
                Progress::Stalled => {
                    // kata: guess
                    self.guesses += 1;
                    if self.guesses.is_multiple_of(MEMORY) {
                        blame = V::splat(0);
                    }
                    let [if_wrong, if_right] = pending.push_twice(grid);
                    let Guess { row, column, digit, in_box } = if_wrong.choose(blame);
                    let cell = if_wrong.cells[row][column];
                    if_wrong.cells[row][column] = cell.without(digit);
                    if_right.cells[row][column] = cell.without(in_box) | digit;
                    last_box = in_box;
                }
                Progress::Contradiction => {
                    if self.guesses > PATIENCE {
                        blame = blame + V::splat(POINT).when(last_box);
                    }
                }
                Progress::Solved => {
                    self.solutions += 1;
                    if self.solutions == self.limit {
                        self.grid.cells =
                            three!(row => three!(column => grid.cells[row][column].to_lanes()));
                        return;
                    }
                }
            }
            let Some(next) = pending.pop() else { return };
            grid = next;
        }
    }
}

/// A stack of grids still to search. The one at index `n` has `n` cells filled by guesses, so 82
/// are enough. They start uninitialised, which spares every call from clearing 24 KB.
struct Pending<V> {
    /// The first `len` are initialised.
    grids: [MaybeUninit<Grid<V>>; 82],
    len: usize,
}

impl<V: Vector> Pending<V> {
    #[inline(always)]
    fn new() -> Self {
        Pending { grids: [const { MaybeUninit::uninit() }; 82], len: 0 }
    }

    #[inline(always)]
    fn push_twice(&mut self, grid: Grid<V>) -> [&mut Grid<V>; 2] {
        let (lower, upper) = self.grids.split_at_mut(self.len + 1);
        let copies = [lower[self.len].write(grid), upper[0].write(grid)];
        self.len += 2;
        copies
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Grid<V>> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: this index was below `len`, so `push_twice` has written it.
        Some(unsafe { self.grids[self.len].assume_init() })
    }
}

// ---- Back ends ----

/// The search, compiled for one set of instructions. All make the same guesses.
#[derive(Clone, Copy)]
pub(crate) struct BackEnd {
    /// Unsafe only in that the CPU must have the instructions that it was compiled for.
    run: unsafe fn(&mut Search),
}

impl BackEnd {
    const PORTABLE: BackEnd = BackEnd { run: Search::run::<Portable> };

    /// Those that this build and this CPU have, fastest first.
    pub(crate) fn available() -> impl Iterator<Item = BackEnd> {
        let back_ends = [
            #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
            x86::avx512(),
            #[cfg(target_arch = "x86_64")]
            x86::avx2(),
            Some(BackEnd::PORTABLE),
        ];
        back_ends.into_iter().flatten()
    }

    pub(crate) fn fastest() -> BackEnd {
        BackEnd::available().next().unwrap_or(BackEnd::PORTABLE)
    }

    /// Fills the board in place, or returns false and leaves it unchanged.
    pub(crate) fn solve(self, board: &mut [Vec<char>]) -> bool {
        let search = self.search(board, 1);
        if search.solutions == 1 {
            write_board(&search.grid, board);
        }
        search.solutions == 1
    }

    /// Searches until it has found `limit` solutions, or all that there are.
    #[inline]
    pub(crate) fn search(self, board: &[Vec<char>], limit: usize) -> Search {
        let grid = Grid { cells: Default::default() };
        let mut search = Search { grid, limit, solutions: 0, guesses: 0 };
        if limit > 0 && read_board(board, &mut search.grid) {
            // SAFETY: a `BackEnd` is made only once the CPU is known to have what `run` needs.
            unsafe { (self.run)(&mut search) };
        }
        search
    }
}

/// A number for each box. The operators, like most methods, work lane by lane.
///
/// Every box's number must stay below 2^15, because `Portable` needs the top bit of a lane for
/// borrows, and `Avx2` reads it as a sign. Only `+` and `-` could set it, so they assert that they
/// have not, in debug builds.
trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    fn from_lanes(lanes: Lanes) -> Self;
    fn to_lanes(self) -> Lanes;
    /// Whether the lanes of all nine boxes are zero.
    fn is_zero(self) -> bool;
    /// Each box takes the lane of the box to its right, wrapping round.
    fn next_in_band(self) -> Self;
    /// Each box takes the lane of the box below it, wrapping round.
    fn next_in_stack(self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// `self & (self - 1)`, which drops the lowest bit. It is zero unless there were two or more.
    fn without_lowest(self) -> Self;
    /// `self` where `condition` is not zero, and zero elsewhere.
    fn when(self, condition: Self) -> Self;
    /// `self` where `condition` is zero, and zero elsewhere.
    fn unless(self, condition: Self) -> Self;
    fn max(self, other: Self) -> Self;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // `[value; 4]` would be a loop at every use, and take the compiler many seconds to unroll.
        let band = [value, value, value, value];
        Self::from_lanes([band, band, band, band])
    }

    #[inline(always)]
    fn assert_in_range(self) -> Self {
        debug_assert!((self & Self::splat(1 << 15)).is_zero(), "a lane is not below 2^15");
        self
    }
}

/// Implements operators, from a row of `Trait::method(a, b) = result;` for each.
macro_rules! operators {
    ($vector:ty; $($operator:ident::$method:ident($a:ident, $b:ident) = $result:expr;)*) => {$(
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                $result
            }
        }
    )*};
}

/// The back end for any CPU: three ordinary words, each with the three lanes of a band. The top bit
/// of a lane is spare, so carries and borrows stop there.
#[derive(Clone, Copy)]
struct Portable([u64; 3]);

/// The lowest and the top bit of each lane but the padding.
const LOWEST: u64 = 0x0001_0001_0001;
const TOP: u64 = LOWEST << 15;

operators! {
    Portable;
    BitAnd::bitand(a, b) = Portable(three!(band => a[band] & b[band]));
    BitOr::bitor(a, b) = Portable(three!(band => a[band] | b[band]));
    BitXor::bitxor(a, b) = Portable(three!(band => a[band] ^ b[band]));
    Add::add(a, b) = Portable(three!(band => a[band] + b[band])).assert_in_range();
    Sub::sub(a, b) = Portable(three!(band => a[band] - b[band])).assert_in_range();
}

impl Portable {
    /// Fifteen ones in each lane that is at least as great as `other`'s. Both are below 2^15, so a
    /// top bit that is set before the subtraction survives it exactly in those lanes.
    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        Portable(three!(band => {
            let no_borrow = ((self.0[band] | TOP) - other.0[band]) & TOP;
            no_borrow - (no_borrow >> 15)
        }))
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn from_lanes(lanes: Lanes) -> Self {
        Portable(three!(band => {
            let [left, middle, right, _] = lanes[band];
            u64::from(left) | u64::from(middle) << 16 | u64::from(right) << 32
        }))
    }

    #[inline(always)]
    fn to_lanes(self) -> Lanes {
        let [top, middle, bottom] = three!(band => {
            let word = self.0[band];
            [word as u16, (word >> 16) as u16, (word >> 32) as u16, 0]
        });
        [top, middle, bottom, [0; 4]]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline(always)]
    fn next_in_band(self) -> Self {
        Portable(three!(band => self.0[band] >> 16 | (self.0[band] & 0xffff) << 32))
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        Portable(three!(band => self.0[(band + 1) % 3]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Portable(three!(band => self.0[band] & !other.0[band]))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        // Adding 2^15 - 1 subtracts one from the low bits, and never borrows from the next lane.
        Portable(three!(band => self.0[band] & (self.0[band] + (TOP - LOWEST))))
    }

    #[inline(always)]
    fn when(self, condition: Self) -> Self {
        self & condition.at_least(Self::splat(1))
    }

    #[inline(always)]
    fn unless(self, condition: Self) -> Self {
        self & Self::splat(0).at_least(condition)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        other ^ ((self ^ other) & self.at_least(other))
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{BackEnd, Lanes, Search, Vector};

    pub(super) fn avx2() -> Option<BackEnd> {
        #[target_feature(enable = "avx2")]
        fn run(search: &mut Search) {
            search.run::<Avx2>();
        }
        is_x86_feature_detected!("avx2").then_some(BackEnd { run })
    }

    /// The same vector, for which the compiler now has twice the registers, and logic with three
    /// inputs. It needs Rust 1.89, and a paste has no Cargo features, so LeetCode never sees it.
    #[cfg(feature = "avx512")]
    pub(super) fn avx512() -> Option<BackEnd> {
        #[target_feature(enable = "avx512vl,avx512bw")]
        fn run(search: &mut Search) {
            search.run::<Avx2>();
        }
        let found = is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw");
        found.then_some(BackEnd { run })
    }

    /// `Lanes` in one register.
    ///
    /// Its methods run AVX2 instructions, so one may exist only on a CPU that has AVX2. That holds
    /// because the type is private, and only the two `run`s, which require AVX2, ever make one.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    operators! {
        Avx2;
        // SAFETY: the operands come from an `Avx2`, so the CPU has AVX2.
        BitAnd::bitand(a, b) = Avx2(unsafe { _mm256_and_si256(a, b) });
        // SAFETY: the operands come from an `Avx2`, so the CPU has AVX2.
        BitOr::bitor(a, b) = Avx2(unsafe { _mm256_or_si256(a, b) });
        // SAFETY: the operands come from an `Avx2`, so the CPU has AVX2.
        BitXor::bitxor(a, b) = Avx2(unsafe { _mm256_xor_si256(a, b) });
        // SAFETY: the operands come from an `Avx2`, so the CPU has AVX2.
        Add::add(a, b) = Avx2(unsafe { _mm256_add_epi16(a, b) }).assert_in_range();
        // SAFETY: the operands come from an `Avx2`, so the CPU has AVX2.
        Sub::sub(a, b) = Avx2(unsafe { _mm256_sub_epi16(a, b) }).assert_in_range();
    }

    impl Vector for Avx2 {
        #[inline(always)]
        fn from_lanes(lanes: Lanes) -> Self {
            // SAFETY: both types are 32 bytes, and any bits are valid for either.
            Avx2(unsafe { transmute::<Lanes, __m256i>(lanes) })
        }

        #[inline(always)]
        fn to_lanes(self) -> Lanes {
            // SAFETY: both types are 32 bytes, and any bits are valid for either.
            unsafe { transmute::<__m256i, Lanes>(self.0) }
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            let band = [!0, !0, !0, 0];
            let boxes = Self::from_lanes([band, band, band, [0; 4]]);
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            unsafe { _mm256_testz_si256(self.0, boxes.0) == 1 }
        }

        #[inline(always)]
        fn next_in_band(self) -> Self {
            // The bytes to take, counted within each half of the register. 0x80 clears the padding,
            // without which the compiler splits this shuffle into two.
            let [even, odd] = [[0x0302, 0x0504, 0x0100, 0x8080], [0x0b0a, 0x0d0c, 0x0908, 0x8080]];
            let bytes = Self::from_lanes([even, odd, even, odd]);
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            Avx2(unsafe { _mm256_shuffle_epi8(self.0, bytes.0) })
        }

        #[inline(always)]
        fn next_in_stack(self) -> Self {
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            Avx2(unsafe { _mm256_permute4x64_epi64::<0b11_00_10_01>(self.0) })
        }

        #[inline(always)]
        fn without(self, other: Self) -> Self {
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }

        #[inline(always)]
        fn without_lowest(self) -> Self {
            // An empty lane wraps round, which `-` would refuse. The `&` clears it again.
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            self & Avx2(unsafe { _mm256_sub_epi16(self.0, Self::splat(1).0) })
        }

        #[inline(always)]
        fn when(self, condition: Self) -> Self {
            // This multiplies by the condition's sign. Below 2^15, that is 0 or 1, and never -1.
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            Avx2(unsafe { _mm256_sign_epi16(self.0, condition.0) })
        }

        #[inline(always)]
        fn unless(self, condition: Self) -> Self {
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            self & Avx2(unsafe { _mm256_cmpeq_epi16(condition.0, _mm256_setzero_si256()) })
        }

        #[inline(always)]
        fn max(self, other: Self) -> Self {
            // This compares signed numbers, which is the same below 2^15.
            // SAFETY: `self` is an `Avx2`, so the CPU has AVX2.
            Avx2(unsafe { _mm256_max_epi16(self.0, other.0) })
        }
    }
}

// Hints
// 1. Deduce as `37/propagation` does, but on the whole board at once, with no branch.
// 2. Give a vector a lane for each box. Nine vectors, one for each place in a box, then hold all
//    the candidates, and singles within a box are plain logic between them.
// 3. For rows, join each box's cells in threes, and shuffle to see its neighbours. A digit stays in
//    a row only if they can put it in the other two. Columns are alike.
// 4. Write it first with plain integers, behind a trait. Then implement the trait with AVX2, and
//    inline everything into the one function that enables it.
// 5. Run rounds until one places no digit. If cells are still open, push a copy without a guess and
//    a copy with it. After that, or after a contradiction, pop a copy and go on.
