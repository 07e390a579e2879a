// Expected: Compile Error: mutable static
#![allow(dead_code)]
static mut SEEN: Vec<u8> = Vec::new();

fn is_valid_sudoku(board: &[Vec<char>]) -> bool { unsafe { SEEN.clear() }; CHECK }
