// It asks for 32 TiB at once.
// verdict: Memory Limit Exceeded
// cause: none

fn solve_sudoku(_: &mut Vec<Vec<char>>) {
    std::hint::black_box(vec![1u8; 1 << 45]);
}
