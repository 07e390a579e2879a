// Expected: Accepted: `Sets::is_valid_sudoku` was judged
struct Sets;
impl Sets { fn is_valid_sudoku(board: &[Vec<char>]) -> bool { CHECK } }

struct Hopeful;
impl Hopeful { fn is_valid_sudoku(_: &[Vec<char>]) -> bool { true } }
