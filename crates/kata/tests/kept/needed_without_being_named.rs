// Expected: Accepted
use super::*;
use pretty_assertions::assert_eq;

struct Size(usize);
trait Same: Sized { fn same(self) -> Self; }
impl<T> Same for T { fn same(self) -> Self { self } }
impl From<usize> for Size {
    fn from(size: usize) -> Self { assert_eq!(size, 9); Size(shared(size)) }
}
fn shared(size: usize) -> usize { size }

fn is_valid_sudoku(board: &[Vec<char>]) -> bool {
    let size: Size = board.len().same().into();
    size.0 == 9 && CHECK
}

fn main() { shared(1); }
