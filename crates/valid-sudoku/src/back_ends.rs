//! Lets the tests and the benchmark reach the back end of `simd` that this CPU would not pick.
//! It is not a stable interface.

/// The `simd` approach, without vector instructions.
pub fn portable(board: &Vec<Vec<char>>) -> bool {
    crate::approaches::simd::is_valid_portably(board)
}
