//! One test for each of your attempts, and one for each test inside them.

fn main() -> std::process::ExitCode {
    your_attempts::run()
}
