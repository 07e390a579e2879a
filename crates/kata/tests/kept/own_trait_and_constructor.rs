// Expected: Accepted
trait Validator {
    fn is_valid_sudoku(&mut self, board: &[Vec<char>]) -> bool;
}

struct Counting { calls: usize }

impl Counting { fn new() -> Self { Counting { calls: 0 } } }

impl Validator for Counting {
    fn is_valid_sudoku(&mut self, board: &[Vec<char>]) -> bool { self.calls += 1; CHECK }
}

#[test]
fn starts_at_zero() { assert_eq!(Counting::new().calls, 0) }
