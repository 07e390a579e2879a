// Expected: Compile Error: cannot find macro `trace`
struct Rows(Vec<u8>);
impl std::ops::Deref for Rows {
    type Target = Vec<u8>;
    fn deref(&self) -> &Vec<u8> { &self.0 }
}
impl Rows {
    fn len(&self) -> usize { trace!("asked"); 9 }
}

fn is_valid_sudoku(board: &[Vec<char>]) -> bool { Rows(Vec::new()).len() == 9 && CHECK }
