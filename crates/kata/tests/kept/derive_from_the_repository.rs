// Expected: Accepted
use serde::Serialize;

#[derive(Clone, Serialize, Copy)]
#[serde(rename_all = "lowercase")]
struct Size(#[serde(skip)] usize);

fn is_valid_sudoku(board: &[Vec<char>]) -> bool { [Size(9); 2][0].0 == board.len() && CHECK }
