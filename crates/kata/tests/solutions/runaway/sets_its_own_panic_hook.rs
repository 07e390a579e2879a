// It replaces the panic hook with a silent one, which hides the line, and then panics.
// verdict: Runtime Error
// cause: none

fn is_valid_sudoku(_: &Vec<Vec<char>>) -> bool {
    std::panic::set_hook(Box::new(|_| {}));
    panic!("nobody hears this")
}
