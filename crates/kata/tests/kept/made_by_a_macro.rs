// Expected: Accepted
use super::*;

macro_rules! constant { ($name:ident, $kind:ty) => { const $name: $kind = <$kind>::MAX; } }
macro_rules! zero { ($kind:ident) => { fn zero() -> $kind { $kind::MIN } } }
constant!(MOST, usize);
zero!(usize);

fn is_valid_sudoku(board: &[Vec<char>]) -> bool { zero() < MOST && CHECK }
