// It allocates for ever, and frees nothing.
// verdict: Memory Limit Exceeded
// cause: none
// says: 256 MiB

#[rustfmt::skip]
fn solve_sudoku(_: &mut Vec<Vec<char>>) {
    loop { std::hint::black_box(vec![0u8; 1 << 20].leak()); }
}
