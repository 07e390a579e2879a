//! One test for each of your attempts, and one for each test inside them.
//!
//! `kata` does the judging. It is built and started only if there is an attempt.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

/// The file beside the attempts that lists them for an editor.
const LIST: &str = "mod.rs";

fn main() -> io::Result<ExitCode> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let workspace = package.ancestors().nth(2).expect("this package is in crates/");
    let practice = workspace.join(env::var_os("KATA_DIR").map_or(package.into(), PathBuf::from));
    let attempts = practice.join("attempts");
    if has_attempt(&attempts) {
        return judge(workspace, &practice);
    }
    empty_the_list(&attempts.join(LIST));
    if !env::args_os().any(|argument| argument == "--list") {
        println!("\nYou have no attempt yet. Next: cargo kata start 37\n");
    }
    Ok(ExitCode::SUCCESS)
}

/// A folder that cannot be read may hold one, and `kata` will say what is wrong with it.
fn has_attempt(folder: &Path) -> bool {
    let is_attempt = |name: &str| name.ends_with(".rs") && !name.starts_with('.') && name != LIST;
    match fs::read_dir(folder) {
        Ok(files) => files.flatten().any(|file| is_attempt(&file.file_name().to_string_lossy())),
        Err(error) => error.kind() != ErrorKind::NotFound,
    }
}

/// Once the last attempt is deleted, an editor would go on looking for it.
fn empty_the_list(path: &Path) {
    let list = fs::read_to_string(path).unwrap_or_default();
    if let Some((header, _)) = list.split_once("#[path")
        && header.starts_with("// kata rewrites this list")
        && let Err(error) = fs::write(path, header)
    {
        eprintln!("warning: {}: {error}", path.display());
    }
}

/// Hands this test's arguments to `kata`, which is built in the same target folder as this test.
fn judge(workspace: &Path, practice: &Path) -> io::Result<ExitCode> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().expect("it is in that folder");
    let status = Command::new(env!("CARGO"))
        .args(["run", "--package", "kata", "--", "test-harness"])
        .args(env::args_os().skip(1))
        .current_dir(workspace)
        .env("CARGO_TARGET_DIR", target)
        .env("KATA_DIR", practice)
        .status()?;
    // Rust's own harness fails with 101.
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::from(101) })
}
