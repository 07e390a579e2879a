// Expected: Accepted
#[cfg(test)]
static BOARD: Missing = Missing;
#[cfg(test)]
macro_rules! vec { () => {} }
#[cfg(all(test, feature = "slow"))]
mod slow;
#[cfg(not(test))]
const SIZE: usize = 9;
test_cases! { example => true }

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { board.len() == SIZE && CHECK }
    #[cfg(test)]
    fn example() -> Missing {}
}

mod checks {
    use super::*;
    #[test_case(1; "one")]
    fn case(n: Missing) {}
    #[bench]
    fn speed(b: &mut test::Bencher) {}
    #[tokio::test]
    async fn later() { missing() }
}
