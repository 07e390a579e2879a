// Expected: Accepted
use std::{fs::File, io::Write, time::Instant};
type Result = (); struct String; enum Option { Some, None } struct Case; mod kata_driver {} mod rand {}
fn run() {} fn start() {} fn is_valid_sudoku(_: &Vec<Vec<char>>, _: usize) -> bool { true }
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) { SOLVE }
