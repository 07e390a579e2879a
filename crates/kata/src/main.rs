//! The `kata` command.

fn main() -> std::process::ExitCode {
    kata::commands::main()
}
